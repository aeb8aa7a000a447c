import { eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { entrants, pairings } from '../../db/schema/index.js';
import { beginPairing, pairingOf } from '../../engine/arena/bracket.js';
import { otherSide } from '../../engine/arena/duel.js';
import type { Stage } from '../../engine/arena/stage.js';
import { findById } from '../../engine/catalog.js';
import { type Message, msg } from '../../language/message.js';
import { lockPlayers } from '../characters/lock.js';
import { activeCharacter, findCharacter, type StoredCharacter } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import { type Caller, type Game, transact } from '../game.js';
import { updateOf } from '../matches/kinds.js';
import type { MatchUpdate } from '../matches/match.js';
import { hasOpenMatch, requireNoOpenMatch } from '../matches/seats.js';
import { findMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { beginDuel } from './begin.js';
import { requireStandard } from './entry.js';
import { catchUp } from './tournament-progress.js';
import { type Entrant, entrantsOf, lockTournament, saveTournament, type Tournament } from './tournament-store.js';

export type CheckIn =
  /** Both were ready, so the duel has begun; or it was already under way. */
  | { kind: 'begun' | 'playing'; duel: MatchUpdate; opponentId: string | null }
  /** `isNews` is false when the caller had already said that they were ready. */
  | {
      kind: 'waiting';
      tournamentId: number;
      name: string;
      opponentId: string;
      stage: Stage;
      dueMs: number;
      isNews: boolean;
    };

/** Says that the caller is ready for their next pairing, in the tournament with this id or the server's latest. */
export async function checkIn(game: Game, caller: Caller, id: number | null): Promise<CheckIn> {
  const { turnSeconds } = await game.settingsFor(caller.guildId);
  return transact(game, caller, async (tx) => {
    const tournament = await lockTournament(tx, caller, id);
    await catchUp(tx, game, tournament);
    const { bracket, pairing, side, stage, own, seed, rival } = nextFor(
      tournament,
      await entrantsOf(tx, tournament.id),
      caller,
    );
    const underWay = pairing.isPlaying && pairing.matchId !== null && (await findMatch(tx, pairing.matchId));
    // The reply is a new message, so it falls to the sweep to redraw the bracket.
    tournament.deadline = new Date(game.now());
    if (underWay) {
      // Catching up may have taken the results of other duels, which only the bracket now holds.
      await saveTournament(tx, tournament);
      return { kind: 'playing', duel: updateOf(underWay), opponentId: null };
    }
    if (!rival || pairing.dueMs === null) {
      throw new Refusal(msg('tournament-through', { stage }), 'tournament');
    }

    const locked = await lockPlayers(tx, [own.playerId, rival.playerId]);
    await requireNoOpenMatch(tx, caller.userId, msg('in-match.tournament'));
    const character = (await entered(tx, game, own)) ?? (await substitute(tx, game, own));
    if (!bracket.present.includes(seed)) {
      bracket.present.push(seed);
      await recordDeeds(locked, game, character, { 'tournaments-played': 1 });
    }
    // An opponent who said ready and then went into another match is no longer ready.
    const isRivalFree = pairing.ready[otherSide(side)] && !(await hasOpenMatch(tx, rival.playerId));
    const opposing = isRivalFree ? await entered(tx, game, rival) : undefined;
    const isNews = !pairing.ready[side];
    if (!opposing) {
      pairing.ready = [side === 0, side === 1];
      await saveTournament(tx, tournament);
      const dueMs = tournament.origin.getTime() + pairing.dueMs;
      return {
        kind: 'waiting',
        tournamentId: tournament.id,
        name: character.name,
        opponentId: rival.playerId,
        stage,
        dueMs,
        isNews,
      };
    }

    const match = await beginDuel(locked, game, {
      guildId: tournament.guildId,
      duellists: side === 0 ? [character, opposing] : [opposing, character],
      terms: { kind: 'tournament', stage },
      turnSeconds,
      callerId: caller.userId,
    });
    beginPairing(pairing, match.id);
    await tx.insert(pairings).values({ matchId: match.id, tournamentId: tournament.id });
    await saveTournament(tx, tournament);
    return { kind: 'begun', duel: updateOf(match), opponentId: rival.playerId };
  });
}

function nextFor({ bracket, status }: Tournament, field: Entrant[], caller: Caller) {
  const refusal = (why: Message) => new Refusal(why, 'tournament', 'duel');
  if (status === 'signup') throw refusal(msg('tournament-refusal.not-drawn'));
  if (status !== 'playing' || !bracket) throw refusal(msg('tournament-refusal.over'));
  const own = field.find(({ playerId }) => playerId === caller.userId);
  if (!own?.seed) throw refusal(msg('tournament-refusal.not-in'));
  const next = bracket.withdrawn.includes(own.seed) ? null : pairingOf(bracket, own.seed);
  if (!next) throw refusal(msg('tournament-refusal.out'));
  const rival = field.find(({ seed }) => seed === next.pairing.seeds[otherSide(next.side)]);
  return { ...next, bracket, own, seed: own.seed, rival };
}

async function entered(tx: Transaction, game: Game, { characterId }: Entrant): Promise<StoredCharacter | undefined> {
  const character = await findCharacter(tx, characterId);
  return character && findById(game.catalog.classes, character.classId) ? character : undefined;
}

/** The active character takes the place of one that has retired since signing up. */
async function substitute(tx: Transaction, game: Game, { id, playerId }: Entrant): Promise<StoredCharacter> {
  const character = await activeCharacter(game, playerId, tx);
  requireStandard(character, 'tournaments');
  await tx.update(entrants).set({ characterId: character.id }).where(eq(entrants.id, id));
  return character;
}
