import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { run } from '../../src/cli/verify.js';
import { packagePath } from '../../src/package-root.js';
import { beginDuel, rivals, winDuel } from '../support/arena.js';
import { arrange, fightOut, makeSturdy } from '../support/fights.js';
import { scratchFolder } from '../support/processes.js';
import { useWorld } from '../support/world.js';

const world = useWorld();

async function verify(content, ...options) {
  const file = join(scratchFolder(), 'record.json');
  writeFileSync(file, Buffer.isBuffer(content) ? content : JSON.stringify(content));
  const said = [];
  const spies = ['log', 'error'].map((level) => vi.spyOn(console, level).mockImplementation((line) => said.push(line)));
  const code = await run([file, ...options]).finally(() => spies.map((spy) => spy.mockRestore()));
  return `${code}: ${said.join('\n')}`;
}

const fileOf = async (player) => Buffer.from((await player.run('/replay show:record')).files[0].data);

async function playedDuel() {
  const [ann, bob, eve] = await rivals(world, ['warrior name:Ann', 'knight name:Bob', 'mage']);
  const board = await beginDuel(ann, bob);
  await arrange(world, ann, makeSturdy);
  for (const player of [ann, bob, ann, bob]) await player.press(board, 'Attack');
  return { ann, bob, eve, board, ...(await world.matchOf(ann)) };
}

test('an open match gives nothing away; a finished one can be stepped through by anyone in its server', async () => {
  const { ann, bob, eve, board, id, seed } = await playedDuel();
  for (const show of ['', ' show:record']) {
    const early = await ann.run(`/replay match:${id}${show}`);
    expect([early.plain.includes('still being played'), early.text.includes(seed), early.files]).toEqual([
      true,
      false,
      [],
    ]);
  }
  const result = await winDuel(world, board, ann, bob);
  const first = await eve.press(result, 'Replay');
  expect(first.plain).toMatch(/Round 1.*Ann vs Bob.*Ann attacked Bob!.*Rolls 1 to/s);
  expect([first.isPrivate, (await eve.press(first, 'Next')).plain.includes('Round 2')]).toEqual([true, true]);
  expect((await eve.press(first, 'End')).plain).toContain('Ann wins!');
  expect(await ann.complete('/replay match:bob')).toMatchObject([{ value: String(id) }]);

  const [stranger] = await rivals(world, ['archer']);
  expect((await stranger.run(`/replay match:${id}`)).plain).toContain('no record of that match');
  for (const junk of ['-1', 'x', '9'.repeat(40)])
    expect((await ann.run(`/replay match:${junk}`)).plain).toContain('not a match number');
  expect((await stranger.run('/replay')).plain).toContain('no finished match');
});

test('verify passes a record as given, and fails on any change to its dice', async () => {
  const { ann, bob, board } = await playedDuel();
  await winDuel(world, board, ann, bob);
  const file = await fileOf(ann);
  const [shownHash] = /[0-9a-f]{64}/.exec(board.text);
  expect(file.toString()).not.toContain(ann.id);
  for (const saved of [file, Buffer.from(`\ufeff${file}`), Buffer.from(`\ufeff${file}`, 'utf16le')]) {
    expect(await verify(saved, '--hash', shownHash)).toMatch(/^0: .*is verified/);
  }
  expect(await verify(file, '--hash', '0'.repeat(64))).toMatch(/^1: .*not the one given/);

  const shown = (record) => record.steps[0].events.filter(({ kind }) => kind === 'rolled');
  const changes = [
    [(record) => Object.assign(record, { seed: 'a'.repeat(64) }), "The seed's hash is"],
    [(record) => record.steps[1].rolls[0].splice(1, 1, (record.steps[1].rolls[0][1] % 20) + 1), 'but the seed gives'],
    [(record) => Object.assign(shown(record)[0], { d20: (shown(record)[0].d20 % 20) + 1 }), 'not its own roll'],
    [(record) => Object.assign(shown(record)[1], shown(record)[0]), 'not its own roll'],
    [(record) => record.steps.splice(1, 1), 'is next'],
    [(record) => record.steps.pop(), 'the record ends at'],
    [(record) => record.steps[0].rolls[0].splice(0, 1, 2 ** 40), 'is not a match record'],
    [(record) => Object.assign(record, { format: 2 }), 'Update Dicehold'],
  ];
  for (const [change, complaint] of changes) {
    const record = JSON.parse(file);
    change(record);
    expect(await verify(record)).toMatch(new RegExp(`^1: .*${complaint}`, 's'));
  }
  expect(await verify(file.subarray(0, 200))).toMatch(/^1: .*is not JSON/);
  expect(await verify(null)).toMatch(/^1: .*is not a match record/);
});

test("a fight's and a quest's records verify, by the formula in the docs too, and count in the player's own dice", async () => {
  const [ann] = await rivals(world, ['warrior']);
  await fightOut(ann, await ann.run('/fight'));
  const record = JSON.parse(await fileOf(ann));
  expect(await verify(record)).toMatch(/^0: Match \d+ \(fight\)/);
  const [, formula] = /```js\n(function roll.*?\n})/s.exec(readFileSync(packagePath('docs/dice.md'), 'utf8'));
  const roll = new Function('createHash', `return ${formula}`)(createHash);
  const rolls = record.steps.flatMap((step) => step.rolls);
  expect(rolls.map(([sides], index) => [sides, roll(record.seed, index + 1, sides)])).toEqual(rolls);

  const own = record.steps
    .flatMap(({ events }) => events)
    .filter(({ kind, actor }) => kind === 'rolled' && actor === 0);
  const mean = own.reduce((sum, { d20 }) => sum + d20, 0) / own.length;
  expect((await ann.run('/replay show:dice')).plain).toMatch(
    new RegExp(`${own.length} attack roll.*Average: ${mean.toFixed(1)}`, 's'),
  );

  const quest = await ann.run(`/quest dungeon:${world.game.catalog.dungeons[0].id}`);
  await ann.press(quest, `fight:leave:${(await world.matchOf(ann)).id}`);
  expect(await verify(await fileOf(ann))).toMatch(/^0: Match \d+ \(quest\)/);
  expect((await ann.run('/replay')).plain).toContain('Setting out');
});
