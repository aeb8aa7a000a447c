import { and, asc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { characters, members, players } from '../../db/schema/index.js';
import { searchKey } from '../../engine/character/names.js';
import { ENGLISH } from '../../language/languages.js';
import { msg } from '../../language/message.js';
import { inLanguage } from '../../language/say.js';
import { allTitles } from '../../language/titles.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { requirePlayable, type StoredCharacter } from './store.js';

export const MAX_FOUND = 15;

/** By any part of a name and title, in English or the reader's language. Returns one too many when there are more. */
export function findCharacters(game: Game, caller: Caller, typed: string): Promise<StoredCharacter[]> {
  const key = searchKey(typed);
  if (key === '') throw new Refusal(msg('nothing-to-find'));
  const holdsKey = (titles: Map<string, string>) => {
    // The database cannot fold text as `searchKey` does, so it is told how each title folds.
    const folded = JSON.stringify(Object.fromEntries([...titles].map(([id, words]) => [id, searchKey(words)])));
    const storedAsWords = sql`case when strpos(${characters.title}, ':') = 0 then lower(${characters.title}) end`;
    const title = sql`coalesce(${folded}::text::jsonb ->> ${characters.title}, ${storedAsWords}, '')`;
    return sql`strpos(${characters.searchName} || ' ' || ${title}, ${key}) > 0`;
  };
  const inEnglish = inLanguage(ENGLISH, () => allTitles(game.catalog));
  return selectInSight(game, caller, sql`(${holdsKey(allTitles(game.catalog))} or ${holdsKey(inEnglish)})`)
    .orderBy(asc(characters.searchName), asc(characters.id))
    .limit(MAX_FOUND + 1);
}

export async function foundCharacter(game: Game, caller: Caller, id: number): Promise<StoredCharacter> {
  const [found] = Number.isSafeInteger(id) ? await selectInSight(game, caller, eq(characters.id, id)) : [];
  if (!found) throw new Refusal(msg('character-gone'), 'characters');
  return requirePlayable(game, found);
}

/** Among the caller's own characters, and those of the server's players. */
function selectInSight({ db }: Game, { guildId, userId }: Caller, which: SQL) {
  const field = db
    .select({ id: members.playerId })
    .from(members)
    .where(eq(members.guildId, guildId ?? ''))
    .union(db.select({ id: players.id }).from(players).where(eq(players.id, userId)));
  return db
    .select()
    .from(characters)
    .where(and(inArray(characters.playerId, field), which));
}
