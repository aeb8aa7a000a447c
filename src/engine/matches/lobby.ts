import type { DescentPlan } from '../descent/terms.js';

export type LobbyPlan =
  DescentPlan | { kind: 'sortie' } | { kind: 'fight'; monsterId: string | null } | { kind: 'quest'; dungeonId: string };

/** The monster or dungeon that a party is bound for. */
export interface Destination {
  id: string;
  name: string;
  emoji: string;
  levels?: [from: number, to: number];
}

export interface LobbyMember {
  seat: number;
  characterId: number;
  name: string;
  emoji: string;
  classId: string;
  className: string;
  level: number;
  isCustom: boolean;
}

/** A party gathering for a fight, a quest, a floor or a sortie. Whoever has been there longest leads. */
export interface Lobby {
  plan: LobbyPlan;
  /** `null` for a fight with whatever turns up. */
  destination: Destination | null;
  members: LobbyMember[];
  /** Seats are never given out twice. */
  seatsGiven: number;
  isClosed: boolean;
}

/** Nobody may bring a second character. */
export function isOneEach(plan: LobbyPlan): boolean {
  return plan.kind === 'sortie' || (plan.kind === 'descent' && (plan.week !== null || plan.onward !== undefined));
}

/** A party that holds a custom character earns its standard members nothing. */
export function earnsRewards(member: { isCustom: boolean }, party: { isCustom: boolean }[]): boolean {
  return member.isCustom || !party.some(({ isCustom }) => isCustom);
}
