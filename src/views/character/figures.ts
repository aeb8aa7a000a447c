import { type Catalog, findById } from '../../engine/catalog.js';
import type { CharacterClass } from '../../engine/character/class.js';
import { BASE_STATS, type Character, classOf, type Health, statsOf } from '../../engine/character/hero.js';
import { healthAtTable } from '../../engine/character/table-play.js';
import { t, textOf } from '../../language/say.js';
import { titledName } from '../../language/titles.js';
import { EMOJI } from '../style.js';
import { bar, lines, plain } from '../text.js';

/** "Level 3 Mage". Not escaped. */
export function captionOf({ classes }: Catalog, { level, classId, custom }: Character): string {
  return t(custom ? 'hero-caption.custom' : 'hero-caption', { level, class: findById(classes, classId) ?? classId });
}

export function healthLine(
  catalog: Catalog,
  character: Character,
  { health, max }: Health = healthAtTable(catalog, character),
): string {
  const name = plain(titledName(catalog, character));
  return `${EMOJI.health} **${t('hero-health', { name, health, max })}** ${bar(health, max)}`;
}

export function statLines(catalog: Catalog, character: Character): string {
  const characterClass = classOf(catalog, character);
  const { offense, defense, attack, maxMana } = statsOf(catalog, character);
  const stat = textOf(characterClass, characterClass.offenseName);
  const guard = defenseText(characterClass, defense, character.custom?.defense !== undefined);
  return lines(
    `${EMOJI.attack} ${t('hero-offense', { stat, amount: offense, type: characterClass.attack.type, attack })}`,
    guard && `${EMOJI.defend} ${guard}`,
    `${EMOJI.mana} ${t('hero-mana', { mana: maxMana, regained: characterClass.manaPerRound })}`,
    customNote(character),
  );
}

function defenseText(characterClass: CharacterClass, amount: number, wasGiven: boolean): string | null {
  const { defenseName, mitigation } = characterClass;
  if (!defenseName && mitigation.kind === 'none' && wasGiven) {
    return t('hero-defense.unused', { amount, class: characterClass });
  }
  if (!defenseName) return null;
  const stat = textOf(characterClass, defenseName);
  switch (mitigation.kind) {
    case 'none':
      return t('hero-defense.none', { stat, amount });
    case 'subtract':
      return t('hero-defense.subtract', { stat, amount, off: Math.floor(amount / mitigation.divisor) });
    case 'evade':
      return amount > mitigation.above
        ? t('hero-defense.evade', { stat, amount, divisor: mitigation.divisor })
        : t('hero-defense.too-low', { stat, amount, above: mitigation.above });
  }
}

function customNote({ custom }: Character): string | null {
  const figures = BASE_STATS.flatMap((stat) => {
    const amount = custom?.[stat];
    return amount === undefined ? [] : t(`hero-custom-figures.${stat}`, { amount });
  });
  return custom && `-# ${t('hero-custom-figures', { figures })}`;
}
