import { and, eq, ne } from 'drizzle-orm';
import { delvers } from '../../db/schema/index.js';
import { findById } from '../../engine/catalog.js';
import type { DescentPlan, Terms } from '../../engine/descent/terms.js';
import { msg } from '../../language/message.js';
import { activeAccount } from '../characters/account.js';
import { type Locked, lockPlayers } from '../characters/lock.js';
import { activeCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { updateOf } from '../matches/kinds.js';
import { newLobby, openLobby } from '../matches/lobby.js';
import type { MatchUpdate } from '../matches/match.js';
import { openMatch } from '../matches/open.js';
import { partyFrom } from '../matches/party.js';
import { alreadyInMatch, hasOpenMatch } from '../matches/seats.js';
import { findMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { firstFloor, nextFloor, noteMatch, requireAdmitted } from './floors.js';
import { isWaiting, type LandingAim, lockRun, progressOf, requireWaiting } from './runs.js';

export const MAX_WAITING_RUNS = 5;

export function beginDescent(game: Game, caller: Caller, terms: Terms): Promise<MatchUpdate> {
  return asCaller(game, caller, async (tx, seating) => {
    await requireOpenTo(game, caller, terms, tx);
    const { character, stacks } = await activeAccount(game, caller.userId, tx);
    const { runId, createState } = await firstFloor(tx, game, caller.guildId, terms, [{ seat: 0, character, stacks }]);
    const match = await openMatch(tx, game, { ...seating, kind: 'quest', createState });
    await noteMatch(tx, runId, match.id);
    return updateOf(match);
  });
}

export async function gatherDescent(game: Game, caller: Caller, terms: Terms): Promise<MatchUpdate> {
  requireAdmitted(game, terms, await activeCharacter(game, caller.userId));
  await requireOpenTo(game, caller, terms);
  return openLobby(game, caller, { kind: 'descent', ...terms }, null);
}

/**
 * Takes a relic and leaves a landing: at once for a lone player, and otherwise by a lobby, so that nobody's gold is
 * staked without them. If the party is gathering already, that lobby is the answer.
 */
export function goOn(game: Game, caller: Caller, aim: LandingAim, relicId: string | null): Promise<MatchUpdate> {
  return asCaller(game, caller, async (tx, seating) => {
    const run = await lockRun(tx, aim.runId);
    const { closed, heroes, draft, ascension, week } = await requireWaiting(game, caller.userId, aim, tx);
    if (closed || !run) throw new Refusal(msg(`descent-closed.${closed ?? 'left-behind'}`), 'descent');
    const gathering = run.matchId === null ? null : await findMatch(tx, run.matchId);
    if (gathering && !gathering.endedAt) return updateOf(gathering);
    const relic = findById(draft, relicId);
    if (!relic && draft.length > 0) throw new Refusal(msg('descent-refused.no-relic'), 'descent');
    const party = await partyFrom(
      tx,
      game,
      heroes.map(({ characterId }) => ({ seat: 0, characterId })),
    );
    const areThere = and(eq(delvers.descentId, run.id), eq(delvers.depth, run.depth), isWaiting);
    const others = await tx.$count(delvers, and(areThere, ne(delvers.playerId, caller.userId)));
    const onward = { ...aim, heroes: party.length + others, relic: relic ? { id: relic.id, name: relic.name } : null };
    const plan: DescentPlan = { kind: 'descent', ascension, week, onward };
    const lobby = newLobby(
      game.catalog,
      plan,
      null,
      party.map(({ character }) => character),
    );
    const match = await (others > 0
      ? openMatch(tx, game, { ...seating, kind: 'lobby', createState: () => lobby })
      : openMatch(tx, game, {
          ...seating,
          kind: 'quest',
          ...(await nextFloor(tx, game, run, party, relic?.id ?? null)),
        }));
    await noteMatch(tx, run.id, match.id);
    return updateOf(match);
  });
}

async function requireOpenTo(game: Game, caller: Caller, { ascension, week }: Terms, db = game.db): Promise<void> {
  if (week !== null && !caller.guildId) throw new Refusal(msg('descent-refused.needs-server'), 'descent');
  const { unlocked, waiting } = await progressOf(game, caller.userId, db);
  if (ascension < 0 || ascension > (week === null ? unlocked : 0)) {
    throw new Refusal(msg('descent-locked', { unlocked }), 'descent');
  }
  if (waiting.length >= MAX_WAITING_RUNS)
    throw new Refusal(msg('descent-too-many', { runs: waiting.length }), 'descent');
}

interface Seating {
  guildId: string | null;
  turnSeconds: number;
  playerIds: string[];
  callerId: string;
}

/** Runs a beginning with the caller locked, and free to take a seat. */
async function asCaller<T>(
  game: Game,
  caller: Caller,
  begin: (tx: Locked, seating: Seating) => Promise<T>,
): Promise<T> {
  const { guildId, userId } = caller;
  const { turnSeconds } = await game.settingsFor(guildId);
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [userId]);
    if (await hasOpenMatch(tx, userId)) throw alreadyInMatch();
    return begin(locked, { guildId, turnSeconds, playerIds: [userId], callerId: userId });
  });
}
