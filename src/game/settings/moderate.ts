import { and, eq } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { members } from '../../db/schema/index.js';
import { findById } from '../../engine/catalog.js';
import { searchKey } from '../../engine/character/names.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { msg } from '../../language/message.js';
import { suggestName } from '../../language/suggest-name.js';
import { lockPlayers } from '../characters/lock.js';
import { charactersOf, type StoredCharacter, updateCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { changeLocked } from '../matches/change.js';
import { updateOf } from '../matches/kinds.js';
import { type Match, type MatchUpdate, shown } from '../matches/match.js';
import { seatsOf } from '../matches/seats.js';
import { findOpenMatches, lockMatch, lockOpenMatches } from '../matches/store.js';
import { renameInMatches } from '../privacy/names.js';
import { redrawRaidsOf } from '../raid/store.js';
import { Refusal } from '../refusal.js';
import { renameFigures } from '../scene/privacy.js';
import { serverOf } from '../servers.js';

/** A match in another server is as good as none: a moderator may neither end it nor learn of it. */
export async function matchesToEnd(
  game: Game,
  caller: Caller,
  playerId: string,
): Promise<[ShownMatch, ...ShownMatch[]]> {
  const here = (await findOpenMatches(game.db, playerId)).filter(({ match }) => match.guildId === serverOf(caller));
  const [first, ...others] = here.map(({ match }) => match);
  if (!first) throw new Refusal(msg('moderate-no-match'));
  if (others.length === 0) await requireImpartial(game.db, caller, first);
  return [shown(first), ...others.map(shown)];
}

/** Ends a match with no winner: stakes go back, and nobody is rated. */
export function endMatch(game: Game, caller: Caller, matchId: number): Promise<MatchUpdate> {
  return transact(game, caller, async (tx) => {
    const match = await lockMatch(tx, matchId);
    if (match?.guildId !== serverOf(caller) || match.endedAt) throw new Refusal(msg('moderate-already-over'));
    await requireImpartial(tx, caller, match);
    await changeLocked(tx, game, match, ({ take }) => take({ kind: 'call-off' }));
    return updateOf(match);
  });
}

/** Otherwise a moderator who is losing could call it off, and keep the stake and the rating. */
async function requireImpartial(db: Database, { userId }: Caller, match: Match): Promise<void> {
  if (match.kind !== 'duel') return;
  const { wager, terms } = match.state;
  if (wager === 0 && terms.kind !== 'rated' && terms.kind !== 'tournament') return;
  if (!(await seatsOf(db, match.id)).some(({ playerId }) => playerId === userId)) return;
  throw new Refusal(msg('moderate-own-duel'), 'board');
}

/** Characters are the same in every server, so a moderator's say covers only those who have played in theirs. */
export async function charactersOfMember(game: Game, caller: Caller, playerId: string): Promise<StoredCharacter[]> {
  const isMember = await game.db.$count(
    members,
    and(eq(members.guildId, serverOf(caller)), eq(members.playerId, playerId)),
  );
  const owned = isMember ? await charactersOf(game.db, playerId) : [];
  if (owned.length === 0) throw new Refusal(msg('moderate-no-character'));
  return owned;
}

export interface NameReset {
  name: string;
  /** The open matches that show it. */
  updates: MatchUpdate[];
}

/** Gives a character a name from its class's list, in the records of its matches too. */
export async function resetName(game: Game, caller: Caller, playerId: string, characterId: number): Promise<NameReset> {
  const owned = await charactersOfMember(game, caller, playerId);
  const character = owned.find(({ id }) => id === characterId);
  if (!character) throw new Refusal(msg('moderate-retired'));
  const taken = owned.map(({ name }) => name);
  const name = suggestName(findById(game.catalog.classes, character.classId), playerId, taken);
  return transact(game, caller, async (tx) => {
    // With the player locked, no match can begin under the old name. Their matches come first, as in every lock order.
    await lockOpenMatches(tx, playerId);
    const locked = await lockPlayers(tx, [playerId]);
    const updates = await renameInMatches(tx, { playerId, characterIds: [characterId], isWholeSeat: false }, name);
    await updateCharacter(locked, characterId, { name, searchName: searchKey(name) });
    await renameFigures(tx, characterId, name);
    await redrawRaidsOf(tx, playerId);
    return { name, updates };
  });
}
