import type { Catalog } from '../../engine/catalog.js';
import {
  type Character,
  classOf,
  gearOf,
  type Health,
  heroKit,
  statsOf,
  traitsOf,
  unspentTraitPoints,
} from '../../engine/character/hero.js';
import type { Item } from '../../engine/character/items.js';
import { progressOf } from '../../engine/character/levels.js';
import { healthAtTable } from '../../engine/character/table-play.js';
import { TRAITS } from '../../engine/character/traits.js';
import { type RankedPerk, wornPerk } from '../../engine/forge/perks.js';
import { figure, nameOf, t, textOf } from '../../language/say.js';
import { titledName, titleText } from '../../language/titles.js';
import type { CardPicture } from '../../pictures/picture.js';
import { perkName } from '../items/forge.js';
import { nextSteps } from '../next-steps.js';
import { experienceLine } from '../rewards.js';
import { type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { commas, dotted, lines, plain } from '../text.js';
import { captionOf, healthLine, statLines } from './figures.js';
import { slotLines } from './loadout.js';
import { screenAbout } from './pinned.js';

export interface Sheet {
  character: Character;
  /** `null` outside a match. */
  matchHealth: Health | null;
  /** That health would give away a blind pick, since each class has its own. */
  isMatchSecret: boolean;
}

export function sheetScreen(
  catalog: Catalog,
  { character, matchHealth, isMatchSecret }: Sheet,
  isOwn: boolean,
): Screen {
  const kit = heroKit(catalog, character);
  const { weapon, armor } = gearOf(catalog, character);
  const points = unspentTraitPoints(character);
  const shownHealth = isMatchSecret ? null : matchHealth;
  const health = shownHealth ?? healthAtTable(catalog, character);
  const card = {
    title: `${kit.emoji} ${plain(titledName(catalog, character))}`,
    description: lines(
      captionOf(catalog, character),
      healthLine(catalog, character, health),
      shownHealth ? `*${t('hero-in-match')}*` : character.tableDamage > 0 && `*${t('sheet.table-damage')}*`,
      statLines(catalog, character),
      `${EMOJI.experience} ${experienceLine(character.experience)}`,
      dotted(
        `${EMOJI.gold} ${t('hero-gold', { gold: character.gold })}`,
        t('sheet-defeated', { count: character.enemiesDefeated }),
      ),
    ),
    fields: [
      { name: t('sheet.abilities'), value: slotLines(kit.slots, { statuses: catalog.statuses, attack: kit.attack }) },
      {
        name: t('sheet.gear'),
        value: lines(
          weapon ? gearLine(weapon, wornPerk(catalog, character.forged, 'weapon')) : t('sheet.no-weapon'),
          armor ? gearLine(armor, wornPerk(catalog, character.forged, 'armor')) : t('sheet.no-armor'),
        ),
        inline: true,
      },
      {
        name: t('sheet.traits'),
        value: lines(traitLine(catalog, character), points > 0 && `**${t('traits-points', { points })}**`),
        inline: true,
      },
    ],
  };
  const onward = matchHealth ? 'board' : 'fight';
  const sheet = isOwn
    ? screenAbout(character, card, nextSteps(points > 0 && 'traits', onward, 'abilities', 'inventory', 'home'))
    : screen(card, nextSteps('home', 'duel'));
  return { ...sheet, picture: pictureOf(catalog, character, health) };
}

function gearLine(item: Item, forged: RankedPerk | undefined): string {
  return dotted(`${item.emoji} ${plain(nameOf(item))} (+${item.bonus})`, forged && plain(perkName(forged)));
}

function traitLine(catalog: Catalog, character: Character): string {
  const traits = traitsOf(catalog, character);
  const held = TRAITS.flatMap((trait) => (traits[trait] ? `${t(`trait-name.${trait}`)} ${traits[trait]}` : []));
  return commas(held) || t('sheet.no-traits');
}

function pictureOf(catalog: Catalog, character: Character, { health, max }: Health): CardPicture {
  const characterClass = classOf(catalog, character);
  const { icon, offenseName, defenseName } = characterClass;
  const stats = statsOf(catalog, character);
  const { gained, needed } = progressOf(character.experience);
  const title = titleText(catalog, character.title);
  const rank = { level: character.level, class: characterClass };
  const bars: CardPicture['bars'] = [
    { label: t('sheet-card.health'), tone: 'health', value: health, max },
    { label: t('sheet-card.mana'), tone: 'mana', value: stats.maxMana, max: stats.maxMana },
  ];
  if (needed !== null) bars.push({ label: t('sheet-card.experience'), tone: 'experience', value: gained, max: needed });
  return {
    kind: 'card',
    figure: {
      name: character.name,
      icon,
      caption: title ? t('hero-caption.titled', { ...rank, title }) : t('hero-caption', rank),
    },
    bars,
    stats: [
      { label: textOf(characterClass, offenseName), value: String(stats.offense) },
      ...(defenseName ? [{ label: textOf(characterClass, defenseName), value: String(stats.defense) }] : []),
      { label: t('sheet-card.gold'), value: figure(character.gold) },
      { label: t('sheet-card.defeated'), value: figure(character.enemiesDefeated) },
    ],
  };
}
