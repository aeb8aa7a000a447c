import { expect, test } from 'vitest';
import { fightIncome, playRuns, questIncome } from '../../bench/balance/quests.js';
import { playHunts, randomParty } from '../../bench/balance/simulate.js';
import { addServerPack } from '../../src/content/server-pack.js';
import { sellingPrice } from '../../src/engine/character/items.js';
import { victoryExperience, victoryGold } from '../../src/engine/character/levels.js';
import { drawPrize, payFor, victoryWorth } from '../../src/engine/matches/hunt.js';
import { buildEncounter } from '../../src/engine/monsters/encounter.js';
import { alwaysAttack, quickDice } from '../../src/engine/policies/index.js';
import { game, read } from './reading.js';

const dearest = game.items.toSorted((a, b) => b.price - a.price)[0];
const withPack = (pack) => addServerPack(game, read('p.json', JSON.stringify(pack)).written);
const harmless = (health, rank) => ({
  id: 'pinata',
  name: 'Pinata',
  description: 'x',
  health,
  strength: 1,
  magic: 1,
  rank,
});

/** What `fightIncome` measures, against one monster of a pack. */
function homemadeIncome(catalog, level) {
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

test.each([1, 10, 25])(
  'at level %i, nothing that a pack can hold pays better by the move than ordinary fights',
  (level) => {
    const ordinary = fightIncome(game, level, 300, level);
    const incomes = [1, 40, 90, 130].flatMap((health) =>
      ['minion', 'standard', 'boss'].map((rank) =>
        homemadeIncome(withPack({ monsters: [harmless(health, rank)] }), level),
      ),
    );
    for (const kinds of [[], Array(11).fill('treasure'), Array(11).fill('fight')]) {
      const prize = { trait: 'strong', difficulty: 1, success: 'x', failure: 'x', item: dearest.id, afterwards: 'x' };
      const rooms = ['entrance', ...kinds, 'boss'].map((kind, index) => ({
        name: `r${index}`,
        kind,
        exits: kind === 'boss' ? [] : [`r${index + 1}`],
        challenge: index === 1 && kind === 'treasure' ? 'gift' : undefined,
        event: 'windfall',
      }));
      const windfall = { label: 'x', text: 'x', gold: 3, health: 999 };
      const catalog = withPack({
        monsters: [harmless(1, 'boss')],
        challenges: [{ id: 'gift', description: 'x', ...prize }],
        events: [{ id: 'windfall', description: 'x', health: 999, choices: [windfall, windfall] }],
        dungeons: [{ name: 'Mint', description: 'x', monsters: ['pinata'], boss: 'pinata', rooms }],
      });
      const runs = playRuns(catalog, { dungeon: catalog.dungeons.at(-1), runs: 30, seed: level, level, base: game });
      expect(runs.flatMap(({ quest }) => quest.members[0].parcels).map(({ itemId }) => itemId)).not.toContain(
        dearest.id,
      );
      incomes.push(questIncome(catalog, runs));
    }
    for (const { experience, gold } of incomes) {
      expect(experience).toBeLessThanOrEqual(ordinary.experience);
      expect(gold).toBeLessThanOrEqual(ordinary.gold);
    }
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
