import type { Item } from '../character/items.js';
import type { Modifiers } from '../combat/effects.js';

/** Something that a shrine, a camp, a merchant or a character holds out to the whole party. */
export interface Bargain {
  id: keyof typeof BARGAINS | 'ware';
  /** Handfuls of gold, gained or paid. */
  gold?: number;
  /** A share of each member's health, restored or paid. Paying never takes the last point. */
  healthPercent?: number;
  luck?: number;
  /** Holds for the rest of the run. */
  blessing?: Pick<Modifiers, 'dealtPercent' | 'takenPercent'>;
  /** One for each member to keep, at the shop's price. */
  item?: Item;
  /** The rooms for which the character who is here comes along. */
  rooms?: number;
}

const BARGAINS = {
  rest: { healthPercent: 45 },
  sharpen: { blessing: { dealtPercent: 110 } },
  mending: { healthPercent: 20 },
  fury: { healthPercent: -12, blessing: { dealtPercent: 112 } },
  warding: { gold: -2, blessing: { takenPercent: 88 } },
  fortune: { luck: 2, gold: 1 },
  supper: { gold: -1, healthPercent: 20 },
  charm: { gold: -1, luck: 2 },
  toll: { gold: -2 },
  welcome: { rooms: 4 },
  directions: { healthPercent: 10 },
} satisfies Record<string, Omit<Bargain, 'id'>>;

export function offer(id: keyof typeof BARGAINS): Bargain {
  return { id, ...BARGAINS[id] };
}

export function blessingOf(id: Bargain['id']): NonNullable<Bargain['blessing']> {
  return (id !== 'ware' && offer(id).blessing) || {};
}

export function ware(item: Item): Bargain {
  return { id: 'ware', item };
}
