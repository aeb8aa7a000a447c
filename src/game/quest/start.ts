import { type Catalog, findById } from '../../engine/catalog.js';
import { searchKey } from '../../engine/character/names.js';
import type { Dice } from '../../engine/dice.js';
import { dailyOf, dayOf } from '../../engine/quest/daily.js';
import { inOrder, recommendedFor } from '../../engine/quest/dungeon.js';
import { startQuest } from '../../engine/quest/start.js';
import type { Quest } from '../../engine/quest/state.js';
import { activeCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { openLobby } from '../matches/lobby.js';
import type { MatchUpdate } from '../matches/match.js';
import { openAlone, openAloneAfter } from '../matches/open.js';
import type { PartyMember } from '../matches/party.js';
import { Refusal, requireNamed } from '../refusal.js';
import { requireServer, takeScoredTry } from './daily.js';

/** What the `dungeon` option calls the daily dungeon. */
export const DAILY = { id: 'daily', name: 'The daily dungeon' };

export function isDaily(typed: string | null): boolean {
  return typed !== null && [DAILY.id, 'daily dungeon', searchKey(DAILY.name)].includes(searchKey(typed));
}

/** What there is to choose from. `chosen` is the one named, or else the one that suits the caller. */
export async function dungeonChoice(game: Game, caller: Caller, typed: string | null) {
  const catalog = await game.catalogFor(caller.guildId);
  const { level } = await activeCharacter(game, caller.userId);
  const recommended = recommendedFor(game.catalog.dungeons, level);
  const chosen = typed === null ? recommended : requireNamed(catalog.dungeons, typed, 'dungeon', 'quest');
  return { catalog, dungeons: inOrder(catalog.dungeons), recommended, chosen, level };
}

/** Sets out alone. */
export async function beginQuest(game: Game, caller: Caller, typed: string | null): Promise<MatchUpdate> {
  const { catalog, chosen } = await dungeonChoice(game, caller, typed);
  return openAlone(game, caller, 'quest', (member, dice) => createQuest(game, catalog, [member], chosen.id, dice));
}

/** The daily dungeon is the base game's alone, so that a pack imported at noon cannot change it. */
export function beginDaily(game: Game, caller: Caller): Promise<MatchUpdate> {
  const guildId = requireServer(caller);
  const day = dayOf(game.now());
  const { dungeon, seed } = dailyOf(game.catalog.dungeons, guildId, day);
  return openAloneAfter(game, caller, 'quest', async (tx, member) => {
    const daily = { day, seed, isScored: await takeScoredTry(tx, game, guildId, day, member.character) };
    const plan = { dungeon, daily, party: [member], base: game.catalog };
    return { createState: (dice) => startQuest(game.catalog, plan, dice) };
  });
}

export async function gatherQuest(game: Game, caller: Caller, typed: string | null): Promise<MatchUpdate> {
  if (isDaily(typed)) {
    throw new Refusal(
      'The daily dungeon is played alone, so that scores compare. Choose another for a party.',
      'quest',
    );
  }
  const { id, emoji, name, level, topLevel } = (await dungeonChoice(game, caller, typed)).chosen;
  return openLobby(game, caller, { kind: 'quest', dungeonId: id }, { id, name, emoji, levels: [level, topLevel] });
}

/** The quest that a lobby sets out on. */
export function createQuest(game: Game, catalog: Catalog, party: PartyMember[], dungeonId: string, dice: Dice): Quest {
  const dungeon = findById(catalog.dungeons, dungeonId);
  if (!dungeon) throw new Refusal('That dungeon is no longer here. Leave, and gather a new party.');
  return startQuest(catalog, { dungeon, party, base: game.catalog }, dice);
}
