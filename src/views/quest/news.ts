import type { APIEmbedField } from 'discord.js';
import { passes } from '../../engine/challenge/roll.js';
import type { News } from '../../engine/quest/news.js';
import { here, memberAt, type Quest } from '../../engine/quest/state.js';
import { outcomeField, rollFields } from '../challenge/roll.js';
import { findLine } from '../rewards.js';
import { EMOJI } from '../style.js';
import { count, lines, plain, signed } from '../text.js';
import { LUCK, OFFERS } from './words.js';

export function spoken(name: string, line: string): string {
  return `**${plain(name)}**: “${plain(line)}”`;
}

export function scenery(quest: Quest): string {
  const { description } = here(quest);
  return description ? `*${plain(description)}*` : '';
}

/** What the last move brought about, or what came of it before any roll. */
export function newsText(quest: Quest): string {
  const roll = quest.news.findIndex(({ kind }) => kind === 'rolled');
  return tell(quest, roll < 0 ? quest.news : quest.news.slice(0, roll));
}

/** The roll that was just made, die by die, and what came of it. */
export function rollNews(quest: Quest): APIEmbedField[] {
  const at = quest.news.findIndex(({ kind }) => kind === 'rolled');
  const rolled = quest.news[at];
  if (rolled?.kind !== 'rolled') return [];
  const outcome = outcomeField(passes(rolled.roll), rolled.text ?? '');
  const after = tell(quest, quest.news.slice(at + 1));
  const isLong = outcome.value.length + after.length > 1000;
  return [
    ...rollFields(rolled.name, rolled.roll),
    { ...outcome, value: (isLong ? outcome.value : `${outcome.value}\n${after}`).trim() || 'The way is open.' },
    ...(isLong ? [{ name: 'And so', value: after }] : []),
  ];
}

function tell(quest: Quest, news: News[]): string {
  return news.flatMap((piece) => lineOf(quest, piece) ?? []).join('\n');
}

function lineOf(quest: Quest, news: News): string | null {
  const who = (member: number) => plain(memberAt(quest, member).kit.name);
  switch (news.kind) {
    case 'happened':
      return plain(news.text);
    case 'said':
      return spoken(news.name, news.text);
    case 'health':
      return `${EMOJI.health} ${news.changes.map(({ member, amount }) => `${who(member)} **${signed(amount)}**`).join(', ')} health`;
    case 'gold':
      return `${EMOJI.gold} **${signed(news.amount)}** gold`;
    case 'luck':
      return `${LUCK} ${count(news.amount, 'extra die', 'extra dice')} for the next challenge`;
    case 'ambushed':
      return `${EMOJI.warning} **Ambush!** Something was lying in wait.`;
    case 'ambush-avoided':
      return `👀 ${plain(quest.companion?.npc.name ?? 'Someone')} spots an ambush, and leads you round it.`;
    case 'fight-won':
      return `${EMOJI.trophy} **The fight is won**, and you catch your breath.`;
    case 'chest':
      return lines(scenery(quest) || null, '💎 Nothing guards it. You help yourself.');
    case 'pushed':
      return `${EMOJI.die} One more effort.`;
    case 'afterwards':
      return `❌ **Failure.** ${plain(news.text)}`;
    case 'won': {
      const { emoji, name, description } = news.item;
      const fate = news.isForKeeps
        ? 'It is in the inventory, whatever happens next.'
        : 'It lasts until this quest ends.';
      return `${emoji} ${who(news.member)} wins **${plain(name)}**. *${plain(description)}* ${fate}`;
    }
    case 'wielded':
      return `It beats what ${who(news.member)} had, and is put to use for this quest.`;
    case 'delivered':
      return findLine(news.find);
    case 'found':
      return `${news.item.emoji} ${who(news.member)} finds **${plain(news.item.name)}**, to keep once safely out.`;
    case 'took': {
      const { id, item } = news.offer;
      return item ? `${item.emoji} **${plain(item.name)}** goes in the bag.` : `${OFFERS[id].emoji} ${OFFERS[id].told}`;
    }
    case 'used':
      return `${news.item.emoji} ${who(news.member)} uses **${plain(news.item.name)}**.`;
    case 'parted':
      return `👋 ${plain(news.name)} goes no further.`;
    case 'left': {
      const { reward } = memberAt(quest, news.member);
      const share = reward ? ` with ${reward.gold} gold and ${reward.experience} experience` : '';
      return `🏳️ **${who(news.member)}** turns back${share}.`;
    }
    case 'rolled':
      return null;
  }
}
