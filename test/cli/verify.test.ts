import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { duel } from '../../commands/duel.js';
import { fight } from '../../commands/fight.js';
import { quest } from '../../commands/quest.js';
import { replay } from '../../commands/replay.js';
import { tournament } from '../../commands/tournament.js';
import { run } from '../../src/cli/verify.js';
import { STRENGTHS } from '../../src/engine/arena/duel.js';
import { DAY_MS } from '../../src/engine/days.js';
import { sealOf } from '../../src/engine/records/record.js';
import { startNextGame } from '../../src/game/arena/next-game.js';
import { spar } from '../../src/game/arena/sparring.js';
import { prune } from '../../src/game/clock/prune.js';
import { swapInFight } from '../../src/game/fights/loadout.js';
import { makeMove } from '../../src/game/fights/moves.js';
import { leaveMatch } from '../../src/game/matches/play.js';
import { packagePath } from '../../src/package-root.js';
import { callerAt, playOut } from '../support/played.js';
import { scratchFolder } from '../support/processes.js';
import { useTable } from '../support/table.js';

const table = useTable();
const as = (player) => callerAt(table, player);

async function verify(content, ...options) {
  const file = join(scratchFolder(), 'record.json');
  writeFileSync(file, Buffer.isBuffer(content) ? content : JSON.stringify(content));
  const said = [];
  const spies = ['log', 'error'].map((level) => vi.spyOn(console, level).mockImplementation((line) => said.push(line)));
  const code = await run([file, ...options]).finally(() => spies.map((spy) => spy.mockRestore()));
  return `${code}: ${said.join('\n')}`;
}

const fileOf = async (player) => Buffer.from((await player.run(replay, { show: 'record' })).files[0].data);

async function playedDuel() {
  const players = [
    await table.hero({ class: 'warrior', name: 'Ann' }),
    await table.hero({ class: 'knight', name: 'Bob' }),
  ];
  await players[1].press(await players[0].run(duel, { opponent: players[1] }), 'Accept');
  await playOut(table, players);
  return { ann: players[0], file: await fileOf(players[0]) };
}

/** Each change is sealed afresh, as a forger would, so that it is the change itself that is found. */
async function expectRefused(file, forgeries) {
  for (const [forge, complaint] of forgeries) {
    const record = JSON.parse(file);
    forge(
      record,
      record.steps.filter(({ events }) => events.length > 0),
    );
    expect(await verify({ ...record, seal: sealOf(record) }), String(forge)).toMatch(
      new RegExp(`^1: .*${complaint}`, 's'),
    );
  }
}

