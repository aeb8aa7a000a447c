import blossom from 'edmonds-blossom-fixed';
import { type Bracket, isSettled, newPairing, openPairing, type Pairing } from './pairing.js';
import { roundsOf, swissTable, type TableRow } from './swiss-table.js';

const LEAST_ROUNDS = 3;
/** Someone who lets this many rounds in a row go unplayed is not paired again until they rejoin. */
export const MISSED_ROUNDS = 2;
/** What a pairing costs. Each outweighs all that comes after it, over a whole round of the largest field. */
const COST = { ceiling: 1e13, secondBye: 1e11, gap: 1e7 };

/** Enough rounds to leave at most one player who has won them all. */
export function drawSwiss(entrants: number): Bracket {
  const rounds = Math.max(LEAST_ROUNDS, Math.ceil(Math.log2(entrants)));
  return { rounds: [], withdrawn: [], present: [], swiss: { rounds, seeds: entrants } };
}

/** Pairs the next round once this one is over. It ends early when no two are left who have not met. */
export function advanceSwiss(bracket: Bracket, swiss: NonNullable<Bracket['swiss']>, due: number | 'slow'): void {
  for (;;) {
    const current = bracket.rounds.at(-1) ?? [];
    for (const pairing of current) openPairing(bracket, pairing, due);
    if (!current.every(isSettled) || bracket.rounds.length >= swiss.rounds) return;
    dropAbsentees(bracket, current);
    const next = pairRound(bracket);
    if (next.some(({ seeds }) => !seeds.includes(null))) bracket.rounds.push(next);
    else swiss.rounds = bracket.rounds.length;
  }
}

export function takesLatecomers({ rounds, swiss }: Bracket): boolean {
  return swiss !== undefined && rounds.length < swiss.rounds;
}

export function swissChampion(bracket: Bracket): number | null {
  const leader = swissTable(bracket).find(({ seed }) => !bracket.withdrawn.includes(seed));
  return leader && leader.points > 0 ? leader.seed : null;
}

function dropAbsentees(bracket: Bracket, round: Pairing[]): void {
  const isMissed = ({ pairing, score }: { pairing: Pairing; score: number }) =>
    score === 0 && (pairing.decidedBy !== 'duel' || pairing.isWalkover) && pairing.decidedBy !== 'withdrawal';
  for (const seed of round.flatMap(({ seeds }) => seeds.flatMap((one) => one ?? []))) {
    const missed = roundsOf(bracket, seed).slice(-MISSED_ROUNDS).filter(isMissed);
    const hasCome = missed.some(({ pairing }) => pairing.ready[pairing.seeds.indexOf(seed)]);
    if (missed.length === MISSED_ROUNDS && !hasCome && !bracket.withdrawn.includes(seed)) bracket.withdrawn.push(seed);
  }
}

/**
 * As many pairings as can be made with nobody meeting anyone twice. Points are matched as closely as that allows, and
 * among equals the upper half of the seeds meets the lower. The bye goes as low as it can, to someone who has had none.
 */
function pairRound(bracket: Bracket): Pairing[] {
  const field = swissTable(bracket)
    .filter(({ seed }) => !bracket.withdrawn.includes(seed))
    .sort((a, b) => b.points - a.points || a.seed - b.seed);
  const gap = (points: number, others: number) => COST.gap * (2 * (points - others)) ** 2;
  const edges = field.flatMap((row, at) => {
    const met = roundsOf(bracket, row.seed).map(({ opponent }) => opponent);
    const half = Math.floor(field.filter(({ points }) => points === row.points).length / 2);
    const costWith = ({ points }: TableRow, apart: number) =>
      gap(row.points, points) + (apart - (points === row.points ? half : 1)) ** 2;
    const costs = field.flatMap((other, to) =>
      to > at && !met.includes(other.seed) ? { to, cost: costWith(other, to - at) } : [],
    );
    if (field.length % 2 === 1) {
      const repeat = met.includes(null) ? COST.secondBye : 0;
      costs.push({ to: field.length, cost: repeat + gap(row.points, -1) + 1000 * (field.length - at) });
    }
    return costs.map(({ to, cost }): [number, number, number] => [at, to, COST.ceiling - cost]);
  });
  const partners = blossom(edges, true);
  return field.flatMap(({ seed }, at) => {
    const partner = partners[at] ?? -1;
    return partner >= 0 && partner < at ? [] : newPairing([seed, field[partner]?.seed ?? null]);
  });
}
