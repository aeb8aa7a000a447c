const ITERATIONS = 24;

/**
 * How often to play each row and each column of a zero-sum game, so that no one answer beats either mix.
 * `payoffs[row][column]` is the row player's gain. Found by regret matching, with later rounds counting for more.
 */
export function equilibrium(payoffs: number[][]): [rows: number[], columns: number[]] {
  const losses = (payoffs[0] ?? []).map((_, column) => payoffs.map((row) => -(row[column] ?? 0)));
  const [rows, columns] = [new Learner(payoffs), new Learner(losses)];
  for (let iteration = 1; iteration <= ITERATIONS; iteration++) {
    rows.answer(columns.options, iteration * iteration);
    columns.answer(rows.options, iteration * iteration);
  }
  return [rows.average(), columns.average()];
}

class Option {
  gain = 0.5;
  regret = Number.EPSILON;
  total = Number.EPSILON;
  share: number;
  readonly payoffs: number[];

  constructor(payoffs: number[], share: number) {
    this.payoffs = payoffs;
    this.share = share;
  }
}

class Learner {
  readonly options: Option[];

  constructor(payoffs: number[][]) {
    this.options = payoffs.map((row) => new Option(row, 1 / payoffs.length));
  }

  /** Leans toward whatever would have done better against the other side's mix. */
  answer(others: Option[], weight: number): void {
    let expected = 0;
    for (const option of this.options) {
      let gain = 0;
      let at = 0;
      for (const other of others) gain += (option.payoffs[at++] as number) * other.share;
      option.gain = gain;
      expected += gain * option.share;
    }
    let regrets = 0;
    for (const option of this.options) {
      option.regret = Math.max(0, option.regret + option.gain - expected);
      regrets += option.regret;
    }
    for (const option of this.options) {
      if (regrets > 0) option.share = option.regret / regrets;
      option.total += weight * option.share;
    }
  }

  average(): number[] {
    const sum = this.options.reduce((all, { total }) => all + total, 0);
    return this.options.map(({ total }) => total / sum);
  }
}
