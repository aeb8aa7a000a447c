import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIEmbedField,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { isolated } from '../language/direction.js';
import { t } from '../language/say.js';
import type { Picture } from '../pictures/picture.js';
import { COLORS } from './style.js';
import { cut } from './text.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;
export type Modal = APIModalInteractionResponseCallbackData;

/** A message in Discord's own terms. A picture is drawn on the way out, if there is time, as the embed's image. */
export interface Screen {
  /** Shown above the embed. Only the users in `pings` are notified, whatever it holds. */
  content?: string;
  pings?: string[];
  embeds: APIEmbed[];
  components: Row[];
  picture?: Picture;
  files?: { name: string; data: Buffer }[];
}

export const MENU_SIZE = 25;
const ROW_SIZE = 5;
/** Discord allows 6000; the rest is room for a closing line. */
const EMBED_TOTAL = 5950;

export interface Card {
  /** Left out when the description is a sentence or two that a heading would only repeat. */
  title?: string;
  description?: string;
  color?: keyof typeof COLORS;
  fields?: (APIEmbedField | false | null | undefined)[];
  footer?: string;
}

/** One embed and its controls. Text that would break one of Discord's limits is cut, the description first. */
export function screen(card: Card, ...components: (Row | Row[] | false | null | undefined)[]): Screen {
  const title = cut(card.title ?? '', 256);
  const footer = card.footer ? cut(card.footer, 1024) : '';
  let room = EMBED_TOTAL - title.length - footer.length;
  const fields: APIEmbedField[] = [];
  for (const field of card.fields ?? []) {
    if (!field || fields.length === 25) continue;
    const fitted = { ...field, name: cut(field.name, 256), value: cut(field.value, 1024) };
    if (fitted.name.length + fitted.value.length > room) break;
    room -= fitted.name.length + fitted.value.length;
    fields.push(fitted);
  }
  const embed: APIEmbed = { color: COLORS[card.color ?? 'gold'] };
  if (title) embed.title = title;
  if (card.description && room > 1) embed.description = cut(card.description, Math.min(4000, room));
  if (fields.length > 0) embed.fields = fields;
  if (footer) embed.footer = { text: footer };
  return { embeds: [embed], components: ([] as Row[]).concat(...components.filter((row) => !!row)) };
}

/** A picture ends the first embed. The fields go in a second, so that on a phone it does not part them from the controls. */
export function pictureAboveFields(shown: Screen, picture: Screen['picture']): Screen {
  const { fields, footer, ...head } = shown.embeds[0] ?? {};
  return { ...shown, picture, embeds: [head, { color: head.color, fields, footer }] };
}

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface ButtonLook {
  style?: keyof typeof STYLES;
  emoji?: string;
  disabled?: boolean;
}

export function button(label: string, id: string, { style = 'secondary', emoji, disabled }: ButtonLook = {}): Button {
  const made: Button = {
    type: ComponentType.Button,
    style: STYLES[style],
    label: cut(isolated(label), 80),
    custom_id: id,
  };
  if (emoji) made.emoji = { name: emoji };
  if (disabled) made.disabled = true;
  return made;
}

/** As many rows as the buttons that are there need. */
export function buttons(...given: (Button | false | null | undefined)[]): Row[] {
  const all = given.filter((one) => !!one);
  const rows: Row[] = [];
  for (let start = 0; start < all.length; start += ROW_SIZE) {
    rows.push({ type: ComponentType.ActionRow, components: all.slice(start, start + ROW_SIZE) });
  }
  return rows;
}

export interface Choice {
  label: string;
  value: string;
  description?: string;
  emoji?: string;
  isSelected?: boolean;
}

/** No row at all for no choices. Use `pageOf` first when there may be more than a menu holds. */
export function menu(id: string, placeholder: string, choices: Choice[]): Row[] {
  if (choices.length === 0) return [];
  const options = choices.slice(0, MENU_SIZE).map(({ label, value, description, emoji, isSelected }) => ({
    label: cut(isolated(label), 100),
    value,
    description: description ? cut(isolated(description), 100) : undefined,
    emoji: emoji ? { name: emoji } : undefined,
    default: isSelected,
  }));
  const select = {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: cut(isolated(placeholder), 150),
    options,
  } as const;
  return [{ type: ComponentType.ActionRow, components: [select] }];
}

export interface Page<T> {
  entries: T[];
  /** From 0, and always one that exists. */
  index: number;
  total: number;
}

export function pageOf<T>(entries: readonly T[], wanted: number, size = MENU_SIZE): Page<T> {
  const total = Math.max(1, Math.ceil(entries.length / size));
  const index = Math.min(Math.max(0, wanted), total - 1);
  return { entries: entries.slice(index * size, (index + 1) * size), index, total };
}

/** Previous and Next, or nothing for a single page. `idOf` gives the control that opens a page. */
export function pageButtons(
  { index, total }: Omit<Page<unknown>, 'entries'>,
  idOf: (page: number) => string,
): Button[] {
  if (total === 1) return [];
  return [
    button(t('page-previous'), idOf(index - 1), { emoji: '◀️', disabled: index === 0 }),
    button(t('page-next', { page: index + 1, total }), idOf(index + 1), { emoji: '▶️', disabled: index === total - 1 }),
  ];
}

/** A form with one line of text, which arrives as the press's `value`. */
export function prompt(id: string, title: string, label: string, input: { value?: string; maxLength: number }): Modal {
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Short,
    value: input.value,
    max_length: input.maxLength,
  } as const;
  return { custom_id: id, title: cut(title, 45), components: [{ type: ComponentType.Label, label, component }] };
}
