import type { APIEmbedField } from 'discord.js';
import type { QuestMove } from '../../engine/quest/act.js';
import type { Bargain } from '../../engine/quest/bargains.js';
import type { Upshot } from '../../engine/quest/event.js';
import { canAfford, goldOf, isTrading, openOffers } from '../../engine/quest/offers.js';
import { eventHealth, luckGain } from '../../engine/quest/party.js';
import { handfuls, purseChange } from '../../engine/quest/pay.js';
import { areExitsOpen, here, openEvent, type Quest, roomAt } from '../../engine/quest/state.js';
import { canChoose, upshotGold } from '../../engine/quest/travel.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { describeEffects } from '../describe.js';
import { button, buttons, type Row } from '../screen.js';
import { EMOJI } from '../style.js';
import { plain, signed } from '../text.js';
import { hintOf } from './map.js';
import { BARGAIN_EMOJI, ROOMS, roomName } from './words.js';

/** One part of a board: what is on offer, and the controls that take it. */
export interface Panel {
  fields: APIEmbedField[];
  rows: Row[];
}

/** The id of the control that makes this move on this turn. */
export type MoveId = (kind: QuestMove['kind'], option?: number) => string;

const choiceLine = (label: string, outcome: string) => t('choice-line', { label: plain(label), outcome });

export function exitsPanel(quest: Quest, moveId: MoveId): Panel | null {
  if (!areExitsOpen(quest)) return null;
  const exits = here(quest).exits.map((exit) => roomAt(quest, exit));
  const ways = exits.map(
    (room) => `${ROOMS[room.kind].emoji} ${choiceLine(roomName(quest, room), hintOf(quest, room))}`,
  );
  const style = quest.visit.isSettled ? 'primary' : 'secondary';
  return {
    fields: [{ name: t('room-exits', { exits: exits.length }), value: ways.join('\n') }],
    rows: buttons(
      ...exits.map((room, index) =>
        button(roomName(quest, room), moveId('go', index), { style, emoji: ROOMS[room.kind].emoji }),
      ),
    ),
  };
}

export function eventPanel(quest: Quest, moveId: MoveId): Panel | null {
  const event = openEvent(quest);
  if (!event?.choices) return null;
  const told = event.choices.map(({ label, risk, ...upshot }, index) => {
    const usual = canChoose(quest, index)
      ? upshotText(quest, upshot)
      : t('choice-too-dear', { gold: handfuls(quest, -upshot.gold) });
    const riskChance = risk?.chancePercent ?? 0;
    const odds = risk
      ? t('choice-risk', { usualChance: 100 - riskChance, usual, riskChance, risk: upshotText(quest, risk) })
      : usual;
    return choiceLine(textOf(event, label), odds);
  });
  return {
    fields: [{ name: t('choice-heading.event'), value: told.join('\n') }],
    rows: buttons(
      ...event.choices.map(({ label, risk }, index) =>
        button(textOf(event, label), moveId('answer', index), {
          style: 'primary',
          emoji: risk && EMOJI.die,
          disabled: !canChoose(quest, index),
        }),
      ),
    ),
  };
}

export function offersPanel(quest: Quest, moveId: MoveId): Panel | null {
  const offers = openOffers(quest);
  if (offers.length === 0) return null;
  const looks = offers.map((offer) => {
    const { id, item } = offer;
    return { offer, emoji: item?.emoji ?? BARGAIN_EMOJI[id], label: item ? nameOf(item) : t(`bargain-${id}`) };
  });
  const heading = isTrading(quest) ? 'trade' : offers.length > 1 ? 'several' : 'single';
  const told = looks.map(({ offer, emoji, label }) => `${emoji} ${choiceLine(label, offerText(quest, offer))}`);
  return {
    fields: [{ name: t(`choice-heading.${heading}`), value: told.join('\n') }],
    rows: buttons(
      ...looks.map(({ offer, emoji, label }, index) =>
        button(label, moveId('take', index), { style: 'success', emoji, disabled: !canAfford(quest, offer) }),
      ),
    ),
  };
}

export function blessingText(
  key: 'quest-blessing' | 'choice-gives',
  { dealtPercent, takenPercent = 100 }: NonNullable<Bargain['blessing']>,
): string {
  return dealtPercent
    ? t(`${key}.dealt`, { percent: dealtPercent - 100 })
    : t(`${key}.taken`, { percent: 100 - takenPercent });
}

function offerText(quest: Quest, offer: Bargain): string {
  const { healthPercent, blessing, luck = 0, item, rooms } = offer;
  const price = goldOf(quest, offer);
  const gold = price > 0 ? purseChange(quest, price) : price;
  const attack = quest.members[0]?.kit.attack;
  return gains(
    item?.use && plain(describeEffects(item.use.effects, { statuses: quest.statuses, attack })),
    item && quest.members.length > 1 && t('choice-gives.each'),
    blessing && blessingText('choice-gives', blessing),
    healthPercent && t('choice-gives.health-percent', { amount: signed(healthPercent) }),
    luckText(quest, luck),
    rooms && t('choice-gives.company', { rooms }),
    gold && t('choice-gives.gold', { amount: signed(gold) }),
  );
}

function upshotText(quest: Quest, upshot: Upshot): string {
  const health = eventHealth(quest, upshot.health);
  const gold = upshotGold(quest, upshot);
  return gains(
    health && t('choice-gives.health', { amount: signed(health) }),
    gold && t('choice-gives.gold', { amount: signed(gold) }),
    luckText(quest, upshot.luck),
  );
}

function luckText(quest: Quest, offered: number): string | false {
  const dice = luckGain(quest, offered);
  return dice > 0 && t('choice-gives.luck', { dice });
}

function gains(...parts: unknown[]): string {
  return parts.filter(Boolean).join(', ') || t('choice-gives.nothing');
}
