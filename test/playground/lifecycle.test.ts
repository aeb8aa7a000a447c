import { REST, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { button, field, row, setUp } from './bare-bot.js';

const hello = { content: 'Hello' };
const refusedWith = (promise, code) => expect(promise).rejects.toMatchObject({ code });

test('an acknowledgement is due within 3 seconds', async () => {
  const { ann, clock, callback, codes } = await setUp();
  const [prompt, late] = [ann.actor.run('/ping'), ann.actor.run('/ping')];
  clock.nowMs += 3000;
  await callback(prompt, 4, hello);
  clock.nowMs += 1;
  await refusedWith(callback(late, 4, hello), 10062);
  expect((await late.done).outcome).toBe('unanswered');
  expect(codes()).toEqual([10062]);
});

test('a token works from the acknowledgement until 15 minutes are up', async () => {
  const { ann, clock, callback, editReply, followUp, codes } = await setUp();
  const [sent, forgotten] = [ann.actor.run('/ping'), ann.actor.run('/ping')];
  await refusedWith(followUp(sent, hello), 10015);
  await callback(sent, 5);
  await callback(forgotten, 5);
  clock.nowMs += 15 * 60_000;
  await editReply(sent, hello);
  clock.nowMs += 1;
  await refusedWith(editReply(sent, hello), 50027);
  await refusedWith(followUp(sent, hello), 50027);
  expect((await forgotten.done).outcome).toBe('abandoned');
  expect(codes()).toEqual([10015, 50027, 50027]);
});

test('there is one acknowledgement, and a refused body does not use it up', async () => {
  const { ann, callback, codes } = await setUp();
  const sent = ann.actor.run('/ping');
  await refusedWith(callback(sent, 4, {}), 50006);
  await callback(sent, 4, hello);
  await refusedWith(callback(sent, 4, hello), 40060);
  expect(codes()).toEqual([50006, 40060]);
  expect(ann.messages()).toHaveLength(1);
});

test('each kind of interaction takes only its own callbacks', async () => {
  const { ann, callback, post, discord } = await setUp();
  const { actor } = ann;
  const data = { 4: hello, 7: hello, 8: { choices: [] }, 9: { custom_id: 'm', title: 'M', components: [field('a')] } };
  const message = discord.standIn.messages.get((await post(ann.channel, { components: [row(button('a'))] })).id);
  const submit = async (opener) => {
    await callback(opener, 9, data[9]);
    return actor.submit(opener.exchange, { a: 'a' });
  };
  const accepted = async (send) => {
    const types = [];
    for (const type of [1, 4, 5, 6, 7, 8, 9]) {
      await callback(await send(), type, data[type]).then(
        () => types.push(type),
        (error) => expect(error.code).toBe(50035),
      );
    }
    return types;
  };
  expect(await accepted(() => actor.run('/ping'))).toEqual([4, 5, 9]);
  expect(await accepted(() => actor.press(message, 'a'))).toEqual([4, 5, 6, 7, 9]);
  expect(await accepted(() => actor.complete('/use item:'))).toEqual([8]);
  expect(await accepted(() => submit(actor.run('/ping')))).toEqual([4, 5]);
  expect(await accepted(() => submit(actor.press(message, 'a')))).toEqual([4, 5, 6, 7]);
});

test('privacy is fixed by the deferral, whose placeholder the first follow-up replaces', async () => {
  const { ann, callback, followUp } = await setUp();
  const sent = ann.actor.run('/ping');
  await refusedWith(callback(sent, 5, { flags: 4 }), 50035);
  await callback(sent, 5);
  await followUp(sent, { ...hello, flags: 64 });
  expect(ann.messages()).toMatchObject([{ text: 'Hello', isPrivate: false }]);
});

test('the channel route edits a public reply but not a private one', async () => {
  const { ann, callback, edit, codes } = await setUp();
  await callback(ann.actor.run('/ping'), 4, hello);
  await callback(ann.actor.run('/ping'), 4, { ...hello, flags: 64 });
  const [open, secret] = ann.messages();
  await edit(ann.channel, open.id, { content: 'Changed' });
  await refusedWith(edit(ann.channel, secret.id, { content: 'Changed' }), 10008);
  expect([open.text, secret.text, codes()]).toEqual(['Changed', 'Hello', [10008]]);
});

test('an edit keeps what it omits, and attachments lists what survives', async () => {
  const { ann, callback, editReply, discord } = await setUp();
  const file = (name) => [{ name, data: Buffer.from(name) }];
  const sent = ann.actor.run('/ping');
  await callback(sent, 4, { ...hello, embeds: [{ image: { url: 'attachment://a.png' } }] }, file('a.png'));
  const [message] = ann.messages();
  const { embeds, attachments } = await editReply(sent, {}, file('b.png'));
  expect(await (await fetch(embeds[0].image.url)).text()).toBe('a.png');
  expect([message.text, ...message.files.map((it) => it.name)]).toEqual(['Hello', 'a.png', 'b.png']);
  expect(discord.violations).toEqual([]);
  await editReply(sent, { attachments: [{ id: attachments[1].id }] });
  expect(message.files.map((it) => it.name)).toEqual(['b.png']);
  expect(discord.violations).toMatchObject([{ message: 'attachment://a.png is not an attached image' }]);
});

test('a mention in an embed is a violation, and a menu holds its pick until its message is edited', async () => {
  const { ann, callback, editReply, discord } = await setUp();
  const menu = { type: 3, custom_id: 'menu', options: [{ label: 'A', value: 'a' }] };
  const sent = ann.actor.run('/ping');
  await callback(sent, 4, { embeds: [{ description: '<@1>' }], components: [{ type: 1, components: [menu] }] });
  expect(discord.violations).toMatchObject([{ message: '<@1> in an embed shows as a raw id' }]);
  const pick = () => ann.actor.pick(sent.exchange.original, 'menu', ['a']);
  await callback(pick(), 4, hello);
  expect(pick).toThrow('still shows that pick');
  await editReply(sent, hello);
  expect(pick).not.toThrow();
});

test('mentions notify unless allowed_mentions says otherwise', async () => {
  const { ann, post, callback } = await setUp();
  const content = '@everyone <@1> <@&2>';
  await post(ann.channel, { content });
  await callback(ann.actor.run('/ping'), 4, { content });
  await post(ann.channel, { content, allowed_mentions: { parse: [], roles: ['2'] } });
  expect(ann.messages().map((it) => it.pings)).toEqual([content.split(' '), ['<@1>'], ['<@&2>']]);
});

test('a wrong token and an unknown route are refused', async () => {
  const { discord, client, codes } = await setUp();
  const stranger = new REST({ api: discord.apiUrl }).setToken('wrong');
  await expect(stranger.get(Routes.gatewayBot())).rejects.toMatchObject({ status: 401 });
  await expect(client.rest.get('/nowhere')).rejects.toMatchObject({ status: 404 });
  expect(codes()).toEqual([0]);
});

test('only so many messages and tokens are remembered, and a forgotten token is not held against the bot', async () => {
  const { ann, callback, editReply, codes } = await setUp({ keep: 5 });
  const first = ann.actor.run('/ping');
  await callback(first, 4, hello);
  for (let count = 0; count < 30; count++) await callback(ann.actor.run('/ping'), 4, hello);
  expect(ann.messages().length).toBeLessThanOrEqual(10);
  await refusedWith(editReply(first, hello), 50027);
  expect(codes()).toEqual([]);
});
