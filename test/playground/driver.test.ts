import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { Blocked } from '../support/player.js';
import { plainText } from '../support/reply.js';
import { button, field, menu, row, setUp } from './bare-bot.js';

async function withBot(handle) {
  const kit = await setUp();
  kit.client.on('interactionCreate', handle);
  return kit;
}

const echoOptions = (it) =>
  it.reply(JSON.stringify(Object.fromEntries(it.options.data.map((one) => [one.name, one.value]))));

test('a typed line reaches discord.js as typed options', async () => {
  const { ann, discord } = await withBot(echoOptions);
  const bob = discord.player('Bob');
  const reply = await ann.run('/create class:Warrior name:Sir Ann: the Bold health:12 party:true friend:@Bob');
  expect(JSON.parse(reply.text)).toEqual({
    class: 'warrior',
    name: 'Sir Ann: the Bold',
    health: 12,
    party: true,
    friend: bob.id,
  });
  expect(JSON.parse((await ann.run('/use red potion')).text)).toEqual({ item: 'red potion' });
  expect(discord.violations).toEqual([]);
});

test("what Discord's client would not send is blocked, unless forced", async () => {
  const { ann, discord } = await withBot(echoOptions);
  const lines = ['/nope', 'hello', '/use', '/pack', '/pack list', '/ping loud:yes'];
  const options = [
    'class:bard',
    'health:0',
    'health:10000',
    'health:1.5',
    'party:maybe',
    'friend:@Nobody',
    `name:${'x'.repeat(21)}`,
  ];
  for (const line of [...lines, ...options.map((it) => `/create ${it}`)]) {
    await expect(ann.run(line), line).rejects.toThrow(Blocked);
  }
  await expect(discord.player('Ann', { dm: true }).run('/pack list')).rejects.toThrow(Blocked);
  expect(discord.standIn.calls.callback).toBe(0);
  expect((await ann.force('/create health:-1')).text).toBe('{"health":-1}');
});

test('servers, threads, DMs, permissions and bots look to discord.js as they do on Discord', async () => {
  const { ann, discord } = await withBot((it) => {
    const facts = [
      it.guild?.name,
      it.channel?.isThread(),
      it.memberPermissions?.has('ManageGuild'),
      it.options.getUser('friend')?.bot,
    ];
    return it.reply(facts.map(String).join());
  });
  const robot = discord.player('Robot', { bot: true });
  expect((await ann.run('/create', { friend: robot })).text).toBe('The Tavern,false,false,true');
  const max = discord.player('Max', { guild: 'Keep', thread: 'side', manager: true });
  expect((await max.run('/create friend:@Ann')).text).toBe('Keep,true,true,false');
  expect((await discord.player('Ann', { dm: true }).run('/create')).text).toBe(
    'undefined,undefined,undefined,undefined',
  );
});

test('a file goes from a user to the bot and back, after a deferral', async () => {
  const { discord } = await withBot(async (it) => {
    await it.deferReply({ flags: MessageFlags.Ephemeral });
    const text = await (await fetch(it.options.getAttachment('file').url)).text();
    const files = [{ attachment: Buffer.from(text.toUpperCase()), name: 'my pack.txt', description: 'Loud' }];
    await it.editReply({ content: it.options.getSubcommand(), files });
  });
  const reply = await discord
    .player('Max', { manager: true })
    .run('/pack import', { file: { name: 'a.yaml', data: 'zoë' } });
  expect(reply).toMatchObject({ text: 'import', isPrivate: true, wasDeferred: true });
  expect(reply.files).toMatchObject([{ name: 'my_pack.txt', description: 'Loud', data: Buffer.from('ZOË') }]);
  expect(discord.violations).toEqual([]);
});

test('a reply stays as it was, its message follows edits, and stale ids can be pressed', async () => {
  let round = 0;
  const board = (pressed) => ({
    embeds: [{ title: `**Round ${++round}**`, description: pressed }],
    components: [row(button(`hit:${round}`, { label: 'Attack' })), row(menu(['a', 'b']))],
  });
  const { ann, discord } = await withBot((it) =>
    it.isCommand() ? it.reply(board('new')) : it.update(board(`${it.values ?? it.customId}`)),
  );
  const first = await ann.run('/ping');
  expect(await ann.press(first, 'Attack')).toMatchObject({ plain: 'Round 2\nhit:1', isUpdate: true });
  expect((await ann.press(first, /att/i)).plain).toBe('Round 3\nhit:2');
  expect((await ann.press(first, first.buttons[0].customId)).plain).toBe('Round 4\nhit:1');
  expect((await ann.pick(first, 'Option b')).plain).toBe('Round 5\nb');
  expect([first.plain, first.message.plain]).toEqual(['Round 1\nnew', 'Round 5\nb']);
  await expect(ann.press(first, 'Flee')).rejects.toThrow('No "Flee" among [Attack]');
  expect(discord.violations).toEqual([]);
});

test('modals, autocomplete and private follow-ups', async () => {
  const { ann, discord } = await withBot(async (it) => {
    if (it.isAutocomplete()) return it.respond([{ name: 'Potion', value: `${it.options.getFocused()}ion` }]);
    if (it.isCommand()) return it.showModal({ custom_id: 'form', title: 'Name', components: [field('name')] });
    await it.reply(it.fields.getTextInputValue('name'));
    return it.followUp({ content: 'Psst', components: [row(button('secret'))], flags: MessageFlags.Ephemeral });
  });
  const bob = discord.player('Bob');
  expect(await ann.complete('/use item:pot')).toEqual([{ name: 'Potion', value: 'potion' }]);
  const opener = await ann.run('/ping');
  await expect(ann.submit(opener)).rejects.toThrow('Your name is required');
  const reply = await ann.submit(opener, { 'Your name': 'Thorin' });
  const secret = await discord.until(() => reply.followUps[0]);
  expect(ann.messages().map((it) => it.text)).toEqual(['Thorin', 'Psst']);
  expect(bob.messages().map((it) => it.text)).toEqual(['Thorin']);
  await expect(bob.press(secret, 'secret')).rejects.toThrow(Blocked);
  expect(discord.violations).toEqual([]);
});

test('a public answer that takes the place of a private placeholder is the reply', async () => {
  const { ann } = await withBot(async (it) => {
    await it.deferReply({ flags: MessageFlags.Ephemeral });
    await it.editReply('Wait');
    await it.followUp('The board');
    await it.deleteReply();
  });
  expect(await ann.run('/ping')).toMatchObject({ text: 'The board', isPrivate: false, wasDeferred: true });
});

test('an interaction that is never answered fails the test', async () => {
  const { ann, clock, client } = await setUp();
  client.on('interactionCreate', () => {
    clock.nowMs += 3001;
  });
  await expect(ann.run('/ping')).rejects.toThrow('unanswered');
});

test('plain text drops markup and keeps what was escaped', () => {
  expect(plainText('## **Sir\\_Ann\\*** has `5` _gold_\n-# snake_case')).toBe('Sir_Ann* has 5 gold\nsnake_case');
});
