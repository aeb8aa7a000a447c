import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { Blocked } from '../support/player.js';
import { connect, setUp } from './bare-bot.js';

const hello = { content: 'Hello' };
const refusedWith = (promise, code) => expect(promise).rejects.toMatchObject({ code });

test.each([
  ['429', 1],
  ['500', 1],
  ['dropBefore', 1],
  ['dropAfter', 2],
] as const)('after a %s discord.js tries again, leaving %i message(s)', async (fault, count) => {
  const { ann, faults, post, discord } = await setUp();
  faults.next(fault, { route: 'postMessage' });
  await post(ann.channel, hello);
  expect(discord.standIn.calls.postMessage).toBe(2);
  expect(ann.messages()).toHaveLength(count);
});

test('random faults strike their routes until stopped', async () => {
  const { ann, faults, post, callback } = await setUp();
  faults.randomly({ rate: 0.5, random: () => 0.4, kinds: ['500'], routes: ['postMessage'] });
  await callback(ann.actor.run('/ping'), 4, hello);
  await expect(post(ann.channel, hello)).rejects.toMatchObject({ status: 500 });
  faults.stop();
  await post(ann.channel, hello);
  expect(faults.injected[500]).toBe(4);
});

test("a second acknowledgement after a lost answer or a redelivery is refused, but is not the bot's fault", async () => {
  const { ann, client, faults, callback, discord } = await setUp();
  faults.next('dropAfter');
  await refusedWith(callback(ann.actor.run('/ping'), 4, hello), 40060);
  const seen = [];
  client.on('interactionCreate', (it) =>
    it.reply(hello).then(
      () => seen.push([it.id, 'ok']),
      (error) => seen.push([it.id, error.code]),
    ),
  );
  const reply = await ann.run('/ping');
  await reply.redeliver();
  const { id } = reply.sent.exchange;
  await discord.until(() => seen.length === 2);
  expect(seen).toEqual([
    [id, 'ok'],
    [id, 40060],
  ]);
  expect(discord.violations).toEqual([]);
});

test('missing permissions close the channel route but not replies', async () => {
  const { ann, client, faults, post, edit, discord } = await setUp();
  const { id } = await post(ann.channel, hello);
  faults.denyPermissions(ann.channel, ['EmbedLinks', 'AttachFiles']);
  await refusedWith(post(ann.channel, { embeds: [{ title: 't' }] }), 50013);
  await refusedWith(post(ann.channel, hello, [{ name: 'a.txt', data: 'a' }]), 50013);
  faults.denyPermissions(ann.channel, ['SendMessages']);
  await refusedWith(post(ann.channel, hello), 50013);
  await edit(ann.channel, id, hello);
  faults.denyPermissions(ann.channel, ['ViewChannel']);
  await refusedWith(edit(ann.channel, id, hello), 50001);
  client.on('interactionCreate', (it) => it.reply(String(it.appPermissions.has('ViewChannel'))));
  expect((await ann.run('/ping')).text).toBe('false');
  expect(discord.violations).toEqual([]);
});

test('deleted messages and channels, closed threads and closed DMs', async () => {
  const { ann, faults, post, edit, discord } = await setUp();
  const message = await post(ann.channel, hello);
  faults.deleteMessage(message);
  await refusedWith(edit(ann.channel, message.id, hello), 10008);

  const thread = discord.player('Ann', { thread: 'side' }).channel;
  const { id } = await post(thread, hello);
  faults.archiveThread(thread);
  await refusedWith(edit(thread, id, hello), 50083);
  await post(thread, hello);
  await edit(thread, id, hello);
  faults.archiveThread(thread, { isLocked: true });
  await refusedWith(post(thread, hello), 160005);
  faults.deleteChannel(thread);
  await refusedWith(post(thread, hello), 10003);

  ann.actor.user.refusesDms = true;
  await refusedWith(post(discord.player('Ann', { dm: true }).channel, hello), 50007);
  expect(discord.violations).toEqual([]);
});

test('discord.js tells an outage from a removal', async () => {
  const { ann, client, faults, post } = await setUp();
  for (const [state, event] of [
    ['unavailable', 'guildUnavailable'],
    ['joined', 'guildAvailable'],
    ['removed', 'guildDelete'],
  ] as const) {
    const heard = once(client, event);
    faults.setGuildState(ann.guild, state);
    expect((await heard)[0].id).toBe(ann.guild.id);
  }
  await refusedWith(post(ann.channel, hello), 50001);
  await expect(ann.run('/ping')).rejects.toThrow(Blocked);
});

test('a dropped gateway is resumed, and what was missed arrives once and in order', async () => {
  const { ann, client, faults, discord } = await setUp();
  const heard = [];
  client.on('interactionCreate', (it) => heard.push(it.options.getString('item')) && it.reply(hello));
  await ann.run('/use item:a');
  faults.dropGateway();
  await Promise.all([ann.actor.run('/use item:b').done, ann.actor.run('/use item:c').done]);
  expect(heard).toEqual(['a', 'b', 'c']);
  expect(discord.standIn.gateway.counts).toEqual({ identifies: 1, resumes: 1 });
});

test('a fatal close reaches discord.js, and leaves the bot offline', async () => {
  const { ann, client, faults } = await setUp();
  const closed = once(client, 'shardDisconnect');
  faults.closeGateway(4004);
  expect((await closed)[0].code).toBe(4004);
  expect((await ann.actor.run('/ping').done).outcome).toBe('offline');
});

test('a privileged intent is refused', async () => {
  const { discord } = await setUp();
  await expect(connect(discord, { intents: [GatewayIntentBits.MessageContent] })).rejects.toThrow(
    /disallowed intents/i,
  );
});

test('each shard hears its own servers, and shard 0 the DMs', async () => {
  const { discord, client } = await setUp({}, { shards: [0], shardCount: 2 });
  const far = discord.player('Ann', { guild: 'Far', shard: 1 });
  const second = await connect(discord, { shards: [1], shardCount: 2 });
  onTestFinished(() => second.destroy());
  for (const [shard, bot] of [client, second].entries()) bot.on('interactionCreate', (it) => it.reply(`${shard}`));
  const replies = await Promise.all(
    [discord.player('Ann'), far, discord.player('Ann', { dm: true })].map((it) => it.run('/ping')),
  );
  expect(replies.map((it) => it.text)).toEqual(['0', '1', '0']);
  expect(second.guilds.cache.map((it) => it.name)).toEqual(['Far']);
  expect(discord.standIn.calls.callback).toBe(3);
});
