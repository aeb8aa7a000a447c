import type { Attachment } from '../stand-in/files.js';
import type { Embed } from '../stand-in/rules/message.js';
import { type Child, link, make } from './dom.js';
import { markdown, type Names } from './markdown.js';
import { timestamp } from './timestamps.js';

const GRID_COLUMNS = 6;

export function picture({ url, name, description }: Attachment, className: string): HTMLElement {
  return make('a', { href: url, target: '_blank', className }, make('img', { src: url, alt: description ?? name }));
}

/** Inline fields share a row, three at most, or two beside a thumbnail. */
function renderFields({ fields, thumbnail }: Embed, names: Names): HTMLElement {
  const rows: NonNullable<Embed['fields']>[] = [];
  for (const field of fields ?? []) {
    const last = rows.at(-1);
    if (field.inline && last?.[0]?.inline && last.length < (thumbnail ? 2 : 3)) last.push(field);
    else rows.push([field]);
  }
  const cells = rows.flatMap((row) =>
    row.map(({ name, value }) =>
      make(
        'div',
        `field span-${GRID_COLUMNS / row.length}`,
        make('div', 'field-name', markdown(name, 'title', names)),
        markdown(value, 'field', names),
      ),
    ),
  );
  return make('div', 'fields', ...cells);
}

export function renderEmbed(embed: Embed, attachments: readonly Attachment[], names: Names): HTMLElement {
  const { author, title, url, description, fields, image, thumbnail, footer, color } = embed;
  const shown = (source: string | null | undefined, className: string): Child => {
    if (!source) return undefined;
    const file = attachments.find(({ name }) => source === `attachment://${name}`);
    return file ? picture(file, className) : make('span', { className: `${className} unloaded`, title: source }, '🖼️');
  };
  const text = make(
    'div',
    'embed-text',
    author && make('div', 'embed-author', shown(author.icon_url, 'icon'), link(author.url ?? '', author.name)),
    title && make('div', 'embed-title', link(url ?? '', markdown(title, 'title', names))),
    description && markdown(description, 'body', names),
    Boolean(fields?.length) && renderFields(embed, names),
  );
  const time = embed.timestamp && timestamp(Date.parse(embed.timestamp));
  const element = make(
    'div',
    'embed',
    (text.hasChildNodes() || thumbnail) && make('div', 'embed-top', text, shown(thumbnail?.url, 'thumbnail')),
    shown(image?.url, 'image'),
    (footer || time) &&
      make('div', 'embed-footer', shown(footer?.icon_url, 'icon'), footer?.text, footer && time && ' • ', time),
  );
  if (typeof color === 'number') element.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return element;
}
