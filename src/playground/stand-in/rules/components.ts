import { z } from 'zod';
import { allDifferent, text, url } from './check.js';

const ONE_EMOJI = /^\p{RGI_Emoji}$/v;
const LINK_STYLE = 5;

/** The pattern is slow, and there are only so many emoji. */
const knownEmoji = new Set<string>();

function isEmoji(name: string): boolean {
  if (!knownEmoji.has(name) && (ONE_EMOJI.test(name) || ONE_EMOJI.test(`${name}\ufe0f`))) knownEmoji.add(name);
  return knownEmoji.has(name);
}

const customId = text(1, 100);

// The application owns no custom emoji here, so no id is usable.
const emoji = z
  .object({ id: z.string().nullish(), name: z.string() })
  .refine(({ id, name }) => !id && isEmoji(name), 'Invalid emoji');

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(LINK_STYLE),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: url(512, ['http', 'https', 'discord']).nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.label || it.emoji, 'A button needs a label or an emoji.')
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button takes a url, any other a custom_id, and none takes both.',
  );

const menuFields = {
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const stringMenu = z
  .object({ type: z.literal(3), ...menuFields, options: z.array(option).min(1).max(25) })
  .refine((it) => allDifferent(it.options.map(({ value }) => value)), 'The specified option value is already used.')
  .refine((it) => (it.max_values ?? 1) <= it.options.length, 'max_values is above the number of options.')
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), 'min_values is above max_values.')
  .refine((it) => it.options.filter((one) => one.default).length <= (it.max_values ?? 1), 'Too many default options.');

const userMenu = z.object({ type: z.literal(5), ...menuFields });

const row = z
  .object({
    type: z.literal(1),
    components: z
      .array(z.discriminatedUnion('type', [button, stringMenu, userMenu]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    'A menu takes a whole row.',
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(all.flatMap(({ components }) => components.flatMap((it) => it.custom_id ?? []))),
    'Component custom id cannot be duplicated.',
  );

const textInput = z
  .object({
    type: z.literal(4),
    custom_id: customId,
    style: z.int().min(1).max(2),
    label: text(1, 45).nullish(),
    value: text(0, 4000).nullish(),
    placeholder: text(0, 100).nullish(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
    required: z.boolean().nullish(),
  })
  .refine((it) => [...(it.value ?? '')].length <= (it.max_length ?? 4000), 'The value is longer than max_length.');

const labelled = z
  .object({
    type: z.literal(18),
    label: text(1, 45),
    description: text(0, 100).nullish(),
    component: z.discriminatedUnion('type', [textInput, stringMenu, userMenu]),
  })
  .refine(({ component }) => component.type === 4 || !component.disabled, 'A modal holds nothing disabled.')
  .refine(({ component }) => component.type !== 4 || !component.label, 'An input inside a label has none of its own.');

const inputRow = z.object({
  type: z.literal(1),
  components: z.tuple([textInput.refine((it) => it.label, 'An input in a row needs a label.')]),
});

const modalPart = z.discriminatedUnion('type', [
  labelled,
  inputRow,
  z.object({ type: z.literal(10), content: text(1, 4000) }),
]);

export const modal = z
  .object({ custom_id: customId, title: text(1, 45), components: z.array(modalPart).min(1).max(5) })
  .refine(
    ({ components }) => allDifferent(components.flatMap((part) => inputOf(part)?.custom_id ?? [])),
    'Component custom id cannot be duplicated.',
  );

export type Button = z.output<typeof button>;
export type Menu = z.output<typeof stringMenu> | z.output<typeof userMenu>;
export type Row = z.output<typeof row>;
export type TextInput = z.output<typeof textInput>;
export type ModalPart = z.output<typeof modalPart>;
export type Modal = z.output<typeof modal>;

export function inputOf(part: ModalPart): TextInput | Menu | undefined {
  if (part.type === 18) return part.component;
  return part.type === 1 ? part.components[0] : undefined;
}
