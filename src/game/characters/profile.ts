import type { Character, Health } from '../../engine/character/hero.js';
import { titlesHeld } from '../../engine/character/titles.js';
import { isHero } from '../../engine/combat/state.js';
import { weekNumberOf } from '../../engine/days.js';
import type { Deeds } from '../../engine/goals/achievements.js';
import { type BountyBook, bookIn } from '../../engine/goals/bounties.js';
import { isRehearsal } from '../../engine/matches/match.js';
import { partyOf } from '../../engine/quest/state.js';
import type { Game } from '../game.js';
import { rulesOf } from '../matches/kinds.js';
import type { Match } from '../matches/match.js';
import { findOpenMatch } from '../matches/store.js';
import { activeCharacter, findPlayer, type StoredCharacter } from './store.js';

export interface Profile {
  character: Character & { version: number };
  deeds: Deeds;
  bestiary: Record<string, number>;
  bounties: BountyBook;
  titles: string[];
}

/** A player's active character, with what the player has done across all of them. */
export async function profileOf(game: Game, playerId: string): Promise<Profile> {
  const [character, player] = await Promise.all([activeCharacter(game, playerId), findPlayer(game.db, playerId)]);
  const deeds = player?.deeds ?? {};
  const bounties = bookIn(weekNumberOf(game.now()), player?.bounties ?? {});
  return {
    character,
    deeds,
    bounties,
    bestiary: player?.bestiary ?? {},
    titles: titlesHeld(game.catalog, deeds, character),
  };
}

/** A character, with its health in the match that it is in, if it is in one. */
export async function sheetOf(game: Game, character: StoredCharacter) {
  const open = await findOpenMatch(game.db, character.playerId);
  const matchHealth = open ? healthIn(open.match, character.id) : null;
  return { character, matchHealth, isMatchSecret: open !== null && isRehearsal(open.match) };
}

function healthIn(match: Match, characterId: number): Health | null {
  const fighting = rulesOf(match).fightOf(match.state)?.fighters.filter(isHero) ?? [];
  const travelling = match.kind === 'quest' ? partyOf(match.state) : [];
  const hero = [...fighting, ...travelling].find(({ kit }) => kit.characterId === characterId);
  return hero ? { health: hero.health, max: hero.kit.maxHealth } : null;
}
