const ITERATIONS = 24;

/**
 * How often to play each row of a zero-sum game against an opponent who picks the column as well as it can.
 * `payoffs[row][column]` is the row player's gain. Found by regret matching, with later rounds counting for more.
 */
export function equilibrium(payoffs: number[][]): number[] {
  const losses = (payoffs[0] ?? []).map((_, column) => payoffs.map((row) => -(row[column] ?? 0)));
  const rows = new Learner(payoffs);
  const columns = new Learner(losses);
  const totals = payoffs.map(() => 0);
  for (let iteration = 1; iteration <= ITERATIONS; iteration++) {
    rows.answer(columns.mix);
    columns.answer(rows.mix);
    for (let row = 0; row < totals.length; row++) {
      totals[row] = (totals[row] ?? 0) + iteration * iteration * (rows.mix[row] ?? 0);
    }
  }
  const sum = totals.reduce((a, b) => a + b, 0);
  return totals.map((total) => total / sum);
}

class Learner {
  readonly mix: number[];
  readonly #payoffs: number[][];
  readonly #regrets: number[];

  constructor(payoffs: number[][]) {
    this.#payoffs = payoffs;
    this.mix = payoffs.map(() => 1 / payoffs.length);
    this.#regrets = payoffs.map(() => 0);
  }

  /** Leans toward whatever would have done better against the other side's mix. */
  answer(otherMix: number[]): void {
    const gains = this.#payoffs.map((row) => dot(row, otherMix));
    const expected = dot(gains, this.mix);
    let total = 0;
    for (let option = 0; option < gains.length; option++) {
      const regret = Math.max(0, (this.#regrets[option] ?? 0) + (gains[option] ?? 0) - expected);
      this.#regrets[option] = regret;
      total += regret;
    }
    if (total === 0) return;
    for (let option = 0; option < gains.length; option++) this.mix[option] = (this.#regrets[option] ?? 0) / total;
  }
}

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}
