import { and, asc, eq, inArray, lte, sql } from 'drizzle-orm';
import { calls, players } from '../../db/schema/index.js';
import type { Call } from '../../engine/calls.js';
import { DEFAULT_PREFERENCES } from '../../engine/preferences.js';
import { onShards, type Shards } from '../clock/shards.js';
import type { Game } from '../game.js';
import { storePreferences } from '../preferences/change.js';
import { noteChannelMuted } from '../settings/change.js';

const TAKEN_AT_ONCE = 200;
/** A call that was taken and not settled, as in a crash, is due again after this. Discord remembers a nonce longer. */
const RETRY_MS = 90_000;
const MAX_TRIES = 4;

export type Destination = { playerId: string } | { channelId: string; guildId: string | null };

export interface DueCall {
  id: number;
  playerId: string;
  call: Call;
  channelId: string | null;
  /** The tag of its reader's language. */
  language: string;
  to: Destination;
}

/** Takes calls that are due, so that no other process does. Those that have nowhere to go are settled here. */
export async function takeDueCalls(game: Game, shards: Shards): Promise<DueCall[]> {
  const { db } = game;
  const nowMs = game.now();
  const due = db
    .select({ id: calls.id })
    .from(calls)
    .where(and(lte(calls.dueAt, new Date(nowMs)), onShards(calls.guildId, shards)))
    .orderBy(asc(calls.dueAt))
    .limit(TAKEN_AT_ONCE)
    .for('update', { skipLocked: true });
  const taken = await db
    .update(calls)
    .set({ dueAt: new Date(nowMs + RETRY_MS), tries: sql`${calls.tries} + 1` })
    .where(inArray(calls.id, due))
    .returning({ id: calls.id });
  if (taken.length === 0) return [];
  const rows = await db
    .select({ row: calls, chosen: players.preferences })
    .from(calls)
    .innerJoin(players, eq(players.id, calls.playerId))
    .where(inArray(calls.id, idsOf(taken)))
    .orderBy(asc(calls.id));

  const sendable: DueCall[] = [];
  for (const { row, chosen } of rows) {
    const { id, playerId, call, guildId, channelId } = row;
    const { calls: way, isDirectRefused, language, discordLanguage } = { ...DEFAULT_PREFERENCES, ...chosen };
    const hasRunOut = row.expiresAt !== null && row.expiresAt.getTime() <= nowMs;
    if (way === 'off' || row.tries > MAX_TRIES || hasRunOut) continue;
    const { mutedChannelIds } = await game.settingsFor(guildId);
    const channel = channelId && !mutedChannelIds.includes(channelId) ? { channelId, guildId } : null;
    const to = way === 'direct' && !isDirectRefused ? { playerId } : channel;
    if (to) sendable.push({ id, playerId, call, channelId, language: language ?? discordLanguage, to });
  }
  await settleCalls(
    game,
    taken.filter(({ id }) => !sendable.some((one) => one.id === id)),
  );
  return sendable;
}

/** Those that have not been withdrawn since they were taken. */
export async function stillWanted({ db }: Game, taken: DueCall[]): Promise<DueCall[]> {
  const left = idsOf(
    await db
      .select({ id: calls.id })
      .from(calls)
      .where(inArray(calls.id, idsOf(taken))),
  );
  return taken.filter(({ id }) => left.includes(id));
}

/** They are never sent again. */
export async function settleCalls({ db }: Game, done: { id: number }[]): Promise<void> {
  if (done.length > 0)
    await db
      .update(calls)
      .set({ dueAt: null })
      .where(inArray(calls.id, idsOf(done)));
}

/** Nothing more is sent where Discord has said no. A refused direct message goes to its channel instead. */
export async function noteRefusal(game: Game, to: Destination, refused: DueCall[]): Promise<void> {
  if ('playerId' in to) {
    await storePreferences(game, to.playerId, { isDirectRefused: true });
    await game.db
      .update(calls)
      .set({ dueAt: new Date(game.now()) })
      .where(inArray(calls.id, idsOf(refused)));
    return;
  }
  if (to.guildId) await noteChannelMuted(game, to.guildId, to.channelId, true);
  await settleCalls(game, refused);
}

const idsOf = (rows: { id: number }[]) => rows.map(({ id }) => id);
