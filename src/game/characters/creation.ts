import { type CharacterClass, starterSlots } from '../../engine/character/class.js';
import { MAX_CUSTOM_FIGURE } from '../../engine/character/dial.js';
import { BASE_STATS, type BaseStats } from '../../engine/character/hero.js';
import { MAX_NAME_LENGTH, type NameProblem, nameProblem, searchKey, tidyName } from '../../engine/character/names.js';
import { type Message, msg, series } from '../../language/message.js';
import { resolveName } from '../../language/search.js';
import { recordDeeds } from '../deeds.js';
import { type Caller, type Game, transact } from '../game.js';
import { quoted, Refusal, requireBetween } from '../refusal.js';
import { noteMember } from '../servers.js';
import { charactersOf, enrolPlayer, insertCharacter, type StoredCharacter, updatePlayer } from './store.js';

const MAX_CHARACTERS = 20;

type GivenStats = Partial<Record<keyof BaseStats, number | null>>;

export interface NewCharacter extends GivenStats {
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
    const locked = await enrolPlayer(tx, game, caller.userId);
    const others = await charactersOf(tx, caller.userId);
    if (wanted.had !== undefined && wanted.had !== others.length) {
      throw new Refusal(msg('already-created'));
    }
    if (others.length >= MAX_CHARACTERS) {
      throw new Refusal(msg('too-many-characters', { max: MAX_CHARACTERS }), 'characters');
    }
    const slots = starterSlots(characterClass, custom !== null);
    const values = { name, searchName: searchKey(name), classId: characterClass.id, custom, slots, createdAt };
    const character = await insertCharacter(locked, { ...values, playerId: caller.userId });
    await updatePlayer(locked, caller.userId, { activeCharacterId: character.id });
    const classesPlayed = new Set([...others, character].filter((one) => !one.custom).map(({ classId }) => classId))
      .size;
    await recordDeeds(locked, game, character, { 'classes-played': classesPlayed, level: 1 });
    await noteMember(tx, caller);
    return character;
  });
}

export function classNamed({ catalog }: Game, typed: string): CharacterClass {
  const found = resolveName(catalog.classes, typed);
  if (found) return found;
  throw new Refusal(msg('no-such-class', { typed: quoted(typed), classes: series(catalog.classes) }));
}

export function checkedName(typed: string): string {
  const name = tidyName(typed);
  const problem = nameProblem(name);
  if (problem) throw new Refusal(msg('bad-name', { why: reasonFor(problem) }));
  return name;
}

function reasonFor(problem: NameProblem): Message {
  if (problem.reason !== 'symbol') return msg(`bad-name.${problem.reason}`, { max: MAX_NAME_LENGTH });
  const { symbol } = problem;
  if (/[\p{P}\p{S}\p{N}]/u.test(symbol)) return msg('bad-name.symbol', { symbol: quoted(symbol) });
  return msg('bad-name.invisible', { code: `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}` });
}

/** `null` when no figure is given, which makes a standard character. */
export function customStats(given: GivenStats): Partial<BaseStats> | null {
  const custom: Partial<BaseStats> = {};
  for (const stat of BASE_STATS) {
    const figure = given[stat] ?? null;
    if (figure === null) continue;
    custom[stat] = requireBetween(msg(`custom-figure.${stat}`), figure, stat === 'defense' ? 0 : 1, MAX_CUSTOM_FIGURE);
  }
  return Object.keys(custom).length > 0 ? custom : null;
}