test('passes a record as given, however it was saved, and holds it to the hash and seal that Discord showed', async () => {
  const { file } = await playedDuel();
  const { seedHash, seal, seed, steps } = JSON.parse(file);
  for (const saved of [file, Buffer.from(`\ufeff${file}`), Buffer.from(`\ufeff${file}`, 'utf16le')]) {
    expect(await verify(saved, '--hash', seedHash, '--seal', seal)).toMatch(
      /^0: .*is verified.*: won, with \d+ health/s,
    );
  }
  expect(await verify(file, '--hash', seedHash.slice(0, 24))).toMatch(
    new RegExp(`^0: .*Compare its seal.*${seal}`, 's'),
  );
  await expect(verify(file, '--hash', '')).rejects.toThrow('at least the 24 digits');
  for (const flag of ['--hash', '--seal'])
    expect(await verify(file, flag, '0'.repeat(64))).toMatch(/^1: .*not the one given/);
  expect(await verify(file.subarray(0, 200))).toMatch(/^1: .*is not JSON/);
  expect(await verify(null)).toMatch(/^1: .*is not a match record/);

  const [, formula] = /```js\n(function roll.*?\n})/s.exec(readFileSync(packagePath('docs/dice.md'), 'utf8'));
  const roll = new Function('createHash', `return ${formula}`)(createHash);
  const rolls = steps.flatMap((step) => step.rolls);
  expect(rolls.map(([sides], index) => [sides, roll(seed, index + 1, sides)])).toEqual(rolls);
});

test('fails on any change to the dice', async () => {
  const shown = ([round]) => round.events.filter(({ kind }) => kind === 'rolled');
  await expectRefused((await playedDuel()).file, [
    [(record) => Object.assign(record, { seed: 'a'.repeat(64) }), "The seed's hash is"],
    [(_, [, { rolls }]) => rolls[0].splice(1, 1, (rolls[0][1] % 20) + 1), 'but the seed gives'],
    [(_, rounds) => Object.assign(shown(rounds)[0], { d20: (shown(rounds)[0].d20 % 20) + 1 }), 'not its own roll'],
    [(_, rounds) => Object.assign(shown(rounds)[1], shown(rounds)[0]), 'not its own roll'],
    [({ steps }, [round]) => steps.splice(steps.indexOf(round), 1), 'is next'],
    [({ steps }) => steps.pop(), 'the record ends at'],
    [(_, [{ rolls }]) => rolls[0].splice(0, 1, 2 ** 40), 'is not a match record'],
    [(record) => Object.assign(record, { format: 3 }), 'Update Dicehold'],
    [(record) => record.rules++, 'Update Dicehold'],
  ]);
});

test('fails on a record whose dice are true and whose story is not', async () => {
  const { file } = await playedDuel();
  const cutTo = (record, length) => {
    record.steps.length = length;
    record.rollCount = record.steps.flatMap(({ rolls }) => rolls).length;
  };
  const first = (rounds, wanted) => rounds.flatMap(({ events }) => events).find(({ kind }) => kind === wanted);
  await expectRefused(file, [
    [(record) => cutTo(record, 0), 'stops before the match is over'],
    [(record) => cutTo(record, record.steps.length - 2), 'stops before the match is over'],
    [(_, rounds) => rounds.map(({ fighters }) => fighters.reverse()), 'has other fighters'],
    [({ start }) => start.fight.fighters.reverse(), 'FAILS'],
    [(_, rounds) => Object.assign(first(rounds, 'damaged'), { amount: 999, isCritical: true }), 'has other events'],
    [({ outcome: [one, other] }) => ([one.result, other.result] = [other.result, one.result]), 'The outcome is not'],
    [({ start }) => (start.fight.fighters[0].kit.attack += 3), 'FAILS'],
    [(_, [round]) => Object.assign(round.inputs[0], { move: { kind: 'defend' } }), 'does not hold the rolls'],
    [(_, [round]) => Object.assign(round.inputs[0], { hero: 7 }), 'do not allow'],
    [({ steps }) => steps.at(-1).inputs.push({ kind: 'call-off' }), 'do not allow'],
    [(record) => Object.assign(record, { start: {} }), 'cannot play step 2'],
  ]);

  // Names play no part in the rules, so it is the seal that holds them.
  const swapped = JSON.parse(String(file).replace(/"(Ann|Bob)"/g, (name) => (name === '"Ann"' ? '"Bob"' : '"Ann"')));
  expect(await verify(swapped)).toMatch(/^1: .*changed since it was sealed/);
  expect(await verify({ ...swapped, seal: sealOf(swapped) }, '--seal', swapped.seal)).toMatch(
    /^1: .*not the one given/,
  );
});

test('checks the dice alone of a match that began under release 0.1.0, and says so', async () => {
  const { ann } = await playedDuel();
  await table.db.execute(sql`update steps set step = (step::jsonb - 'start' - 'inputs')::json`);
  expect((await ann.run(replay, { show: 'record' })).plain).toContain('only its dice can be checked');
  const record = JSON.parse(await fileOf(ann));
  expect(Object.keys(record)).toEqual(['format', 'match', 'kind', 'seedHash', 'seed', 'rollCount', 'steps']);
  expect(await verify(record)).toMatch(/^0: .*has its dice verified, and only those.*NOT checked: .*the outcome/s);
  expect(await verify(record, '--seal', '0'.repeat(64))).toMatch(/^1: .*has none/);
  expect(await verify({ ...record, steps: [], rollCount: 0 })).toMatch(/^1: .*nothing to verify/);
});

test('plays again a change of ability, a sparring partner, and a party that loses time and a member', async () => {
  const [ann, bob, cy] = [await table.hero('mage'), await table.hero('archer'), await table.hero('knight')];
  await ann.run(fight);
  await swapInFight(table.game, as(ann), { slot: 1, type: 'ice', power: null });
  await makeMove(table.game, as(ann), {}, { kind: 'ability', ability: '1' });
  await playOut(table, [ann]);
  expect(await verify(await fileOf(ann))).toMatch(/^0: Match \d+ \(fight\) is verified/);

  await spar(table.game, as(ann), { strength: STRENGTHS[0], isLevelled: false, shadowOf: null });
  await playOut(table, [ann]);
  expect(await verify(await fileOf(ann))).toMatch(/^0: Match \d+ \(duel\) is verified/);

  const lobby = await ann.run(fight, { party: true });
  await bob.press(lobby, 'Join');
  await ann.press(await cy.press(lobby, 'Join'), 'Start');
  await makeMove(table.game, as(ann), {}, { kind: 'attack' });
  await table.passTime(600_000);
  await leaveMatch(table.game, as(cy), {});
  await playOut(table, [ann, bob]);
  const file = await fileOf(ann);
  expect(await verify(file)).toMatch(/^0: Match \d+ \(fight\) is verified.*: left/s);
  expect(String(file)).toContain('{"kind":"expire"}');
});

test('plays again a best of three in which the loser changes class', async () => {
  const players = [await table.hero('warrior'), await table.hero('knight')];
  const [ann, bob] = players;
  await bob.press(await ann.run(duel, { opponent: bob, games: 3 }), 'Accept');
  while (!(await table.matchOf(ann)).state.fight.outcome) {
    await makeMove(table.game, as(ann), {}, { kind: 'defend' });
    await makeMove(table.game, as(bob), {}, { kind: 'attack' });
  }
  const loser = players[1 - (await table.matchOf(ann)).state.fight.outcome.side];
  await startNextGame(table.game, as(loser), {}, 'assassin');
  await makeMove(table.game, as(ann), {}, { kind: 'feint' });
  await makeMove(table.game, as(bob), {}, { kind: 'attack' });
  await leaveMatch(table.game, as(ann), {});
  const file = await fileOf(ann);
  expect(String(file)).toContain('"next-game"');
  expect(await verify(file)).toMatch(/^0: Match \d+ \(duel\) is verified/);
});

test('plays again a slow tournament duel that took days, with a pick missed and a loss by silence', async () => {
  const [ann, bob] = [await table.hero('mage'), await table.hero('knight')];
  const bracket = await bob.press(await ann.run(tournament, { pace: 'slow', size: 2 }), 'Join');
  const open = (player) => player.press(bracket, 'Play my match');
  await ann.pick(await ann.press(await open(ann), 'Swap'), 'none');
  await bob.press(await open(bob), 'Feint');
  await table.passTime(1.1 * DAY_MS);
  for (const player of [ann, bob]) await player.press(await open(player), 'Defend');
  for (const _ of [1, 2]) {
    await ann.press(await open(ann), 'Defend');
    await table.passTime(1.1 * DAY_MS);
  }
  await prune(table.game);
  const file = await fileOf(ann);
  expect(String(file).match(/{"kind":"expire"}/g)).toHaveLength(3);
  expect(await verify(file)).toMatch(/^0: Match \d+ \(duel\) is verified/);
});

test('plays a whole quest again, and fails when a challenge is made easier', async () => {
  const ann = await table.hero('knight');
  await table.grant(ann, { level: 6, items: ['health-potion'] });
  await ann.run(quest, { dungeon: 'warrens' });
  await playOut(table, [ann]);
  const file = await fileOf(ann);
  expect(await verify(file)).toMatch(/^0: Match \d+ \(quest\) is verified/);
  await expectRefused(file, [
    [({ steps }) => steps.find(({ pool }) => pool).pool.difficulty--, 'other challenge dice'],
  ]);
});
