import { amountOf } from '../combat/damage.js';
import { type Action, percentOf } from '../combat/effects.js';
import { changeHealth } from './party.js';
import type { QuestObjection } from './run.js';
import { type Member, partyOf, type Quest } from './state.js';

/** What an item would restore to a member between fights, where nothing but healing has any use. */
export function healingOf(item: Action, user: Member, patient: Member): number {
  const offered = item.effects.reduce(
    (total, effect) => total + (effect.kind === 'heal' ? amountOf(effect, user.kit.attack, patient.kit.maxHealth) : 0),
    0,
  );
  return patient.kit.perks.reduce((amount, { healingPercent = 100 }) => percentOf(amount, healingPercent), offered);
}

/** The healing items that a member has left. */
export function potionsOf(member: Member): { item: Action; count: number }[] {
  return member.kit.items.flatMap((item, index) => {
    const count = member.itemCounts[index] ?? 0;
    return count > 0 && healingOf(item, member, member) > 0 ? { item, count } : [];
  });
}

/** Uses a healing item between fights. One that can be given goes to its user if hurt, or else to the worst hurt. */
export function drink(quest: Quest, user: Member, itemId: string): QuestObjection | null {
  const index = user.kit.items.findIndex(({ id }) => id === itemId);
  const item = user.kit.items[index];
  const count = user.itemCounts[index];
  if (!item || !count) return { reason: 'no-item' };
  if (healingOf(item, user, user) === 0) return { reason: 'fights-only' };
  const wound = ({ kit, health }: Member) => kit.maxHealth - health;
  const hurt = partyOf(quest)
    .filter((member) => wound(member) > 0 && (member === user || item.target === 'ally' || item.target === 'allies'))
    .sort((a, b) => Number(b === user) - Number(a === user) || wound(b) - wound(a));
  if (hurt.length === 0) return { reason: 'unhurt' };
  user.itemCounts[index] = count - 1;
  if (!user.kit.isLoaned) user.parcels.push({ itemId, change: -1 });
  const { id, name, emoji } = item;
  quest.news = [{ kind: 'used', member: quest.members.indexOf(user), item: { id, name, emoji } }];
  changeHealth(quest, item.target === 'allies' ? hurt : hurt.slice(0, 1), (patient) => healingOf(item, user, patient));
  return null;
}
