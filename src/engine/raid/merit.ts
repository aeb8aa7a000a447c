import type { FightEvent } from '../combat/events.js';
import { fighterAt, isHero } from '../combat/state.js';
import { PAR } from './size.js';
import { SORTIE_ROUNDS, type Sortie } from './sortie.js';

/** A work costs its maker a turn, and is credited as a good one. */
const WORK_MERIT = Math.round((1.5 * PAR) / SORTIE_ROUNDS);

/** Credits the heroes with what has just happened, calls the squad back after the last round, and passes the events on. */
export function followUp(sortie: Sortie, events: FightEvent[]): FightEvent[] {
  credit(sortie, events);
  const { fight } = sortie;
  if (fight.round > SORTIE_ROUNDS) Object.assign(fight, { round: SORTIE_ROUNDS, outcome: { kind: 'draw' } });
  return events;
}

function credit({ fight, raiders, givers, boss }: Sortie, events: FightEvent[]): void {
  const add = (hero: number, what: 'damage' | 'partDamage' | 'support', amount: number) => {
    const raider = raiders[hero];
    // One who has left has been counted already.
    if (raider && !fighterAt(fight, hero).hasLeft) raider[what] += amount;
  };
  const shields = fight.statuses.filter(({ amountIs }) => amountIs === 'shield');
  const guards = new Set<number>();
  let [actor, struck] = [-1, -1];
  for (const event of events) {
    if (event.kind === 'rolled') struck = event.target;
    if (event.kind === 'afflicted' && raiders[actor]) givers[`${event.target} ${event.status}`] = actor;
    if (event.kind === 'acted') {
      actor = event.actor;
      const fighter = fighterAt(fight, actor);
      const ability = isHero(fighter) ? fighter.kit.slots.find((action) => action?.id === event.id) : null;
      if (event.move === 'defend' || (ability?.stance && !ability.target.startsWith('enem'))) guards.add(actor);
      if (event.move === 'item') {
        raiders[actor]?.works.push(boss.works.findIndex(({ id }) => id === event.id));
        add(actor, 'support', WORK_MERIT);
      }
    }
    if (event.kind !== 'damaged' && event.kind !== 'healed') continue;
    const { target, amount, cause } = event;
    // What lingers is its giver's. Thorns are their bearer's, who has just been struck.
    const giver = cause.kind === 'lingering' ? givers[`${target} ${cause.id}`] : undefined;
    const author = giver ?? (raiders[actor] ? actor : struck);
    if (event.kind === 'healed') {
      if (raiders[target]) add(author, 'support', amount);
    } else if (!raiders[target]) {
      add(author, 'damage', amount);
      if (target > raiders.length) add(author, 'partDamage', amount);
    } else {
      // A guard stops about as much as it lets through.
      if (guards.has(target) && cause.kind === 'action' && !raiders[actor]) add(target, 'support', amount);
      const [shielder = target] = shields.flatMap(({ id }) => givers[`${target} ${id}`] ?? []);
      add(shielder, 'support', event.absorbed ?? 0);
    }
  }
}
