import type { Database } from '../../db/database.js';
import type { Catalog } from '../../engine/catalog.js';
import { MAX_CHALLENGE_TEXT, MAX_DIFFICULTY } from '../../engine/challenge/challenge.js';
import { bestTrait, contestTrait } from '../../engine/challenge/npc.js';
import { type Roller, rollerOf } from '../../engine/challenge/pool.js';
import { passes } from '../../engine/challenge/roll.js';
import { type Attempt, attempt, drawTrial, type Trial } from '../../engine/challenge/trial.js';
import { searchKey } from '../../engine/character/names.js';
import { isTrait, TRAITS } from '../../engine/character/traits.js';
import { type Dice, SeededDice } from '../../engine/dice.js';
import type { Achievement } from '../../engine/goals/achievements.js';
import { msg, series } from '../../language/message.js';
import { findAccount } from '../characters/account.js';
import { type StoredCharacter, withCharacter } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import { quoted, Refusal, requireBetween, requireNamed } from '../refusal.js';

export const DEFAULT_DIFFICULTY = 2;

/** A challenge as a player words it. With nothing given, one is drawn. */
export interface Wish {
  trait?: string | null;
  difficulty?: number | null;
  description?: string | null;
  success?: string | null;
  failure?: string | null;
  npc?: string | null;
}

export function isBlank(wish: Wish): boolean {
  return Object.values(wish).every((value) => value === null || value === undefined);
}

/** Rolls at once, for no gold, experience or item. Only a drawn challenge counts towards achievements. */
export async function rollTrial(
  game: Game,
  caller: Caller,
  wish: Wish,
): Promise<Attempt & { achievements: Achievement[] }> {
  const catalog = await game.catalogFor(caller.guildId);
  return withCharacter(game, caller, async (tx, character) => {
    const roller = await rollerFor(tx, game, character);
    const rolled = attempt(trialFor(game, catalog, wish, roller), roller, freshDice(game));
    const counts = isBlank(wish) && passes(rolled.roll);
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

/** `catalog` is the server's. What the wish leaves out is filled in to suit the roller. */
export function trialFor(game: Game, catalog: Catalog, wish: Wish, roller: Roller): Trial {
  if (isBlank(wish)) return drawnTrial(game, catalog, roller);
  const npc = typeof wish.npc === 'string' ? requireNamed(catalog.characters, wish.npc, 'character') : undefined;
  if (npc && typeof wish.difficulty === 'number') {
    throw new Refusal(msg('challenge-contest-difficulty', { npc }));
  }
  const trait = searchKey(wish.trait ?? (npc ? contestTrait(npc) : bestTrait(roller.traits)));
  if (!isTrait(trait)) {
    const traits = series(TRAITS.map((one) => msg(`trait.${one}`)));
    throw new Refusal(msg('challenge-unknown-trait', { typed: quoted(trait), traits }));
  }
  return {
    trait,
    difficulty: requireBetween(msg('challenge-difficulty'), wish.difficulty ?? DEFAULT_DIFFICULTY, 1, MAX_DIFFICULTY),
    description: checkedText('description', wish.description),
    success: checkedText('success', wish.success),
    failure: checkedText('failure', wish.failure),
    npc,
  };
}

function drawnTrial(game: Game, catalog: Catalog, roller: Roller): Trial {
  const usual = new Set(game.catalog.challenges.map(({ id }) => id));
  const base = catalog.challenges.filter(({ id }) => usual.has(id));
  const own = catalog.challenges.filter(({ id }) => !usual.has(id));
  const trial = drawTrial(base, own, roller, freshDice(game));
  if (!trial) throw new Refusal(msg('challenge-none-to-draw'));
  return trial;
}

function checkedText(
  what: 'description' | 'success' | 'failure',
  typed: string | null | undefined,
): string | undefined {
  const text = typed?.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim() ?? '';
  const { length } = [...text];
  if (length > MAX_CHALLENGE_TEXT) {
    throw new Refusal(msg(`challenge-too-long.${what}`, { length, most: MAX_CHALLENGE_TEXT }));
  }
  return text || undefined;
}
