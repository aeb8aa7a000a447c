import { and, desc, eq, isNotNull, ne } from 'drizzle-orm';
import { matches, seats } from '../../db/schema/index.js';
import { dailyIn, isRehearsal, type ShownMatch } from '../../engine/matches/match.js';
import { dayOf } from '../../engine/quest/daily.js';
import { diceFlawsIn } from '../../engine/records/dice-flaws.js';
import { d20sOf, type Luck, luckOf } from '../../engine/records/luck.js';
import { type MatchRecord, recordOf } from '../../engine/records/record.js';
import { framesOf, type Replay } from '../../engine/records/replay.js';
import { msg } from '../../language/message.js';
import { RECORD_LIFE_DAYS } from '../clock/prune.js';
import type { Caller, Game } from '../game.js';
import { shown } from '../matches/match.js';
import { seatsOf } from '../matches/seats.js';
import { stepsOf } from '../matches/steps.js';
import { asMatch, findMatch } from '../matches/store.js';
import { upgradeStep } from '../matches/upgrade/step.js';
import { Refusal } from '../refusal.js';
import { rulesFlawIn } from './play-again.js';

const LISTED_MATCHES = 25;
const LUCK_MATCHES = 100;

/** A finished match of the caller's own, or of this server. An open one has secrets, so nothing of it is given. */
export async function replayOf({ db, now }: Game, { userId, guildId }: Caller, matchId: number): Promise<Replay> {
  const match = await findMatch(db, matchId);
  const isHere = match !== null && guildId !== null && match.guildId === guildId;
  const isOwn = (await seatsOf(db, matchId)).some(({ playerId }) => playerId === userId);
  if (!match || !((isHere && !isRehearsal(match)) || isOwn)) {
    throw new Refusal(msg('replay-none-here', { days: RECORD_LIFE_DAYS }));
  }
  if (!match.endedAt) throw new Refusal(msg('replay-still-playing'), 'board');
  if (match.kind === 'lobby') throw new Refusal(msg('replay-never-set-out'));
  if (!isOwn && dailyIn(shown(match))?.day === dayOf(now())) throw new Refusal(msg('daily-spoiler'), 'daily');
  const steps = (await stepsOf(db, [matchId])).get(matchId) ?? [];
  return { match: { ...shown(match), seed: match.seed }, rollCount: match.rollCount, steps: steps.map(upgradeStep) };
}

/** A match's record file, and whether it passes what `dicehold verify` checks. */
export function checkedRecordOf(replay: Replay): { record: MatchRecord; isSound: boolean } {
  const record = recordOf(replay);
  return { record, isSound: diceFlawsIn(record).length === 0 && (record.format === 1 || !rulesFlawIn(record)) };
}

/** The player's latest finished matches, the last to end first. */
export async function finishedMatchesOf(
  { db }: Game,
  playerId: string,
  limit = LISTED_MATCHES,
): Promise<{ match: ShownMatch; seat: number }[]> {
  const rows = await db
    .select({ row: matches, seat: seats.seat })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(and(eq(seats.playerId, playerId), isNotNull(matches.endedAt), ne(matches.kind, 'lobby')))
    .orderBy(desc(matches.endedAt), desc(seats.matchId), desc(seats.seat))
    .limit(limit);
  // Someone who left a lobby and came back has had two seats in it, and played from the later.
  const played = rows.filter(({ row }, index) => row.id !== rows[index - 1]?.row.id);
  return played.map(({ row, seat }) => ({ match: shown(asMatch(row)), seat }));
}

export async function recentLuckOf(game: Game, playerId: string): Promise<{ luck: Luck | null; matches: number }> {
  const played = await finishedMatchesOf(game, playerId, LUCK_MATCHES);
  const ids = played.map(({ match }) => match.id);
  const records = await stepsOf(game.db, ids);
  const d20s = played.flatMap(({ match, seat }) =>
    d20sOf(framesOf({ match, steps: (records.get(match.id) ?? []).map(upgradeStep) }), seat),
  );
  return { luck: luckOf(d20s), matches: played.length };
}
