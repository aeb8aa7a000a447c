import type { FightEvent } from '../combat/events.js';
import { type Entrant, type Fight, type MonsterKit, newFighter } from '../combat/state.js';
import type { ShownMatch, Step } from '../matches/match.js';
import type { Member, Quest } from '../quest/state.js';

/** Who the indexes in a step's events stand for. */
export type Cast = Pick<Fight, 'fighters' | 'statuses'>;

export interface Frame extends Step {
  /** `null` for a step outside any fight. */
  cast: Cast | null;
  /** In a quest, which of its fights this is, from 1. */
  fightNumber: number | null;
}

/** A finished match and its record. */
export interface Replay {
  match: ShownMatch & { seed: string };
  rollCount: number;
  steps: Step[];
}

export function framesOf({ match, steps }: Pick<Replay, 'steps'> & { match: ShownMatch }): Frame[] {
  if (match.kind === 'quest') return questFrames(match.state, steps);
  const cast = match.kind === 'lobby' ? null : match.state.fight;
  return steps.map((step) => ({ ...step, cast: step.events.length > 0 ? cast : null, fightNumber: null }));
}

export function roundOf({ events }: Pick<Step, 'events'>): number | null {
  return events.find((event) => event.kind === 'round')?.round ?? null;
}

/** A quest keeps only its latest fight, so the casts of earlier ones are worked out from its story. */
function questFrames(quest: Quest, steps: Step[]): Frame[] {
  const fought = quest.story.filter((beat) => beat.kind === 'fought');
  const fights: Step[][] = [[]];
  for (const step of steps.filter(({ events }) => events.length > 0)) {
    fights.at(-1)?.push(step);
    const beat = fought[fights.length - 1];
    if (beat?.outcome === 'victory' && roundOf(step) === beat.rounds) fights.push([]);
  }
  const casts = fights.map((own, index): Cast => {
    const beat = fought[index];
    if (quest.fight?.outcome && index === fought.length - 1) return quest.fight;
    const events = own.flatMap((step) => step.events);
    const told = beat ? quest.story.slice(0, quest.story.indexOf(beat)) : quest.story;
    const leavers = told.flatMap((earlier) => (earlier.kind === 'left' ? earlier.name : []));
    // The latest to leave may have done so during this very fight.
    const gone = leavers.slice(0, leavers.length - events.filter(({ kind }) => kind === 'left').length);
    const heroes = without(quest.members, gone).map(({ kit, seat }): Entrant => ({ kit, seat, side: 0 }));
    const foeCount = Math.max(beat?.foes.length ?? 0, fightersIn(events) - heroes.length);
    const foes = Array.from(
      { length: foeCount },
      (_, place): Entrant => ({ kit: foeCalled(beat?.foes[place] ?? `Enemy ${place + 1}`), side: 1 }),
    );
    return {
      fighters: [...heroes, ...foes].map((entrant, place) => newFighter(place, entrant)),
      statuses: quest.statuses,
    };
  });
  return steps.map((step) => {
    const index = fights.findIndex((own) => own.includes(step));
    return { ...step, cast: casts[index] ?? null, fightNumber: index < 0 ? null : index + 1 };
  });
}

function without(members: Member[], names: string[]): Member[] {
  const stayed = [...members];
  for (const name of names) {
    const place = stayed.findIndex(({ kit, hasLeft }) => hasLeft && kit.name === name);
    if (place >= 0) stayed.splice(place, 1);
  }
  return stayed;
}

function fightersIn(events: FightEvent[]): number {
  const highest = (event: FightEvent) =>
    Math.max('actor' in event ? event.actor : 0, 'target' in event ? event.target : 0);
  return 1 + Math.max(0, ...events.map(highest));
}

/** Events carry every figure, so narrating a monster takes only its name. */
function foeCalled(name: string): MonsterKit {
  return {
    ...{ kind: 'monster', name, monsterId: '', emoji: '', icon: '', damageType: 'physical', strategy: 'random' },
    ...{ level: 0, maxHealth: 0, criticalPercent: 0, armor: 0, strength: 0, magic: 0, revives: 0, worth: 0 },
    ...{ isBoss: false, perks: [], moves: [], pattern: [], phases: [], summons: [] },
  };
}
