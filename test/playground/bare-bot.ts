import { once } from 'node:events';
import { createCanvas } from '@napi-rs/canvas';
import { Client, GatewayIntentBits, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startTestDiscord } from '../support/player.js';

export const option = (type, name, more = {}) => ({ type, name, description: `The ${name}`, ...more });
export const button = (id, more = {}) => ({ type: 2, style: 1, label: id, custom_id: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const menu = (values, more = {}) => ({
  type: 3,
  custom_id: 'menu',
  options: values.map((value) => ({ label: `Option ${value}`, value })),
  ...more,
});
export const field = (id, more = {}) => ({
  type: 18,
  label: `Your ${id}`,
  component: { type: 4, style: 1, custom_id: id, ...more },
});
export const many = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));

export const COMMANDS = [
  { name: 'ping', description: 'Answers' },
  {
    name: 'create',
    description: 'Makes a character',
    options: [
      option(3, 'class', { choices: ['Warrior', 'Mage'].map((name) => ({ name, value: name.toLowerCase() })) }),
      option(3, 'name', { max_length: 20 }),
      option(4, 'health', { min_value: 1, max_value: 9999 }),
      option(5, 'party'),
      option(6, 'friend'),
    ],
  },
  { name: 'use', description: 'Uses an item', options: [option(3, 'item', { required: true, autocomplete: true })] },
  {
    name: 'pack',
    description: 'Manages packs',
    default_member_permissions: '32',
    contexts: [0],
    options: [option(1, 'import', { options: [option(11, 'file', { required: true })] }), option(1, 'list')],
  },
];

/** A real discord.js client with no behaviour of its own. */
export async function connect({ apiUrl, token }, options = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl }, ...options });
  await Promise.all([once(client, 'clientReady'), client.login(token)]);
  await client.rest.put(Routes.applicationCommands(client.application.id), { body: COMMANDS });
  return client;
}

/** A stand-in on a clock that the test moves, a bot on it, and a player. All are closed when the test ends. */
export async function setUp(options = {}, clientOptions = {}) {
  const clock = { nowMs: Date.UTC(2030, 0, 1) };
  const discord = await startTestDiscord({ now: () => clock.nowMs, ...options });
  const client = await connect(discord, clientOptions);
  onTestFinished(async () => {
    await client.destroy();
    await discord.close();
  });
  const ann = discord.player('Ann');
  const webhook = ({ exchange }) => Routes.webhook(client.application.id, exchange.token);
  return {
    clock,
    discord,
    client,
    ann,
    faults: discord.standIn.faults,
    codes: () => discord.violations.map(({ code }) => code),
    callback: ({ exchange }, type, data?, files?) =>
      client.rest.post(Routes.interactionCallback(exchange.id, exchange.token), {
        body: { type, data },
        files,
        auth: false,
      }),
    editReply: (sent, body, files?) =>
      client.rest.patch(`${webhook(sent)}/messages/%40original`, { body, files, auth: false }),
    followUp: (sent, body) => client.rest.post(webhook(sent), { body, auth: false }),
    post: (channel, body, files?) => client.rest.post(Routes.channelMessages(channel.id), { body, files }),
    edit: (channel, id, body) => client.rest.patch(Routes.channelMessage(channel.id, id), { body }),
  };
}

/** A screen as a discord.js reply, with a blank of a scene's size for its picture. */
export function messageOf({ embeds: [first, ...rest], components, picture }) {
  if (!picture) return { embeds: [first, ...rest], components };
  const files = [{ name: 'scene.png', attachment: createCanvas(800, 450).toBuffer('image/png') }];
  return { embeds: [{ ...first, image: { url: 'attachment://scene.png' } }, ...rest], components, files };
}
