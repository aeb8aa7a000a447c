import type { Database } from '../../db/database.js';
import type { Catalog } from '../../engine/catalog.js';
import {
  MAX_CHALLENGE_TEXT,
  MAX_DIFFICULTY,
  MAX_FORM_TEXT,
  MAX_REASON,
  MAX_SITUATION_DICE,
} from '../../engine/challenge/challenge.js';
import { bestTrait, contestTrait, madeUpNpc, type Npc } from '../../engine/challenge/npc.js';
import { type Roller, rollerOf } from '../../engine/challenge/pool.js';
import { passes } from '../../engine/challenge/roll.js';
import { type Attempt, attempt, drawTrial, type Trial } from '../../engine/challenge/trial.js';
import { searchKey } from '../../engine/character/names.js';
import { isTrait, MAX_NPC_TRAIT, TRAITS, type Trait } from '../../engine/character/traits.js';
import { type Dice, SeededDice } from '../../engine/dice.js';
import type { Achievement } from '../../engine/goals/achievements.js';
import { msg, series } from '../../language/message.js';
import { meaningsOf, whollyNamed } from '../../language/search.js';
import { findAccount } from '../characters/account.js';
import { checkedName } from '../characters/creation.js';
import { type StoredCharacter, withCharacter } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import { quoted, Refusal, requireBetween, requireNamed } from '../refusal.js';
import { checkedText } from '../typed-text.js';

export const DEFAULT_DIFFICULTY = 2;
export const DEFAULT_NPC_LEVEL = 2;

/** A challenge as a player words it. With nothing given, one is drawn. */
export interface Wish {
  trait?: string | null;
  difficulty?: number | null;
  description?: string | null;
  success?: string | null;
  failure?: string | null;
  npc?: string | null;
  level?: number | null;
  dice?: number | null;
  reason?: string | null;
}

export function isBlank(wish: Wish): boolean {
  return Object.values(wish).every((value) => value === null || value === undefined);
}

/** Draws a challenge and rolls it, for no gold, experience or item. Passing it counts towards achievements. */
export async function rollDrawn(game: Game, caller: Caller): Promise<Attempt & { achievements: Achievement[] }> {
  const catalog = await game.catalogFor(caller.guildId);
  return withCharacter(game, caller, async (tx, character) => {
    const roller = await rollerFor(tx, game, character);
    const rolled = attempt(drawnTrial(game, catalog, roller), roller, freshDice(game));
    const counts = passes(rolled.roll);
    return {
      ...rolled,
      achievements: counts ? await recordDeeds(tx, game, character, { 'challenges-won': 1 }) : [],
    };
  });
}

export async function rollerFor(db: Database, { catalog }: Game, character: StoredCharacter): Promise<Roller> {
  return rollerOf(catalog, character, (await findAccount(db, catalog, character.id))?.stacks ?? []);
}

export function freshDice(game: Game): Dice {
  return new SeededDice(game.newSeed());
}

interface Purpose {
  isGroup: boolean;
  /** It is not to be drawn, even if the wish is blank. */
  isOwn: boolean;
  /** The wish's non-player character is the roller, not the opponent. */
  npcRolls: boolean;
}

/** `catalog` is the server's. What the wish leaves out is filled in to suit the roller. */
export function trialFor(game: Game, catalog: Catalog, wish: Wish, roller: Roller, purpose: Purpose): Trial {
  const { dice, reason, ...subject } = wish;
  const situation = situationOf(wish);
  if (isBlank(subject) && !purpose.isOwn) return { ...drawnTrial(game, catalog, roller), situation };
  const known = knownNpc(catalog, wish);
  const trait = searchKey(wish.trait ?? (known ? contestTrait(known) : bestTrait(roller.traits)));
  if (!isTrait(trait)) {
    const traits = series(TRAITS.map((one) => msg(`trait.${one}`)));
    throw new Refusal(msg('challenge-unknown-trait', { typed: quoted(trait), traits }));
  }
  const npc = npcFor(wish, known, trait);
  if (npc && typeof wish.difficulty === 'number' && !purpose.npcRolls) {
    throw new Refusal(msg('challenge-contest-difficulty', { npc }));
  }
  return {
    trait,
    isAnyTrait: purpose.isGroup && !wish.trait && !npc,
    difficulty: requireBetween(msg('challenge-difficulty'), wish.difficulty ?? DEFAULT_DIFFICULTY, 1, MAX_DIFFICULTY),
    ...textsOf(wish),
    ...(purpose.npcRolls ? { roller: npc } : { npc }),
    situation,
  };
}

export function textsOf(wish: Wish, isFromForm = false): Pick<Trial, 'description' | 'success' | 'failure'> {
  const checked = (what: 'description' | 'success' | 'failure') =>
    checkedText(msg(`text-name.${what}`), wish[what], isFromForm ? MAX_FORM_TEXT : MAX_CHALLENGE_TEXT, isFromForm);
  return { description: checked('description'), success: checked('success'), failure: checked('failure') };
}

function situationOf(wish: Wish): Trial['situation'] {
  const reason = checkedText(msg('text-name.reason'), wish.reason, MAX_REASON);
  if (reason && !wish.dice) throw new Refusal(msg('challenge-reason-without-dice'));
  if (!wish.dice) return undefined;
  return { dice: requireBetween(msg('text-name.dice'), wish.dice, -MAX_SITUATION_DICE, MAX_SITUATION_DICE), reason };
}

/** With a level, part of a name is not enough: the game master is more likely making someone up. */
function knownNpc({ characters }: Catalog, { npc, level }: Wish): Npc | undefined {
  if (typeof npc !== 'string') return undefined;
  if (typeof level === 'number') return whollyNamed(characters, npc)[0];
  return meaningsOf(characters, npc).length > 0 ? requireNamed(characters, npc, 'character') : undefined;
}

function npcFor({ npc, level }: Wish, known: Npc | undefined, trait: Trait): Npc | undefined {
  if (typeof npc !== 'string') {
    if (typeof level === 'number') throw new Refusal(msg('challenge-level-without-npc'));
    return undefined;
  }
  const usual = known ? (known.traits[trait] ?? 0) : DEFAULT_NPC_LEVEL;
  const traits = { [trait]: requireBetween(msg('text-name.level'), level ?? usual, 0, MAX_NPC_TRAIT) };
  return { ...(known ?? madeUpNpc(checkedName(npc))), traits };
}

function drawnTrial(game: Game, catalog: Catalog, roller: Roller): Trial {
  const usual = new Set(game.catalog.challenges.map(({ id }) => id));
  const base = catalog.challenges.filter(({ id }) => usual.has(id));
  const own = catalog.challenges.filter(({ id }) => !usual.has(id));
  const trial = drawTrial(base, own, roller, freshDice(game));
  if (!trial) throw new Refusal(msg('challenge-none-to-draw'));
  return trial;
}
