import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Board } from '../game/game.js';
import type { Screen } from '../views/screen.js';
import type { Api } from './api.js';
import { callFailure, type Drawing, discordCode, sendScreen } from './message-body.js';
import type { Broadcast } from './reply.js';

/** A token lasts 15 minutes; the last one is left as a margin. */
const TOKEN_LIFE_MS = 14 * 60_000;
const ANSWER_WITHIN_MS = 3000;
const REMEMBERED_DEAD_ENDS = 2000;

export interface BoardEditor {
  /** A move stores its token before it is answered, and Discord refuses it until then. Edits wait for the release. */
  holdToken(token: string): () => void;
  /** Says whether the message now shows the screen. It never throws: a failure to display never changes the game. */
  edit(board: Board, screen: Screen): Promise<boolean>;
  /** Edits every board of a broadcast but the one given, and says whether any of them took it. */
  refresh(broadcast: Broadcast, except?: Board | null): Promise<boolean>;
  /** Runs a delivery. If it overlapped another for the same thing, the newest screen is put up again afterwards. */
  inOrder(broadcast: Broadcast, deliver: () => Promise<unknown>): Promise<void>;
}

export function createBoardEditor(
  api: Api,
  applicationId: string,
  log: Logger,
  now: () => number,
  repaint: (broadcast: Broadcast) => Promise<Drawing | null>,
): BoardEditor {
  // Discord bans an address for too many refused calls, so a route that has been refused is not tried again.
  const deadEnds = new LRUCache<string, true>({ max: REMEMBERED_DEAD_ENDS });
  const underWay = new Map<string, { count: number; newest?: Broadcast; hasOverlapped: boolean }>();
  const heldTokens = new Map<string, Promise<void>>();

  function holdToken(token: string): () => void {
    let release = () => {};
    heldTokens.set(token, new Promise((resolve) => (release = resolve)));
    return () => {
      heldTokens.delete(token);
      release();
    };
  }

  async function edit(board: Board, screen: Screen, drawing: Drawing | null = null): Promise<boolean> {
    await heldTokens.get(board.token);
    const byToken = Routes.webhookMessage(applicationId, board.token, board.isFollowUp ? board.messageId : '@original');
    const byChannel = Routes.channelMessage(board.channelId, board.messageId);
    const routes = now() - board.tokenAtMs < TOKEN_LIFE_MS ? [byToken, byChannel] : [byChannel];
    for (const route of routes) {
      // A fresh token is a fresh start: the permission may have been given since.
      const key = `${route} ${board.tokenAtMs}`;
      if (deadEnds.has(key)) continue;
      try {
        const auth = route === byChannel;
        await sendScreen(screen, drawing, (sent) => (auth ? api.asBot : api.inAnswer).patch(route, { ...sent, auth }));
        return true;
      } catch (error) {
        const code = discordCode(error);
        log[code === RESTJSONErrorCodes.InvalidFormBodyOrContentType ? 'error' : 'debug'](
          callFailure(error),
          'board not edited',
        );
        // The token of a press that another process has yet to answer is unknown only for a moment.
        const isTooEarly = code === RESTJSONErrorCodes.UnknownWebhook && now() - board.tokenAtMs < ANSWER_WITHIN_MS;
        if (code !== null && !isTooEarly) deadEnds.set(key, true);
        if (code === RESTJSONErrorCodes.UnknownMessage) return false;
      }
    }
    return false;
  }

  async function refresh(broadcast: Broadcast, except?: Board | null): Promise<boolean> {
    const { boards, screen } = broadcast;
    const others = boards.filter(({ messageId }) => messageId !== except?.messageId);
    const drawing = others.length > 0 ? await repaint(broadcast).catch(() => null) : null;
    return (await Promise.all(others.map((board) => edit(board, screen, drawing)))).includes(true);
  }

  async function inOrder(broadcast: Broadcast, deliver: () => Promise<unknown>): Promise<void> {
    const entry = underWay.get(broadcast.key) ?? { count: 0, hasOverlapped: false };
    underWay.set(broadcast.key, entry);
    entry.newest ??= broadcast;
    if (entry.count++ > 0 && broadcast.version !== entry.newest.version) entry.hasOverlapped = true;
    if (broadcast.version > entry.newest.version) entry.newest = broadcast;
    try {
      await deliver();
    } finally {
      if (--entry.count === 0) underWay.delete(broadcast.key);
    }
    const { count, hasOverlapped, newest } = entry;
    if (count > 0) return;
    // A map's outgrown tables keep their entries until a full collection, and would keep every screen with them.
    entry.newest = undefined;
    if (hasOverlapped) await inOrder(newest, () => refresh(newest));
  }

  return { holdToken, edit, refresh, inOrder };
}
