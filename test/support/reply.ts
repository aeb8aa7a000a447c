import type { Message, Sent, Shown, StandIn } from '../../src/playground/stand-in/index.js';
import { BLANK } from '../../src/playground/stand-in/messages.js';
import { inputOf } from '../../src/playground/stand-in/rules/components.js';
import { textsOf } from '../../src/playground/stand-in/rules/message.js';

/** Text as a reader sees it: no headings, quotes, emphasis, code marks or escapes. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/^(#{1,3}|-#|>>>|>) /gm, '')
    .replace(/\\([^\p{L}\p{N}\s])|```(?:\w*\n)?|`|\*+|~~|\|\||(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu, '$1');
}

/** What a message shows. */
export abstract class ShownView {
  protected abstract get shown(): Shown;

  /** A refusal has no heading, and opens with the warning sign. */
  get isRefusal() {
    return this.plain.startsWith('⚠️') && this.embeds[0]?.title === undefined;
  }

  get content() {
    return this.shown.content;
  }

  get embeds() {
    return this.shown.embeds;
  }

  get pings() {
    return this.shown.pings;
  }

  get text() {
    return [this.content, ...this.embeds.flatMap(textsOf)].filter(Boolean).join('\n');
  }

  get plain() {
    return plainText(this.text);
  }

  get buttons() {
    return this.controls
      .filter((it) => it.type === 2)
      .map(({ label, custom_id, disabled, style, emoji, url }) => ({
        label: label ?? '',
        customId: custom_id,
        disabled: Boolean(disabled),
        style,
        emoji: emoji?.name,
        url,
      }));
  }

  get menus() {
    return this.controls
      .filter((it) => it.type !== 2)
      .map((menu) => ({
        customId: menu.custom_id,
        placeholder: menu.placeholder ?? '',
        disabled: Boolean(menu.disabled),
        isUserMenu: menu.type === 5,
        options: menu.type === 3 ? menu.options : [],
      }));
  }

  private get controls() {
    return this.shown.components.flatMap((row) => row.components);
  }
}

/** A message as it is now. */
export class MessageView extends ShownView {
  constructor(
    protected readonly standIn: StandIn,
    readonly raw: Message | undefined,
  ) {
    super();
  }

  protected get shown(): Shown {
    return this.raw?.shown ?? BLANK;
  }

  get id() {
    return this.raw?.id;
  }

  get isPrivate() {
    return Boolean(this.raw?.privateTo);
  }

  get isDeleted() {
    return Boolean(this.raw?.isDeleted);
  }

  get files() {
    return this.shown.attachments.map((it) => ({ ...it, data: this.standIn.files.get(it.id)?.data }));
  }
}

/** The bot's answer to one interaction, as it was when given. */
export class Reply extends MessageView {
  private readonly snapshot: Shown;

  constructor(
    standIn: StandIn,
    readonly sent: Sent,
    private readonly settled: () => Promise<void>,
  ) {
    const { answer, original, followUps } = sent.exchange;
    const replacement = answer?.message.isDeleted ? followUps.find((it) => !it.isDeleted) : undefined;
    super(standIn, replacement ?? answer?.message ?? original);
    this.snapshot = (replacement ?? answer)?.shown ?? BLANK;
  }

  protected override get shown(): Shown {
    return this.snapshot;
  }

  get message() {
    return new MessageView(this.standIn, this.raw);
  }

  get isUpdate() {
    return this.raw !== undefined && this.raw === this.sent.exchange.source;
  }

  get wasDeferred() {
    return [5, 6].includes(this.sent.exchange.callbackType);
  }

  get followUps() {
    return this.sent.exchange.followUps.map((it) => new MessageView(this.standIn, it));
  }

  get modal() {
    const { modal } = this.sent.exchange;
    const fields = modal?.components.flatMap((part) => {
      const input = inputOf(part);
      return input ? [{ ...input, customId: input.custom_id, label: part.type === 18 ? part.label : input.label }] : [];
    });
    return modal && { title: modal.title, customId: modal.custom_id, fields };
  }

  async redeliver() {
    this.sent.redeliver();
    await this.settled();
  }
}

export type Wanted = string | RegExp;

/** By the whole label, or else by a part of it. */
export function byLabel<T extends { label: string }>(items: T[], wanted: Wanted): T | undefined {
  if (wanted instanceof RegExp) return items.find(({ label }) => label.search(wanted) >= 0);
  return items.find(({ label }) => label === wanted) ?? items.find(({ label }) => label.includes(wanted));
}

export function notFound(wanted: unknown, items: { label: string }[], view: ShownView): Error {
  return new Error(`No "${wanted}" among [${items.map((it) => it.label).join(', ')}] on:\n${view.text}`);
}
