import { and, eq } from 'drizzle-orm';
import { members } from '../../db/schema/index.js';
import type { Standing } from '../../engine/arena/rating-policy.js';
import type { Character } from '../../engine/character/hero.js';
import { msg } from '../../language/message.js';
import { activeCharacter, findActiveCharacter, type StoredCharacter } from '../characters/store.js';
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

/** The active character of someone else who has played in this server, which no bot has. */
export async function fellowOf({ db }: Game, { userId, guildId }: Caller, playerId: string): Promise<StoredCharacter> {
  if (playerId === userId) throw new Refusal(msg('arena-refusal.yourself'), 'duel');
  const isHere = await db.$count(members, and(eq(members.guildId, guildId ?? ''), eq(members.playerId, playerId)));
  const character = isHere ? await findActiveCharacter(db, playerId) : undefined;
  if (!character) throw new Refusal(msg('arena-refusal.stranger'), 'duel');
  return character;
}
