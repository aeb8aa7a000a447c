import { and, asc, eq, getTableColumns, inArray, sql } from 'drizzle-orm';
import { characters, members, players } from '../../db/schema/index.js';
import { type CharacterClass, starterSlots } from '../../engine/character/class.js';
import { MAX_CUSTOM_FIGURE } from '../../engine/character/dial.js';
import type { BaseStats } from '../../engine/character/hero.js';
import { MAX_NAME_LENGTH, nameProblem, resolveName, searchKey, tidyName } from '../../engine/character/names.js';
import { msg } from '../../language/message.js';
import { recordDeeds } from '../deeds.js';
import { type Caller, type Game, transact } from '../game.js';
import { requireNoOpenMatch } from '../matches/seats.js';
import { NoCharacter, quotedText, Refusal, requireBetween } from '../refusal.js';
import { noteMember } from '../servers.js';
import { lockPlayers } from './lock.js';
import {
  charactersOf,
  deleteCharacter,
  findPlayer,
  insertCharacter,
  type StoredCharacter,
  updateCharacter,
  updatePlayer,
  withCharacter,
} from './store.js';

const MAX_CHARACTERS = 20;
export const MAX_FOUND = 15;

export interface NewCharacter extends Partial<BaseStats> {
  classId: string;
  name: string;
  /** How many characters the player had when the button was drawn, so a double click makes one. */
  had?: number;
}

export function createCharacter(game: Game, caller: Caller, wanted: NewCharacter): Promise<StoredCharacter> {
  const characterClass = classNamed(game, wanted.classId);
  const name = checkedName(wanted.name);
  const custom = customStats(wanted);
  return transact(game, caller, async (tx) => {
    const createdAt = new Date(game.now());
    await tx.insert(players).values({ id: caller.userId, createdAt }).onConflictDoNothing();
    const locked = await lockPlayers(tx, [caller.userId]);
    const others = await charactersOf(tx, caller.userId);
    if (wanted.had !== undefined && wanted.had !== others.length) {
      throw new Refusal('You have already made a character from that screen. Carry on from home.');
    }
    if (others.length >= MAX_CHARACTERS) {
      throw new Refusal(`You keep ${MAX_CHARACTERS} characters, the most allowed. Retire one first.`, 'characters');
    }
    const slots = starterSlots(characterClass, custom !== null);
    const values = { name, searchName: searchKey(name), classId: characterClass.id, custom, slots, createdAt };
    const character = await insertCharacter(locked, { ...values, playerId: caller.userId });
    await updatePlayer(locked, caller.userId, { activeCharacterId: character.id });
    const classesPlayed = new Set([...others, character].map(({ classId }) => classId)).size;
    await recordDeeds(locked, game, caller.userId, { 'classes-played': classesPlayed, level: 1 });
    await noteMember(tx, caller);
    return character;
  });
}

export async function listCharacters(game: Game, playerId: string) {
  const [player, all] = await Promise.all([findPlayer(game.db, playerId), charactersOf(game.db, playerId)]);
  return { characters: all, activeId: player?.activeCharacterId ?? null };
}

/** One of the player's characters, by its name or by `#id` as menus and autocomplete give it. */
export async function ownCharacter(game: Game, playerId: string, typed: string): Promise<StoredCharacter> {
  const all = await charactersOf(game.db, playerId);
  if (all.length === 0) throw new NoCharacter();
  const found = resolveName(
    all.map((character) => ({ id: `#${character.id}`, name: character.name, character })),
    typed,
  );
  if (found) return found.character;
  throw new Refusal(
    `${quotedText(typed)} does not single out one of your characters. Pick from the list.`,
    'characters',
  );
}

export async function switchCharacter(game: Game, caller: Caller, typed: string): Promise<StoredCharacter> {
  const { id } = await ownCharacter(game, caller.userId, typed);
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [caller.userId]);
    const character = await updateCharacter(locked, id);
    await updatePlayer(locked, caller.userId, { activeCharacterId: id });
    return character;
  });
}

