import { expect, test } from 'vitest';
import { fightIncome, playRuns, questIncome } from '../../bench/balance/quests.js';
import { playHunts, randomParty } from '../../bench/balance/simulate.js';
import { addServerPack } from '../../src/content/add-server-pack.js';
import { sellingPrice } from '../../src/engine/character/items.js';
import { victoryExperience, victoryGold } from '../../src/engine/character/levels.js';
import { creditedMonsters, drawPrize, payFor, victoryWorth } from '../../src/engine/matches/fight-match.js';
import { buildEncounter } from '../../src/engine/monsters/encounter.js';
import { alwaysAttack, quickDice, thinking } from '../../src/engine/policies/index.js';
import { game, read } from './reading.js';

const dearest = game.items.toSorted((a, b) => b.price - a.price)[0];
const withPack = (pack) => addServerPack(game, read('p.json', JSON.stringify(pack)).written);
const harmless = (health, rank) => ({ name: 'Pinata', description: 'x', health, strength: 1, magic: 1, rank });

/** What `fightIncome` measures, against one monster of a pack. */
function monsterIncome(level, monster) {
  const catalog = withPack({ monsters: [monster] });
  const total = { experience: 0, gold: 0, moves: 0 };
  const lots = quickDice(level);
  playHunts(catalog, {
    ...{ fights: 150, seed: level, party: randomParty(catalog, 1, level), policy: alwaysAttack },
    monsters: (dice) => buildEncounter(catalog, { level, partySize: 1, pool: [catalog.monsters.at(-1)] }, dice),
    afterEach(fight) {
      const worth = victoryWorth(fight, true);
      const { experience, gold } = payFor(level, worth);
      total.moves += fight.round + 1;
      total.experience += experience / victoryExperience(level);
      total.gold += (gold + (worth / 100) * sellingPrice(drawPrize(game, level, worth, lots))) / victoryGold(level);
    },
  });
  return { experience: (100 * total.experience) / total.moves, gold: (100 * total.gold) / total.moves };
}

/** A corridor of one kind of room, with the dearest item for nothing and a gift on the way into each. */
function dungeonIncome(level, { kind, length, health, choices }) {
  const rooms = ['entrance', ...Array(length).fill(kind), 'boss'].map((roomKind, index) => ({
    name: `r${index}`,
    kind: roomKind,
    exits: roomKind === 'boss' ? [] : [`r${index + 1}`],
    challenge: index === 1 && roomKind === 'treasure' ? 'gift' : undefined,
    event: 'windfall',
  }));
  const texts = { description: 'x', success: 'x', failure: 'x', afterwards: 'x' };
  const catalog = withPack({
    monsters: [harmless(health, 'standard')],
    challenges: [{ id: 'gift', ...texts, trait: 'strong', difficulty: 1, item: dearest.id }],
    events: [{ id: 'windfall', description: 'x', health: 999, choices }],
    dungeons: [{ name: 'Mint', description: 'x', monsters: ['pinata'], boss: 'pinata', rooms }],
  });
  const plan = { dungeon: catalog.dungeons.at(-1), runs: 30, seed: level, level, base: game, policy: alwaysAttack };
  const runs = playRuns(catalog, plan);
  expect(runs.flatMap(({ quest }) => quest.members[0].parcels).map(({ itemId }) => itemId)).not.toContain(dearest.id);
  return questIncome(catalog, runs);
}

const gift = { label: 'x', text: 'x', gold: 3 };
const CORRIDORS = [
  { kind: 'fight', length: 0, health: 1 },
  { kind: 'fight', length: 11, health: 1 },
  { kind: 'fight', length: 11, health: 100 },
  { kind: 'treasure', length: 11, health: 1, choices: [gift, gift] },
  { kind: 'treasure', length: 11, health: 200 },
];

test.each([1, 10, 25])('at level %i, harmless content pays no better by the move than ordinary fights', (level) => {
  const ordinary = fightIncome(game, level, 300, level);
  const monsters = [1, 40, 90, 130].flatMap((health) => ['minion', 'boss'].map((rank) => harmless(health, rank)));
  const incomes = [
    ...monsters.map((monster) => ({ ...monsterIncome(level, monster), monster })),
    ...CORRIDORS.map((corridor) => ({ ...dungeonIncome(level, corridor), corridor })),
  ];
  expect(incomes.filter(({ experience, gold }) => experience > ordinary.experience || gold > ordinary.gold)).toEqual(
    [],
  );
});

test.each([1, 40, 130])(
  'harmless monsters of %i health add no more to a tally by the move than ordinary ones',
  (health) => {
    const enemiesAMove = (catalog, pool) => {
      const total = { enemies: 0, moves: 0 };
      const lots = quickDice(health);
      playHunts(catalog, {
        ...{ fights: 200, seed: health, party: randomParty(catalog, 1, 10), policy: pool ? alwaysAttack : thinking },
        monsters: (dice) => buildEncounter(catalog, { level: 10, partySize: 1, pool }, dice),
        afterEach(fight) {
          total.moves += fight.round + 1;
          if (fight.outcome.side === 0) total.enemies += creditedMonsters({ fight, isHomemade: !!pool }, lots).length;
        },
      });
      return total.enemies / total.moves;
    };
    const catalog = withPack({ monsters: [harmless(health, 'standard')] });
    const homemade = enemiesAMove(catalog, [catalog.monsters.at(-1)]);
    expect(homemade).toBeGreaterThan(0);
    expect(homemade).toBeLessThanOrEqual(enemiesAMove(game));
  },
);

test('a pack leaves the game’s own entries as they are, and its dungeon keeps to its own namesake', () => {
  const catalog = withPack({
    monsters: [{ ...harmless(1, 'standard'), id: 'goblin', tutor: true }],
    items: [{ id: dearest.id, name: 'Fake', description: 'x', kind: 'tool', price: 100_000 }],
    dungeons: [{ name: 'Mint', description: 'x', boss: 'goblin' }],
  });
  expect(catalog.monsters.slice(0, -1)).toEqual(game.monsters);
  expect(catalog.monsters.at(-1)).not.toHaveProperty('tutor');
  expect(catalog.dungeons.at(-1).boss).toBe('goblin-2');
  expect(catalog.items.at(-1)).toMatchObject({ id: `${dearest.id}-2`, price: 0, unlisted: true });
});

test('a dungeon of the game that names no monsters never draws a server’s at full pay', () => {
  const dungeon = { ...game.dungeons[0], level: 30, topLevel: 30, monsters: [] };
  const base = { ...game, dungeons: [dungeon] };
  const { written } = read('p.json', JSON.stringify({ monsters: [{ ...harmless(1, 'standard'), level: 30 }] }));
  const [{ quest }] = playRuns(addServerPack(base, written), { dungeon, runs: 1, seed: 1, base });
  expect(quest.dungeon.monsters).not.toContain('pinata');
});
