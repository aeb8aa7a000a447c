import glicko2 from 'glicko2-lite';

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

/** Glicko-2's system constant, which limits how quickly volatility changes. */
const TAU = 0.5;
export const GLICKO_SCALE = 173.7178;
/** Without a floor, a very active player's rating would all but stop moving. */
const MIN_DEVIATION = 45;

/** A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function rate(player: Rating, results: { opponent: Rating; score: number }[]): Rating {
  const games = results.map(({ opponent, score }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    score,
  ]);
  const { rating, rd, vol } = glicko2(player.rating, player.deviation, player.volatility, games, { tau: TAU });
  return { rating, deviation: Math.max(MIN_DEVIATION, rd), volatility: vol };
}

/** A rating after this many rating periods without a game, each of which makes it less certain. */
export function afterIdling<R extends Rating>(player: R, periods: number): R {
  const deviation = Math.sqrt(player.deviation ** 2 + Math.max(0, periods) * (player.volatility * GLICKO_SCALE) ** 2);
  return { ...player, deviation: Math.min(UNRATED.deviation, deviation) };
}

/** The rating that lies this share of the way from one to the other. */
export function partWay(from: Rating, to: Rating, share: number): Rating {
  const between = (key: keyof Rating) => from[key] + (to[key] - from[key]) * share;
  return { rating: between('rating'), deviation: between('deviation'), volatility: between('volatility') };
}
