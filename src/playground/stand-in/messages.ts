import type { Attachment, Files, Upload } from './files.js';
import { Recent } from './recent.js';
import { Refusal } from './refusal.js';
import type { Row } from './rules/components.js';
import { type Embed, imagesOf, MAX_FILES, type MessageBody, mentionIn } from './rules/message.js';
import type { Channel, User } from './world.js';

/** What a message shows. An edit replaces it whole, so one that is held stays as it was. */
export interface Shown {
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
  /** The mentions in the content that were allowed to notify, as written. */
  pings: string[];
}

export interface Message {
  id: string;
  channel: Channel;
  shown: Shown;
  privateTo?: User;
  /** The interaction that it answers. */
  origin?: { id: string; type: number; user: User; command?: string };
  isThinking: boolean;
  isDeleted: boolean;
  createdAtMs: number;
  editedAtMs?: number;
  /** By user and custom id, what a menu goes on showing until the message is edited. */
  heldPicks?: Map<string, string>;
}

/** A checked body and its uploads, keyed by the n of `files[n]`. */
export interface Draft {
  body: MessageBody;
  uploads: ReadonlyMap<string, Upload>;
}

type Placing = Pick<Message, 'privateTo' | 'origin'>;

export const BLANK: Shown = { content: '', embeds: [], components: [], attachments: [], pings: [] };

function pingsOf(content: string, allowed: MessageBody['allowed_mentions'], isReply: boolean): string[] {
  const parsed: string[] = allowed ? (allowed.parse ?? []) : isReply ? ['users'] : ['users', 'roles', 'everyone'];
  return [...content.matchAll(/<@([!&]?)(\d+)>|@everyone|@here/g)]
    .filter(([, mark, id]) => {
      if (!id) return parsed.includes('everyone');
      const kind = mark === '&' ? 'roles' : 'users';
      return parsed.includes(kind) || allowed?.[kind]?.includes(id);
    })
    .map(([mention]) => mention);
}

/** Every message the bot has sent lately. */
export class Messages {
  /** Emoji that are real, but newer than Discord's list. */
  readonly unknownEmoji = new Set<string>();
  private readonly byId: Recent<Message>;
  private readonly watchers = new Set<(message: Message) => void>();

  constructor(
    private readonly needs: {
      files: Files;
      now(): number;
      nextId(): string;
      keep: number;
      /** Discord takes the message, but it does not show as it was meant to. */
      onBlemish(what: string): void;
    },
  ) {
    this.byId = new Recent(needs.keep);
  }

  get(id: string): Message | undefined {
    return this.byId.get(id);
  }

  /** Oldest first, private ones included. */
  in(channel: Channel): Message[] {
    const found = this.byId.values().filter((it) => it.channel === channel && !it.isDeleted);
    return found.sort((a, b) => (BigInt(a.id) < BigInt(b.id) ? -1 : 1));
  }

  /** Hears of every post, edit and deletion until the returned function is called. */
  watch(watcher: (message: Message) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Without a draft, posts the "thinking" placeholder. */
  post(channel: Channel, draft: Draft | undefined, placing: Placing = {}): Message {
    const shown = draft ? this.apply(BLANK, draft, Boolean(placing.origin)) : BLANK;
    const id = this.needs.nextId();
    const createdAtMs = this.needs.now();
    return this.changed({ id, channel, shown, ...placing, isThinking: !draft, isDeleted: false, createdAtMs });
  }

  edit(message: Message, draft: Draft): Message {
    if (message.isDeleted) throw new Refusal('unknownMessage');
    message.shown = this.apply(message.shown, draft, Boolean(message.origin));
    if (!message.isThinking) message.editedAtMs = this.needs.now();
    message.isThinking = false;
    message.heldPicks = undefined;
    return this.changed(message);
  }

  delete(message: Message): void {
    message.isDeleted = true;
    this.changed(message);
  }

  private changed(message: Message): Message {
    this.byId.set(message.id, message);
    for (const watcher of this.watchers) watcher(message);
    return message;
  }

  private apply(before: Shown, draft: Draft, isReply: boolean): Shown {
    const { body } = draft;
    const content = body.content === undefined ? before.content : (body.content ?? '').trim();
    const embeds = body.embeds === undefined ? before.embeds : (body.embeds ?? []);
    const shown = {
      content,
      embeds: embeds.filter(({ url }, index) => !url || embeds.findIndex((it) => it.url === url) === index),
      components: body.components === undefined ? before.components : (body.components ?? []),
      attachments: this.attach(before.attachments, draft),
      pings: pingsOf(content, body.allowed_mentions, isReply),
    };
    if (!content && embeds.length + shown.components.length + shown.attachments.length === 0) {
      throw new Refusal('emptyMessage');
    }
    if (this.unknownEmoji.size > 0) this.checkEmoji(shown.components);
    for (const url of embeds.flatMap(imagesOf).filter((it) => it.startsWith('attachment://'))) {
      const file = shown.attachments.find(({ name }) => url === `attachment://${name}`);
      if (!file?.contentType.startsWith('image/')) this.needs.onBlemish(`${url} is not an attached image`);
    }
    const mention = mentionIn(embeds);
    if (mention) this.needs.onBlemish(`${mention} in an embed shows as a raw id`);
    return shown;
  }

  private checkEmoji(rows: Row[]): void {
    const faces = rows
      .flatMap((row) => row.components)
      .flatMap((it) => (it.type === 2 ? [it.emoji] : it.type === 3 ? it.options.map(({ emoji }) => emoji) : []));
    if (!faces.some((emoji) => emoji && this.unknownEmoji.has(emoji.name))) return;
    throw new Refusal('invalidBody', { path: ['components', 'emoji', 'name'], detail: 'Invalid emoji', isBug: false });
  }

  private attach(before: Attachment[], { body, uploads }: Draft): Attachment[] {
    const listed = body.attachments === null ? [] : body.attachments;
    const refuse = (detail: string) => new Refusal('invalidBody', { path: ['attachments'], detail });
    const stray = listed?.find(({ id }) => !uploads.has(id) && !before.some((it) => it.id === id));
    if (stray) throw refuse(`Attachment data not found for ${stray.id}.`);
    const kept = listed ? before.filter(({ id }) => listed.some((it) => it.id === id)) : before;
    if (kept.length + uploads.size > MAX_FILES) throw refuse(`A message holds at most ${MAX_FILES} files.`);
    const added = [...uploads].map(([index, { name, data }]) => {
      const entry = listed?.find(({ id }) => id === index);
      return this.needs.files.add({ name: entry?.filename ?? name, data }, entry?.description ?? undefined);
    });
    return [...kept, ...added];
  }
}
