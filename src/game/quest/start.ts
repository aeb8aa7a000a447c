import type { Database } from '../../db/database.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import { searchKey } from '../../engine/character/names.js';
import { DAILY_ID } from '../../engine/quest/daily.js';
import { inOrder, recommendedFor } from '../../engine/quest/dungeon.js';
import { startQuest } from '../../engine/quest/start.js';
import { msg } from '../../language/message.js';
import { whollyNamed } from '../../language/search.js';
import { activeCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { openLobby } from '../matches/lobby.js';
import type { MatchUpdate } from '../matches/match.js';
import { type Beginning, openAlone } from '../matches/open.js';
import { type PartyMember, playersIn } from '../matches/party.js';
import { Refusal, requireNamed } from '../refusal.js';
import { beginDaily } from './daily.js';
import { eventsSeenBy } from './seen-events.js';

/** What has always named the daily dungeon in the `dungeon` option. A server's own dungeon of such a name comes first. */
const DAILY_NAMES = ['daily', 'daily dungeon', 'the daily dungeon'];

async function isDaily(game: Game, caller: Caller, typed: string | null): Promise<boolean> {
  if (typed === null || typed === DAILY_ID) return typed !== null;
  const { dungeons } = await game.catalogFor(caller.guildId);
  return DAILY_NAMES.includes(searchKey(typed)) && whollyNamed(dungeons, typed).length === 0;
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
  if (await isDaily(game, caller, typed)) return beginDaily(game, caller);
  const { catalog, chosen: dungeon } = await dungeonChoice(game, caller, typed);
  const seenEvents = await eventsSeenBy(game.db, [caller.userId]);
  return openAlone(game, caller, 'quest', (member, dice) =>
    startQuest(catalog, { dungeon, party: [member], base: game.catalog, seenEvents }, dice),
  );
}

export async function gatherQuest(game: Game, caller: Caller, typed: string | null): Promise<MatchUpdate> {
  if (await isDaily(game, caller, typed)) throw new Refusal(msg('daily-alone'), 'quest');
  const { id, emoji, name, level, topLevel } = (await dungeonChoice(game, caller, typed)).chosen;
  return openLobby(game, caller, { kind: 'quest', dungeonId: id }, { id, name, emoji, levels: [level, topLevel] });
}

/** The quest that a lobby sets out on. */
export async function questFor(
  db: Database,
  game: Game,
  catalog: Catalog,
  party: PartyMember[],
  dungeonId: string,
): Promise<Beginning<'quest'>> {
  const dungeon = findById(catalog.dungeons, dungeonId);
  if (!dungeon) throw new Refusal(msg('quest-dungeon-gone'));
  const seenEvents = await eventsSeenBy(db, playersIn(party));
  const plan = { dungeon, party, base: game.catalog, seenEvents };
  return { kind: 'quest', createState: (dice) => startQuest(catalog, plan, dice) };
}
