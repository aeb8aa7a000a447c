export type DamageType = 'physical' | 'magical';

/** Whom an effect lands on. In a trigger, the target is the other party to the blow. */
export type Recipient = 'target' | 'self' | 'allies' | 'enemies';

/** `flat`, plus `percent` of the user's attack, plus `healthPercent` of the recipient's maximum health. */
export interface Amount {
  flat?: number;
  percent?: number;
  healthPercent?: number;
}

/** Extra damage against a target that has `status`, or is under `belowPercent` of its health. */
export interface Combo {
  status?: string;
  belowPercent?: number;
  bonusPercent: number;
  consumes?: boolean;
}

export interface DamageEffect extends Amount {
  kind: 'damage';
  /** The user's own kind of attack when left out. */
  type?: DamageType;
  /** Ignores the target's defense and worn armor, but not its stance. */
  pierces?: boolean;
  drainPercent?: number;
  combo?: Combo;
}

export interface StatusEffect extends Amount {
  kind: 'status';
  status: string;
  /** Counts the round in which it lands. */
  rounds: number;
  chancePercent?: number;
}

export type Effect = { to?: Recipient } & (
  | DamageEffect
  | StatusEffect
  | ({ kind: 'heal' } & Amount)
  | { kind: 'mana'; amount: number }
  | { kind: 'cleanse' }
  | { kind: 'dispel' }
  | { kind: 'summon'; monster: string }
);

/** What a status, a piece of gear or a monster's nature does for as long as it is had. */
export interface Modifiers {
  dealtPercent?: number;
  /** Applies to what gets past defense and armor. */
  takenPercent?: number;
  healingPercent?: number;
  initiative?: number;
  manaPerRound?: number;
  /** The bearer's attacks are critical from this d20 up. */
  criticalFrom?: number;
  /** The bearer's attacks miss up to this d20. */
  missesUpTo?: number;
  /** Attacks on the bearer miss up to this d20. */
  dodgesUpTo?: number;
  /** Single attacks go to the bearer's allies instead, while there are any. */
  hides?: boolean;
  /** Single attacks on the bearer's side come to the bearer. */
  taunts?: boolean;
  stuns?: boolean;
  silences?: boolean;
  /** Keeps off every harmful status. */
  wards?: boolean;
  immuneTo?: string[];
  /** Adds to all the bearer's damage. */
  exploits?: Omit<Combo, 'consumes'>;
  /** Extra damage while the bearer is under this share of its health. */
  desperate?: { belowPercent: number; bonusPercent: number };
  /** Scales the amounts of the statuses that the bearer gives. */
  potencyPercent?: number;
  /** Rounds added to the harmful statuses that the bearer gives. */
  lingers?: number;
  /** Once a fight, a hero who falls gets up with this share of their health. */
  revivesAtPercent?: number;
  /** As a fight begins. Only statuses, so that no fight is over before its first round. */
  onStart?: (StatusEffect & { to?: Recipient })[];
  /** When the bearer lands a blow. */
  onHit?: Effect[];
  onCritical?: Effect[];
  /** When the bearer's blow fells its target. */
  onKill?: Effect[];
  onDefend?: Effect[];
  onAbility?: Effect[];
  /** When a blow lands on the bearer. */
  whenHit?: Effect[];
  whenMissed?: Effect[];
  /** At the end of each round. */
  eachRound?: Effect[];
}

export const TRIGGERS = [
  'onStart',
  'onHit',
  'onCritical',
  'onKill',
  'onDefend',
  'onAbility',
  'whenHit',
  'whenMissed',
  'eachRound',
] as const satisfies (keyof Modifiers)[];
export type Trigger = (typeof TRIGGERS)[number];

export interface Status extends Modifiers {
  id: string;
  name: string;
  emoji: string;
  harmful?: boolean;
  /** What the amount given by the effect does: hurt or heal each round, or soak up damage. */
  amountIs?: 'damage' | 'healing' | 'shield';
  /** Amounts add up when it lands again. */
  stacks?: boolean;
  /** Single attacks on the bearer go to whoever gave it. */
  covers?: boolean;
  endsOn?: 'attacking' | 'being-hit';
  /** Follows when it ends, which is how a stun cannot be chained. */
  leaves?: { status: string; rounds: number };
}

export type Reach = 'enemy' | 'enemies' | 'ally' | 'allies' | 'self';

/** The kinds of move in a duel, each of which beats one of the others. */
export const TACTICS = ['attack', 'guard', 'feint'] as const;
export type Tactic = (typeof TACTICS)[number];

/** Anything done with a turn: an ability, a monster's move, Defend, or a use of an item. */
export interface Action {
  id: string;
  name: string;
  emoji: string;
  target: Reach;
  /** Stances resolve before everything else in the round. */
  stance?: boolean;
  /** Only in a duel. */
  tactic?: Tactic;
  mana?: number;
  /** Rounds that must pass before it can be used again. */
  cooldown?: number;
  effects: Effect[];
  /** Narration to vary between; each follows the user's name. */
  lines?: string[];
}

export function percentOf(value: number, percent: number): number {
  return Math.floor((value * percent) / 100);
}

export function triggersOf(modifiers: Modifiers): Effect[] {
  return TRIGGERS.flatMap((when) => modifiers[when] ?? []);
}
