import { loadCatalog } from '../../../src/content/load.js';
import { requireById } from '../../../src/engine/catalog.js';
import { heroEntrant } from '../../../src/engine/character/hero.js';
import { awaited, choose, startFight } from '../../../src/engine/combat/fight.js';
import { isStanding } from '../../../src/engine/combat/state.js';
import { kitOf } from '../../../src/engine/monsters/monster.js';

export const catalog = loadCatalog();

/** Rolls the given d20s in order and then tens; every other die shows `other`. */
export function loadedDice(d20s = [], other = 1) {
  const left = [...d20s];
  return {
    count: 0,
    roll(sides) {
      this.count++;
      return sides === 20 ? (left.shift() ?? 10) : Math.min(other, sides);
    },
  };
}

/** A hero with round figures, so that scenarios hold however the content is tuned. */
export function hero(classId = 'wizard', { abilities = [], items = [], kit = {}, health, ...custom } = {}) {
  const build = {
    id: null,
    name: classId,
    classId,
    level: 30,
    custom: { health: 200, offense: 20, defense: 0, ...custom },
    slots: abilities.map((ability) => ({ ability, power: null })),
    weaponId: null,
    armorId: null,
  };
  const stacks = items.map((id) => ({ item: requireById(catalog.items, id), count: 1 }));
  const entrant = heroEntrant(catalog, build, { side: 0, seat: 0 }, { stacks });
  return { ...entrant, kit: { ...entrant.kit, ...kit }, health };
}

/** A hero whose only ability has these effects. */
export function caster(effects, action = {}, options = {}) {
  const slots = [{ id: 'trick', name: 'Trick', emoji: '✨', target: 'enemy', effects, ...action }];
  return hero('wizard', { ...options, kit: { slots, ...options.kit } });
}

/** A monster with no weakness that attacks for 10, unless told otherwise. */
export function dummy(changes = {}) {
  const plain = { health: 200, strength: 10, magic: 10, ...changes };
  return { kit: kitOf({ ...requireById(catalog.monsters, 'goblin'), ...plain }, { level: 1 }) };
}

export function monster(id) {
  return { kit: kitOf(requireById(catalog.monsters, id), { level: 1 }) };
}

function begin(mode, first, second) {
  const entrants = [...first, ...second].map((entrant, index) => ({
    ...entrant,
    side: index < first.length ? 0 : 1,
    seat: entrant.kit.kind === 'hero' ? index : null,
  }));
  // Scenarios hand out statuses that no kit brings.
  return { ...startFight(mode, entrants, catalog.statuses, loadedDice()), statuses: catalog.statuses };
}

export const versus = (heroes, monsters) => begin('monsters', heroes, monsters);
export const duel = (first, second) => begin('duel', [first], [second]);

export const attack = (target) => ({ kind: 'attack', target });
export const ability = (target, slot = 0) => ({ kind: 'ability', slot, target });
export const defend = { kind: 'defend' };

/** Plays a round with one move for each awaited hero. Fighters act in seat order unless `initiative` says otherwise. */
export function play(fight, moves, { initiative, d20s = [], other } = {}) {
  const order = initiative ?? fight.fighters.filter(isStanding).map((_, place) => 20 - place);
  const dice = loadedDice([...order, ...d20s], other);
  return awaited(fight).flatMap((picker, place) => {
    const result = choose(fight, picker, moves[place], dice);
    if (!Array.isArray(result)) throw new Error(`Refused: ${result.reason}`);
    return result;
  });
}

export function give(fighter, id, { rounds = 5, amount = 0, source = fighter.index } = {}) {
  fighter.statuses.push({ id, rounds, amount, source });
}

export const ofKind = (events, kind) => events.filter((event) => event.kind === kind);
export const actors = (events) => ofKind(events, 'acted').map(({ actor }) => actor);
export const statusIds = (fighter) => fighter.statuses.map(({ id }) => id);

export function damageTo(events, index) {
  return ofKind(events, 'damaged').flatMap(({ target, amount }) => (target === index ? amount : []));
}
