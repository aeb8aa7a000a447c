import { deepStrictEqual, ok } from 'node:assert';
import { expect, it } from 'vitest';
import { abilitiesOf, heroEntrant } from '../../../src/engine/character/hero.js';
import { awaited, choose, expire, startFight, withdraw } from '../../../src/engine/combat/fight.js';
import { legalMoves } from '../../../src/engine/combat/moves.js';
import { isStanding, MAX_SIDE_SIZE } from '../../../src/engine/combat/state.js';
import { pickOne, SeededDice, shuffled } from '../../../src/engine/dice.js';
import { buildEncounter } from '../../../src/engine/monsters/encounter.js';
import { quickDice } from '../../../src/engine/policies/index.js';
import { frozen } from '../../support/frozen.js';
import { catalog } from './arena.js';

const FIGHTS = 400;
const LAST_ROUND = { duel: 30, monsters: 45 };

function randomHero(chance, level, side, seat) {
  const classId = pickOne(catalog.classes, chance).id;
  const some = (isWanted) => shuffled(catalog.items.filter(isWanted), chance);
  const figure = () => pickOne([1, 50, 9999], chance);
  const build = {
    id: seat,
    name: `Hero ${seat}`,
    classId,
    level,
    custom: chance.roll(10) === 1 ? { health: figure(), offense: figure(), defense: figure() } : null,
    slots: shuffled(abilitiesOf(catalog, classId), chance)
      .slice(0, 3)
      .map(({ id }) => ({ ability: id, power: pickOne([null, 1, 9999], chance) })),
    weaponId: some(({ kind }) => kind === 'weapon')[0].id,
    armorId: some(({ kind }) => kind === 'armor')[0].id,
  };
  const stacks = some(({ use }) => use)
    .slice(0, 2)
    .map((item) => ({ item, count: chance.roll(2) }));
  return heroEntrant(catalog, build, { side, seat }, { stacks });
}

function randomFight(number, chance, dice) {
  const level = chance.roll(30);
  if (number % 4 === 0) {
    return startFight(
      'duel',
      [0, 1].map((side) => randomHero(chance, level, side, side)),
      catalog.statuses,
      dice,
    );
  }
  const party = Array.from({ length: chance.roll(4) }, (_, seat) => randomHero(chance, level, 0, seat));
  const pool = number % 2 === 0 ? undefined : [catalog.monsters[((number - 1) / 2) % catalog.monsters.length]];
  const monsters = buildEncounter(catalog, { level, partySize: party.length, pool }, dice);
  return startFight('monsters', [...party, ...monsters.map((kit) => ({ kit, side: 1 }))], catalog.statuses, dice);
}

function randomStep(fight, chance) {
  // Only players who are away may be left standing.
  if (awaited(fight).length === 0) return expire;
  const picker = pickOne(awaited(fight), chance);
  const move = pickOne(legalMoves(fight, picker), chance);
  const whim = chance.roll(200);
  if (whim === 1) return (copy, dice) => withdraw(copy, picker.seat, dice);
  return whim <= 10 ? expire : (copy, dice) => choose(copy, copy.fighters[picker.index], move, dice);
}

const isBetween = (value, low, high) => Number.isInteger(value) && value >= low && value <= high;

function checkInvariants(fight, events) {
  ok(fight.round <= LAST_ROUND[fight.mode], 'the fight ends');
  for (const { kit, health, mana, itemCounts, statuses } of fight.fighters) {
    ok(isBetween(health, 0, kit.maxHealth), 'health');
    ok(isBetween(mana, 0, kit.maxMana ?? 0), 'mana');
    ok(
      itemCounts.every((count) => count >= 0),
      'items',
    );
    ok(new Set(statuses.map(({ id }) => id)).size === statuses.length, 'no status twice');
    ok(
      statuses.every(({ rounds, amount }) => rounds > 0 && isBetween(amount, 0, Infinity)),
      'statuses',
    );
    ok(health > 0 || statuses.length === 0, 'the fallen hold nothing');
  }
  const standing = [0, 1].map((side) => fight.fighters.filter((one) => one.side === side && isStanding(one)).length);
  ok(Math.max(...standing) <= MAX_SIDE_SIZE, 'side size');
  ok(fight.outcome || Math.min(...standing) > 0, 'a side that is gone ends the fight');
  const fallen = new Set();
  for (const event of events) {
    ok(!fallen.has(event.actor) && !fallen.has(event.target), `the fallen take no part: ${event.kind}`);
    if (event.kind === 'damaged') ok(isBetween(event.amount, 1, Infinity), 'a hit deals at least 1');
    if (event.kind === 'fell') fallen.add(event.target);
  }
}

/** As a database stores it: through JSON, with the keys in another order. */
function reloaded(value) {
  const reorder = (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).reverse())
      : part;
  return JSON.parse(JSON.stringify(value), reorder);
}

const changing = (fight) => ({
  ...fight,
  statuses: null,
  fighters: fight.fighters.map((one) => ({ ...one, kit: null })),
});

it('keeps its invariants and ends under random play, in step with a twin that is reloaded each round', () => {
  const content = structuredClone(catalog);
  const kinds = new Set();
  for (let number = 0; number < FIGHTS; number++) {
    const chance = quickDice(number);
    const dice = new SeededDice(`seed ${number}`);
    const fight = randomFight(number, chance, dice);
    let twin = reloaded(fight);
    while (!fight.outcome) {
      const { round } = fight;
      const step = randomStep(fight, chance);
      frozen([twin.statuses, twin.fighters.map(({ kit }) => kit)]);
      const twinEvents = step(twin, new SeededDice(`seed ${number}`, dice.count));
      const events = step(fight, dice);
      deepStrictEqual(twinEvents, events);
      checkInvariants(fight, events);
      for (const { kind } of events) kinds.add(kind);
      if (fight.round > round) twin = reloaded(twin);
    }
    expect(changing(twin)).toEqual(changing(fight));
  }
  expect(catalog).toEqual(content);
  expect([...kinds]).toEqual(
    expect.arrayContaining(['revived', 'phased', 'summoned', 'intercepted', 'hindered', 'left']),
  );
});
