import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../cli/run-cli.js';
import { scratchFolder } from '../support/processes.js';
import { useWorld } from '../support/world.js';

const world = useWorld();

test('a scene keeps one board current through a restart and ten presses at once, and its dice verify', async () => {
  const [master, ann, bob] = [
    world.newcomer(),
    await world.hero('warrior name:Ann'),
    await world.hero('mage name:Bob'),
  ];
  const first = await master.run('/scene open title:The Inn');
  for (const player of [ann, bob]) await player.press(first, 'Join');
  const board = await ann.run('/scene show');
  await world.restart({ downForMs: 20 * 60_000 });
  expect(first.message.buttons).toEqual([]);
  const pass = board.buttons.find(({ label }) => label === 'End turn');
  await Promise.all(Array.from({ length: 10 }, () => ann.press(board, pass)));
  await master.run('/scene condition target:Ann condition:Soaked');
  await world.bot.idle();
  expect(board.message.plain).toMatch(/Round 1.*Soaked.*It is Bob's turn/s);

  await bob.run('/roll dice:3d6!');
  await master.press(await master.run('/scene end'), 'End the scene');
  const file = join(scratchFolder(), 'scene.json');
  writeFileSync(file, (await bob.run('/scene log')).files[1].data);
  const verify = async (hash) => (await runCli(['verify', file, '--hash', hash])).code;
  expect([await verify(/hash (\w+)/.exec(board.plain)[1]), await verify('0'.repeat(24))]).toEqual([0, 1]);
});

test("a newcomer's roll, made after choosing a class, retires the offer", async () => {
  const [master, player] = [world.newcomer(), world.newcomer()];
  const offer = await master.run('/challenge trait:strong', { player });
  expect((await player.press(await player.press(offer, 'Roll'), 'Warrior')).plain).toContain('successes');
  await world.bot.idle();
  expect([offer.message.buttons, offer.message.plain]).toEqual([[], expect.stringContaining('This has moved')]);
});
