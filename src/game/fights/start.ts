import { type Catalog, findById } from '../../engine/catalog.js';
import { heroEntrant } from '../../engine/character/hero.js';
import { startFight } from '../../engine/combat/fight.js';
import type { Dice } from '../../engine/dice.js';
import type { FightMatch } from '../../engine/matches/fight-match.js';
import { buildEncounter, firstEncounter } from '../../engine/monsters/encounter.js';
import type { Monster } from '../../engine/monsters/monster.js';
import type { Caller, Game } from '../game.js';
import { openLobby } from '../matches/lobby.js';
import type { MatchUpdate } from '../matches/match.js';
import { openAlone } from '../matches/open.js';
import { type PartyMember, partyLevel } from '../matches/party.js';
import { requireNamed } from '../refusal.js';

/** Starts a fight alone, against the monster named or whatever suits the character's level. */
export async function fightAlone(game: Game, caller: Caller, typedMonster: string | null): Promise<MatchUpdate> {
  const catalog = await game.catalogFor(caller.guildId);
  const monsterId = typedMonster === null ? null : monsterNamed(catalog, typedMonster).id;
  return openAlone(game, caller, 'fight', (member, dice) =>
    createFightMatch(game, catalog, [member], { monsterId, isNew: member.character.experience === 0 }, dice),
  );
}

export async function gatherFight(game: Game, caller: Caller, typedMonster: string | null): Promise<MatchUpdate> {
  const monster = typedMonster === null ? null : monsterNamed(await game.catalogFor(caller.guildId), typedMonster);
  const destination = monster && { id: monster.id, name: monster.name, emoji: monster.emoji };
  return openLobby(game, caller, { kind: 'fight', monsterId: monster?.id ?? null }, destination);
}

export function createFightMatch(
  game: Game,
  catalog: Catalog,
  party: PartyMember[],
  { monsterId, isNew = false, group }: { monsterId: string | null; isNew?: boolean; group?: Monster[] },
  dice: Dice,
): FightMatch {
  const level = partyLevel(party);
  const heroes = party.map(({ character, seat, stacks }) =>
    heroEntrant(catalog, character, { side: 0, seat }, { stacks, raisedTo: level }),
  );
  const chosen = findById(catalog.monsters, monsterId);
  const isLesson = isNew && (!chosen || chosen.tutor === true);
  const monsters = isLesson
    ? firstEncounter(game.catalog, dice)
    : buildEncounter(catalog, { level, partySize: party.length, pool: chosen && [chosen], group }, dice);
  return {
    fight: startFight(
      'monsters',
      [...heroes, ...monsters.map((kit) => ({ kit, side: 1 as const }))],
      catalog.statuses,
      dice,
    ),
    monsterId,
    isLesson,
    isHomemade: monsters.some((kit) => !findById(game.catalog.monsters, kit.monsterId)),
    deeds: heroes.map(() => ({})),
    rewards: [],
  };
}

export function monsterNamed(catalog: Catalog, typed: string): Monster {
  return requireNamed(catalog.monsters, typed, 'monster', 'fight', 'bestiary');
}
