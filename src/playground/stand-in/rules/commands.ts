import { Locale } from 'discord.js';
import { z } from 'zod';
import { type Command, type CommandOption, OptionType } from '../command-line.js';
import { allDifferent, lengthOf, text } from './check.js';

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;

const name = z.string().refine((it) => NAME.test(it) && it === it.toLowerCase(), 'Command name is invalid.');
const localized = (value: z.ZodType<string>) => z.partialRecord(z.enum(Locale), value).nullish();
const described = {
  name,
  name_localizations: localized(name),
  description: text(1, 100),
  description_localizations: localized(text(1, 100)),
};

export const choices = z
  .array(
    z.object({
      name: text(1, 100),
      name_localizations: localized(text(1, 100)),
      value: z.union([text(0, 100), z.number()]),
    }),
  )
  .max(25);

export function fitsType(type: number, value: string | number): boolean {
  if (type === OptionType.integer) return Number.isSafeInteger(value);
  return type === OptionType.number
    ? typeof value === 'number'
    : type === OptionType.string && typeof value === 'string';
}

const isBranch = ({ type }: CommandOption) => type <= OptionType.group;

function nestsLegally({ type, options }: CommandOption): boolean {
  if (type === OptionType.group) return (options ?? []).every((it) => it.type === OptionType.subcommand);
  return type === OptionType.subcommand ? !options?.some(isBranch) : !options?.length;
}

const option: z.ZodType<CommandOption> = z
  .object({
    type: z.int().min(1).max(11),
    ...described,
    required: z.boolean().nullish(),
    autocomplete: z.boolean().nullish(),
    choices: choices.nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
    channel_types: z.array(z.int()).nullish(),
    options: z.lazy(() => options).nullish(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), 'Choices exclude autocomplete.')
  .refine((it) => (it.choices ?? []).every(({ value }) => fitsType(it.type, value)), 'A choice has the wrong type.')
  .refine(nestsLegally, 'The deepest nesting is a group, then a subcommand.');

const options: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine((all) => allDifferent(all.map((it) => it.name)), 'Option names must be unique.')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands exclude other options.')
  .refine(
    (all) => all.every((it, index) => index === 0 || !it.required || all[index - 1]?.required),
    'Required options must be placed before non-required options.',
  );

interface Sized {
  name: string;
  name_localizations?: Partial<Record<string, string>> | null;
  description?: string;
  description_localizations?: Partial<Record<string, string>> | null;
  value?: string | number;
  options?: Sized[] | null;
  choices?: Sized[] | null;
}

function sizeOf(it: Sized): number {
  const longest = (base?: string, others?: Sized['name_localizations']) =>
    Math.max(...[base, ...Object.values(others ?? {})].map(lengthOf));
  const own = longest(it.name, it.name_localizations) + longest(it.description, it.description_localizations);
  const parts = [...(it.options ?? []), ...(it.choices ?? [])];
  return parts.reduce((sum, part) => sum + sizeOf(part), own + lengthOf(String(it.value ?? '')));
}

const command = z
  .object({
    type: z.literal(1, 'The stand-in models slash commands only.').default(1),
    ...described,
    options: options.nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.int().min(0).max(2)).min(1).nullish(),
    integration_types: z.array(z.int().min(0).max(1)).min(1).nullish(),
    nsfw: z.boolean().nullish(),
  })
  .refine((it) => sizeOf(it) <= 8000, 'Command exceeds maximum size (8000).');

export const commandList: z.ZodType<Omit<Command, 'id'>[]> = z
  .array(command)
  .max(100)
  .refine((all) => allDifferent(all.map((it) => it.name)), 'Application command names must be unique.');
