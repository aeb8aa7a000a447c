import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  InteractionType,
  MessageFlags,
  type RawFile,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import type { Board } from '../game/game.js';
import { t } from '../language/say.js';
import { refusalScreen } from '../views/notices.js';
import type { Modal, Screen } from '../views/screen.js';
import { languagesOnShow } from './audience.js';
import { type Drawing, discordCode, sendScreen } from './message-body.js';
import type { MessageReply } from './reply.js';
import type { Suggestion } from './request.js';

const PRIVATELY = { flags: MessageFlags.Ephemeral };

/** The calls that answer one interaction, which differ once it has been deferred. */
export class Answer {
  readonly #rest: REST;
  readonly #interaction: APIInteraction;
  readonly #receivedAtMs: number;
  #deferral: Promise<boolean> | null = null;
  /** Discord's word that the deferral came too late, which leaves the token good for nothing. */
  #expiry: unknown = null;

  constructor(rest: REST, interaction: APIInteraction, receivedAtMs: number) {
    this.#rest = rest;
    this.#interaction = interaction;
    this.#receivedAtMs = receivedAtMs;
  }

  /**
   * Buys time without giving anything away: a command "thinks" in private, and a pressed message stays as it is. Says
   * whether Discord took it.
   */
  defer(): Promise<boolean> {
    if (this.#deferral) return this.#deferral;
    const call = this.#interaction.message
      ? this.#callback(Callback.DeferredMessageUpdate)
      : this.#callback(Callback.DeferredChannelMessageWithSource, PRIVATELY);
    this.#deferral = call.then(
      () => true,
      (error: unknown) => {
        if (discordCode(error) === Code.UnknownInteraction) this.#expiry = error;
        return false;
      },
    );
    return this.#deferral;
  }

  /** Says something in private while a deferred answer is still to come. */
  sayMeanwhile(screen: Screen): void {
    this.#deferral = succeeds(this.#sendLate('whisper', screen, null));
  }

  async suggest(choices: Suggestion[]): Promise<void> {
    await this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  async ask(modal: Modal): Promise<void> {
    if (this.#deferral) return void (await this.send('whisper', refusalScreen(t('form-too-late'))));
    await this.#callback(Callback.Modal, modal);
    // A form that is dismissed sends nothing, so this is the only chance.
    if (this.#isPick) await this.#clearPick();
  }

  /** Sends the reply. For a public post with `wantsBoard`, returns where it can be edited later. */
  async send(kind: MessageReply['kind'], screen: Screen, drawing: Drawing | null = null, wantsBoard = false) {
    if (kind !== 'update' && this.#isPick) {
      // Only a deferred update leaves the token both to the menu's message and to an answer beside it.
      this.defer();
      return this.#sendLate(kind, screen, drawing).finally(() => this.#clearPick());
    }
    if (this.#deferral) return this.#sendLate(kind, screen, drawing);
    const type = kind === 'update' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
    try {
      const result = await sendScreen(screen, drawing, ({ body, files }) =>
        this.#callback(type, kind === 'whisper' ? { ...body, ...PRIVATELY } : body, files, wantsBoard),
      );
      const message = wantsBoard
        ? (result as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message
        : undefined;
      return message ? this.#boardAt(message, false) : null;
    } catch (error) {
      // The first try got through though its answer was lost, and the library tried again.
      if (discordCode(error) !== Code.InteractionHasAlreadyBeenAcknowledged) throw error;
      return wantsBoard
        ? this.#boardAt((await this.#rest.get(this.#original(), { auth: false })) as APIMessage, false)
        : null;
    }
  }

  async followUp(screen: Screen, isPrivate: boolean, drawing: Drawing | null = null): Promise<Board> {
    const route = Routes.webhook(this.#interaction.application_id, this.#interaction.token);
    const sent = await sendScreen(screen, drawing, ({ body, files }) =>
      this.#rest.post(route, { body: isPrivate ? { ...body, ...PRIVATELY } : body, files, auth: false }),
    );
    return this.#boardAt(sent as APIMessage, true);
  }

  get #isPick(): boolean {
    return this.#interaction.type === InteractionType.MessageComponent && 'values' in this.#interaction.data;
  }

  /** A menu shows its pick, and will not send the same one again, until its message is edited. */
  async #clearPick(): Promise<void> {
    if (this.#expiry) return;
    const { content, components, flags = 0 } = this.#interaction.message ?? {};
    // Others may have changed a public message since it was pressed, so its controls are not written back.
    const body = { content, allowed_mentions: { parse: [] }, ...(flags & MessageFlags.Ephemeral && { components }) };
    await succeeds(this.#rest.patch(this.#original(), { body, auth: false }));
  }

  async #sendLate(kind: MessageReply['kind'], screen: Screen, drawing: Drawing | null): Promise<Board | null> {
    await this.#deferral;
    if (this.#expiry) throw this.#expiry;
    const hasPlaceholder = !this.#interaction.message;
    if (kind === 'update' || (kind === 'whisper' && hasPlaceholder)) {
      await sendScreen(screen, drawing, (sent) => this.#rest.patch(this.#original(), { ...sent, auth: false }));
      return null;
    }
    if (!hasPlaceholder) return this.followUp(screen, kind === 'whisper', drawing);
    // A follow-up would replace a placeholder that is still "thinking", and so stay private.
    await this.#rest.patch(this.#original(), { body: { content: t('here-it-comes') }, auth: false });
    const board = await this.followUp(screen, false, drawing);
    await succeeds(this.#rest.delete(this.#original(), { auth: false }));
    return board;
  }

  #callback(type: Callback, data?: object, files: RawFile[] = [], withResponse = false): Promise<unknown> {
    const { id, token } = this.#interaction;
    const query = withResponse ? new URLSearchParams({ with_response: 'true' }) : undefined;
    return this.#rest.post(Routes.interactionCallback(id, token), { query, auth: false, body: { type, data }, files });
  }

  #original() {
    return Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token);
  }

  #boardAt({ id: messageId, channel_id: channelId }: APIMessage, isFollowUp: boolean): Board {
    const { token } = this.#interaction;
    return { channelId, messageId, token, tokenAtMs: this.#receivedAtMs, isFollowUp, ...languagesOnShow() };
  }
}

function succeeds(call: Promise<unknown>): Promise<boolean> {
  return call.then(
    () => true,
    () => false,
  );
}
