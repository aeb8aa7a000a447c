import { findById } from '../engine/catalog.js';
import type { Action, Amount, Combo, Effect, Modifiers, Reach, Status } from '../engine/combat/effects.js';
import { listed } from '../language/say.js';
import { capitalised, count, signed } from './text.js';

/** These words are worked out from the effects, so they cannot disagree with the rules. They are not escaped. */
export interface Reader {
  statuses: Status[];
  /** The user's attack, when known: amounts are then figures, not percentages. */
  attack?: number;
}

const REACHES: Record<Reach, string | null> = {
  enemy: null,
  self: null,
  enemies: 'every enemy',
  ally: 'you or an ally',
  allies: 'the whole party',
};
const RECIPIENTS = { self: 'self', allies: 'allies', enemies: 'all enemies' } as const;
/** A status this long is meant to last until something else ends it. */
const LASTING_ROUNDS = 20;

export function describeAction(action: Pick<Action, 'target' | 'stance' | 'effects'>, reader: Reader): string {
  const reach = REACHES[action.target];
  const effects = describeEffects(action.effects, reader);
  return capitalised(`${reach ? `${reach}: ` : ''}${effects}${action.stance ? '; goes first' : ''}`);
}

export function describeCost({ mana, cooldown }: Partial<Pick<Action, 'mana' | 'cooldown'>>): string {
  const costs = [mana ? `${mana} mana` : '', cooldown ? `${cooldown}-round cooldown` : ''].filter(Boolean);
  return costs.join(', ') || 'free';
}

export function describeEffects(effects: Effect[], reader: Reader): string {
  const parts = effects.map((effect) => describeEffect(effect, reader));
  const distinct = [...new Set(parts)];
  const times = (part: string) => parts.filter((other) => other === part).length;
  return distinct.map((part) => (times(part) > 1 ? `${times(part)} × ${part}` : part)).join(', ');
}

export function describeStatus(status: Status, reader: Reader): string {
  const { amountIs, leaves } = status;
  const parts = [
    amountIs === 'damage' && 'loses health each round',
    amountIs === 'healing' && 'heals each round',
    amountIs === 'shield' && 'a shield soaks up damage',
    status.stacks && 'doses add up',
    status.covers && 'an ally takes the blows instead',
    ...modifierPhrases(status, reader),
    status.endsOn === 'attacking' && 'ends after one attack',
    status.endsOn === 'being-hit' && 'ends when hit',
    leaves && `then ${statusName(leaves.status, reader)}`,
  ];
  return parts.filter(Boolean).join('; ') || 'opens the way for a combination';
}

/** What follows a status's name: " for 2 rounds (3 damage each)". */
export function describeSpan(status: Status | undefined, rounds: number, amount: string | null): string {
  const isLasting = rounds >= LASTING_ROUNDS;
  const length = isLasting ? '' : rounds === 1 ? ' this round' : ` for ${count(rounds, 'round')}`;
  if (amount === null || !status?.amountIs) return length;
  const each = isLasting ? ' a round' : rounds > 1 ? ' each' : '';
  const effect = {
    damage: `${amount}${/^\d+$/.test(amount) ? ' damage' : ''}${each}`,
    healing: `heals ${amount}${each}`,
    shield: `soaks up ${amount}`,
  }[status.amountIs];
  return `${length} (${effect})`;
}

export function describeModifiers(modifiers: Modifiers, reader: Reader): string {
  return modifierPhrases(modifiers, reader).join('; ');
}

/** The statuses that effects give or play off, for a legend. */
export function statusesNamedBy(effects: Effect[], { statuses }: Reader): Status[] {
  const ids = effects.map((effect) =>
    effect.kind === 'status' ? effect.status : effect.kind === 'damage' && effect.combo?.status,
  );
  return statuses.filter(({ id }) => ids.includes(id));
}

