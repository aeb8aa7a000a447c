export type LobbyPlan = { kind: 'fight'; monsterId: string | null } | { kind: 'quest'; dungeonId: string };

export interface LobbyMember {
  seat: number;
  characterId: number;
  name: string;
  emoji: string;
  className: string;
  level: number;
  isCustom: boolean;
}

/** A party gathering for a fight or a quest. Whoever has been there longest leads. */
export interface Lobby {
  plan: LobbyPlan;
  /** Where the party is bound, as the board names it. */
  destination: string;
  members: LobbyMember[];
  /** Seats are never given out twice. */
  seatsGiven: number;
  isClosed: boolean;
}

/** A party that holds a custom character earns its standard members nothing. */
export function earnsRewards(member: { isCustom: boolean }, party: { isCustom: boolean }[]): boolean {
  return member.isCustom || !party.some(({ isCustom }) => isCustom);
}
