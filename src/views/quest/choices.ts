import type { APIEmbedField } from 'discord.js';
import type { Upshot } from '../../engine/quest/event.js';
import { type Bargain, canAfford, goldOf, isTrading, openOffers } from '../../engine/quest/offers.js';
import { eventHealth } from '../../engine/quest/party.js';
import { purseChange } from '../../engine/quest/pay.js';
import { areExitsOpen, here, openEvent, type Quest, roomAt } from '../../engine/quest/state.js';
import { canChoose, upshotGold } from '../../engine/quest/travel.js';
import { describeEffects } from '../describe.js';
import { button, buttons, type Row } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, plain, signed } from '../text.js';
import { hintOf } from './map.js';
import { OFFERS, ROOMS, roomName } from './words.js';

/** One part of a board: what is on offer, and the controls that take it. */
export interface Panel {
  fields: APIEmbedField[];
  rows: Row[];
}

/** The id of the control that makes this move on this turn. */
export type MoveId = (...move: (string | number)[]) => string;

export function exitsPanel(quest: Quest, moveId: MoveId): Panel | null {
  if (!areExitsOpen(quest)) return null;
  const exits = here(quest).exits.map((exit) => roomAt(quest, exit));
  const ways = exits.map((room) => `${ROOMS[room.kind].emoji} **${plain(roomName(room))}**: ${hintOf(quest, room)}`);
  const style = quest.visit.isSettled ? 'primary' : 'secondary';
  return {
    fields: [{ name: exits.length > 1 ? 'Which way?' : 'The way on', value: ways.join('\n') }],
    rows: buttons(
      ...exits.map((room, index) =>
        button(roomName(room), moveId('go', index), { style, emoji: ROOMS[room.kind].emoji }),
      ),
    ),
  };
}

export function eventPanel(quest: Quest, moveId: MoveId): Panel | null {
  const choices = openEvent(quest)?.choices;
  if (!choices) return null;
  const told = choices.map(({ label, risk, ...upshot }) => {
    const usual = upshotText(quest, upshot);
    const odds = risk
      ? `${100 - risk.chancePercent}% ${usual}; ${risk.chancePercent}% ${upshotText(quest, risk)}`
      : usual;
    return `**${plain(label)}**: ${odds}`;
  });
  return {
    fields: [{ name: 'What do you do?', value: told.join('\n') }],
    rows: buttons(
      ...choices.map(({ label, risk }, index) =>
        button(label, moveId('answer', index), {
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
    const { emoji, label } = OFFERS[offer.id];
    return { offer, emoji: offer.item?.emoji ?? emoji, label: offer.item?.name ?? label };
  });
  const heading = isTrading(quest) ? "For sale, from the quest's purse" : offers.length > 1 ? 'Choose one' : 'Or';
  const told = looks.map(({ offer, emoji, label }) => `${emoji} **${plain(label)}**: ${offerText(quest, offer)}`);
  return {
    fields: [{ name: heading, value: told.join('\n') }],
    rows: buttons(
      ...looks.map(({ offer, emoji, label }, index) =>
        button(label, moveId('take', index), { style: 'success', emoji, disabled: !canAfford(quest, offer) }),
      ),
    ),
  };
}

export function blessingText({ dealtPercent, takenPercent }: NonNullable<Bargain['blessing']>): string {
  return dealtPercent ? `deal ${dealtPercent - 100}% more` : `take ${100 - (takenPercent ?? 100)}% less`;
}

function offerText(quest: Quest, offer: Bargain): string {
  const { healthPercent, blessing, luck, item, rooms } = offer;
  const price = goldOf(quest, offer);
  const gold = price > 0 ? purseChange(quest, price) : price;
  const attack = quest.members[0]?.kit.attack;
  return [
    item?.use &&
      `${plain(describeEffects(item.use.effects, { statuses: quest.statuses, attack }))}${quest.members.length > 1 ? ', one each' : ''}`,
    blessing && `${blessingText(blessing)} damage for the rest of the quest`,
    healthPercent && `${signed(healthPercent)}% health`,
    luck && `${count(luck, 'extra die', 'extra dice')} for the next challenge`,
    rooms && `for up to ${rooms} rooms they spot ambushes, and roll challenges for you or lend a die`,
    gold && `${signed(gold)} gold`,
  ]
    .filter(Boolean)
    .join(', ');
}

function upshotText(quest: Quest, upshot: Upshot): string {
  const health = eventHealth(quest, upshot.health);
  const gold = upshotGold(quest, upshot);
  const parts = [
    health && `${signed(health)} health`,
    gold && `${signed(gold)} gold`,
    upshot.luck && `${count(upshot.luck, 'extra die', 'extra dice')} for the next challenge`,
  ];
  return parts.filter(Boolean).join(', ') || 'no change';
}
