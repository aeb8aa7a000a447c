import { otherSide, SIDES } from '../arena/duel.js';
import { type Bracket, isSettled, type Pairing } from './pairing.js';

export interface TableRow {
  seed: number;
  /** 1 for a win or a bye, and a half for a draw. */
  points: number;
  /** The opponents' points. */
  buchholz: number;
  /** Sonneborn-Berger: the points of those beaten, and half the points of those drawn with. */
  berger: number;
  /** Those won in a duel. */
  wins: number;
}

/** Each round that a seed was paired in, decided or not, with what it scored there. */
export function roundsOf({ rounds }: Bracket, seed: number) {
  return rounds.flat().flatMap((pairing) => {
    const side = SIDES.find((one) => pairing.seeds[one] === seed);
    if (side === undefined) return [];
    const score = pairing.decidedBy === 'draw' ? 0.5 : Number(pairing.winner === side);
    return { pairing, score, opponent: pairing.seeds[otherSide(side)] };
  });
}

const wasPlayed = ({ decidedBy }: Pairing) => decidedBy === 'duel' || decidedBy === 'draw';
const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

/** Best first. As in chess, a round without a duel counts as one against an opponent with the player's own points. */
export function swissTable(bracket: Bracket): TableRow[] {
  const records = Array.from({ length: bracket.swiss?.seeds ?? 0 }, (_, index) =>
    roundsOf(bracket, index + 1).filter(({ pairing }) => isSettled(pairing)),
  );
  const totals = records.map((record) => sum(record.map(({ score }) => score)));
  const rows = records.map((record, index): TableRow => {
    const points = totals[index] ?? 0;
    const met = record.map(({ pairing, score, opponent }) => ({
      score,
      strength: wasPlayed(pairing) && opponent ? (totals[opponent - 1] ?? 0) : points,
    }));
    return {
      seed: index + 1,
      points,
      buchholz: sum(met.map(({ strength }) => strength)),
      berger: sum(met.map(({ score, strength }) => score * strength)),
      wins: record.filter(({ pairing, score }) => wasPlayed(pairing) && score === 1).length,
    };
  });
  return rows.sort(
    (a, b) =>
      b.points - a.points || b.buchholz - a.buchholz || b.berger - a.berger || b.wins - a.wins || a.seed - b.seed,
  );
}
