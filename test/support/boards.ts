import { loadCatalog } from '../../src/content/load.js';
import { requireById } from '../../src/engine/catalog.js';
import { starterSlots } from '../../src/engine/character/class.js';
import { heroEntrant } from '../../src/engine/character/hero.js';
import { publicView, startFight } from '../../src/engine/combat/fight.js';
import { SeededDice } from '../../src/engine/dice.js';
import { spawnMonster } from '../../src/engine/monsters/monster.js';
import { fightMatchScreen } from '../../src/views/fight/fight-match.js';

export const catalog = loadCatalog();

/** A fight with no database. A hero is `[classId, name, abilityIds?]` and a monster its id. */
export function fightOf(heroes, monsters, level = 1) {
  const dice = new SeededDice('boards');
  const party = heroes.map(([classId, name, abilities], seat) => {
    const starters = starterSlots(requireById(catalog.classes, classId), false);
    const slots = abilities?.map((ability) => ({ ability, power: null })) ?? starters;
    const build = { id: seat, name, classId, level, custom: null, weaponId: null, armorId: null, slots };
    return heroEntrant(catalog, build, { side: 0, seat });
  });
  const foes = monsters.map((id) => ({
    kit: spawnMonster(catalog, requireById(catalog.monsters, id), { level }, dice),
    side: 1,
  }));
  return { ...startFight('monsters', [...party, ...foes], catalog.statuses, dice), statuses: catalog.statuses };
}

export function boardOf(fight, { isOpening = false, isLesson = false } = {}) {
  const state = { fight: publicView(fight), monsterId: null, isLesson, isHomemade: false, deeds: [], rewards: [] };
  const match = {
    id: 123_456,
    kind: 'fight',
    turn: 1,
    deadlineMs: Date.now() + 50_000,
    seedHash: 'd0'.repeat(32),
    seed: null,
  };
  return fightMatchScreen({ ...match, state }, isOpening);
}
