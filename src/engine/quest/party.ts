import { actionOfItem, type Item } from '../character/items.js';
import { atLevel, type Growth } from '../character/levels.js';
import { percentOf } from '../combat/effects.js';
import { type Member, partyOf, type Quest } from './state.js';

/** How an event's health change grows with the level of the quest. */
const EVENT_GROWTH_PERCENT: Growth = [100, 400];
const MAX_LUCK = 3;

export function shareOfHealth({ kit }: Member, percent: number): number {
  return Math.max(1, percentOf(kit.maxHealth, percent));
}

export function eventHealth({ level }: Quest, points: number): number {
  return Math.trunc((points * atLevel(EVENT_GROWTH_PERCENT, level)) / 100);
}

/** Changes health, within `floor` and the maximum, and reports the changes that were really made. */
export function changeHealth(quest: Quest, members: Member[], amountFor: (member: Member) => number, floor = 0): void {
  const changes = members.flatMap((member) => {
    const before = member.health;
    member.health = Math.max(Math.min(floor, before), Math.min(member.kit.maxHealth, before + amountFor(member)));
    return member.health === before ? [] : { member: quest.members.indexOf(member), amount: member.health - before };
  });
  if (changes.length > 0) quest.news.push({ kind: 'health', changes });
}

export function healParty(quest: Quest, percent: number): void {
  if (percent > 0) changeHealth(quest, partyOf(quest), (member) => shareOfHealth(member, percent));
}

/** How many of these extra dice the party has room for. */
export function luckGain(quest: Quest, dice: number): number {
  return Math.min(dice, MAX_LUCK - quest.luck);
}

export function addLuck(quest: Quest, dice: number): void {
  const amount = luckGain(quest, dice);
  quest.luck += amount;
  if (amount > 0) quest.news.push({ kind: 'luck', amount });
}

/** Lets a member use an item for the rest of the run. Says whether it took the place of a weapon or armor. */
export function outfit(member: Member, item: Item): boolean {
  const action = actionOfItem(item);
  if (action) {
    const held = member.kit.items.findIndex(({ id }) => id === item.id);
    if (held < 0) member.kit = { ...member.kit, items: [...member.kit.items, action] };
    const index = held < 0 ? member.kit.items.length - 1 : held;
    member.itemCounts[index] = (member.itemCounts[index] ?? 0) + 1;
  }
  if (item.kind === 'tool') addDice(member, item);
  return (item.kind === 'weapon' || item.kind === 'armor') && wield(member, item.kind, item);
}

function wield(member: Member, place: 'weapon' | 'armor', item: Item): boolean {
  const old = member.gear[place];
  const gain = item.bonus - (old?.bonus ?? 0);
  if (old && gain <= 0) return false;
  const { kit, roller } = member;
  const perks = kit.perks.filter(({ id }) => id !== old?.id);
  member.kit = {
    ...kit,
    ...(place === 'weapon' ? { attack: kit.attack + gain } : { armor: kit.armor + gain }),
    perks: item.perk ? [...perks, { ...item.perk, id: item.id, name: item.name }] : perks,
  };
  member.gear[place] = { id: item.id, name: item.name, bonus: item.bonus };
  roller.items = roller.items.filter(({ id }) => id !== old?.id);
  addDice(member, item);
  return true;
}

function addDice({ roller }: Member, { id, name, dice }: Item): void {
  if (dice && !roller.items.some((held) => held.id === id)) roller.items.push({ id, name, dice });
}
