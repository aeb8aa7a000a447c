import { findById } from '../../engine/catalog.js';
import type { Terms } from '../../engine/descent/terms.js';
import { msg } from '../../language/message.js';
import { activeAccount } from '../characters/account.js';
import { activeCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { updateOf } from '../matches/kinds.js';
import { newLobby, openLobby } from '../matches/lobby.js';
import type { MatchUpdate } from '../matches/match.js';
import { whileFree } from '../matches/open.js';
import { partyFrom } from '../matches/party.js';
import { findMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { callParty } from './calls.js';
import { firstFloor, nextFloor, noteMatch, requireAdmitted } from './floors.js';
import { countWaiting, descentProgress, type LandingAim, lockRun, requireRoomToWait, requireWaiting } from './runs.js';

export function beginDescent(game: Game, caller: Caller, terms: Terms): Promise<MatchUpdate> {
  return whileFree(game, caller, async (tx, open) => {
    await requireOpenTo(game, caller, terms, tx);
    const { character, stacks } = await activeAccount(game, caller.userId, tx);
    const { runId, ...floor } = await firstFloor(tx, game, caller.guildId, terms, [{ seat: 0, character, stacks }]);
    const match = await open(floor);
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
 * staked without them. If the party is gathering already, that lobby is the answer. The others are called to `channelId`.
 */
export function goOn(
  game: Game,
  caller: Caller,
  aim: LandingAim,
  relicId: string | null,
  channelId: string | null,
): Promise<MatchUpdate> {
  return whileFree(game, caller, async (tx, open) => {
    const run = await lockRun(tx, aim.runId);
    const { closed, heroes, draft, ascension, week } = await requireWaiting(game, caller.userId, aim, tx);
    if (closed || !run) throw new Refusal(msg(`descent-closed.${closed ?? 'left-behind'}`), 'descent');
    const gathering = run.matchId === null ? null : await findMatch(tx, run.matchId);
    if (gathering && !gathering.endedAt) return updateOf(gathering);
    const relic = findById(draft, relicId);
    if (!relic && draft.length > 0) throw new Refusal(msg('descent-refused.no-relic'), 'descent');
    const party = await partyFrom(tx, game, heroes);
    const onward = {
      ...aim,
      heroes: await countWaiting(tx, run),
      relic: relic ? { id: relic.id, name: relic.name } : null,
    };
    const characters = party.map(({ character }) => character);
    const createState = () => newLobby(game.catalog, { kind: 'descent', ascension, week, onward }, null, characters);
    const hasCompany = onward.heroes > party.length;
    const match = await open(
      hasCompany ? { kind: 'lobby', createState } : await nextFloor(tx, game, run, party, relicId),
    );
    await noteMatch(tx, run.id, match.id);
    if (hasCompany) await callParty(tx, game, caller, run, match, channelId);
    return updateOf(match);
  });
}

async function requireOpenTo(game: Game, caller: Caller, { ascension, week }: Terms, db = game.db): Promise<void> {
  if (week !== null && !caller.guildId) throw new Refusal(msg('descent-refused.needs-server'), 'descent');
  const { unlocked, waiting } = await descentProgress(game, caller.userId, db);
  if (ascension < 0 || ascension > (week === null ? unlocked : 0)) {
    throw new Refusal(msg('descent-locked', { unlocked }), 'descent');
  }
  requireRoomToWait(waiting);
}
