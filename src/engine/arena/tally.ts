export type DuelResult = 'won' | 'lost' | 'drawn';

/** `passive`: the loser hardly struck. `conceded`: the loser left in the first rounds, with most of their health. */
export type Contest = 'fought' | 'passive' | 'conceded';

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export const TALLIED_AS = { won: 'wins', lost: 'losses', drawn: 'draws' } as const;

export function duelsIn({ wins, losses, draws }: Tally): number {
  return wins + losses + draws;
}
