import { type Catalog, requireById } from '../../engine/catalog.js';
import type { Ability, CharacterClass } from '../../engine/character/class.js';
import { abilitiesOf } from '../../engine/character/hero.js';
import type { Item } from '../../engine/character/items.js';
import { type Growth, MAX_LEVEL } from '../../engine/character/levels.js';
import { TRAITS } from '../../engine/character/traits.js';
import type { Status } from '../../engine/combat/effects.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { describeAction, describeCost, describeModifiers, describeStatus, statusesNamedBy } from '../describe.js';
import { diceText, itemGrade } from '../items/item.js';
import { commas, lines } from '../text.js';

export function classPage(catalog: Catalog, one: CharacterClass): string {
  const { attack, traits, defenseName } = one;
  const offenseName = textOf(one, one.offenseName);
  const range = (stat: string, [first, last]: Growth) => t('help-class.range', { stat, first, last });
  const ranges = [range(t('sheet-card.health'), one.health), range(offenseName, one.offense)];
  if (defenseName) ranges.push(range(textOf(one, defenseName), one.defense));
  const formula = `${offenseName}${attack.multiplier > 1 ? ` × ${attack.multiplier}` : ''}${attack.bonus ? ` + ${attack.bonus}` : ''}`;
  const levels = TRAITS.flatMap((trait) => (traits[trait] ? `${t(`trait.${trait}`)} ${traits[trait]}` : []));
  return lines(
    `*${textOf(one, one.description)}*\n`,
    t('help-class.growth', { top: MAX_LEVEL, ranges: commas(ranges) }),
    t('help-class.mana', { mana: one.mana }),
    t('help-class.attack', { type: attack.type, formula, critical: one.criticalPercent }),
    `${t('help-class.traits', { traits: commas(levels) })}\n`,
    ...abilitiesOf(catalog, one.id).flatMap((ability) => [
      `${ability.emoji} **${nameOf(ability)}** · ${t('help-class.level', { level: ability.level })}`,
      `-# ${abilityDoes(catalog, ability)}`,
    ]),
  );
}

export function abilityPage(catalog: Catalog, ability: Ability): string {
  const terms = {
    class: requireById(catalog.classes, ability.class),
    level: ability.level,
    cost: describeCost(ability),
  };
  return lines(
    t(ability.dial ? 'help-ability.dialled' : 'help-ability', terms),
    `${abilityDoes(catalog, ability)}.`,
    ...statusesNamedBy(ability.effects, catalog).map((status) => `${status.emoji} ${statusEntry(catalog, status)}`),
  );
}

export function statusEntry(catalog: Catalog, status: Status): string {
  return `${t('status-meaning', { status: `**${nameOf(status)}**`, meaning: describeStatus(status, catalog) })}.`;
}

export function statusPage(catalog: Catalog, status: Status): string {
  const using = (kind: 'status' | 'damage') =>
    catalog.abilities
      .filter(({ effects }) =>
        statusesNamedBy(
          effects.filter((effect) => effect.kind === kind),
          catalog,
        ).includes(status),
      )
      .map((ability) => `${nameOf(ability)} (${nameOf(requireById(catalog.classes, ability.class))})`);
  const [givers, combiners] = [using('status'), using('damage')];
  return lines(
    statusEntry(catalog, status),
    givers.length > 0 && t('help-status.given-by', { abilities: givers }),
    combiners.length > 0 && t('help-status.combines', { abilities: combiners }),
  );
}

export function itemPage(catalog: Catalog, item: Item): string {
  const { bonus, perk, use, title } = item;
  const dice = diceText(item);
  return lines(
    `*${textOf(item, item.description)}*`,
    `${itemGrade(item)}.`,
    bonus > 0 && t(item.kind === 'weapon' ? 'help-item.weapon' : 'help-item.armor', { bonus }),
    perk && t('help-item.perk', { effects: describeModifiers(perk, catalog) }),
    use && t('help-item.use', { effects: describeAction(use, catalog) }),
    dice !== '' && t('help-item.dice', { dice }),
    title && t('help-item.title', { title: textOf(item, title) }),
  );
}

function abilityDoes({ statuses }: Catalog, ability: Ability): string {
  const { dial } = ability;
  if (!dial) return describeAction(ability, { statuses });
  const effects = ability.effects.map((effect) =>
    effect.kind === 'damage' ? { ...effect, percent: dial.defaultPercent } : effect,
  );
  return t('help-ability.power', {
    effects: describeAction({ ...ability, effects }, { statuses }),
    max: dial.maxPercent,
  });
}
