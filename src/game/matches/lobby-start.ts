import type { Database } from '../../db/database.js';
import type { Catalog } from '../../engine/catalog.js';
import type { Dice } from '../../engine/dice.js';
import type { Lobby, LobbyPlan } from '../../engine/matches/lobby.js';
import { msg } from '../../language/message.js';
import { toldApart } from '../../language/names.js';
import { createFightMatch } from '../fights/start.js';
import type { Caller, Game } from '../game.js';
import { createQuest } from '../quest/start.js';
import { Refusal } from '../refusal.js';
import { gathering } from './lobby.js';
import type { Aim, Played } from './match.js';
import { type PartyMember, partyFrom } from './party.js';
import { play } from './play.js';

export function startLobby(game: Game, caller: Caller, aim: Aim): Promise<Played> {
  return play(game, caller, aim, async ({ match, seat, dice }) => {
    const lobby = gathering(match);
    const { plan } = lobby;
    const party = await partyLedBy(game.db, game, lobby, seat);
    Object.assign(match, await setOut(game, await game.catalogFor(match.guildId), plan, party, dice));
  });
}

/** A lobby's members as they set out. Only its leader may ask. */
export async function partyLedBy(db: Database, game: Game, { members }: Lobby, seat: number): Promise<PartyMember[]> {
  if (members[0]?.seat !== seat) {
    throw new Refusal(msg('lobby-not-leader', { name: toldApart(members)[0] ?? '' }));
  }
  // Nobody can retire a character or part with an item while seated, so these need no lock.
  return partyFrom(db, game, members);
}

async function setOut(game: Game, catalog: Catalog, plan: LobbyPlan, party: PartyMember[], dice: Dice) {
  // Their lobbies have a Start of their own.
  if (plan.kind === 'descent' || plan.kind === 'sortie') throw new Refusal(msg('quest-refused.not-now'), 'board');
  if (plan.kind === 'quest')
    return { kind: 'quest', state: await createQuest(game, catalog, party, plan.dungeonId, dice) };
  return { kind: 'fight', state: createFightMatch(game, catalog, party, { monsterId: plan.monsterId }, dice) };
}
