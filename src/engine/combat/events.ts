import type { DamageType, Tactic } from './effects.js';

export type Matchup = 'weak' | 'even' | 'resistant';

/** What did the damage or healing: the action under way, a status, perk or phase, or the fight dragging on. */
export type Cause = { kind: 'action' } | { kind: 'lingering'; id: string; name: string } | { kind: 'pressure' };

/** A duellist's pick, turned over. */
export interface Revealed {
  actor: number;
  id: string;
  name: string;
  tactic: Tactic;
}

/** Facts about a fight. Fighters are named by index and statuses by id. */
export type FightEvent =
  | { kind: 'round'; round: number }
  | { kind: 'acted'; actor: number; move: 'attack' | 'feint' | 'defend' | 'ability' | 'item'; id: string; name: string }
  | {
      kind: 'rolled';
      actor: number;
      target: number;
      d20: number;
      /** Which of the match's rolls this was. */
      rollNumber: number;
      result: 'miss' | 'hit' | 'critical';
    }
  | {
      kind: 'damaged';
      target: number;
      amount: number;
      left: number;
      cause: Cause;
      type?: DamageType;
      matchup?: Matchup;
      absorbed?: number;
      isCombo?: boolean;
    }
  | { kind: 'healed'; target: number; amount: number; left: number; cause: Cause }
  | { kind: 'mana'; target: number; amount: number }
  | { kind: 'afflicted'; target: number; status: string }
  | { kind: 'resisted'; target: number; status: string }
  | { kind: 'cleared'; target: number; statuses: string[] }
  | { kind: 'intercepted'; actor: number; target: number }
  | { kind: 'hindered'; actor: number; by: 'stun' | 'silence' | 'mana' }
  | { kind: 'fell'; target: number }
  | { kind: 'revived'; target: number; left: number }
  | { kind: 'phased'; target: number; phase: number }
  | { kind: 'summoned'; actor: number; target: number }
  | { kind: 'turned'; actor: number; target: number }
  /** The winning pick comes first. In a stumble the other was in a shaken tactic. */
  | { kind: 'revealed'; picks: [Revealed, Revealed]; result: 'read' | 'stumble' | 'even' }
  | { kind: 'riposted'; actor: number; target: number }
  | { kind: 'shaken'; target: number; tactic: Tactic }
  | { kind: 'defaulted'; actor: number }
  | { kind: 'left'; actor: number; why: 'chose' | 'silent' };
