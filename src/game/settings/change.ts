import { eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { servers } from '../../db/schema/index.js';
import {
  DEFAULT_SETTINGS,
  MAX_CHANNELS,
  SEASON_DAYS,
  type ServerSettings,
  TURN_SECONDS,
} from '../../engine/server-settings.js';
import { msg } from '../../language/message.js';
import { type Caller, type Game, transact } from '../game.js';
import { quoted, Refusal, requireBetween } from '../refusal.js';
import { lockServer, serverOf } from '../servers.js';

export type SettingsChange = (current: ServerSettings) => Partial<ServerSettings>;

/** Makes all of a change or none of it. Fields left `undefined` stay as they are. */
export async function changeSettings(game: Game, caller: Caller, change: SettingsChange): Promise<ServerSettings> {
  const guildId = serverOf(caller);
  const changed = await transact(game, caller, async (tx) => {
    await lockServer(tx, guildId);
    return applyChange(tx, guildId, change);
  });
  game.forgetServer(guildId);
  return changed;
}

/** Takes channels that no longer exist out of a server's settings. */
export function forgetChannels(game: Game, guildId: string, gone: string[]): Promise<void> {
  const standing = (ids: string[]) => ids.filter((id) => !gone.includes(id));
  return correct(game, guildId, ({ channelIds, mutedChannelIds }) => ({
    channelIds: standing(channelIds),
    mutedChannelIds: standing(mutedChannelIds),
  }));
}

export function noteChannelMuted(game: Game, guildId: string, channelId: string, isMuted: boolean): Promise<void> {
  return correct(game, guildId, ({ mutedChannelIds }) => {
    const others = mutedChannelIds.filter((id) => id !== channelId);
    return { mutedChannelIds: isMuted ? [...others, channelId].slice(-MAX_CHANNELS) : others };
  });
}

/** A change that nobody asked for, so it is no sign that a server which removed the bot wants it back. */
async function correct(game: Game, guildId: string, change: SettingsChange): Promise<void> {
  await game.db.transaction(async (tx) => {
    await tx.insert(servers).values({ id: guildId }).onConflictDoNothing();
    await applyChange(tx, guildId, change);
  });
  game.forgetServer(guildId);
}

async function applyChange(tx: Transaction, guildId: string, change: SettingsChange): Promise<ServerSettings> {
  const [row] = await tx
    .select({ settings: servers.settings })
    .from(servers)
    .where(eq(servers.id, guildId))
    .for('no key update');
  const given = Object.entries(change({ ...DEFAULT_SETTINGS, ...row?.settings }));
  const settings = { ...row?.settings, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
  const whole = { ...DEFAULT_SETTINGS, ...settings };
  requireBetween(msg('settings-figure.clock'), whole.turnSeconds, TURN_SECONDS.min, TURN_SECONDS.max);
  requireBetween(msg('settings-figure.season'), whole.seasonDays, SEASON_DAYS.min, SEASON_DAYS.max);
  withinLimit(whole.channelIds);
  await tx.update(servers).set({ settings }).where(eq(servers.id, guildId));
  return whole;
}

function withinLimit(channelIds: string[]): string[] {
  if (channelIds.length <= MAX_CHANNELS) return channelIds;
  throw new Refusal(msg('settings-too-many-channels', { max: MAX_CHANNELS }));
}

/** Channels as Discord sends them once they are picked while typing, or the word "anywhere". */
export function channelsIn(typed: string): string[] {
  if (/^\s*(anywhere|everywhere|any|all)\s*$/i.test(typed)) return [];
  const channel = /<#(\d{1,20})>|\b(\d{17,20})\b/g;
  const ids = [...typed.matchAll(channel)].flatMap(([, mentioned, bare]) => mentioned ?? bare ?? []);
  const rest = typed
    .replace(channel, '')
    .replace(/\band\b|[,;&]/g, '')
    .trim();
  if (ids.length > 0 && rest === '') return withinLimit([...new Set(ids)]);
  throw new Refusal(msg('settings-not-a-channel', { typed: quoted(rest || typed) }));
}
