import { expect, test } from 'vitest';
import { attack } from '../../commands/attack.js';
import { challenge } from '../../commands/challenge.js';
import { character } from '../../commands/character.js';
import { defend } from '../../commands/defend.js';
import { fight } from '../../commands/fight.js';
import { privacy } from '../../commands/privacy.js';
import { quest } from '../../commands/quest.js';
import { rest } from '../../commands/rest.js';
import { roll } from '../../commands/roll.js';
import { scene } from '../../commands/scene.js';
import { status } from '../../commands/status.js';
import { use } from '../../commands/use.js';
import { useability } from '../../commands/useability.js';
import { figures, inventory, players, sceneEntries } from '../../src/db/schema/index.js';
import { DAY_MS } from '../../src/engine/days.js';
import { diceFlawsIn } from '../../src/engine/records/dice-flaws.js';
import { falseTotalsIn } from '../../src/engine/scene/record.js';
import { prune } from '../../src/game/clock/prune.js';
import { arrange, isLive, makeWinnable } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();
const does = (member, subcommand, options = {}) => member.run(scene, { subcommand, ...options });
const logOf = async (member) => String((await does(member, 'log')).files[0].data);

async function opened() {
  const here = { request: { channelId: table.newId() } };
  const master = table.newcomer(here);
  const thorin = await table.hero({ name: 'Thorin', health: 100, offense: 15, defense: 8 }, here);
  const wren = await table.hero({ class: 'wizard', name: 'Wren' }, here);
  let board = await does(master, 'open', { title: 'The Inn', setting: 'Rain.' });
  for (const player of [thorin, wren]) board = await player.press(board, 'Join');
  return { master, thorin, wren, board, outsider: table.newcomer(here) };
}

