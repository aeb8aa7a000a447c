import { called } from '../challenge/pool.js';
import type { Bargain } from './bargains.js';
import { addLuck, changeHealth, healParty, outfit, shareOfHealth } from './party.js';
import { changePurse, handfuls } from './pay.js';
import type { QuestObjection } from './run.js';
import { here, hereIndex, partyOf, type Quest } from './state.js';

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
