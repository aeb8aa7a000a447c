import type { APIEmbedField } from 'discord.js';
import { passes } from '../../engine/challenge/roll.js';
import type { News } from '../../engine/quest/news.js';
import { here, memberAt, type Quest } from '../../engine/quest/state.js';
import type { Entry } from '../../language/message.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { outcomeField, rollFields } from '../challenge/roll.js';
import { findLine } from '../rewards.js';
import { EMOJI } from '../style.js';
import { lines, plain, signed } from '../text.js';
import { BARGAIN_EMOJI, LUCK, trierName } from './words.js';

const MAX_OUTCOME_LENGTH = 1000;

export function spoken(npc: Entry, line: string): string {
  return t('news.spoken', { name: plain(nameOf(npc)), line: plain(textOf(npc, line)) });
}

export function scenery(quest: Quest): string {
  const { description } = here(quest);
  return description ? `*${plain(textOf(quest.dungeon, description))}*` : '';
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
  const outcome = outcomeField(passes(rolled.roll), rolled.outcome ? textOf(rolled.outcome, rolled.outcome.text) : '');
  const after = tell(quest, quest.news.slice(at + 1));
  const isLong = outcome.value.length + after.length > MAX_OUTCOME_LENGTH;
  return [
    ...rollFields(trierName(quest, rolled.by), rolled.roll),
    { ...outcome, value: (isLong ? outcome.value : `${outcome.value}\n${after}`).trim() || t('news.way-open') },
    ...(isLong ? [{ name: t('news.and-so'), value: after }] : []),
  ];
}

function tell(quest: Quest, news: News[]): string {
  return news.flatMap((piece) => lineOf(quest, piece) ?? []).join('\n');
}

function lineOf(quest: Quest, news: News): string | null {
  const who = (member: number) => plain(trierName(quest, { member }));
  const what = (entry: Entry) => plain(nameOf(entry));
  switch (news.kind) {
    case 'happened':
      return plain(textOf(news, news.text));
    case 'said':
      return spoken(news, news.text);
    case 'health': {
      const changes = news.changes.map(({ member, amount }) => `${who(member)} **${signed(amount)}**`).join(', ');
      return `${EMOJI.health} ${t('news.health', { changes })}`;
    }
    case 'gold':
      return `${EMOJI.gold} ${t('news.gold', { amount: signed(news.amount) })}`;
    case 'luck':
      return `${LUCK} ${t('choice-gives.luck', { dice: news.amount })}`;
    case 'ambushed':
      return `${EMOJI.warning} ${t('news.ambushed')}`;
    case 'ambush-avoided':
      return quest.companion && `👀 ${t('news.ambush-avoided', { name: what(quest.companion.npc) })}`;
    case 'fight-won':
      return `${EMOJI.trophy} ${t('news.fight-won')}`;
    case 'chest':
      return lines(scenery(quest) || null, `💎 ${t('news.chest')}`);
    case 'pushed':
      return `${EMOJI.die} ${t('news.pushed')}`;
    case 'afterwards':
      return `❌ ${t('news.afterwards', { text: plain(textOf(news, news.text)) })}`;
    case 'won': {
      const { item } = news;
      const values = { name: who(news.member), item: what(item), description: plain(textOf(item, item.description)) };
      return `${item.emoji} ${t(news.isForKeeps ? 'news.won-for-keeps' : 'news.won-for-now', values)}`;
    }
    case 'spare':
      return `${news.item.emoji} ${t('news.spare', { item: what(news.item) })}`;
    case 'wielded':
      return t('news.wielded', { name: who(news.member) });
    case 'delivered':
      return findLine(news.find);
    case 'found':
    case 'used':
      return `${news.item.emoji} ${t(`news.${news.kind}`, { name: who(news.member), item: what(news.item) })}`;
    case 'took': {
      const { id, item } = news.offer;
      return `${item?.emoji ?? BARGAIN_EMOJI[id]} ${t(`bargain-${id}.told`, { name: item ? what(item) : '' })}`;
    }
    case 'parted':
      return `👋 ${t('news.parted', { name: what(news) })}`;
    case 'left': {
      const [name, { reward }] = [who(news.member), memberAt(quest, news.member)];
      if (!reward) return `🏳️ ${t('news.left', { name })}`;
      return `🏳️ ${t('news.left-paid', { name, gold: reward.gold, experience: reward.experience })}`;
    }
    case 'rolled':
      return null;
  }
}
