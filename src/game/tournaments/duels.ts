import { eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { entrants, pairings } from '../../db/schema/index.js';
import { type Pair, SIDES } from '../../engine/arena/duel.js';
import { findById } from '../../engine/catalog.js';
import { stageIn } from '../../engine/tournaments/bracket.js';
import { awaitsSlowDuel, type Bracket, beginPairing, type Pairing } from '../../engine/tournaments/pairing.js';
import { beginDuel } from '../arena/begin.js';
import { type Locked, lockPlayers } from '../characters/lock.js';
import { findActiveCharacter, findCharacter, type StoredCharacter } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import type { Game } from '../game.js';
import type { Match } from '../matches/match.js';
import { withdrawCupCalls } from './calls.js';
import { channelOf, type Entrant, entrantsOf, type Tournament } from './store.js';

interface Meeting {
  bracket: Bracket;
  pairing: Pairing;
  duellists: Pair<StoredCharacter>;
  turnSeconds: number;
  callerId?: string;
}

/** The character that an entrant fights with. The active one takes the place of one that has retired, if it may. */
export async function duellistOf(tx: Transaction, game: Game, entrant: Entrant): Promise<StoredCharacter | null> {
  const isFit = (one: StoredCharacter) => !one.custom && findById(game.catalog.classes, one.classId);
  const entered = await findCharacter(tx, entrant.characterId);
  if (entered && isFit(entered)) return entered;
  const active = await findActiveCharacter(tx, entrant.playerId);
  if (!active || !isFit(active)) return null;
  await tx.update(entrants).set({ characterId: active.id }).where(eq(entrants.id, entrant.id));
  return active;
}

export async function beginMeeting(tx: Locked, game: Game, tournament: Tournament, meeting: Meeting): Promise<Match> {
  const { id, guildId, bestOf } = tournament;
  const { bracket, pairing, ...opening } = meeting;
  for (const side of SIDES) {
    const duellist = meeting.duellists[side];
    const hasPlayed = bracket.rounds.flat().some((one) => one.matchId && one.seeds.includes(pairing.seeds[side]));
    if (!hasPlayed) await recordDeeds(tx, game, duellist, { 'tournaments-played': 1 });
    await withdrawCupCalls(tx, tournament, duellist.playerId);
  }
  const channelId = channelOf(tournament);
  const match = await beginDuel(tx, game, {
    ...{ ...opening, guildId, bestOf },
    ...(pairing.isSlow && { pace: 'slow', channelIds: [channelId, channelId] }),
    terms: { kind: 'tournament', stage: stageIn(bracket, pairing), tournamentId: id },
  });
  beginPairing(pairing, match.id);
  await tx.insert(pairings).values({ matchId: match.id, tournamentId: id });
  return match;
}

/** Begins every slow duel that is waiting. Someone with no character to fight with is withdrawn. Says if any was waiting. */
export async function beginSlowDuels(tx: Transaction, game: Game, tournament: Tournament, callerId?: string) {
  const { bracket } = tournament;
  const waiting = bracket?.rounds.flat().filter(awaitsSlowDuel) ?? [];
  if (!bracket || tournament.status !== 'playing' || waiting.length === 0) return false;
  const field = await entrantsOf(tx, tournament.id);
  const needed = field.filter(({ seed }) => waiting.some(({ seeds }) => seeds.includes(seed)));
  const locked = await lockPlayers(
    tx,
    needed.map(({ playerId }) => playerId),
  );
  const duellistFor = async (seed: number | null) => {
    const entrant = needed.find((one) => one.seed === seed);
    const duellist = entrant && (await duellistOf(tx, game, entrant));
    if (!duellist && seed !== null) bracket.withdrawn.push(seed);
    return duellist;
  };
  for (const pairing of waiting) {
    const [first, second] = [await duellistFor(pairing.seeds[0]), await duellistFor(pairing.seeds[1])];
    if (!first || !second) continue;
    // A slow duel has a clock of its own.
    await beginMeeting(locked, game, tournament, {
      bracket,
      pairing,
      duellists: [first, second],
      turnSeconds: 0,
      callerId,
    });
  }
  return true;
}
