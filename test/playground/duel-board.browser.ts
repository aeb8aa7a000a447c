import { mkdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startDuel } from '../../src/engine/arena/duel.js';
import { choose } from '../../src/engine/combat/fight.js';
import { SeededDice } from '../../src/engine/dice.js';
import { publicState } from '../../src/engine/matches/match.js';
import { ratedBuild, typicalBuild } from '../../src/engine/policies/index.js';
import { startPlayground } from '../../src/playground/server.js';
import { matchScreen } from '../../src/views/match.js';
import { catalog } from '../support/boards.js';
import { messageOf, setUp } from './bare-bot.js';
import { launchBrowser, openPlayground, PHONE } from './browser.js';

const HEIGHT = 750;
const LONG_NAME = 'Wilhelmina Mordaunt-Wolverhampto';

/** A rated best of three after the given rounds, each a pair of moves. */
function boardAfter(duellists, rounds, change = () => {}) {
  const dice = new SeededDice('phone');
  const builds = duellists.map(([id, name]) => ratedBuild(catalog, { ...typicalBuild(catalog, id, 20), name }));
  const duel = startDuel(catalog, builds, { kind: 'rated', season: 1 }, 0, dice, 3);
  for (const moves of rounds) {
    for (const [side, move] of moves.entries()) choose(duel.fight, duel.fight.fighters[side], move, dice);
  }
  change(duel.fight);
  const match = { id: 1, kind: 'duel', turn: 1, deadlineMs: Date.now() + 60_000, seedHash: 'f'.repeat(64), seed: null };
  return messageOf(matchScreen({ ...match, state: publicState(duel) }, duel.fight.round === 1));
}

function atItsWorst(fight) {
  fight.round = 9;
  for (const fighter of fight.fighters) {
    const statuses = fight.statuses.slice(0, 3).map(({ id }) => ({ id, rounds: 2, amount: 0, source: 0 }));
    Object.assign(fighter, { statuses, health: 40, missedTurns: 1, tactics: Array(8).fill('feint') });
  }
}

const PAIR = [
  ['mage', 'Ysolde'],
  ['knight', 'Aldous'],
];
const LONG_PAIR = ['mage', 'archer'].map((classId) => [classId, LONG_NAME]);
const FIREBALL = { kind: 'ability', slot: 0, target: 1 };
const BOARDS = {
  'a duel opening': boardAfter(PAIR, []),
  'a duel opening, with long names': boardAfter(LONG_PAIR, []),
  'a duel after a read': boardAfter(PAIR, [[FIREBALL, { kind: 'ability', slot: 0, target: 1 }]]),
  'a duel after a trade': boardAfter(PAIR, [[FIREBALL, { kind: 'ability', slot: 1, target: 0 }]]),
  'a duel at its worst': boardAfter(LONG_PAIR, [], atItsWorst),
};

// Set SCREENSHOTS to a folder to keep a picture of each.
test('on a phone, both duellists and their stakes are in view with the controls', async () => {
  const { client, discord } = await setUp();
  const waiting = Object.values(BOARDS);
  client.on('interactionCreate', (interaction) => interaction.reply(waiting.shift()));
  const playground = await startPlayground({ standIn: discord.standIn });
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    await playground.close();
  });
  const tab = await openPlayground(browser, playground.url, { ...PHONE, viewport: { width: 390, height: 1300 } });
  const heights = {};
  for (const name of Object.keys(BOARDS)) {
    await tab.run('/ping');
    await tab.loaded();
    const [fighters, controls] = await Promise.all(
      ['.fields', '.controls'].map((it) => tab.lastMessage.locator(it).boundingBox()),
    );
    heights[name] = Math.ceil(controls.y + controls.height - fighters.y);
    if (!process.env.SCREENSHOTS) continue;
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    await tab.screenshot(`${process.env.SCREENSHOTS}/${name}.png`, tab.lastMessage);
  }
  console.table(heights);
  expect(Object.entries(heights).filter(([, height]) => height > HEIGHT)).toEqual([]);
});