function describeEffect(effect: Effect, reader: Reader): string {
  const whom = effect.to && effect.to !== 'target' ? ` (${RECIPIENTS[effect.to]})` : '';
  switch (effect.kind) {
    case 'damage': {
      const type = effect.type ? ` ${effect.type}` : '';
      const amount = amountText(effect, reader);
      const isFigure = /^\d+$/.test(amount);
      const extras = [
        !isFigure && amount,
        effect.pierces && 'ignores armor',
        effect.drainPercent && `drains ${effect.drainPercent}% as health`,
        effect.combo && describeCombo(effect.combo, reader),
      ].filter(Boolean);
      return `${isFigure ? amount : 'deals'}${type} damage${whom}${extras.length > 0 ? ` (${extras.join(', ')})` : ''}`;
    }
    case 'heal':
      return `heals ${amountText(effect, reader)}${whom}`;
    case 'status': {
      const chance = effect.chancePercent ? `${effect.chancePercent}% chance of ` : '';
      const amount = effect.flat || effect.percent || effect.healthPercent ? amountText(effect, reader) : null;
      const span = describeSpan(findById(reader.statuses, effect.status), effect.rounds, amount);
      return `${chance}${statusName(effect.status, reader)}${span}${whom}`;
    }
    case 'mana':
      return `${signed(effect.amount)} mana${whom}`;
    case 'cleanse':
      return `ends harmful statuses${whom}`;
    case 'dispel':
      return `strips helpful statuses${whom}`;
    case 'summon':
      return 'calls for help';
  }
}

function describeCombo({ status, belowPercent, bonusPercent, consumes }: Combo, reader: Reader): string {
  const when = status
    ? `${consumes ? 'by spending' : 'against'} ${statusName(status, reader)}`
    : `under ${belowPercent}% health`;
  return `+${bonusPercent}% ${when}`;
}

function amountText({ flat = 0, percent = 0, healthPercent = 0 }: Amount, { attack }: Reader): string {
  const known = flat + (attack === undefined ? 0 : Math.floor((attack * percent) / 100));
  const parts = [
    known > 0 && String(known),
    attack === undefined && percent > 0 && `${percent}% of attack`,
    healthPercent > 0 && `${healthPercent}% of max health`,
  ];
  return parts.filter(Boolean).join(' + ') || '1';
}

function statusName(id: string, { statuses }: Reader): string {
  return findById(statuses, id)?.name ?? id;
}

function modifierPhrases(modifiers: Modifiers, reader: Reader): string[] {
  const { initiative, manaPerRound, criticalFrom, missesUpTo, dodgesUpTo, immuneTo, onHit, whenHit, eachRound } =
    modifiers;
  const change = (percent: number | undefined, verb: string, noun: string) =>
    percent !== undefined &&
    percent !== 100 &&
    `${verb} ${Math.abs(percent - 100)}% ${percent > 100 ? 'more' : 'less'} ${noun}`;
  return [
    change(modifiers.dealtPercent, 'deals', 'damage'),
    change(modifiers.takenPercent, 'takes', 'damage'),
    change(modifiers.healingPercent, 'gets', 'healing'),
    initiative && `${signed(initiative)} initiative`,
    manaPerRound && `${signed(manaPerRound)} mana a round`,
    criticalFrom && (criticalFrom <= 2 ? 'every hit dealt is critical' : `critical on ${criticalFrom}+`),
    missesUpTo && `misses on a roll of 1–${missesUpTo}`,
    dodgesUpTo && `enemies miss on a roll of 1–${dodgesUpTo}`,
    modifiers.hides && 'single attacks go to allies instead',
    modifiers.taunts && 'draws single attacks',
    modifiers.stuns && 'loses the next action',
    modifiers.silences && 'cannot use abilities',
    modifiers.wards && 'keeps off harmful statuses',
    immuneTo?.length && `immune to ${listed(immuneTo.map((id) => statusName(id, reader)))}`,
    onHit && `on a hit: ${describeEffects(onHit, reader)}`,
    whenHit && `when hit: ${describeEffects(whenHit, reader)}`,
    eachRound && `each round: ${describeEffects(eachRound, reader)}`,
  ].filter((phrase) => typeof phrase === 'string');
}
