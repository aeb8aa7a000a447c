import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  MessageFlags,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import type { Board } from '../game/game.js';
import { refusalScreen } from '../views/notices.js';
import type { Modal, Screen } from '../views/screen.js';
import { type Drawing, discordCode, messageBody } from './message-body.js';
import type { MessageReply } from './reply.js';
import type { Suggestion } from './request.js';
import { type Upload, withUploads } from './upload.js';

/** The calls that answer one interaction, which differ once it has been deferred. */
export class Answer {
  readonly #rest: REST;
  readonly #interaction: APIInteraction;
  readonly #receivedAtMs: number;
  #deferral: Promise<unknown> | null = null;

  constructor(rest: REST, interaction: APIInteraction, receivedAtMs: number) {
    this.#rest = rest;
    this.#interaction = interaction;
    this.#receivedAtMs = receivedAtMs;
  }

  /** Buys time without giving anything away: a command "thinks" in private, and a pressed message stays as it is. */
  defer(): void {
    const deferral = this.#interaction.message
      ? this.#callback(Callback.DeferredMessageUpdate)
      : this.#callback(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    // If it failed, the call that follows fails too, and that one is reported.
    this.#deferral = deferral.catch(() => {});
  }

  /** Says something in private while a deferred answer is still to come. */
  sayMeanwhile(screen: Screen): void {
    this.#deferral = this.#sendLate('whisper', screen, null).catch(() => {});
  }

  async suggest(choices: Suggestion[]): Promise<void> {
    await this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  async ask(modal: Modal): Promise<void> {
    if (this.#deferral)
      await this.send('whisper', refusalScreen('The game was too slow to open that form. Try it again.'));
    else await this.#callback(Callback.Modal, modal);
  }

  /** Sends the reply. For a public post with `wantsBoard`, returns where it can be edited later. */
  async send(kind: MessageReply['kind'], screen: Screen, drawing: Drawing | null = null, wantsBoard = false) {
    if (this.#deferral) return this.#sendLate(kind, screen, drawing);
    const { body, files } = messageBody(screen, drawing);
    const type = kind === 'update' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
    const data = kind === 'whisper' ? { ...body, flags: MessageFlags.Ephemeral } : body;
    try {
      const result = await this.#callback(type, data, files, wantsBoard);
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
    const { application_id: applicationId, token } = this.#interaction;
    const { body, files } = messageBody(screen, drawing);
    const sent = { body: isPrivate ? { ...body, flags: MessageFlags.Ephemeral } : body, files, auth: false };
    return this.#boardAt((await this.#rest.post(Routes.webhook(applicationId, token), sent)) as APIMessage, true);
  }

  async #sendLate(kind: MessageReply['kind'], screen: Screen, drawing: Drawing | null): Promise<Board | null> {
    await this.#deferral;
    const hasPlaceholder = !this.#interaction.message;
    if (kind === 'update' || (kind === 'whisper' && hasPlaceholder)) {
      await this.#rest.patch(this.#original(), { ...messageBody(screen, drawing), auth: false });
      return null;
    }
    if (!hasPlaceholder) return this.followUp(screen, kind === 'whisper', drawing);
    // A follow-up would replace a placeholder that is still "thinking", and so stay private.
    await this.#rest.patch(this.#original(), { body: { content: 'Here it comes.' }, auth: false });
    const board = await this.followUp(screen, false, drawing);
    await this.#rest.delete(this.#original(), { auth: false }).catch(() => {});
    return board;
  }

  #callback(type: Callback, data?: object, files: Upload[] = [], withResponse = false): Promise<unknown> {
    const { id, token } = this.#interaction;
    const query = withResponse ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const sent = files.length > 0 ? withUploads({ type, data }, files) : { body: { type, data } };
    return this.#rest.post(Routes.interactionCallback(id, token), { query, auth: false, ...sent });
  }

  #original() {
    return Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token);
  }

  #boardAt({ id, channel_id: channelId }: APIMessage, isFollowUp: boolean): Board {
    return { channelId, messageId: id, token: this.#interaction.token, tokenAtMs: this.#receivedAtMs, isFollowUp };
  }
}
