import { RESTJSONErrorCodes as Code, messageLink } from 'discord.js';
import type { Logger } from 'pino';
import type { Board } from '../game/game.js';
import { t } from '../language/say.js';
import { movedScreen, noticeScreen } from '../views/notices.js';
import type { Answer } from './answer.js';
import { forBoards } from './audience.js';
import type { BoardEditor } from './boards.js';
import { callFailure, type Drawing, discordCode } from './message-body.js';
import type { MessageReply } from './reply.js';

const TOO_LARGE: unknown[] = [Code.RequestEntityTooLarge, Code.FileUploadedExceedsMaximumSize];
const UNSHOWABLE: unknown[] = [
  Code.InvalidFormBodyOrContentType,
  Code.CannotSendAnEmptyMessage,
  Code.MessageWasBlockedByAutomaticModeration,
];

export interface Delivery {
  answer: Answer;
  editor: BoardEditor;
  log: Logger;
  /** The public message that was pressed, if one was. */
  pressed: Board | null;
  guildId: string | null;
  drawing: Drawing | null;
  /** Called as soon as the player has their answer, before any other board is seen to. */
  onSent(): void;
}

/** Shows a reply whose effects are already committed. Failures are logged, and change nothing in the game. */
export async function deliver(reply: MessageReply, delivery: Delivery): Promise<void> {
  const { broadcast } = reply;
  try {
    if (broadcast) await delivery.editor.inOrder(broadcast, () => show(reply, delivery));
    else await show(reply, delivery);
    for (const other of reply.elsewhere ?? [])
      await delivery.editor.inOrder(other, () => delivery.editor.refresh(other));
  } catch (error) {
    delivery.log.warn(callFailure(error), 'reply not delivered in full');
  }
}

async function show(reply: MessageReply, delivery: Delivery): Promise<void> {
  const { answer, editor, pressed } = delivery;
  const { broadcast, aside, kind } = reply;
  const sent = await send(reply, delivery);
  delivery.onSent();
  if (broadcast) {
    const isOnPressed = kind === 'update' && pressed !== null;
    // The press's own token is dead, but the channel route may still show the move.
    if (!sent && isOnPressed) await editor.edit({ ...pressed, tokenAtMs: 0 }, broadcast.screen);
    const isOnOthers = await editor.refresh(broadcast, isOnPressed ? pressed : null);
    const isOnNone = sent && kind !== 'post' && !isOnPressed && !isOnOthers;
    const posted = isOnNone ? await answer.followUp(broadcast.screen, false) : kind === 'post' && sent?.board;
    if (posted) await retire((await broadcast.remember?.(posted)) ?? [], posted, delivery);
  }
  if (aside && sent) await answer.followUp(aside, true);
}

/** Takes the controls and figures off copies that are no longer kept up, and points from each to the new one. */
async function retire(copies: Board[], { channelId, messageId }: Board, { editor, guildId }: Delivery): Promise<void> {
  const link = guildId ? messageLink(channelId, messageId, guildId) : messageLink(channelId, messageId);
  const superseded = copies.filter((copy) => copy.messageId !== messageId);
  await Promise.all(
    superseded.map((copy) =>
      editor.edit(
        copy,
        forBoards([copy], () => movedScreen(link)),
      ),
    ),
  );
}

async function send(
  { kind, screen, broadcast }: MessageReply,
  delivery: Delivery,
): Promise<{ board: Board | null } | null> {
  const { answer, drawing, log } = delivery;
  const wantsBoard = kind === 'post' && broadcast?.remember !== undefined;
  try {
    const board = await answer.send(kind, screen, drawing, wantsBoard).catch((error: unknown) => {
      if (drawing && TOO_LARGE.includes(discordCode(error))) return answer.send(kind, screen, null, wantsBoard);
      throw error;
    });
    return { board };
  } catch (error) {
    const code = discordCode(error);
    log[code === Code.InvalidFormBodyOrContentType ? 'error' : 'warn'](callFailure(error), 'reply not delivered');
    if (UNSHOWABLE.includes(code) || TOO_LARGE.includes(code)) {
      await answer.send('whisper', noticeScreen(t('notice-not-shown.title'), t('notice-not-shown')));
    }
    return null;
  }
}
