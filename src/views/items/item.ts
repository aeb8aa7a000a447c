import type { APIEmbedField } from 'discord.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import { statsOf } from '../../engine/character/hero.js';
import type { Item } from '../../engine/character/items.js';
import { TRAITS } from '../../engine/character/traits.js';
import { triggersOf } from '../../engine/combat/effects.js';
import { type Bag, isEquipped, placeOf } from '../../engine/shop/bag.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { statusMeaning } from '../character/loadout.js';
import { describeAction, describeModifiers, statusesNamedBy } from '../describe.js';
import type { Card } from '../screen.js';
import { EMOJI } from '../style.js';
import { commas, cut, dotted, lines, plain, signed } from '../text.js';

const NOTE_LENGTH = 90;

export function itemName(item: Item, howMany = 1): string {
  return `${item.emoji} **${plain(nameOf(item))}**${howMany > 1 ? ` ×${howMany}` : ''}`;
}

export function itemHeading(item: Item): string {
  return `${item.emoji} ${plain(nameOf(item))}`;
}

export function itemGrade({ kind, rarity, level }: Item): string {
  return t('item-grade', { kind, rarity, level });
}

export function purseLine({ character: { name, gold } }: Bag): string {
  return `${EMOJI.gold} ${t('purse', { name: plain(name), gold })}`;
}

/** The arguments of a control that changes the bag. It carries the character's version, so it works once. */
export function heldNow({ character }: Bag, item: Item) {
  return { characterId: character.id, version: character.version, itemId: item.id };
}

/** All that an item does, worked out from its figures. Not escaped. */
function itemEffects(catalog: Catalog, item: Item): string[] {
  const { kind, bonus, perk, use } = item;
  return [
    bonus > 0 && kind === 'weapon' && t('item-gives.attack', { bonus }),
    bonus > 0 && kind === 'armor' && t('item-gives.armor', { bonus }),
    perk && describeModifiers(perk, catalog),
    use && describeAction({ ...use, target: use.target === 'ally' ? 'self' : use.target }, catalog),
    diceText(item),
  ].flatMap((effect) => effect || []);
}

/** One line for a menu or a suggestion. Not escaped. */
export function itemSummary(catalog: Catalog, item: Item): string {
  return dotted(...itemEffects(catalog, item)) || t('item-keepsake');
}

/** The small line under an item in a list. */
export function itemNote(catalog: Catalog, item: Item): string {
  return `-# ${plain(cut(itemSummary(catalog, item), NOTE_LENGTH))}`;
}

/** An item in full, as this character would find it. */
export function itemCard(
  catalog: Catalog,
  bag: Bag,
  item: Item,
): Required<Pick<Card, 'title' | 'description' | 'fields'>> {
  const effects = [...(item.use?.effects ?? []), ...triggersOf(item.perk ?? {})];
  const legend = statusesNamedBy(effects, catalog).map((status) => `${status.emoji} ${statusMeaning(status, catalog)}`);
  const title = item.title && plain(textOf(item, item.title));
  return {
    title: itemHeading(item),
    description: lines(itemGrade(item), `*${plain(textOf(item, item.description))}*`),
    fields: [
      {
        name: whenItWorks(item),
        value: plain(lines(...itemEffects(catalog, item), ...legend) || t('item-keepsake.in-full')),
      },
      title ? { name: t('item-title.heading'), value: t('item-title', { title }) } : null,
      comparison(catalog, bag, item),
    ],
  };
}

function whenItWorks(item: Item): string {
  if (placeOf(item)) return t('item-works.equipped');
  if (!item.use) return t('item-works.carried');
  return t(item.use.target === 'ally' ? 'item-works.on-ally' : 'item-works.once');
}

export function diceText({ dice = {} }: Item): string {
  return commas(
    TRAITS.flatMap((trait) =>
      dice[trait] ? t('item-gives.dice', { dice: dice[trait], trait: t(`trait.${trait}`) }) : [],
    ),
  );
}

/** What equipping it would change, and what would go with the piece that it replaces. */
function comparison(catalog: Catalog, { character }: Bag, item: Item): APIEmbedField | null {
  const place = placeOf(item);
  if (!place || isEquipped(character, item)) return null;
  const worn = findById(catalog.items, character[place]);
  const stat = place === 'weaponId' ? 'attack' : 'armor';
  const before = statsOf(catalog, character)[stat];
  const after = statsOf(catalog, { ...character, [place]: item.id })[stat];
  const change = after === before ? t('item-compared.same') : `${after > before ? '▲' : '▼'} ${signed(after - before)}`;
  const extrasOf = (one?: Item) => (one ? itemEffects(catalog, { ...one, bonus: 0 }).map(plain) : []);
  const [gained, lost] = [extrasOf(item), extrasOf(worn)];
  return {
    name: worn
      ? t('item-compared.in-place-of', { item: plain(nameOf(worn)) })
      : t(place === 'weaponId' ? 'item-compared.no-weapon' : 'item-compared.no-armor'),
    value: lines(
      t(`item-compared.${stat}`, { before, after, change }),
      ...gained.filter((effect) => !lost.includes(effect)).map((effect) => `▲ ${t('item-compared.gain', { effect })}`),
      ...lost.filter((effect) => !gained.includes(effect)).map((effect) => `▼ ${t('item-compared.lose', { effect })}`),
    ),
  };
}
