import { eq } from 'drizzle-orm';
import { servers } from '../../db/schema/index.js';
import {
  DEFAULT_SETTINGS,
  MAX_CHANNELS,
  SEASON_DAYS,
  type ServerSettings,
  TURN_SECONDS,
} from '../../engine/server-settings.js';
import { type Caller, type Game, transact } from '../game.js';
import { quotedText, Refusal, requireBetween } from '../refusal.js';
import { lockServer, serverOf } from '../servers.js';

export type SettingsChange = (current: ServerSettings) => Partial<ServerSettings>;

/** Makes all of a change or none of it. Fields left `undefined` stay as they are. */
export async function changeSettings(game: Game, caller: Caller, change: SettingsChange): Promise<ServerSettings> {
  const guildId = serverOf(caller);
  const changed = await transact(game, caller, async (tx) => {
    await lockServer(tx, guildId);
    const [row] = await tx.select({ settings: servers.settings }).from(servers).where(eq(servers.id, guildId));
    const given = Object.entries(change({ ...DEFAULT_SETTINGS, ...row?.settings }));
    const settings = { ...row?.settings, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
    const whole = checked({ ...DEFAULT_SETTINGS, ...settings });
    await tx.update(servers).set({ settings }).where(eq(servers.id, guildId));
    return whole;
  });
  game.forgetServer(guildId);
  return changed;
}

function checked(settings: ServerSettings): ServerSettings {
  requireBetween('The turn clock, in seconds,', settings.turnSeconds, TURN_SECONDS.min, TURN_SECONDS.max);
  requireBetween('A season, in days,', settings.seasonDays, SEASON_DAYS.min, SEASON_DAYS.max);
  if (settings.channelIds.length <= MAX_CHANNELS) return settings;
  throw new Refusal(
    `The game can be kept to at most ${MAX_CHANNELS} channels. Name fewer, or let it be played anywhere.`,
  );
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
  if (ids.length > 0 && rest === '') return [...new Set(ids)];
  throw new Refusal(
    `${quotedText(rest || typed)} is not a channel. Type # and pick each one from Discord's list, or type "anywhere".`,
  );
}
