import type { Catalog } from '../../engine/catalog.js';
import {
  type Character,
  classOf,
  displayName,
  gearOf,
  heroKit,
  statsOf,
  traitsOf,
  unspentTraitPoints,
} from '../../engine/character/hero.js';
import type { Item } from '../../engine/character/items.js';
import { progressOf } from '../../engine/character/levels.js';
import { tableHealth } from '../../engine/character/table-play.js';
import { TRAITS } from '../../engine/character/traits.js';
import type { Mitigation } from '../../engine/combat/state.js';
import { figure } from '../../language/say.js';
import type { CardPicture } from '../../pictures/picture.js';
import { actionLine } from '../fight/guide.js';
import { nextSteps } from '../next-steps.js';
import { experienceLine } from '../rewards.js';
import { type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { bar, capitalised, count, lines, plain } from '../text.js';

export function sheetScreen(catalog: Catalog, character: Character, isOwn: boolean): Screen {
  const characterClass = classOf(catalog, character);
  const kit = heroKit(catalog, character);
  const { weapon, armor } = gearOf(catalog, character);
  const reader = { statuses: catalog.statuses, attack: kit.attack };
  const points = unspentTraitPoints(character);
  const gear = (item: Item | undefined, none: string) =>
    item ? `${item.emoji} ${plain(item.name)} (+${item.bonus})` : none;
  const sheet = screen(
    {
      title: `${characterClass.emoji} ${plain(displayName(character))}`,
      description: lines(
        `Level ${character.level} ${characterClass.name}${kit.isCustom ? ' (custom)' : ''}`,
        healthLine(catalog, character),
        character.tableDamage > 0 &&
          '*That damage is from table play: `/rest` heals it, and matches start at full health.*',
        statLine(catalog, character),
        `${EMOJI.experience} ${experienceLine(character.experience)}`,
        `${EMOJI.gold} ${figure(character.gold)} gold · ${count(character.enemiesDefeated, 'enemy', 'enemies')} defeated`,
      ),
      fields: [
        {
          name: 'Abilities',
          value: lines(
            ...kit.slots.map(
              (action, slot) => `\`${slot + 1}\` ${action ? actionLine(action, reader) : 'No ability set'}`,
            ),
          ),
        },
        { name: 'Gear', value: lines(gear(weapon, 'No weapon'), gear(armor, 'No armor')), inline: true },
        {
          name: 'Traits',
          value: lines(traitLine(catalog, character), points > 0 && `**${count(points, 'point')} to spend**`),
          inline: true,
        },
      ],
    },
    isOwn ? nextSteps(points > 0 && 'traits', 'fight', 'abilities', 'inventory', 'home') : nextSteps('home', 'duel'),
  );
  return { ...sheet, picture: cardOf(catalog, character) };
}

export function healthLine(catalog: Catalog, character: Character): string {
  const { health } = statsOf(catalog, character);
  const left = tableHealth(health, character.tableDamage);
  return `${EMOJI.health} **${plain(displayName(character))}: ${left}/${health} HP** ${bar(left, health)}`;
}

export function statLine(catalog: Catalog, character: Character): string {
  const { offenseName, defenseName, attack, mitigation, manaPerRound } = classOf(catalog, character);
  const stats = statsOf(catalog, character);
  return lines(
    `${EMOJI.attack} ${offenseName} ${stats.offense}: a ${attack.type} attack of ${stats.attack}`,
    defenseName && `${EMOJI.defend} ${defenseName} ${stats.defense}: ${mitigationText(mitigation, stats.defense)}`,
    `${EMOJI.mana} ${stats.maxMana} mana, +${manaPerRound} a round`,
  );
}

function mitigationText(mitigation: Mitigation, defense: number): string {
  if (mitigation.kind === 'subtract') return `${Math.floor(defense / mitigation.divisor)} off each hit`;
  if (mitigation.kind === 'none') return 'no effect';
  return defense > mitigation.above
    ? `1/${mitigation.divisor} off each hit`
    : `no effect until it is over ${mitigation.above}`;
}

function traitLine(catalog: Catalog, character: Character): string {
  const traits = traitsOf(catalog, character);
  return (
    TRAITS.flatMap((trait) => (traits[trait] ? `${capitalised(trait)} ${traits[trait]}` : [])).join(', ') || 'None'
  );
}

function cardOf(catalog: Catalog, character: Character): CardPicture {
  const { name, icon, offenseName, defenseName } = classOf(catalog, character);
  const stats = statsOf(catalog, character);
  const { gained, needed } = progressOf(character.experience);
  return {
    kind: 'card',
    figure: {
      name: character.name,
      icon,
      caption: `Level ${character.level} ${name}${character.title ? `, ${character.title}` : ''}`,
    },
    bars: [
      { label: 'Health', tone: 'health', value: tableHealth(stats.health, character.tableDamage), max: stats.health },
      { label: 'Mana', tone: 'mana', value: stats.maxMana, max: stats.maxMana },
      ...(needed === null ? [] : [{ label: 'Experience', tone: 'experience' as const, value: gained, max: needed }]),
    ],
    stats: [
      { label: offenseName, value: String(stats.offense) },
      ...(defenseName ? [{ label: defenseName, value: String(stats.defense) }] : []),
      { label: 'Gold', value: figure(character.gold) },
      { label: 'Defeated', value: figure(character.enemiesDefeated) },
    ],
  };
}