export function renameCharacter(game: Game, caller: Caller, typed: string): Promise<StoredCharacter> {
  const name = checkedName(typed);
  return withCharacter(game, caller, (tx, { id }) => updateCharacter(tx, id, { name, searchName: searchKey(name) }));
}

export function retireCharacter(game: Game, caller: Caller, characterId: number): Promise<StoredCharacter> {
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [caller.userId]);
    const player = await findPlayer(tx, caller.userId);
    await requireNoOpenMatch(tx, caller.userId, msg('in-match.retire'));
    const retired = await deleteCharacter(locked, caller.userId, characterId);
    if (!retired) throw new Refusal('That character has already retired.', 'characters');
    if (player?.activeCharacterId === characterId) {
      const activeCharacterId = (await charactersOf(tx, caller.userId)).at(-1)?.id ?? null;
      await updatePlayer(locked, caller.userId, { activeCharacterId });
    }
    return retired;
  });
}

/** Searches the caller's characters and those of the server's players. Returns one too many when there are more. */
export function findCharacters(game: Game, caller: Caller, typed: string): Promise<StoredCharacter[]> {
  const key = searchKey(typed);
  if (key === '') throw new Refusal('Give some part of a name to look for.');
  const field = game.db
    .select({ id: members.playerId })
    .from(members)
    .where(eq(members.guildId, caller.guildId ?? ''))
    .union(game.db.select({ id: players.id }).from(players).where(eq(players.id, caller.userId)));
  // The database cannot fold text as `searchKey` does, so it is told how each title folds.
  const { items, achievements } = game.catalog;
  const titles = [...items, ...achievements].flatMap(({ title }) => (title ? [[title, searchKey(title)]] : []));
  const folded = sql`${JSON.stringify(Object.fromEntries(titles))}::text::jsonb ->> ${characters.title}`;
  const fullName = sql`${characters.searchName} || ' ' || coalesce(${folded}, lower(${characters.title}), '')`;
  return game.db
    .select(getTableColumns(characters))
    .from(characters)
    .where(and(inArray(characters.playerId, field), sql`strpos(${fullName}, ${key}) > 0`))
    .orderBy(asc(characters.searchName), asc(characters.id))
    .limit(MAX_FOUND + 1);
}

export function classNamed({ catalog }: Game, typed: string): CharacterClass {
  const found = resolveName(catalog.classes, typed);
  if (found) return found;
  const classes = catalog.classes.map(({ name }) => name).join(', ');
  throw new Refusal(`There is no class ${quotedText(typed)}. Choose one of: ${classes}.`);
}

export function checkedName(typed: string): string {
  const name = tidyName(typed);
  const problem = nameProblem(name);
  if (!problem) return name;
  const reasons = {
    empty: 'A name cannot be blank.',
    'too-long': `A name can have at most ${MAX_NAME_LENGTH} characters.`,
    'no-letter': 'A name needs at least one letter or digit.',
    'stacked-marks': 'That name stacks so many accents that it would spill over other lines.',
    link: 'That name looks like a web address.',
  };
  const why =
    problem.reason === 'symbol' ? `A name cannot hold ${shownSymbol(problem.symbol)}.` : reasons[problem.reason];
  throw new Refusal(`${why} Use letters of any script, digits, spaces and ' . , - and try again.`);
}

function shownSymbol(symbol: string): string {
  const code = `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const isVisible = /[\p{P}\p{S}\p{N}]/u.test(symbol);
  return isVisible ? `${quotedText(symbol)}, which may not show as plain text` : `the invisible character ${code}`;
}

export function customStats({ health, offense, defense }: Partial<BaseStats>): Partial<BaseStats> | null {
  const custom: Partial<BaseStats> = {};
  if (health !== undefined) custom.health = requireBetween('Health', health, 1, MAX_CUSTOM_FIGURE);
  if (offense !== undefined) custom.offense = requireBetween('Offense', offense, 1, MAX_CUSTOM_FIGURE);
  if (defense !== undefined) custom.defense = requireBetween('Defense', defense, 0, MAX_CUSTOM_FIGURE);
  return Object.keys(custom).length > 0 ? custom : null;
}
