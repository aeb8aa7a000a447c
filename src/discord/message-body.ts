import { ComponentType, DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Row, Screen } from '../views/screen.js';

export interface Drawing {
  name: string;
  data: Buffer;
  alt: string;
}

/** A screen as Discord takes it. Every field is given, since an edit keeps whatever is left out. */
export function messageBody(screen: Screen, drawing: Drawing | null = null) {
  const [first, ...rest] = screen.embeds;
  const uploads = [...(drawing ? [drawing] : []), ...(screen.files ?? [])];
  const files = uploads.map(({ name, data }) => ({ name, data }));
  const body = {
    content: screen.content ?? '',
    embeds: drawing && first ? [{ ...first, image: { url: `attachment://${drawing.name}` } }, ...rest] : screen.embeds,
    components: screen.components,
    attachments: uploads.map((file, id) => ({
      id: String(id),
      filename: file.name,
      description: file === drawing ? drawing.alt : undefined,
    })),
    allowed_mentions: screen.pings?.length ? { parse: [], users: screen.pings } : { parse: [] },
  };
  return { body, files };
}

/** Discord refuses a whole message for one emoji that it does not know yet, so that one goes again with none. */
export async function sendScreen<T>(
  screen: Screen,
  drawing: Drawing | null,
  send: (message: ReturnType<typeof messageBody>) => Promise<T>,
): Promise<T> {
  try {
    return await send(messageBody(screen, drawing));
  } catch (error) {
    const isInvalid = discordCode(error) === RESTJSONErrorCodes.InvalidFormBodyOrContentType;
    if (!isInvalid || !/emoji/i.test(String(error))) throw error;
    return send(messageBody({ ...screen, components: screen.components.map(withoutEmoji) }, drawing));
  }
}

function withoutEmoji(row: Row): Row {
  const components = row.components.map((control) => {
    if (control.type !== ComponentType.StringSelect) return { ...control, emoji: undefined };
    return { ...control, options: control.options.map((option) => ({ ...option, emoji: undefined })) };
  });
  return { ...row, components };
}

/** Adds a last line, wherever the end of the screen is. */
export function withClosingLine(screen: Screen, line: string): Screen {
  const last = screen.embeds.at(-1) ?? {};
  const closed =
    last.footer || last.fields
      ? { ...last, footer: { text: [last.footer?.text, line].filter(Boolean).join('\n') } }
      : { ...last, description: [last.description, line].filter(Boolean).join('\n\n') };
  return { ...screen, embeds: [...screen.embeds.slice(0, -1), closed] };
}

export function discordCode(error: unknown): number | null {
  return error instanceof DiscordAPIError ? Number(error.code) : null;
}

/** What may be logged of a failed call: its URL holds an interaction token and its body holds players' text. */
export function callFailure(error: unknown): Record<string, unknown> {
  if (!(error instanceof DiscordAPIError)) return { failure: error instanceof Error ? error.message : String(error) };
  return { failure: error.message, code: error.code, status: error.status };
}
