import type { Database } from '../../db/database.js';
import { type DescentPlan, STRAGGLER_MS } from '../../engine/descent/terms.js';
import { msg } from '../../language/message.js';
import { withdrawCalls } from '../calls/calls.js';
import type { Locked } from '../characters/lock.js';
import { activeCharacter, type StoredCharacter } from '../characters/store.js';
import type { Game } from '../game.js';
import type { Match } from '../matches/match.js';
import { type PartyMember, partyFrom } from '../matches/party.js';
import { Refusal } from '../refusal.js';
import { type FloorBeginning, firstFloor, nextFloor, noteMatch, requireAdmitted } from './floors.js';
import { countWaiting, lockRun, requireRoomToWait, requireWaiting, waitingRuns } from './runs.js';

/** Whom a player brings to a lobby: to a new run their active character, and from a landing those who wait on it. */
export async function delversOf(
  db: Database,
  game: Game,
  playerId: string,
  plan: DescentPlan,
): Promise<StoredCharacter[]> {
  if (!plan.onward) {
    requireRoomToWait(await waitingRuns(game, playerId, db));
    return [requireAdmitted(game, plan, await activeCharacter(game, playerId, db))];
  }
  const { heroes } = await requireWaiting(game, playerId, plan.onward, db);
  return (await partyFrom(db, game, heroes)).map(({ character }) => character);
}

/** The floor that a lobby sets out on. */
export async function floorFor(
  tx: Locked,
  game: Game,
  lobby: Match,
  plan: DescentPlan,
  party: PartyMember[],
): Promise<FloorBeginning> {
  const floor = await (plan.onward
    ? leaveLanding(tx, game, lobby, plan.onward, party)
    : firstFloor(tx, game, lobby.guildId, plan, party));
  await noteMatch(tx, floor.runId, lobby.id);
  return floor;
}

async function leaveLanding(
  tx: Locked,
  game: Game,
  lobby: Match,
  { runId, relic }: NonNullable<DescentPlan['onward']>,
  party: PartyMember[],
): Promise<FloorBeginning> {
  const run = await lockRun(tx, runId);
  if (!run) throw new Refusal(msg('descent-refused.not-waiting'), 'descent');
  const waitMs = lobby.createdAt.getTime() + STRAGGLER_MS - game.now();
  // Counted afresh, since someone who has banked or retired is no straggler.
  if (waitMs > 0 && party.length < (await countWaiting(tx, run))) {
    throw new Refusal(msg('descent-stragglers', { seconds: Math.ceil(waitMs / 1000) }), 'board');
  }
  await withdrawCalls(tx, `match ${lobby.id}`);
  return nextFloor(tx, game, run, party, relic?.id ?? null);
}
