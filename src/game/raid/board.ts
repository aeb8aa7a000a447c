import { and, asc, desc, eq, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { characters, players, raiders, raids } from '../../db/schema/index.js';
import { dayNumberOf, endOfDayMs } from '../../engine/days.js';
import type { ShownRaid, Standing } from '../../engine/raid/chronicle.js';
import { sortiesHeld } from '../../engine/raid/raid.js';
import { msg } from '../../language/message.js';
import { isListed } from '../arena/removals.js';
import type { Board, Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { caughtUp, currentRaid, dayOfRaid, raiderIs, raidServerOf, type StoredRaid } from './store.js';

const LEADERS = 3;

export interface RaidUpdate {
  raid: ShownRaid;
  guildId: string;
  board: Board | null;
  version: number;
}

export async function lookAtRaid(game: Game, caller: Caller): Promise<RaidUpdate & { own: Standing }> {
  const raid = await caughtUp(game.db, await currentRaid(game.db, game, raidServerOf(caller)), game.now());
  return { ...(await updateOfRaid(game, raid)), own: await standingIn(game, raid, caller.userId) };
}

/** One of the server's raids, with everyone in it. */
export async function chronicleOf(game: Game, caller: Caller, number: number) {
  const isWanted = and(eq(raids.guildId, raidServerOf(caller)), sql`${raids.number} = ${number}::bigint`);
  const [stored] = await game.db.select().from(raids).where(isWanted);
  if (!stored) throw new Refusal(msg('raid-forgotten'), 'raid');
  const raid = await caughtUp(game.db, stored, game.now());
  return { raid: shownRaid(raid, await desertsIn(game, raid)), own: await standingIn(game, raid, caller.userId) };
}

export async function updateOfRaid(game: Game, raid: StoredRaid): Promise<RaidUpdate> {
  const leaders = await desertsIn(game, raid).limit(LEADERS);
  return { raid: shownRaid(raid, leaders), guildId: raid.guildId, board: raid.board, version: raid.version };
}

function shownRaid(raid: StoredRaid, named: ShownRaid['raiders']): ShownRaid {
  const { board: _board, musterEndsAt, endsAt, ...shown } = raid;
  return { ...shown, musterEndsAtMs: musterEndsAt?.getTime() ?? null, endsAtMs: endsAt.getTime(), raiders: named };
}

function desertsIn({ db }: Game, { id, guildId }: StoredRaid) {
  const { playerId, sorties, damage, support, broke, isSlayer } = raiders;
  const active = alias(characters, 'active');
  const name = sql<string | null>`coalesce(${characters.name}, ${active.name})`;
  return db
    .select({ playerId, name, sorties, damage, support, broke, isSlayer })
    .from(raiders)
    .innerJoin(players, eq(players.id, playerId))
    .leftJoin(characters, eq(characters.id, raiders.characterId))
    .leftJoin(active, eq(active.id, players.activeCharacterId))
    .where(and(eq(raiders.raidId, id), isListed(guildId, playerId)))
    .orderBy(desc(sql`${damage} + ${support}`), asc(playerId));
}

async function standingIn(game: Game, raid: StoredRaid, playerId: string): Promise<Standing> {
  const [own] = await game.db.select().from(raiders).where(raiderIs(raid.id, playerId));
  return {
    held: sortiesHeld(dayOfRaid(game, raid), own),
    refillAtMs: endOfDayMs(dayNumberOf(game.now())),
    isOwed: own !== undefined && !own.isPaid && own.damage + own.support > 0,
    reward: own?.reward ?? null,
  };
}
