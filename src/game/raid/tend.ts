import { and, eq, not } from 'drizzle-orm';
import { inTransaction, type Transaction } from '../../db/database.js';
import { raiders, raids } from '../../db/schema/index.js';
import { writeAll } from '../../db/writes.js';
import { SeededDice } from '../../engine/dice.js';
import { drawPrize, payFor } from '../../engine/matches/fight-match.js';
import { payOf } from '../../engine/raid/raid.js';
import { Claims } from '../characters/claims.js';
import { lockPlayers } from '../characters/lock.js';
import { findPlayer } from '../characters/store.js';
import { lockNextDue } from '../clock/due.js';
import type { Shards } from '../clock/shards.js';
import type { Game } from '../game.js';
import { award } from '../rewards.js';
import { type RaidUpdate, updateOfRaid } from './board.js';
import { caughtUp, REDRAW_MS, raiderIs, type StoredRaid, saveRaid } from './store.js';

const PAID_AT_ONCE = 25;
/** The prize is drawn as a boss's is. */
const PRIZE_WORTH = 300;

const isOwed = and(not(raiders.isPaid), not(raiders.isOut));

/** Sees to one raid that is due: its muster, its end, some of its pay. This is the only redraw of its board. */
export async function tendNextRaid(game: Game, shards: Shards, dueMs: number): Promise<RaidUpdate | null> {
  const tended = await inTransaction(game.db, async (tx) => {
    const due = await lockNextDue(tx, raids, raids.dueAt, shards, dueMs);
    if (!due) return null;
    const raid = await caughtUp(tx, due, dueMs);
    const owed = raid.outcome ? await owedIn(tx, raid) : [];
    const next = raid.outcome ? null : (raid.musterEndsAt ?? raid.endsAt);
    raid.drawnAt = new Date(game.now());
    // It stays due until it is seen to owe nobody, so a crash in the middle of paying loses nothing.
    await saveRaid(tx, raid, owed.length > 0 ? new Date(game.now() + REDRAW_MS) : next);
    return { raid, owed };
  });
  if (!tended) return null;
  // Players are locked before raids, so each is paid in a transaction of their own.
  for (const { playerId } of tended.owed) await inTransaction(game.db, (tx) => pay(tx, game, tended.raid, playerId));
  return updateOfRaid(game, tended.raid);
}

function owedIn(tx: Transaction, { id }: StoredRaid) {
  const { playerId, raidId } = raiders;
  return tx
    .select({ playerId })
    .from(raiders)
    .where(and(eq(raidId, id), isOwed))
    .limit(PAID_AT_ONCE);
}

/** It goes to the character that fought last, or if that has retired, to the active one. */
async function pay(tx: Transaction, game: Game, { id, outcome }: StoredRaid, playerId: string): Promise<void> {
  await lockPlayers(tx, [playerId]);
  const isTheirs = raiderIs(id, playerId);
  const [raider] = await tx.update(raiders).set({ isPaid: true }).where(and(isTheirs, isOwed)).returning();
  if (!raider || !outcome) return;
  const claims = new Claims(tx, game.catalog);
  const account =
    (await claims.accountOf(raider.characterId)) ??
    (await claims.accountOf((await findPlayer(tx, playerId))?.activeCharacterId ?? null));
  const { worth, hasPrize } = payOf(outcome, raider);
  if (!account || worth === 0) return;
  const { level } = account.character;
  const prize = hasPrize && drawPrize(game.catalog, level, PRIZE_WORTH, new SeededDice(game.newSeed()));
  const { name: _name, ...reward } = award(game, account, {
    matchId: null,
    reason: 'raid',
    ...payFor(level, worth),
    items: prize ? [prize] : [],
    enemiesDefeated: 0,
    deeds: { 'raids-won': Number(outcome === 'won') },
    sightings: [],
  });
  await writeAll(tx, claims.writes());
  await tx.update(raiders).set({ reward }).where(isTheirs);
}
