import { raiders } from '../../db/schema/index.js';
import { sortiesHeld, takeUpWorks } from '../../engine/raid/raid.js';
import { openingHealth } from '../../engine/raid/size.js';
import { startSortie, type Volunteer } from '../../engine/raid/sortie.js';
import type { Locked } from '../characters/lock.js';
import type { Caller, Game } from '../game.js';
import { openLobby } from '../matches/lobby.js';
import type { MatchUpdate } from '../matches/match.js';
import { type Beginning, openAloneAfter } from '../matches/open.js';
import type { PartyMember } from '../matches/party.js';
import { currentRaid, dayOfRaid, lockRaid, raiderIs, raidServerOf, type StoredRaid, saveRaid } from './store.js';

export function sortieAlone(game: Game, caller: Caller): Promise<MatchUpdate> {
  const guildId = raidServerOf(caller);
  return openAloneAfter(game, caller, 'sortie', (tx, member) => enlist(tx, game, guildId, [member]));
}

export async function gatherSquad(game: Game, caller: Caller): Promise<MatchUpdate> {
  const { id, name, emoji } = (await currentRaid(game.db, game, raidServerOf(caller))).boss;
  return openLobby(game, caller, { kind: 'sortie' }, { id, name, emoji });
}

/** Spends each member's sortie as it begins, so that leaving a bad one wins no second try. */
export async function enlist(
  tx: Locked,
  game: Game,
  guildId: string,
  party: PartyMember[],
): Promise<Beginning<'sortie'>> {
  const raid = await lockRaid(tx, game, (await currentRaid(tx, game, guildId)).id);
  if (!raid) throw new Error('The raid went while a sortie was beginning');
  const hasCustom = party.some(({ character }) => character.custom);
  const squad: Volunteer[] = [];
  for (const member of party) squad.push({ ...member, ...(await spendSortie(tx, game, raid, member, hasCustom)) });
  if (squad.some(({ practice }) => !practice)) await saveRaid(tx, raid);
  return { kind: 'sortie', createState: (dice) => startSortie(game.catalog, raid, squad, dice) };
}

async function spendSortie(
  tx: Locked,
  game: Game,
  raid: StoredRaid,
  { character }: PartyMember,
  hasCustom: boolean,
): Promise<Omit<Volunteer, 'seat' | 'character'>> {
  const { playerId } = character;
  const [known] = await tx.select().from(raiders).where(raiderIs(raid.id, playerId));
  const day = dayOfRaid(game, raid);
  const held = sortiesHeld(day, known);
  const practice = raid.outcome ? 'over' : hasCustom ? 'custom' : held <= 0 ? 'spent' : null;
  if (practice) return { practice, held, found: [] };
  const set = { characterId: character.id, day, held: held - 1, sorties: (known?.sorties ?? 0) + 1, isOut: true };
  await tx
    .insert(raiders)
    .values({ raidId: raid.id, playerId, ...set })
    .onConflictDoUpdate({ target: [raiders.raidId, raiders.playerId], set });
  if (!known) raid.heads++;
  if (raid.musterEndsAt) raid.health = openingHealth(raid);
  return { practice, held: set.held, found: takeUpWorks(raid) };
}
