// npm run fixture: saves a game in mid-play under test/fixtures/<version>, for every later release to open and finish.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBackup } from '../src/db/backup/write.js';
import { packFinished } from '../src/game/clock/pack.js';
import { packagePath } from '../src/package-root.js';
import * as lasting from '../test/discord/faults/lasting-play.js';
import { makeHeroes, openDuel, openFight, openQuest, playOut } from '../test/discord/faults/scenes.js';
import { World } from '../test/support/world.js';

/** Four players, of whom the first and the last are in their semi-final. */
async function openTournament([host, ...others]) {
  const bracket = await host.run('/tournament size:4');
  for (const player of others) await player.press(bracket, 'Join');
  await host.press(bracket, 'Play my match');
  return { bracket, duel: await others.at(-1).press(bracket, 'Play my match') };
}

/** By name, how many play it and how it is opened. */
const LEFT_OPEN = {
  fight: [1, openFight],
  quest: [2, openQuest],
  duel: [2, openDuel],
  floor: [2, lasting.openFloor],
  landing: [1, lasting.openLanding],
  sortie: [1, lasting.openSortie],
  slowDuel: [2, lasting.openSlowDuel],
  scene: [2, lasting.openScene],
  sceneFight: [2, lasting.openSceneFight],
  groupCheck: [3, lasting.openGroupCheck],
  queue: [1, lasting.openQueue],
  slowSwiss: [4, lasting.openSlowSwiss],
};
const FINISHED = ['fight', 'quest', 'sortie'];

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const folder = packagePath('test/fixtures', version);
const world = new World();
await world.start();
try {
  mkdirSync(join(folder, 'records'), { recursive: true });
  const boards = {};
  const keep = (name, players, board) => {
    const { name: channel } = players[0].channel;
    boards[name] = { players: players.map((player) => player.name), channel, components: board.raw.shown.components };
  };
  for (const name of FINISHED) {
    const [size, open] = LEFT_OPEN[name];
    const players = await makeHeroes(world, size);
    await playOut(players, await open(players, world));
    writeFileSync(join(folder, 'records', `${name}.json`), (await players[0].run('/replay show:record')).files[0].data);
  }
  await packFinished(world.db);

  const field = await makeHeroes(world, 4);
  const { bracket, duel } = await openTournament(field);
  keep('tournament', field, bracket);
  keep('semiFinal', [field[0], field[3]], duel);
  for (const [name, [size, open]] of Object.entries(LEFT_OPEN)) {
    // A channel holds one scene.
    const players = await makeHeroes(world, size, { channel: name.toLowerCase() });
    keep(name, players, await open(players, world));
  }
  await world.bot.sweep();

  await writeBackup(world.db, join(folder, 'game.jsonl.gz'));
  writeFileSync(join(folder, 'boards.json'), `${JSON.stringify({ savedAtMs: world.nowMs, boards }, null, 2)}\n`);
  console.log(`Wrote ${folder}`);
} finally {
  await world.stop();
}
