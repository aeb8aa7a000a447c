import { messageBody } from '../../src/discord/message-body.js';
import type { Reply } from '../../src/discord/reply.js';
import { check } from '../../src/playground/stand-in/rules/check.js';
import { modal as modalRules } from '../../src/playground/stand-in/rules/components.js';
import { mentionIn, messageBody as messageRules } from '../../src/playground/stand-in/rules/message.js';
import { ShownView } from './reply.js';

/** What a handler returned, to be read as a player would. Making one throws if Discord would refuse the message. */
export class Answer extends ShownView {
  readonly #shown;
  readonly isPrivate: boolean;
  /** The key of the refusal, if it was one. */
  readonly refusal: string | null;

  constructor(
    readonly reply: Reply,
    readonly messageId: string,
    { wasPrivate = false, refusal = null } = {},
  ) {
    super();
    this.isPrivate = reply.kind === 'whisper' || (reply.kind !== 'post' && wasPrivate);
    this.refusal = refusal;
    if (reply.kind === 'modal') check(modalRules, reply.modal);
    const { screen = { embeds: [], components: [] } } = reply;
    this.#shown = { ...check(messageRules, messageBody(screen).body), pings: screen.pings ?? [] };
    if (mentionIn(screen.embeds)) throw new Error(`A mention in an embed shows as a raw id:\n${this.text}`);
  }

  protected get shown() {
    return this.#shown;
  }

  get isUpdate() {
    return this.reply.kind === 'update';
  }

  get modal() {
    return this.reply.modal;
  }

  get files() {
    return this.reply.screen?.files ?? [];
  }

  get picture() {
    return this.reply.screen?.picture;
  }

  /** The private note that follows it, if one does. */
  get aside() {
    return this.reply.aside && new Answer({ kind: 'whisper', screen: this.reply.aside }, `${this.messageId}0`);
  }

  /** The other boards that it redraws. */
  get elsewhere() {
    return (this.reply.elsewhere ?? []).map(({ screen }) => new Answer({ kind: 'post', screen }, this.messageId));
  }

  /** The shared board as the reply leaves it, wherever that stands. */
  get board() {
    const { broadcast } = this.reply;
    return broadcast && new Answer({ kind: 'post', screen: broadcast.screen }, this.messageId);
  }
}
