import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { settings } from '../../commands/settings.js';
import { useTable } from '../support/table.js';

const table = useTable();
const manager = () => table.newcomer({ manager: true });

test('changes by option and by control, for this server only', async () => {
  const boss = manager();
  const panel = await boss.run(settings, { clock: 45, season: 30 });
  await boss.press(panel, 'Turn wagers off');
  await boss.pick(panel, 'Season: 14 days');
  await boss.pick(panel, 'Turn clock: 5 minutes');
  await boss.press(panel, 'Make lone play private');
  await boss.pick(panel, 'Language: English');
  expect((await boss.run(settings)).plain).toMatch(
    /5 minutes\nSeason length\n14 days\nWagers\nOff\nPictures\nOn\nLone play\nPrivate\n.*\nEnglish/,
  );
  const elsewhere = await boss.as({ guildId: table.newId() }).run(settings);
  expect(elsewhere.plain).toMatch(/60 seconds\nSeason length\n90 days\nWagers\nOn/);
  expect([panel.isPrivate, (await boss.press(panel, 'Turn pictures off')).isUpdate]).toEqual([true, true]);
});

test('adds and removes channels', async () => {
  const boss = manager();
  const only = await boss.press(await boss.run(settings), 'Only this channel');
  expect(only.text).toContain(`Channels\n<#${boss.request().channelId}>\n`);
  expect((await boss.press(only, 'Remove this channel')).text).toContain('Channels\nAnywhere');
  const two = await boss.run(settings, { channels: '<#1> and <#2>' });
  expect(two.text).toContain('<#1>, <#2>');
  expect((await boss.press(two, 'Play anywhere')).text).toContain('Channels\nAnywhere');
});

test('refuses a member, at the command and at its controls', async () => {
  const ann = table.newcomer();
  const refused = await ann.run(settings, { wagers: false });
  expect(refused.plain).toContain('Manage Server');
  expect((await ann.press(refused, 'settings:wagers:0')).refusal).toBe('for-managers');
});

test.each([
  [{ clock: -1 }, 'out-of-range'],
  [{ clock: 2 ** 31 }, 'out-of-range'],
  [{ season: 0 }, 'out-of-range'],
  [{ channels: '#general' }, 'settings-not-a-channel'],
  [{ channels: Array.from({ length: 26 }, (_, id) => `<#${id}>`).join('') }, 'settings-too-many-channels'],
])('refuses %j, and changes nothing', async (bad, refusal) => {
  const boss = manager();
  expect((await boss.run(settings, { wagers: false, ...bad })).refusal).toBe(refusal);
  expect((await boss.run(settings)).plain).toContain('Wagers\nOn');
});

test('refuses a pick that no menu offers', async () => {
  const boss = manager();
  const panel = await boss.run(settings);
  expect((await boss.pick(panel, 'junk', 'settings:clock')).refusal).toBe('out-of-range');
  expect((await boss.pick(panel, 'junk', 'settings:language')).refusal).toBe('no-such-language');
});

test('says which permissions the bot lacks here, and that nobody can be called', async () => {
  const boss = manager();
  const panel = await boss.run(settings);
  expect(panel.plain).toContain('every permission that it needs');
  const muted = boss.as({ request: { appPermissions: Permission.ViewChannel } });
  const { plain } = await muted.press(panel, 'Check permissions again');
  expect(plain.match(/(?<=Missing )[\w ]+/g)).toEqual(['Send Messages', 'Embed Links']);
  expect(plain).toContain('nobody is called here');
});
