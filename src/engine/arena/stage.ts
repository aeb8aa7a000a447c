/** From the last round of a knockout back to the first of the largest. */
const KNOCKOUT_STAGES = ['final', 'semi-final', 'quarter-final', 'round-of-16', 'round-of-32', 'round-of-64'] as const;
export type KnockoutStage = (typeof KNOCKOUT_STAGES)[number];
export type Stage = KnockoutStage | 'swiss';

/** The stage of a knockout's round that holds this many pairings. */
export function stageOf({ length }: readonly unknown[]): KnockoutStage {
  const stage = KNOCKOUT_STAGES[Math.log2(length)];
  if (!stage) throw new RangeError(`No round has ${length} pairings`);
  return stage;
}
