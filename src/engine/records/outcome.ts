import type { Fight, Fighter } from '../combat/state.js';
import type { AnyMatch, Cast } from './replay.js';

/** How a match ended for one who was in it. */
export interface Fate {
  name: string;
  result: string;
  health: number;
}

export function outcomeOf(match: AnyMatch): Fate[] {
  switch (match.kind) {
    case 'lobby':
      return [];
    case 'quest':
      return match.state.members.map(({ kit, ending, health }) => ({
        name: kit.name,
        result: ending ?? 'abandoned',
        health,
      }));
    case 'fight':
    case 'sortie':
    case 'duel': {
      const { fight } = match.state;
      const names = recordedNames(fight);
      return fight.fighters.map((one) => ({
        name: names[one.index] ?? '',
        result: resultOf(fight, one),
        health: one.health,
      }));
    }
  }
}

/** A record reads the same in every language: a monster has its epithet, and a numeral after the first of its name. */
export function recordedNames({ fighters }: Cast): string[] {
  const names = fighters.map(({ kit }) =>
    kit.kind === 'monster' && kit.epithet ? `${kit.epithet} ${kit.name}` : kit.name,
  );
  return names.map((name, index) => {
    const numeral = names.slice(0, index + 1).filter((other) => other === name).length;
    return numeral > 1 ? `${name} ${numeral}` : name;
  });
}

function resultOf({ outcome }: Fight, { side, hasLeft }: Fighter): string {
  if (hasLeft) return 'left';
  if (outcome?.kind !== 'won') return outcome?.kind ?? 'undecided';
  return outcome.side === side ? 'won' : 'lost';
}
