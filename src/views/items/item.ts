import type { APIEmbedField } from 'discord.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import { statsOf } from '../../engine/character/hero.js';
import type { Item } from '../../engine/character/items.js';
import { TRAITS } from '../../engine/character/traits.js';
import { triggersOf } from '../../engine/combat/effects.js';
import { type Bag, isEquipped, placeOf } from '../../engine/shop/bag.js';
import { figure } from '../../language/say.js';
import { describeAction, describeModifiers, describeStatus, statusesNamedBy } from '../describe.js';
import type { Card } from '../screen.js';
import { EMOJI } from '../style.js';
import { capitalised, count, lines, plain, signed } from '../text.js';

export function itemName({ emoji, name }: Item, howMany = 1): string {
  return `${emoji} **${plain(name)}**${howMany > 1 ? ` ×${howMany}` : ''}`;
}

export function goldText(amount: number): string {
  return `${figure(amount)} gold`;
}

export function purseLine({ character }: Bag): string {
  return `${EMOJI.gold} ${plain(character.name)} has **${goldText(character.gold)}**`;
}

/** All that an item does, worked out from its figures. Not escaped. */
function itemEffects(catalog: Catalog, item: Item): string[] {
  const { kind, bonus, perk, use } = item;
  return [
    bonus > 0 && kind === 'weapon' && `+${bonus} attack`,
    bonus > 0 && kind === 'armor' && `+${bonus} armor`,
    perk && describeModifiers(perk, catalog),
    use && describeAction({ ...use, target: use.target === 'ally' ? 'self' : use.target }, catalog),
    diceText(item),
  ].flatMap((effect) => effect || []);
}

/** One line for a list or a menu. Not escaped. */
export function itemSummary(catalog: Catalog, item: Item): string {
  return capitalised(itemEffects(catalog, item).join(' · ')) || 'A keepsake';
}

/** An item in full, as this character would find it. */
export function itemCard(
  catalog: Catalog,
  bag: Bag,
  item: Item,
): Required<Pick<Card, 'title' | 'description' | 'fields'>> {
  const effects = [...(item.use?.effects ?? []), ...triggersOf(item.perk ?? {})];
  const legend = statusesNamedBy(effects, catalog).map(
    (status) => `${status.emoji} ${status.name}: ${describeStatus(status, catalog)}`,
  );
  return {
    title: `${item.emoji} ${plain(item.name)}`,
    description: lines(`${capitalised(item.rarity)} ${item.kind}, level ${item.level}`, `*${plain(item.description)}*`),
    fields: [
      {
        name: whenItWorks(item),
        value: plain(lines(...itemEffects(catalog, item).map(capitalised), ...legend) || 'Nothing. It is a keepsake.'),
      },
      item.title ? { name: 'Title', value: `Its finder may be called *${plain(item.title)}*.` } : null,
      comparison(catalog, bag, item),
    ],
  };
}

function whenItWorks(item: Item): string {
  if (placeOf(item)) return 'While equipped';
  if (!item.use) return 'While carried';
  return item.use.target === 'ally' ? 'One use, on yourself or an ally' : 'One use';
}

function diceText({ dice = {} }: Item): string {
  const bonuses = TRAITS.flatMap((trait) =>
    dice[trait] ? `+${count(dice[trait], `${trait} die`, `${trait} dice`)}` : [],
  );
  return bonuses.join(', ');
}

/** What equipping it would change, and what would go with the piece that it replaces. */
function comparison(catalog: Catalog, { character }: Bag, item: Item): APIEmbedField | null {
  const place = placeOf(item);
  if (!place || isEquipped(character, item)) return null;
  const worn = findById(catalog.items, character[place]);
  const stat = place === 'weaponId' ? 'attack' : 'armor';
  const before = statsOf(catalog, character)[stat];
  const after = statsOf(catalog, { ...character, [place]: item.id })[stat];
  const change = after === before ? 'the same' : `${after > before ? '▲' : '▼'} ${signed(after - before)}`;
  const extrasOf = (one?: Item) => (one ? itemEffects(catalog, { ...one, bonus: 0 }) : []);
  const [gained, lost] = [extrasOf(item), extrasOf(worn)];
  return {
    name: worn ? `In place of ${plain(worn.name)}` : `With no ${item.kind} equipped now`,
    value: lines(
      `${capitalised(stat)} ${before} → **${after}** (${change})`,
      ...gained.filter((extra) => !lost.includes(extra)).map((extra) => `▲ Gain: ${plain(extra)}`),
      ...lost.filter((extra) => !gained.includes(extra)).map((extra) => `▼ Lose: ${plain(extra)}`),
    ),
  };
}