test('table play reaches its targets, by command and by button', async () => {
  const { master, thorin, wren, board } = await opened();
  await does(master, 'add', { name: 'Baron Vex', health: 40 });
  expect((await thorin.run(attack, { target: 'vex' })).plain).toMatch(
    /Thorin attacks for 15 damage.*Baron Vex takes 15 damage \(25\/40/s,
  );
  expect((await thorin.run(defend, { amount: 20 })).plain).toContain('Thorin takes 12 damage');
  expect((await thorin.run(status)).plain).toContain('Thorin: 88/100 HP');
  expect((await wren.run(useability, { ability: 'Mend', target: 'Thorin' })).plain).toContain(
    'Thorin regains 12 health',
  );
  const aim = await thorin.press(await thorin.press(board, 'Act'), 'Attack');
  expect((await thorin.pick(aim, 'Baron Vex')).plain).toContain('(10/40');
  expect((await thorin.run(attack, { target: 'teapot' })).plain).toContain('Choose from: Thorin, Wren, Baron Vex');
  expect((await master.run(attack)).refusal).toBe('scene-master-has-no-figure');
});

test('the game master rules on health and conditions, and turns go round', async () => {
  const { master, thorin, wren, board } = await opened();
  expect((await does(master, 'damage', { target: 'party', amount: 20 })).plain).toMatch(
    /Thorin takes 12.*Wren takes 20/s,
  );
  expect((await does(master, 'heal', { target: 'Thorin', amount: 2 })).plain).toContain('90/100');
  await does(master, 'condition', { target: 'Thorin', condition: 'Soaked', rounds: 1 });
  await does(master, 'condition', { target: 'Wren', condition: 'Lost' });
  expect((await wren.press(board, 'End turn')).refusal).toBe('scene-not-your-turn');
  await thorin.press(board, 'End turn');
  expect((await master.press(board, 'End turn')).plain).toMatch(/90\/100 · Soaked \(1\).*Lost.*It is Wren's turn/s);
  await table.passTime(121_000);
  expect((await table.sendCalls()).flatMap(({ pings }) => pings)).toEqual([wren.id]);
  expect((await does(wren, 'turn')).plain).toMatch(/Round 2.*Thorin loses a condition: Soaked.*Thorin's turn/s);
  expect((await does(master, 'condition', { target: 'Wren', condition: 'lost' })).plain).toContain('Wren loses');
  await does(master, 'damage', { target: 'Thorin', amount: 500, exact: true });
  expect((await thorin.run(attack)).refusal).toBe('scene-down');
  expect((await thorin.run(rest)).plain).toContain('100/100');
});

test('refuses a player what is for the game master, who can hand the scene to anyone', async () => {
  const { master, thorin, outsider, board } = await opened();
  const given = { name: 'Imp', who: 'Wren', target: 'Wren', amount: 1, condition: 'Odd', player: thorin };
  for (const subcommand of ['add', 'remove', 'damage', 'heal', 'condition', 'turn', 'fight', 'handover', 'end'])
    expect((await does(thorin, subcommand, given)).refusal, subcommand).toBe('scene-not-master');
  expect((await does(master, 'say', { as: 'Wren', text: 'Oh.' })).refusal).toBe('scene-not-your-voice');
  expect((await outsider.press(board, 'Speak')).refusal).toBe('scene-not-joined');
  expect((await does(outsider, 'open')).refusal).toBe('scene-already-open');
  const [old, offer] = [await does(master, 'handover', given), await does(master, 'handover', { player: outsider })];
  expect((await thorin.press(old, 'Accept')).refusal).toBe('scene-offer-gone');
  expect((await thorin.press(offer, 'Accept')).refusal).toBe('scene-offered-to-another');
  await outsider.press(offer, 'Accept');
  expect((await does(master, 'end')).refusal).toBe('scene-not-master');
  expect((await does(outsider, 'remove', given)).plain).toContain('Wren leaves');
});

test('a real fight gives nothing, spends nothing, and comes back to the scene', async () => {
  const { master, thorin, wren } = await opened();
  await table.grant(wren, { items: ['health-potion'] });
  await thorin.run(fight);
  await does(master, 'add', { name: 'goblin' });
  const owned = async () => [
    await table.characterOf(wren),
    await table.db.select().from(inventory),
    await table.db.select({ deeds: players.deeds, bestiary: players.bestiary }).from(players).orderBy(players.id),
  ];
  const before = await owned();
  let board = await does(master, 'fight');
  expect([board.pings, board.plain]).toEqual([[wren.id], expect.stringContaining('Sitting it out: Thorin')]);
  await arrange(table, wren, ({ fighters }) => (fighters[0].health -= 5));
  board = await wren.run(use, { item: 'health-potion' });
  expect(board.plain).toContain('Round 2');
  await arrange(table, wren, makeWinnable);
  while (isLive(board)) board = await wren.press(board, 'Attack');
  expect(await owned()).toEqual(before);
  expect((await wren.press(board, 'Back to the scene')).plain).toContain('The Inn');
  expect(await logOf(master)).toMatch(/Wren against Goblin.*Victory/s);
});

test('table play is in reach from a match, whose move the commands otherwise are', async () => {
  const { thorin, wren } = await opened();
  await thorin.run(quest, { dungeon: table.game.catalog.dungeons[0].id, party: false });
  const away = thorin.as({ request: {} });
  expect((await away.run(attack)).plain).toContain('table:True');
  expect((await away.run(defend, { amount: 20, table: true })).plain).toContain('Thorin takes 12 damage');
  expect((await thorin.run(attack, { target: 'Wren' })).plain).toContain('Wren takes 15 damage');
  await wren.run(fight);
  const target = (await wren.suggest(attack, 'target', 'thor'))[0].value;
  expect((await wren.run(attack, { target })).plain).toContain('Thorin takes');
  expect((await wren.run(attack)).plain).toContain('Round 2');
});

test('the log keeps text as text and secrets until the end, when its dice can be checked', async () => {
  const { master, thorin, board } = await opened();
  await thorin.submit(await thorin.press(board, 'Speak'), '# <b>[x](http://a.b)\n1. &amp;');
  await master.run(roll, { dice: '4d6kh3', label: 'Ambush', secret: true });
  const rolled = await thorin.press(await master.run(challenge, { player: thorin, trait: 'strong' }), 'Roll');
  expect(rolled.plain).toContain('dice no. 5–8');
  const log = await logOf(thorin);
  expect(log).toContain('> \\# \\<b\\>\\[x\\](http\\://a\\.b)  \n> 1\\. \\&amp;');
  expect(log).not.toMatch(/Ambush|Seed/);
  const ended = await master.press(await does(master, 'end'), 'End the scene');
  const [story, dice] = (await thorin.press(ended, 'Log')).files.map(({ data }) => String(data));
  expect(story).toContain('Ambush');
  const record = JSON.parse(dice);
  expect(board.plain).toContain(record.seedHash.slice(0, 24));
  expect([record.rollCount, diceFlawsIn(record), falseTotalsIn(record)]).toEqual([8, [], []]);
  record.steps[0].total++;
  expect(falseTotalsIn(record)).toEqual([1]);
  expect((await thorin.press(board, 'Act')).refusal).toBe('scene-over');
});

test('an export has no seed, and a scene goes on without the words of those who delete their data', async () => {
  const { master, thorin, wren } = await opened();
  await does(thorin, 'say', { text: 'My secret.' });
  const exported = async (member) => String((await member.run(privacy, { action: 'export' })).files[0].data);
  expect(await exported(thorin)).toContain('My secret.');
  expect(await exported(master)).not.toContain('"seed"');
  for (const one of [thorin, master])
    await one.press(await one.run(privacy, { action: 'delete' }), 'Delete everything');
  expect(await logOf(wren)).not.toMatch(/My secret|Thorin|The Inn/);
  expect((await does(wren, 'add', { name: 'Ghost' })).plain).toContain('Ghost enters');
});

test('lasts for weeks, ends when it has lain idle, and is deleted later', async () => {
  const { master } = await opened();
  const after = async (days, subcommand) => {
    table.nowMs += days * DAY_MS;
    await prune(table.game);
    return (await does(master, subcommand)).refusal;
  };
  const refusals = [await after(89, 'show'), await after(2, 'show'), await after(29, 'log'), await after(2, 'log')];
  expect(refusals).toEqual([null, 'scene-none', null, 'scene-none']);
});

test('what a game master made up is in their export, and goes with their data', async () => {
  const { master, thorin, wren } = await opened();
  for (const name of ['Baron Vex', 'goblin']) await does(master, 'add', { name });
  await does(master, 'condition', { target: 'party', condition: 'Soggy', rounds: 1 });
  await does(master, 'condition', { target: 'Wren', condition: 'Smitten' });
  await does(master, 'condition', { target: 'Thorin', condition: table.game.catalog.statuses[0].name });
  for (let turn = 0; turn < 4; turn++) await does(master, 'turn');
  expect(await logOf(wren)).toContain('loses a condition: Soggy');
  expect(String((await master.run(privacy, { action: 'export' })).files[0].data)).toMatch(/Vex.*Soggy.*Smitten/s);
  await master.press(await master.run(privacy, { action: 'delete' }), 'Delete everything');
  const stored = [await table.db.select().from(figures), await table.db.select().from(sceneEntries)];
  expect(JSON.stringify(stored.flat().filter(({ sceneId }) => sceneId === stored[0].at(-1).sceneId))).not.toMatch(
    /Vex|Soggy|Smitten/,
  );
  expect((await does(thorin, 'show')).plain).toMatch(
    new RegExp(`${table.game.catalog.statuses[0].name}.*A stranger.*Goblin`, 's'),
  );
});

test("a player's challenge is logged in their own name, never as narration", async () => {
  const { master, thorin } = await opened();
  await thorin.run(challenge, { description: 'The king yields' });
  await master.run(challenge, { description: 'The door holds', player: thorin });
  expect(await logOf(master)).toMatch(/> \*\*Thorin\*\* {2}\n> The king yields.*\n\nThe door holds/s);
});

test('the board follows a character that is renamed or retired, and the turn goes on without it', async () => {
  const { thorin } = await opened();
  const [renamed] = (await thorin.run(character, { subcommand: 'rename', name: 'Balin' })).elsewhere;
  expect(renamed.plain).toContain("It is Balin's turn");
  const [retired] = (await thorin.press(await thorin.run(character, { subcommand: 'retire' }), 'Retire for good'))
    .elsewhere;
  expect(retired.plain).toContain("It is Wren's turn");
  expect(retired.plain).not.toContain('Balin');
});

test('a game master runs ten scenes at most, and one whose channel was deleted makes room', async () => {
  const master = table.newcomer();
  const channelIds = Array.from({ length: 11 }, table.newId);
  const openIn = (channelId, goneId?) =>
    does(
      master.as({ request: { channelId, channels: { lookUp: async (id) => ({ isGone: id === goneId }) } } }),
      'open',
    );
  for (const channelId of channelIds.slice(1)) await openIn(channelId);
  expect((await openIn(channelIds[0])).refusal).toBe('scene-too-many');
  expect((await openIn(channelIds[0], channelIds[3])).refusal).toBe(null);
});
