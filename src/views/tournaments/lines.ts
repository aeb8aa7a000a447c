import { forBoth, otherSide } from '../../engine/arena/duel.js';
import { stageOf } from '../../engine/arena/stage.js';
import type { Side } from '../../engine/combat/state.js';
import type { Bracket, Pairing } from '../../engine/tournaments/pairing.js';
import type { TableRow } from '../../engine/tournaments/swiss-table.js';
import type { ShownTournament } from '../../engine/tournaments/tournament.js';
import { toldApart } from '../../language/names.js';
import { t } from '../../language/say.js';
import type { BracketPicture } from '../../pictures/picture.js';
import { DUEL } from '../arena/words.js';
import { EMOJI } from '../style.js';
import { cut, dotted, fromNow, plain } from '../text.js';

/** Keeps a pairing to a line or two on a phone. */
const NAME_LENGTH = 18;

/** Not escaped. */
export type SeedNames = (seed: number) => string;

/** Namesakes are numbered in order of joining. A class would not do: what each fights as is a secret. */
export function entrantNames({ entrants }: ShownTournament, maxLength = Number.POSITIVE_INFINITY): string[] {
  return toldApart(entrants.map(({ name }) => ({ name: cut(name ?? t('retired-hero'), maxLength) })));
}

export function seedNames(tournament: ShownTournament, maxLength = NAME_LENGTH): SeedNames {
  const names = entrantNames(tournament, maxLength);
  return (seed) =>
    names[tournament.entrants.findIndex((entrant) => entrant.seed === seed && entrant.name !== null)] ??
    t('tournament-pairing.seed', { seed });
}

export function roundTitle({ rounds, swiss }: Bracket, round: Pairing[]): string {
  return swiss
    ? t('swiss-round', { round: rounds.indexOf(round) + 1, rounds: swiss.rounds })
    : t(`tournament-round.${stageOf(round)}`);
}

export function pairingLine(pairing: Pairing, nameOfSeed: SeedNames, originMs: number): string {
  const { seeds, winner, decidedBy, ready, dueMs } = pairing;
  const name = (side: Side) => (seeds[side] === null ? '?' : plain(nameOfSeed(seeds[side])));
  if (decidedBy) {
    const side = winner ?? 0;
    const outcome = decidedBy === 'absence' && seeds.includes(null) ? 'nobody' : decidedBy;
    return `▸ ${t(`tournament-decided.${outcome}`, { winner: name(side), loser: name(otherSide(side)) })}`;
  }
  const [first, second] = forBoth((side) => `${name(side)}${ready[side] ? ` ${EMOJI.ready}` : ''}`);
  const both = t('tournament-pairing.versus', { first, second });
  if (pairing.isPlaying || pairing.isSlow) return `${DUEL} ${dotted(both, t('tournament-pairing.playing'))}`;
  if (dueMs === null) return `▹ ${both}`;
  const closes = t(`tournament-pairing.${pairing.draws > 0 ? 'again' : 'closes'}`, { when: fromNow(originMs + dueMs) });
  return `${EMOJI.waiting} ${dotted(both, closes)}`;
}

export function tableLine(row: TableRow, place: number, { withdrawn }: Bracket, nameOfSeed: SeedNames): string {
  const { seed, points, buchholz, berger } = row;
  return dotted(
    `**${place}.** ${plain(nameOfSeed(seed))}`,
    t('swiss-table.figures', { points, buchholz, berger }),
    withdrawn.includes(seed) && t('swiss-table.left'),
  );
}

export function bracketPicture({ rounds }: Bracket, nameOfSeed: SeedNames): BracketPicture {
  const drawn = ({ seeds, winner }: Pairing) => ({
    names: forBoth((side) => (seeds[side] === null ? null : nameOfSeed(seeds[side]))),
    winner,
  });
  return { kind: 'bracket', title: t('tournament-playing.picture'), rounds: rounds.map((round) => round.map(drawn)) };
}
