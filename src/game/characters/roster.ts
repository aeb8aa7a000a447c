import type { Database } from '../../db/database.js';
import { searchKey } from '../../engine/character/names.js';
import { isHero } from '../../engine/combat/state.js';
import { msg } from '../../language/message.js';
import { meaningsOf } from '../../language/search.js';
import { titledName } from '../../language/titles.js';
import { type Caller, type Game, transact } from '../game.js';
import { requireNoOpenMatch } from '../matches/seats.js';
import { findSlowDuels } from '../matches/store.js';
import { NoCharacter, quoted, Refusal } from '../refusal.js';
import { checkedName } from './creation.js';
import { lockPlayers } from './lock.js';
import {
  activeCharacter,
  charactersOf,
  deleteCharacter,
  findCharacter,
  findPlayer,
  type StoredCharacter,
  updateCharacter,
  updatePlayer,
} from './store.js';

export async function listCharacters(game: Game, playerId: string) {
  const [player, all] = await Promise.all([findPlayer(game.db, playerId), charactersOf(game.db, playerId)]);
  return { characters: all, activeId: player?.activeCharacterId ?? null };
}

/** The player's characters that a name, with or without its title, fits best. Menus and autocomplete give `#id`. */
export async function charactersCalled(
  game: Game,
  playerId: string,
  typed: string,
): Promise<[StoredCharacter, ...StoredCharacter[]]> {
  const all = await charactersOf(game.db, playerId);
  if (all.length === 0) throw new NoCharacter();
  const names = all.flatMap((one) =>
    [one.name, titledName(game.catalog, one)].map((name) => ({ id: `#${one.id}`, name, one })),
  );
  const [first, ...others] = new Set(meaningsOf(names, typed).map(({ one }) => one));
  if (!first) throw notSingledOut(typed);
  return [first, ...others];
}

export async function ownCharacter(game: Game, playerId: string, typed: string): Promise<StoredCharacter> {
  const [meant, other] = await charactersCalled(game, playerId, typed);
  if (other) throw notSingledOut(typed);
  return meant;
}

function notSingledOut(typed: string): Refusal {
  return new Refusal(msg('no-such-character', { typed: quoted(typed) }), 'characters');
}

/** The player's character that a screen showed, active or not. With no id it is the active one. */
export async function shownCharacter(
  game: Game,
  playerId: string,
  shownId: number | null,
  db: Database = game.db,
): Promise<StoredCharacter> {
  if (shownId === null) return activeCharacter(game, playerId, db);
  const character = await findCharacter(db, shownId);
  if (character?.playerId !== playerId) throw new Refusal(msg('character-gone'), 'characters');
  return character;
}

export function switchCharacter(game: Game, caller: Caller, characterId: number): Promise<StoredCharacter> {
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [caller.userId]);
    const { id } = await shownCharacter(game, caller.userId, characterId, tx);
    await updatePlayer(locked, caller.userId, { activeCharacterId: id });
    return updateCharacter(locked, id);
  });
}

export function renameCharacter(
  game: Game,
  caller: Caller,
  typed: string,
  shownId: number | null,
): Promise<StoredCharacter> {
  const name = checkedName(typed);
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [caller.userId]);
    const { id } = await shownCharacter(game, caller.userId, shownId, tx);
    return updateCharacter(locked, id, { name, searchName: searchKey(name) });
  });
}

export function retireCharacter(game: Game, caller: Caller, characterId: number): Promise<StoredCharacter> {
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [caller.userId]);
    const player = await findPlayer(tx, caller.userId);
    await requireNoOpenMatch(tx, caller.userId, msg('in-match.retire'));
    await requireNoSlowDuel(tx, caller.userId, characterId);
    const retired = await deleteCharacter(locked, caller.userId, characterId);
    if (!retired) throw new Refusal(msg('character-gone'), 'characters');
    if (player?.activeCharacterId === characterId) {
      const activeCharacterId = (await charactersOf(tx, caller.userId)).at(-1)?.id ?? null;
      await updatePlayer(locked, caller.userId, { activeCharacterId });
    }
    return retired;
  });
}

/** Its stake and its winnings would have nowhere to go. */
async function requireNoSlowDuel(db: Database, playerId: string, characterId: number): Promise<void> {
  for (const { match } of await findSlowDuels(db, playerId)) {
    const duellists = match.kind === 'duel' ? match.state.fight.fighters.filter(isHero) : [];
    if (duellists.some(({ kit }) => kit.characterId === characterId)) {
      throw new Refusal(msg('slow-refusal.retire', { match: String(match.id) }), 'slow-duels', 'characters');
    }
  }
}
