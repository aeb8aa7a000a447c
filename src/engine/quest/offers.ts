import { called } from '../challenge/pool.js';
import type { Item } from '../character/items.js';
import type { Modifiers } from '../combat/effects.js';
import { addLuck, changeHealth, healParty, outfit, shareOfHealth } from './party.js';
import { changePurse, handfuls } from './pay.js';
import type { QuestObjection } from './run.js';
import { here, hereIndex, partyOf, type Quest } from './state.js';

/** Something that a shrine, a camp, a merchant or a character holds out to the whole party. */
export interface Bargain {
  id: keyof typeof OFFERS | 'ware';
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

const OFFERS = {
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

export function offer(id: keyof typeof OFFERS): Bargain {
  return { id, ...OFFERS[id] };
}

export function blessingOf(id: Bargain['id']): NonNullable<Bargain['blessing']> {
  return (id !== 'ware' && offer(id).blessing) || {};
}

export function ware(item: Item): Bargain {
  return { id: 'ware', item };
}

/** A merchant sells each thing once; everywhere else, taking one offer settles the room. */
export function isTrading(quest: Quest): boolean {
  const { kind, contents } = here(quest);
  return kind === 'merchant' || contents.npc?.role === 'trades';
}

export function openOffers(quest: Quest): Bargain[] {
  const { isSettled, pending } = quest.visit;
  return quest.stage !== 'room' || isSettled || pending ? [] : (here(quest).contents.offers ?? []);
}

/** The gold that an offer adds to the purse, or takes from it. */
export function goldOf(quest: Quest, { gold = 0, item }: Bargain): number {
  return item ? -item.price : handfuls(quest, gold);
}

export function canAfford(quest: Quest, wanted: Bargain): boolean {
  return quest.purse + goldOf(quest, wanted) >= 0;
}

export function takeOffer(quest: Quest, index: number): QuestObjection | null {
  const taken = openOffers(quest)[index];
  if (!taken) return { reason: 'not-now' };
  const { id, healthPercent = 0, luck = 0, blessing, item, rooms } = taken;
  if (!canAfford(quest, taken)) return { reason: 'gold', needed: -goldOf(quest, taken), held: quest.purse };
  const { contents } = here(quest);
  const party = partyOf(quest);
  quest.news = [{ kind: 'took', offer: taken }];
  const subject = item ?? contents.npc;
  quest.story.push({ kind: 'took', room: hereIndex(quest), offer: id, subject: subject && called(subject) });
  changePurse(quest, goldOf(quest, taken));
  if (healthPercent > 0) healParty(quest, healthPercent);
  if (healthPercent < 0) changeHealth(quest, party, (member) => -shareOfHealth(member, -healthPercent), 1);
  addLuck(quest, luck);
  if (blessing) quest.blessings.push(id);
  for (const member of party) {
    if (blessing) member.kit = { ...member.kit, perks: [...member.kit.perks, { ...blessing, id, name: '' }] };
    if (item) outfit(member, item);
    if (item && member.isPaid && !member.kit.isLoaned) member.parcels.push({ itemId: item.id, change: 1 });
  }
  if (rooms && contents.npc) quest.companion = { npc: contents.npc, roomsLeft: rooms };
  if (isTrading(quest)) contents.offers = contents.offers?.filter((other) => other !== taken);
  else quest.visit.isSettled = true;
  return null;
}
