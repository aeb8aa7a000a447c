import { REST, SlashCommandBuilder } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { commandsDiffer, registerCommands } from '../../src/discord/register.js';
import { startStandIn } from '../../src/playground/stand-in/index.js';

const command = (name: string) => new SlashCommandBuilder().setName(name).setDescription('Does it');
const roll = command('roll')
  .addIntegerOption((option) => option.setName('dice').setDescription('How many').setMinValue(0))
  .toJSON();
const rest = command('rest').toJSON();

const dice = { type: 4, name: 'dice', description: 'How many', min_value: 0 };
const asDiscordLists = (name: string, more = {}) => ({
  id: '1',
  application_id: '2',
  version: '3',
  type: 1,
  name,
  description: 'Does it',
  name_localizations: null,
  default_member_permissions: null,
  dm_permission: true,
  contexts: null,
  integration_types: [0],
  nsfw: false,
  ...more,
});

test("Discord's own additions and order are no change", () => {
  expect(commandsDiffer([roll, rest], [asDiscordLists('rest'), asDiscordLists('roll', { options: [dice] })])).toBe(
    false,
  );
});

test.each([
  ['a description', { options: [dice], description: 'Did it' }],
  ['a new option', {}],
  ['a bound of zero', { options: [{ ...dice, min_value: undefined }] }],
  ['an option that is no longer required', { options: [{ ...dice, required: true }] }],
  ['a permission that is no longer needed', { options: [dice], default_member_permissions: '32' }],
])('%s is a change', (_what, registered) => {
  expect(commandsDiffer([roll], [asDiscordLists('roll', registered)])).toBe(true);
});

test('stated contexts, and a command that is gone, are changes', () => {
  expect(commandsDiffer([command('rest').setContexts(0).toJSON()], [asDiscordLists('rest')])).toBe(true);
  expect(commandsDiffer([rest], [asDiscordLists('rest'), asDiscordLists('old')])).toBe(true);
});

test('commands are sent only when they differ', async () => {
  const standIn = await startStandIn();
  onTestFinished(standIn.close);
  const api = new REST({ api: standIn.apiUrl }).setToken(standIn.token);
  const sent = [];
  for (const list of [[roll], [roll], [roll, rest]])
    sent.push(await registerCommands(api, standIn.applicationId, list));
  expect(sent).toEqual([true, false, true]);
  expect(standIn.calls.putCommands).toBe(2);
});
