// npm run fixture: saves a game in mid-play under test/fixtures/<version>, for every later release to open and finish.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBackup } from '../src/db/backup/write.js';
import { packagePath } from '../src/package-root.js';
import { makeHeroes, openDuel, openFight, openQuest } from '../test/discord/faults/scenes.js';
import { World } from '../test/support/world.js';

/** Four players, of whom the first and the last are in their semi-final. */
async function openTournament([host, ...others]) {
  const bracket = await host.run('/tournament size:4');
  for (const player of others) await player.press(bracket, 'Join');
  await host.press(bracket, 'Play my match');
  return { bracket, duel: await others.at(-1).press(bracket, 'Play my match') };
}

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const folder = packagePath('test/fixtures', version);
const world = new World();
await world.start();
try {
  const heroes = await makeHeroes(world, 9);
  const [fighters, party, duellists, field] = [1, 2, 2, 4].map((size) => heroes.splice(0, size));
  const { bracket, duel } = await openTournament(field);
  const scenes = {
    fight: [fighters, await openFight(fighters)],
    quest: [party, await openQuest(party)],
    duel: [duellists, await openDuel(duellists)],
    tournament: [field, bracket],
    semiFinal: [[field[0], field[3]], duel],
  };
  await world.bot.sweep();

  const boards = {};
  for (const [name, [players, board]] of Object.entries(scenes)) {
    boards[name] = { players: players.map((player) => player.name), components: board.raw.shown.components };
  }
  mkdirSync(folder, { recursive: true });
  await writeBackup(world.db, join(folder, 'game.jsonl.gz'));
  writeFileSync(join(folder, 'boards.json'), `${JSON.stringify({ savedAtMs: world.nowMs, boards }, null, 2)}\n`);
  console.log(`Wrote ${folder}`);
} finally {
  await world.stop();
}
