import { WebSocketShardEvents } from '@discordjs/ws';
import { GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';
import type { Logger } from 'pino';
import { loadCatalog } from '../content/load.js';
import type { Database } from '../db/database.js';
import { createGame } from '../game/create-game.js';
import { createPainter } from '../pictures/painter.js';
import { forBoards } from './audience.js';
import { createBoardEditor } from './boards.js';
import { createChannels } from './channels.js';
import { type Answered, createDispatcher } from './dispatch.js';
import type { Link } from './link.js';
import { createPulse } from './pulse.js';
import type { Command, Services } from './request.js';
import { createRoles } from './roles.js';
import { createSweeper } from './sweeper.js';

const SWEEP_EVERY_MS = 2000;
/** The database counts as silent when a sweep is waiting on it and none has got through for this long. */
const SILENT_AFTER_MS = 3500;
/** A sweep that is asked for has no next one to leave work to. */
const REQUESTED_SWEEP_BUDGET_MS = 60_000;

export interface AttachOptions {
  db: Database;
  commands: Command[];
  applicationId: string;
  log: Logger;
  apiUrl: string;
  packsDir?: string;
  ratePerSecond: number;
  links: Services['links'];
  now?: () => number;
  /** Only a simulation replaces it: whoever knows a seed knows the rolls. */
  newSeed?: () => string;
  pictures?: boolean;
  /** 0 leaves sweeping to the caller. */
  sweepEveryMs?: number;
  onAnswered?(answered: Answered): void;
}

export interface AttachedBot {
  sweep(): Promise<void>;
  idle(): Promise<void>;
  stop(): Promise<void>;
}

/** Plays the game over a link. Call it before logging in. */
export function attachBot(link: Link, options: AttachOptions): AttachedBot {
  const { db, commands, log, apiUrl, links, now = Date.now, pictures = true, sweepEveryMs = SWEEP_EVERY_MS } = options;
  const game = createGame(db, loadCatalog(options.packsDir), now, options.newSeed);
  const painter = pictures ? createPainter({ onError: (err) => log.warn({ err }, 'picture not drawn') }) : null;
  const editor = createBoardEditor(
    link.api,
    options.applicationId,
    log,
    now,
    async ({ picturedIn, boards, screen: { picture } }) => {
      if (!painter || !picture || !picturedIn || !(await game.settingsFor(picturedIn)).pictures) return null;
      return forBoards(boards, () => painter.paint(picture));
    },
  );
  const channels = createChannels(link.api.asBot);
  const roles = createRoles(link.api.asBot, options.applicationId);

  const underWay = new Set<Promise<unknown>>();
  const track = (work: Promise<unknown>) => {
    const tracked = work.finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  };
  const idle = async () => {
    while (underWay.size > 0) await Promise.all(underWay);
  };

  const pulse = createPulse(link, game);
  let isSweeping = false;
  let reachedAt = performance.now();
  const dispatch = createDispatcher({
    services: { game, commands, links, apiUrl, channels, roles },
    link,
    now,
    editor,
    log,
    ratePerSecond: options.ratePerSecond,
    paint: async (picture) => painter?.paint(picture) ?? null,
    onCrowded: () => painter?.standBack(),
    isDatabaseSilent: () => isSweeping && performance.now() - reachedAt > SILENT_AFTER_MS,
    beforePlay: pulse.takeIfLate,
    onAnswered: options.onAnswered,
  });
  const onEvent = ({ data: { t: event, d: data }, shardId }: { data: GatewayDispatchPayload; shardId: number }) => {
    if (event === GatewayDispatchEvents.InteractionCreate) track(dispatch(data, shardId));
    if (
      event === GatewayDispatchEvents.ChannelUpdate ||
      event === GatewayDispatchEvents.ChannelDelete ||
      event === GatewayDispatchEvents.ThreadDelete
    )
      channels.forget(data.id);
  };
  link.gateway.on(WebSocketShardEvents.Dispatch, onEvent);

  const onPulse = () => (reachedAt = performance.now());
  const sweep = createSweeper({ roles, link, game, pulse, editor, log, track, onPulse });
  const tick = () => {
    if (isSweeping) return;
    isSweeping = true;
    track(sweep().then(() => (isSweeping = false)));
  };
  const timer = sweepEveryMs > 0 ? setInterval(tick, sweepEveryMs) : undefined;

  return {
    sweep: () => track(sweep(REQUESTED_SWEEP_BUDGET_MS)).then(idle),
    idle,
    async stop() {
      clearInterval(timer);
      link.gateway.off(WebSocketShardEvents.Dispatch, onEvent);
      await idle();
      await painter?.close();
    },
  };
}
