import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import type { Ability, CharacterClass } from '../../engine/character/class.js';
import { abilitiesOf } from '../../engine/character/hero.js';
import type { Item } from '../../engine/character/items.js';
import { MAX_LEVEL } from '../../engine/character/levels.js';
import { searchKey, searchNames } from '../../engine/character/names.js';
import { TRAITS } from '../../engine/character/traits.js';
import type { Status } from '../../engine/combat/effects.js';
import { listed } from '../../language/say.js';
import { describeAction, describeCost, describeModifiers, describeStatus, statusesNamedBy } from '../describe.js';
import { capitalised, lines } from '../text.js';
import { ruleTexts } from './rules.js';

export const SECTIONS = ['rules', 'commands', 'classes', 'abilities', 'statuses', 'items'] as const;
export type Section = (typeof SECTIONS)[number];
export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

export interface Topic {
  /** `section.id`. */
  id: string;
  section: Section;
  name: string;
  emoji?: string;
  text: string;
}

/** Everything that help knows, made from the content and the commands' own definitions. */
export function helpTopics(catalog: Catalog, definitions: Definition[]): Topic[] {
  const topic = (
    section: Section,
    { id, name, emoji }: { id: string; name: string; emoji?: string },
    text: string,
  ) => ({
    id: `${section}.${id}`,
    section,
    name,
    emoji,
    text,
  });
  return [
    ...ruleTexts(catalog).map((rule) => topic('rules', rule, rule.text)),
    ...definitions.map((command) =>
      topic('commands', { id: command.name, name: `/${command.name}` }, commandText(command)),
    ),
    ...catalog.classes.map((one) => topic('classes', one, classText(catalog, one))),
    ...catalog.abilities.map((one) => topic('abilities', one, abilityText(catalog, one))),
    ...catalog.statuses.map((one) => topic('statuses', one, statusText(catalog, one))),
    ...catalog.items.map((one) => topic('items', one, itemText(catalog, one))),
  ];
}

/** Topics named for the text, then those that only mention it. */
export function searchTopics(topics: Topic[], typed: string): Topic[] {
  // A mention starts at a word, or "mage" would find all that deals damage.
  const words = (text: string) =>
    ` ${searchKey(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()}`;
  const key = words(typed);
  const mentioning = key.trim() === '' ? [] : topics.filter(({ text }) => words(text).includes(key));
  return [...new Set([...searchNames(topics, typed), ...mentioning])];
}

/** Each way to call a command, with its description and options. */
export function usagesOf(
  command: { name: string; description: string; options?: APIApplicationCommandOption[] },
  prefix = '/',
): Usage[] {
  const { name, description, options = [] } = command;
  const nested = options.filter(
    (option) =>
      option.type === ApplicationCommandOptionType.Subcommand ||
      option.type === ApplicationCommandOptionType.SubcommandGroup,
  );
  if (nested.length === 0) return [{ call: `${prefix}${name}`, description, options }];
  return nested.flatMap((sub) => usagesOf(sub, `${prefix}${name} `));
}

interface Usage {
  call: string;
  description: string;
  options: APIApplicationCommandOption[];
}

function commandText(command: Definition): string {
  return lines(
    ...usagesOf(command).flatMap(({ call, description, options }) => [
      `\`${call}\` ${description}.`,
      ...options.map((option) => `- \`${option.name}\`${option.required ? ' (required)' : ''}: ${option.description}.`),
    ]),
  );
}

function classText(catalog: Catalog, characterClass: CharacterClass): string {
  const { id, description, health, offense, defense, offenseName, defenseName, attack, mana, traits } = characterClass;
  const range = (name: string, [first, last]: number[]) => `${name} ${first} to ${last}`;
  const stats = [range('Health', health), range(offenseName, offense), defenseName && range(defenseName, defense)];
  return lines(
    `*${description}*\n`,
    `From level 1 to ${MAX_LEVEL}: ${stats.filter(Boolean).join(', ')}.`,
    `It has ${mana} mana.`,
    `Its basic attack is ${attack.type}: ${offenseName}${attack.multiplier > 1 ? ` × ${attack.multiplier}` : ''}${attack.bonus ? ` + ${attack.bonus}` : ''}. A critical hit deals ${characterClass.criticalPercent}%.`,
    `Traits: ${TRAITS.flatMap((trait) => (traits[trait] ? `${trait} ${traits[trait]}` : [])).join(', ')}.\n`,
    ...abilitiesOf(catalog, id).map(
      (ability) => `${ability.emoji} **${ability.name}** · level ${ability.level}\n-# ${abilityDoes(catalog, ability)}`,
    ),
  );
}

function abilityDoes({ statuses }: Catalog, ability: Ability): string {
  const { dial, effects } = ability;
  if (!dial) return describeAction(ability, { statuses });
  const dialled = effects.map((effect) =>
    effect.kind === 'damage' ? { ...effect, percent: dial.defaultPercent } : effect,
  );
  return `${describeAction({ ...ability, effects: dialled }, { statuses })}; its power can be set, up to ${dial.maxPercent}%`;
}

function abilityText(catalog: Catalog, ability: Ability): string {
  const cost = ability.dial
    ? `${describeCost(ability)} at the strength of a basic attack, and far more above that`
    : describeCost(ability);
  return lines(
    `${findById(catalog.classes, ability.class)?.name}, from level ${ability.level}. Cost: ${cost}.`,
    `${abilityDoes(catalog, ability)}.`,
    ...statusesNamedBy(ability.effects, catalog).map(
      (status) => `${status.emoji} **${status.name}**: ${describeStatus(status, catalog)}.`,
    ),
  );
}

function statusText(catalog: Catalog, status: Status): string {
  const using = (kind: 'status' | 'damage') =>
    catalog.abilities.filter(({ effects }) =>
      statusesNamedBy(
        effects.filter((effect) => effect.kind === kind),
        catalog,
      ).includes(status),
    );
  const names = (abilities: Ability[]) =>
    listed(abilities.map(({ name, class: id }) => `${name} (${findById(catalog.classes, id)?.name})`));
  return lines(
    `${capitalised(describeStatus(status, catalog))}.`,
    using('status').length > 0 && `Given by ${names(using('status'))}.`,
    using('damage').length > 0 && `Combines with ${names(using('damage'))}.`,
  );
}

function itemText(catalog: Catalog, item: Item): string {
  const dice = TRAITS.flatMap((trait) => (item.dice?.[trait] ? `+${item.dice[trait]} ${trait}` : []));
  return lines(
    `*${item.description}*`,
    `${capitalised(item.rarity)} ${item.kind}, level ${item.level}.`,
    item.bonus > 0 &&
      (item.kind === 'weapon' ? `Adds ${item.bonus} to the attack.` : `Takes ${item.bonus} from each hit.`),
    item.perk && `While equipped: ${describeModifiers(item.perk, catalog)}.`,
    item.use && `Use: ${describeAction(item.use, catalog)}.`,
    dice.length > 0 && `Challenge dice: ${dice.join(', ')}.`,
    item.title && `Its finder gains the title *${item.title}*.`,
  );
}
