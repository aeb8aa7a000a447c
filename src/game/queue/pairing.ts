import { and, eq, getTableColumns, gt, inArray, isNull, sql } from 'drizzle-orm';
import { type Database, inTransaction } from '../../db/database.js';
import { characters, queueEntries } from '../../db/schema/index.js';
import type { Pair } from '../../engine/arena/duel.js';
import { rivalsFor, type Seeker } from '../../engine/arena/queue.js';
import { beginDuel, type DuelOpening } from '../arena/begin.js';
import { hasSlowRoom } from '../arena/entry.js';
import { isListed } from '../arena/removals.js';
import { openSeason } from '../arena/seasons.js';
import { type Locked, lockPlayers } from '../characters/lock.js';
import { findCharacter } from '../characters/store.js';
import type { Game } from '../game.js';
import { hasCompany, updateOf } from '../matches/kinds.js';
import type { MatchUpdate } from '../matches/match.js';
import { findOpenMatch, findSlowDuels } from '../matches/store.js';
import { askToConfirm, type Entry, type EntryKey, findEntry, removeEntry } from './entries.js';

/** A friendly duel is not looked at, or one played in between would clear the way for a rematch. */
const LAST_OPPONENT = sql<string | null>`(
  select opponent_id from duel_results last
  where (last.player_id, last.guild_id) = (queue_entries.player_id, queue_entries.guild_id) and last.kind = 'rated'
  order by last.at desc, last.match_id desc limit 1)`;

export type Footing = Pick<DuelOpening, 'terms' | 'turnSeconds'>;

/** Pairs a waiting player if anyone fits. A slow duel begins at once, and is returned. `presentId` needs no call. */
export async function seek(game: Game, key: EntryKey, presentId?: string): Promise<MatchUpdate | null> {
  const waiting = await waitingIn(game, key);
  const own = waiting.find(({ playerId }) => playerId === key.playerId);
  const others = waiting.filter((one) => one !== own);
  for (const rival of own ? rivalsFor(key.pace, own, others) : []) {
    if (!(await mayMeet(game.db, [rival, key]))) continue;
    const footing = key.pace === 'slow' ? await footingIn(game, key.guildId) : null;
    const paired = await inTransaction(game.db, async (tx) => {
      const locked = await lockPlayers(tx, [key.playerId, rival.playerId]);
      const [first, second] = [await findEntry(tx, rival), await findEntry(tx, key)];
      if (!first || !second || first.confirmBy || second.confirmBy || !(await mayMeet(tx, [first, second])))
        return null;
      if (footing) return { duel: await beginQueued(locked, game, [first, second], footing, presentId) };
      await askToConfirm(locked, game, [first, second], presentId);
      return { duel: null };
    });
    if (paired) return paired.duel;
  }
  return null;
}

/** Not inside a transaction. */
export async function footingIn(game: Game, guildId: string): Promise<Footing> {
  const { turnSeconds } = await game.settingsFor(guildId);
  return { turnSeconds, terms: { kind: 'rated', season: await openSeason(game, guildId) } };
}

/** An ordinary rated duel in every way, so it is worth no more than one by invitation. */
export async function beginQueued(tx: Locked, game: Game, pair: Pair<Entry>, footing: Footing, callerId?: string) {
  const [first, second] = [await findCharacter(tx, pair[0].characterId), await findCharacter(tx, pair[1].characterId)];
  if (!first || !second) throw new Error('A place in the queue outlived its character');
  for (const entry of pair) await removeEntry(tx, entry);
  const [{ guildId, pace }, channelIds] = [pair[0], pair.map(({ channelId }) => channelId)];
  return updateOf(
    await beginDuel(tx, game, { ...footing, guildId, pace, channelIds, callerId, duellists: [first, second] }),
  );
}

async function waitingIn(game: Game, { guildId, pace }: EntryKey): Promise<(Entry & Seeker)[]> {
  const classIds = game.catalog.classes.map(({ id }) => id);
  const rows = await game.db
    .select({ ...getTableColumns(queueEntries), lastOpponentId: LAST_OPPONENT })
    .from(queueEntries)
    .innerJoin(characters, eq(characters.id, queueEntries.characterId))
    .where(
      and(
        eq(queueEntries.guildId, guildId),
        eq(queueEntries.pace, pace),
        isNull(queueEntries.confirmBy),
        gt(queueEntries.deadline, new Date(game.now())),
        inArray(characters.classId, classIds),
        isListed(guildId, queueEntries.playerId),
      ),
    );
  return rows.map((row) => ({ ...row, waitedMs: game.now() - row.joinedAt.getTime() }));
}

/** Live, neither is playing with other people. Slow, both have room, and they have no slow duel together already. */
async function mayMeet(db: Database, pair: Pair<EntryKey>): Promise<boolean> {
  const matchIds: number[] = [];
  for (const { pace, playerId } of pair) {
    if (pace === 'live') {
      const seated = await findOpenMatch(db, playerId);
      if (seated && hasCompany(seated.match)) return false;
    } else {
      if (!(await hasSlowRoom(db, playerId))) return false;
      matchIds.push(...(await findSlowDuels(db, playerId)).map(({ match }) => match.id));
    }
  }
  return new Set(matchIds).size === matchIds.length;
}
