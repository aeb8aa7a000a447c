import { outfit } from './party.js';
import { changePurse, handfuls, hasEarnedFind } from './pay.js';
import { here, type Member, partyOf, type Quest } from './state.js';

const TREASURE_HANDFULS = 3;

/** Hands out whatever the room holds: gold, a prize for each member, and a challenge's reward for its `winner`. */
export function claimTreasure(quest: Quest, winner?: Member): void {
  const { kind, contents } = here(quest);
  if (kind === 'treasure') changePurse(quest, handfuls(quest, TREASURE_HANDFULS));
  for (const member of partyOf(quest)) {
    const index = quest.members.indexOf(member);
    const item = contents.prizes?.[index];
    if (!item || !member.isPaid || !hasEarnedFind(quest, member)) continue;
    member.finds.push(item);
    quest.news.push({ kind: 'found', member: index, item });
  }
  if (!contents.reward || !winner) return;
  const { item } = contents.reward;
  const isForKeeps = contents.reward.isForKeeps && winner.isPaid;
  const { name, emoji, description } = item;
  const member = quest.members.indexOf(winner);
  quest.news.push({ kind: 'won', member, item: { name, emoji, description }, isForKeeps });
  if (outfit(winner, item)) quest.news.push({ kind: 'wielded', member });
  if (isForKeeps) winner.parcels.push({ itemId: item.id, change: 1 });
}
