/** How many entries of each kind a pack holds. */
export type PackCounts = [kind: string, count: number][];

/** One entry of a kind of content: a `class` of the `classes`. */
export function singular(kind: string): string {
  return kind.replace(/ies$/, 'y').replace(/(?<=(?:ss|us))es$|s$/, '');
}

/** "12 events, 1 dungeon" */
export function describeCounts(counts: PackCounts): string {
  return counts.map(([kind, count]) => `${count} ${count === 1 ? singular(kind) : kind}`).join(', ');
}
