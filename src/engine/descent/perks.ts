import { victoryGold } from '../character/levels.js';
import { TRAITS } from '../character/traits.js';
import type { Action } from '../combat/effects.js';
import type { HeroKit, MonsterKit, Perk } from '../combat/state.js';
import type { Member, Quest } from '../quest/state.js';
import { type Growth, type Influence, influencesOn, scaled, shifted } from './influence.js';

/** The percent that a growing relic has come to. */
export function grownTo(quest: Quest, { per, percent, most }: Growth): number {
  if (!quest.descent) return 0;
  const { tally, relics } = quest.descent;
  const counts = { ...tally, relics: relics.length, gold: Math.floor(quest.purse / victoryGold(quest.purseLevel)) };
  return Math.min(most, percent * counts[per]);
}

/** Gives a hero the run's perks as they stand, in place of any that it had. */
export function withRunPerks(quest: Quest, kit: HeroKit): HeroKit {
  const influences = influencesOn(quest);
  const own = kit.perks.filter((perk) => !influences.some(({ id, name }) => id === perk.id && name === perk.name));
  return { ...kit, perks: [...own, ...influences.flatMap((influence) => heroPerks(quest, influence))] };
}

function heroPerks(quest: Quest, { id, name, heroes, grows }: Influence): Perk[] {
  const grown = grows ? grownTo(quest, grows) : 0;
  const growth = grows?.gain === 'dealt' ? { dealtPercent: 100 + grown } : { takenPercent: 100 - grown };
  return [heroes, grown > 0 && growth].flatMap((modifiers) => (modifiers ? { ...modifiers, id, name } : []));
}

export function monsterUnder(quest: Quest, kit: MonsterKit): MonsterKit {
  const perks = influencesOn(quest).flatMap(({ id, name, monsters, bosses }) =>
    [monsters, kit.isBoss && bosses].flatMap((modifiers) => (modifiers ? { ...modifiers, id, name } : [])),
  );
  return {
    ...kit,
    maxHealth: Math.max(1, scaled(quest, 'monsterHealthPercent', kit.maxHealth)),
    perks: [...kit.perks, ...perks],
    summons: kit.summons.map((summoned) => monsterUnder(quest, summoned)),
  };
}

/** Once, as a floor begins. */
export function outfitForFloor(quest: Quest, member: Member): void {
  const { kit, roller } = member;
  const haste = shifted(quest, 'haste');
  const hastened = (action: Action) =>
    action.cooldown ? { ...action, cooldown: Math.max(0, action.cooldown - haste) } : action;
  const items = [...kit.items];
  for (const { id, name, emoji, use, dice, traits = TRAITS } of influencesOn(quest)) {
    if (dice) roller.items.push({ id, name, dice: Object.fromEntries(traits.map((trait) => [trait, dice])) });
    if (!use) continue;
    const { charges, ...action } = use;
    items.push({ id, name, emoji, ...action });
    member.itemCounts.push(charges);
  }
  member.kit = withRunPerks(quest, {
    ...kit,
    maxHealth: Math.max(1, scaled(quest, 'healthPercent', kit.maxHealth)),
    criticalPercent: shifted(quest, 'criticalBonus', kit.criticalPercent),
    slots: kit.slots.map((slot) => slot && hastened(slot)),
    spares: kit.spares.map(hastened),
    items,
  });
}
