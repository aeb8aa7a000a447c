/** What is counted for each player, across all their characters. */
export const DEEDS = [
  'fights-won',
  'enemies-defeated',
  'bosses-defeated',
  'party-wins',
  'criticals',
  'combos',
  'blows-defended',
  'close-calls',
  'monsters-met',
  'level',
  'classes-played',
  'traits-trained',
  'abilities-set',
  'items-bought',
  'reforgings',
  'bounties-done',
  'challenges-won',
  'quests-won',
  'dailies-played',
  'daily-fights-won',
  'daily-streak',
  'daily-podiums',
  'floors-cleared',
  'deepest-floor',
  'ascension',
  'sorties',
  'parts-broken',
  'raids-won',
  'duels-played',
  'duels-won',
  'rated-duels-won',
  'slow-duels-won',
  'spars-won',
  'tournaments-played',
  'tournaments-won',
] as const;

export type Deed = (typeof DEEDS)[number];
export type Deeds = Partial<Record<Deed, number>>;

/** These record the best figure so far; the rest add up. */
const HIGH_MARKS: Deed[] = ['level', 'monsters-met', 'classes-played', 'daily-streak', 'deepest-floor', 'ascension'];

export interface Achievement {
  id: string;
  name: string;
  /** What to do, and where. */
  description: string;
  deed: Deed;
  count: number;
  title: string;
}

export function withDeeds(held: Deeds, added: Deeds): Deeds {
  const deeds = { ...held };
  for (const deed of DEEDS) {
    const count = added[deed];
    if (count) deeds[deed] = HIGH_MARKS.includes(deed) ? Math.max(held[deed] ?? 0, count) : (held[deed] ?? 0) + count;
  }
  return deeds;
}

export function isEarned(achievement: Achievement, deeds: Deeds): boolean {
  return (deeds[achievement.deed] ?? 0) >= achievement.count;
}
