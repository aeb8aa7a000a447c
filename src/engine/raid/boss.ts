import type { Action, Modifiers } from '../combat/effects.js';
import type { Phase } from '../combat/state.js';
import type { Monster } from '../monsters/monster.js';

type Body = Pick<Monster, 'id' | 'name' | 'emoji' | 'icon' | 'strength' | 'magic'>;

/** It fights beside its boss until the server has broken it. */
export interface Part extends Body {
  /** The boss's move that goes with it. A basic attack takes its place. */
  move: string;
  broken: string;
}

/** A move that every raider may make once a sortie. Besides its effects, it leaves something for one who comes later. */
export interface Work extends Action {
  leaves: Modifiers;
}

/** Its health is not written: the rules size it to the server. */
export interface RaidBoss extends Body, Pick<Monster, 'description' | 'strategy' | 'moves' | 'pattern'> {
  tip: string;
  /** They follow the shared health, and so never change within a sortie. */
  phases: Omit<Phase, 'effects'>[];
  /** In the order in which they come within reach. */
  parts: Part[];
  works: Work[];
  victory: string;
  escape: string;
}
