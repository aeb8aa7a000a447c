import { type Bracket, type Pairing, stageName } from '../../engine/arena/bracket.js';
import { forBoth, otherSide } from '../../engine/arena/duel.js';
import type { ShownTournament } from '../../engine/arena/tournament.js';
import type { Side } from '../../engine/combat/state.js';
import type { BracketPicture } from '../../pictures/picture.js';
import { EMOJI } from '../style.js';
import { cut, fromNow, plain } from '../text.js';
import { DUEL } from './words.js';

/** Keeps a pairing to a line or two on a phone, and 32 of them within one embed. */
const NAME_LENGTH = 18;

const HOW: Record<NonNullable<Pairing['decidedBy']>, (loser: string) => string> = {
  duel: (loser) => `beat ${loser}`,
  bye: () => 'has a bye',
  'no-show': (loser) => `goes on: ${loser} did not show`,
  withdrawal: (loser) => `goes on: ${loser} withdrew`,
  seed: (loser) => `goes on as the higher seed: ${loser} is out`,
};

/** Not escaped. */
export function nameOfSeed({ entrants }: ShownTournament, seed: number): string {
  return entrants.find((entrant) => entrant.seed === seed)?.name ?? `Seed ${seed}`;
}

export function roundTitle(round: Pairing[]): string {
  return `${stageName(round)}${round.length === 2 || round.length === 4 ? 's' : ''}`;
}

export function pairingLine(tournament: ShownTournament, pairing: Pairing): string {
  const { seeds, winner, decidedBy, ready, dueMs } = pairing;
  const name = (side: Side) =>
    seeds[side] === null ? '?' : plain(cut(nameOfSeed(tournament, seeds[side]), NAME_LENGTH));
  if (winner !== null && decidedBy) return `▸ **${name(winner)}** ${HOW[decidedBy](name(otherSide(winner)))}`;
  const both = forBoth((side) => `${name(side)}${ready[side] ? ` ${EMOJI.ready}` : ''}`).join(' vs ');
  if (pairing.isPlaying) return `${DUEL} ${both} · playing`;
  if (dueMs === null) return `▹ ${both}`;
  return `${EMOJI.waiting} ${both} · ${pairing.draws > 0 ? 'again, ' : ''}closes ${fromNow(tournament.originMs + dueMs)}`;
}

export function bracketPicture(tournament: ShownTournament, { rounds }: Bracket): BracketPicture {
  const drawn = ({ seeds, winner }: Pairing) => ({
    names: forBoth((side) => (seeds[side] === null ? null : nameOfSeed(tournament, seeds[side]))),
    winner,
  });
  return { kind: 'bracket', title: 'Tournament', rounds: rounds.map((round) => round.map(drawn)) };
}
