import { and, asc, eq, gt, inArray } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { matches, seats, steps } from '../../db/schema/index.js';
import { isHero } from '../../engine/combat/state.js';
import type { Step } from '../../engine/matches/match.js';
import { type Namesake, renameInState } from '../../engine/matches/rename.js';
import { updateOf } from '../matches/kinds.js';
import type { MatchUpdate } from '../matches/match.js';
import { packedColumns, unpack } from '../matches/packed.js';
import { asMatch } from '../matches/store.js';
import { splitState } from '../matches/stored-state.js';

const BATCH = 100;

export interface Renamed {
  playerId: string;
  characterIds: number[];
  /** Also the characters that the player has since retired. */
  isWholeSeat: boolean;
}

/** Changes a name in every match that a player has sat in, and returns those still open. */
export async function renameInMatches(tx: Transaction, renamed: Renamed, newName: string): Promise<MatchUpdate[]> {
  const { playerId, characterIds, isWholeSeat } = renamed;
  const satIn = await tx.select().from(seats).where(eq(seats.playerId, playerId));
  const theirs = inArray(matches.id, tx.select({ id: seats.matchId }).from(seats).where(eq(seats.playerId, playerId)));
  const open: MatchUpdate[] = [];
  for (let afterId: number | undefined = 0; afterId !== undefined; ) {
    const rows: (typeof matches.$inferSelect)[] = await tx
      .select()
      .from(matches)
      .where(and(theirs, gt(matches.id, afterId)))
      .orderBy(asc(matches.id))
      .limit(BATCH)
      .for('no key update');
    for (const row of rows) {
      const own = satIn.flatMap(({ matchId, seat }) => (isWholeSeat && matchId === row.id ? seat : []));
      const match = await renameInMatch(tx, row, { seats: own, characterIds }, newName);
      if (match && !match.endedAt) open.push(updateOf(match));
    }
    afterId = rows[BATCH - 1]?.id;
  }
  return open;
}

/** `null` if the match does not hold the name. */
async function renameInMatch(tx: Transaction, row: typeof matches.$inferSelect, whose: Namesake, newName: string) {
  const match = asMatch(row);
  // A kit that a move brought in stands under no seat, so it is known by its character.
  const seated = match.kind === 'duel' ? match.state.fight.fighters.filter(isHero) : [];
  const theirs = seated.flatMap(({ seat, kit }) => (whose.seats.some((own) => own === seat) && kit.characterId) || []);
  const who = { ...whose, characterIds: [...whose.characterIds, ...theirs] };
  if (!renameInState(match.state, who, newName)) return null;
  const renameIn = ({ start, inputs }: Step) =>
    [start, inputs].map((part) => renameInState(part, who, newName)).includes(true);

  const stored = splitState(match.state);
  const record = row.packed && unpack(row.packed).steps;
  record?.forEach(renameIn);
  const columns = record ? await packedColumns({ ...stored, steps: record }) : stored;
  // A move that was worked out before this must not write the old name back.
  match.version++;
  await tx
    .update(matches)
    .set({ ...columns, format: match.format, version: match.version })
    .where(eq(matches.id, match.id));
  const isOfMatch = eq(steps.matchId, match.id);
  for (const { version, step } of record ? [] : await tx.select().from(steps).where(isOfMatch)) {
    if (renameIn(step))
      await tx
        .update(steps)
        .set({ step })
        .where(and(isOfMatch, eq(steps.version, version)));
  }
  return match;
}
