import { type Entrant, type Fight, type MonsterKit, newFighter } from '../combat/state.js';
import type { MatchKind, MatchStates, ShownMatch, Step } from '../matches/match.js';
import type { Foe } from '../monsters/monster.js';
import { memberAt, type Quest } from '../quest/state.js';

/** Who the indexes in a step's events stand for. */
export type Cast = Pick<Fight, 'fighters' | 'statuses'>;

export interface Frame extends Step {
  /** `null` for a step outside any fight. */
  cast: Cast | null;
  /** Which game of a best of three, from 1. */
  game?: number;
}

/** A finished match and its record. */
export interface Replay {
  match: ShownMatch & { seed: string };
  rollCount: number;
  steps: Step[];
}

/** A match of any kind, with or without its secrets. */
export type AnyMatch = { [K in MatchKind]: { kind: K; state: MatchStates[K] } }[MatchKind];

export function framesOf({ match, steps }: { match: AnyMatch; steps: Step[] }): Frame[] {
  const castOf = ({ fight }: Step) => {
    if (match.kind === 'quest') return fight ? questCast(match.state, fight) : null;
    return match.kind === 'lobby' ? null : match.state.fight;
  };
  const frames = steps.map((step): Frame => ({ ...step, cast: step.events.length > 0 ? castOf(step) : null }));
  if (match.kind !== 'duel' || match.state.bestOf === 1) return frames;
  let game = 0;
  return frames.map((frame) => ({ ...frame, game: roundOf(frame) === 1 ? ++game : Math.max(1, game) }));
}

/** The steps that there is something to tell of. A pick that waits for another is not one. */
export function pagesOf(replay: Replay): Frame[] {
  return framesOf(replay).filter(({ rolls, events }) => rolls.length + events.length > 0);
}

export function roundOf({ events }: Pick<Step, 'events'>): number | null {
  return events.find((event) => event.kind === 'round')?.round ?? null;
}

function questCast(quest: Quest, { members, foes }: NonNullable<Step['fight']>): Cast {
  const entrants = [
    ...members.map((index) => memberAt(quest, index)).map(({ kit, seat }): Entrant => ({ kit, seat, side: 0 })),
    ...foes.map((foe): Entrant => ({ kit: foeCalled(foe), side: 1 })),
  ];
  return { fighters: entrants.map((entrant, index) => newFighter(index, entrant)), statuses: quest.statuses };
}

/** Events carry every figure, so narrating a monster takes only its name. */
function foeCalled(foe: Foe): MonsterKit {
  return {
    ...{ kind: 'monster', ...foe, emoji: '', icon: '', damageType: 'physical', strategy: 'random' },
    ...{ level: 0, maxHealth: 0, criticalPercent: 0, armor: 0, strength: 0, magic: 0, revives: 0, worth: 0 },
    ...{ isBoss: false, perks: [], moves: [], pattern: [], phases: [], summons: [] },
  };
}
