import { sellingPrice } from '../character/items.js';
import { outfit } from './party.js';
import { changePurse, handfuls, hasEarnedFind } from './pay.js';
import { type Contents, here, type Member, partyOf, type Quest } from './state.js';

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
  if (contents.reward && winner) giveReward(quest, contents.reward, winner);
}

/** A winner who has one already passes it on, and one that nobody lacks is worth its price to the purse. */
function giveReward(quest: Quest, reward: NonNullable<Contents['reward']>, winner: Member): void {
  const { item } = reward;
  const { id, name, emoji, description } = item;
  const taker = [winner, ...partyOf(quest)].find(({ owned }) => !owned.includes(id));
  if (!taker) {
    quest.news.push({ kind: 'spare', item: { id, name, emoji } });
    changePurse(quest, reward.isForKeeps ? sellingPrice(item) : 0);
    return;
  }
  const isForKeeps = reward.isForKeeps && taker.isPaid;
  const member = quest.members.indexOf(taker);
  quest.news.push({ kind: 'won', member, item: { id, name, emoji, description }, isForKeeps });
  if (outfit(taker, item)) quest.news.push({ kind: 'wielded', member });
  if (!item.use) taker.owned.push(id);
  if (isForKeeps) taker.parcels.push({ itemId: id, change: 1 });
}
