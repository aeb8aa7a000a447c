import { and, eq } from 'drizzle-orm';
import { members } from '../../db/schema/index.js';
import type { Standing } from '../../engine/arena/rating-policy.js';
import type { Character } from '../../engine/character/hero.js';
import { activeCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { standingOf } from './ratings.js';

/** What the duel menu shows. There is no standing in a direct message. */
export async function duellistOf(
  game: Game,
  { userId, guildId }: Caller,
): Promise<{ character: Character; standing: Standing | null }> {
  const character = await activeCharacter(game, userId);
  return { character, standing: guildId === null ? null : await standingOf(game, guildId, userId) };
}

/** Someone else who has played in this server, which no bot has. */
export async function requireFellow({ db }: Game, { userId, guildId }: Caller, playerId: string): Promise<void> {
  if (playerId === userId) throw new Refusal('You cannot duel yourself. Pick someone else, or spar.', 'duel');
  if (await db.$count(members, and(eq(members.guildId, guildId ?? ''), eq(members.playerId, playerId)))) return;
  throw new Refusal(
    'That member has not played in this server. To bring a person in, name them as the opponent of /duel.',
    'duel',
  );
}
