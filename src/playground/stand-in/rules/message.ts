import { z } from 'zod';
import { lengthOf, text, url } from './check.js';
import { rows } from './components.js';

export const EPHEMERAL = 64;
export const MAX_FILES = 10;
export const MAX_FILE_BYTES = 10 * 2 ** 20;
const COMPONENTS_V2 = 32768;

const trimmed = (max: number) => text(0, max, z.string().trim());
const imageUrl = url(2048, ['http', 'https', 'attachment']);

const embed = z
  .object({
    title: trimmed(256).nullish(),
    description: trimmed(4096).nullish(),
    url: url(2048).nullish(),
    color: z.int().min(0).max(0xffffff).nullish(),
    timestamp: z.iso.datetime({ offset: true }).nullish(),
    author: z.object({ name: trimmed(256), url: url(2048).nullish(), icon_url: imageUrl.nullish() }).nullish(),
    footer: z.object({ text: trimmed(2048), icon_url: imageUrl.nullish() }).nullish(),
    image: z.object({ url: imageUrl }).nullish(),
    thumbnail: z.object({ url: imageUrl }).nullish(),
    fields: z
      .array(z.object({ name: trimmed(256), value: trimmed(1024), inline: z.boolean().nullish() }))
      .max(25)
      .nullish(),
  })
  .refine(
    (it) =>
      it.title || it.description || it.author?.name || it.footer?.text || it.image || it.thumbnail || it.fields?.[0],
    'An embed cannot be empty.',
  );

export type Embed = z.output<typeof embed>;

/** Every text of an embed, in reading order. */
export function textsOf({ author, title, description, fields, footer }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].filter((it): it is string => Boolean(it));
}

/** Most viewers would see it as a raw id. */
export function mentionIn(embeds: readonly Embed[]): string | undefined {
  return embeds
    .flatMap(textsOf)
    .join('\n')
    .match(/(?<!\\)<@!?\d+>/)?.[0];
}

export function imagesOf({ image, thumbnail, author, footer }: Embed): string[] {
  return [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url].filter((it): it is string => Boolean(it));
}

const embeds = z
  .array(embed)
  .max(10)
  .refine(
    (all) => all.flatMap(textsOf).reduce((sum, it) => sum + lengthOf(it), 0) <= 6000,
    'Embed size exceeds maximum size of 6000.',
  );

const ids = z.array(z.string()).max(100).nullish();
const allowedMentions = z
  .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(), users: ids, roles: ids })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== 'everyone' && it[kind]?.length),
    'A type in parse cannot also list its ids.',
  );

const attachment = z.object({
  id: z.union([z.string(), z.int()]).transform(String),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

export const messageBody = z.compile(
  z.object({
    content: text(0, 2000).nullish(),
    embeds: embeds.nullish(),
    components: rows.nullish(),
    attachments: z.array(attachment).max(MAX_FILES).nullish(),
    allowed_mentions: allowedMentions.nullish(),
    nonce: text(1, 25).nullish(),
    enforce_nonce: z.boolean().nullish(),
    flags: z
      .int()
      .refine((flags) => !(flags & COMPONENTS_V2), 'The stand-in does not model Components V2.')
      .nullish(),
  }),
  { strict: true },
);

export type MessageBody = z.output<typeof messageBody>;

export const deferral = z.object({ flags: z.literal([0, EPHEMERAL]).nullish() });
