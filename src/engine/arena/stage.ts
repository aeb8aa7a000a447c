/** From the last round of a bracket back to the first of the largest. */
export const STAGES = ['final', 'semi-final', 'quarter-final', 'round-of-16', 'round-of-32', 'round-of-64'] as const;
export type Stage = (typeof STAGES)[number];

/** The stage of a round that holds this many pairings. */
export function stageOf({ length }: readonly unknown[]): Stage {
  const stage = STAGES[Math.log2(length)];
  if (!stage) throw new RangeError(`No round has ${length} pairings`);
  return stage;
}
