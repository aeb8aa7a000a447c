import type { APIEmbedField } from 'discord.js';
import { blessingOf } from '../../engine/quest/bargains.js';
import { keptPercent, payOf, shareOf } from '../../engine/quest/pay.js';
import { potionsOf } from '../../engine/quest/potions.js';
import { type Member, openFight, partyOf, type Quest, RESTING_DAYS } from '../../engine/quest/state.js';
import { nameOf, t } from '../../language/say.js';
import { emojiOf } from '../descent/relics.js';
import { menu, type Row } from '../screen.js';
import { EMOJI } from '../style.js';
import { bar, lines, plain } from '../text.js';
import { blessingText, type MoveId } from './choices.js';
import { BARGAIN_EMOJI, LUCK, memberName } from './words.js';

export function partyField(quest: Quest): APIEmbedField {
  const party = partyOf(quest);
  const { companion, luck } = quest;
  const finds = party.flatMap((member) => member.finds).length;
  const healthLine = (member: Member) => {
    const { health, kit } = member;
    const name = plain(memberName(quest, member));
    return `${health > 0 ? EMOJI.health : EMOJI.fallen} ${bar(health, kit.maxHealth)} **${health}**/${kit.maxHealth} ${name}`;
  };
  const blessings = [...new Set(quest.blessings)].map((id) => {
    const times = quest.blessings.filter((other) => other === id).length;
    return `${BARGAIN_EMOJI[id]} ${blessingText('quest-blessing', blessingOf(id))}${times > 1 ? ` ×${times}` : ''}`;
  });
  const held = [
    `${EMOJI.gold} ${purseText(quest)}`,
    finds > 0 && `💎 ${t('quest-finds', { finds })}`,
    luck > 0 && `${LUCK} ${t('quest-extra-dice', { dice: luck })}`,
    ...blessings,
    emojiOf(quest.descent?.relics ?? []),
  ];
  return {
    name: t('quest-party', { size: party.length }),
    value: lines(
      ...party.map(healthLine),
      companion && `${companion.npc.emoji} ${t('quest-companion', { npc: plain(nameOf(companion.npc)) })}`,
      held.filter(Boolean).join(' · '),
    ),
  };
}

function purseText(quest: Quest): string {
  const [party, gold] = [partyOf(quest), quest.purse];
  if (party.every((member) => shareOf(quest, member) === gold))
    return t(party.length > 1 ? 'quest-purse.each' : 'quest-purse', { gold });
  const shares = party.map((member) =>
    t('quest-share', { gold: shareOf(quest, member), name: plain(memberName(quest, member)) }),
  );
  return t('quest-purse.shares', { gold, shares });
}

export function potionMenu(quest: Quest, moveId: MoveId): Row[] {
  const party = partyOf(quest);
  if (party.every(({ health, kit }) => health === kit.maxHealth)) return [];
  const stock = party.flatMap((member) => potionsOf(member).map((potion) => ({ ...potion, member })));
  const choices = [...new Map(stock.map(({ item }) => [item.id, item])).values()].map((potion) => {
    const description = stock
      .filter(({ item }) => item.id === potion.id)
      .map(({ member, count }) => t('quest-potions.held', { name: memberName(quest, member), left: count }))
      .join(', ');
    return { label: nameOf(potion), value: potion.id, emoji: potion.emoji, description };
  });
  return menu(moveId('drink'), t('quest-potions'), choices);
}

/** What the player in this seat would be paid for leaving now. Plain text. */
export function costOfRetreat(quest: Quest, seat: number): string {
  const party = partyOf(quest);
  const own = party.filter((member) => member.seat === seat);
  const ending = openFight(quest) ? 'fled' : 'retreat';
  const total = (of: (member: Member) => number) => own.reduce((sum, member) => sum + of(member), 0);
  const kept = t(`quest-leaving.${ending}`, {
    experience: total((member) => payOf(quest, member, ending).experience),
    gold: total((member) => payOf(quest, member, ending).gold),
    percent: keptPercent(quest, ending),
    share: total((member) => shareOf(quest, member)),
  });
  const others = own.length < party.length && t('quest-leaving-others');
  const pause = ending === 'retreat' && t('quest-leaving-break', { days: RESTING_DAYS });
  return [kept, quest.daily?.isScored && t('daily-leaving'), quest.descent && t('descent-leaving'), others, pause]
    .filter(Boolean)
    .join(' ');
}
