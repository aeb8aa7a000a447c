import { Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { button, field, many, menu, option, row, setUp } from './bare-bot.js';

const x = (length) => 'x'.repeat(length);
const embed = (fields) => ({ embeds: [{ title: 't', ...fields }] });
const controls = (...components) => ({ components: [row(...components)] });
const entry = (fields) => controls(menu([], { options: [{ label: 'l', value: 'v', ...fields }] }));
const form = (fields) => ({ custom_id: 'form', title: 'Form', components: [field('a')], ...fields });
const command = (fields) => [{ name: 'go', description: 'Goes', ...fields }];
const choice = (id) => ({ name: id, value: id });

/** Each row: what is limited, the limit, and a body of a given size. */
const MESSAGE_LIMITS = [
  ['content', 2000, (n) => ({ content: x(n) })],
  ['content, in code points', 2000, (n) => ({ content: '🎲'.repeat(n) })],
  ['embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ['title', 256, (n) => embed({ title: x(n) })],
  ['author', 256, (n) => embed({ author: { name: x(n) } })],
  ['description', 4096, (n) => embed({ description: x(n) })],
  ['footer', 2048, (n) => embed({ footer: { text: x(n) } })],
  ['fields', 25, (n) => embed({ fields: many(n, (name) => ({ name, value: '' })) })],
  ['field name', 256, (n) => embed({ fields: [{ name: x(n), value: 'v' }] })],
  ['field value', 1024, (n) => embed({ fields: [{ name: 'n', value: x(n) }] })],
  ['text over all embeds', 6000, (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
  ['rows', 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ['buttons in a row', 5, (n) => controls(...many(n, button))],
  ['custom id', 100, (n) => controls(button(x(n), { label: 'l' }))],
  ['button label', 80, (n) => controls(button('a', { label: x(n) }))],
  ['link', 512, (n) => controls({ type: 2, style: 5, label: 'l', url: `https://example.com/${x(n - 20)}` })],
  ['menu options', 25, (n) => controls(menu(many(n, String)))],
  ['placeholder', 150, (n) => controls(menu(['a'], { placeholder: x(n) }))],
  ['max_values', 2, (n) => controls(menu(['a', 'b'], { max_values: n }))],
  ['option label', 100, (n) => entry({ label: x(n) })],
  ['option value', 100, (n) => entry({ value: x(n) })],
  ['option description', 100, (n) => entry({ description: x(n) })],
] as const;

const BAD_MESSAGES = {
  'an empty embed': { embeds: [{ color: 1 }] },
  'a field without a value': embed({ fields: [{ name: 'n' }] }),
  'an image that is no URL': embed({ image: { url: 'card.png' } }),
  'an empty row': controls(),
  'an empty menu': controls(menu([])),
  'a menu beside a button': controls(menu(['a']), button('a')),
  'a repeated custom id': { components: [row(button('a')), row(button('a', { disabled: true }))] },
  'a repeated option value': controls(menu(['a', 'a'])),
  'a blank button': controls(button('a', { label: '' })),
  'a link with a custom id': controls(button('a', { style: 5, url: 'https://example.com' })),
  'a mention type both parsed and listed': { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } },
  'an attachment that was never uploaded': { content: 'a', attachments: [{ id: '0' }] },
  ...Object.fromEntries(
    ['←', '★', ':dragon:', '🐉🐉'].map((name) => [`the emoji ${name}`, controls(button('a', { emoji: { name } }))]),
  ),
};

const MODAL_LIMITS = [
  ['title', 45, (n) => form({ title: x(n) })],
  ['components', 5, (n) => form({ components: many(n, field) })],
  ['label', 45, (n) => form({ components: [{ ...field('a'), label: x(n) }] })],
  ['value', 4000, (n) => form({ components: [field('a', { value: x(n) })] })],
  ['placeholder', 100, (n) => form({ components: [field('a', { placeholder: x(n) })] })],
  ['uses of one id', 1, (n) => form({ components: many(n, () => field('a')) })],
] as const;

const wordy = (name) => option(3, name, { choices: many(10, (id) => choice(id + x(99))) });
const COMMAND_LIMITS = [
  ['commands', 100, (n) => many(n, (id) => ({ name: `go${id}`, description: 'Goes' }))],
  ['uses of one name', 1, (n) => many(n, () => command({})[0])],
  ['name', 32, (n) => command({ name: x(n) })],
  ['description', 100, (n) => command({ description: x(n) })],
  ['options', 25, (n) => command({ options: many(n, (id) => option(3, id)) })],
  ['choices', 25, (n) => command({ options: [option(3, 'a', { choices: many(n, choice) })] })],
  ['options of 2,000 characters', 3, (n) => command({ options: many(n, wordy) })],
] as const;

const BAD_COMMANDS = {
  'a capital': command({ name: 'Go' }),
  'a space': command({ name: 'go on' }),
  'no description': command({ description: '' }),
  'an unknown locale': command({ name_localizations: { en: 'go' } }),
  'a repeated option': command({ options: [option(3, 'a'), option(4, 'a')] }),
  'required after optional': command({ options: [option(3, 'a'), option(3, 'b', { required: true })] }),
  'choices with autocomplete': command({ options: [option(3, 'a', { autocomplete: true, choices: [choice('a')] })] }),
  'text choices for a number': command({ options: [option(4, 'a', { choices: [choice('a')] })] }),
  'a subcommand beside an option': command({ options: [option(1, 'a'), option(3, 'b')] }),
  'a subcommand in a subcommand': command({ options: [option(1, 'a', { options: [option(1, 'b')] })] }),
};

const SENDERS = {
  message: (kit, body) => kit.callback(kit.ann.actor.run('/ping'), 4, body),
  modal: (kit, body) => kit.callback(kit.ann.actor.run('/ping'), 9, body),
  command: (kit, body) => kit.client.rest.put(Routes.applicationCommands(kit.client.application.id), { body }),
};

describe.each([
  ['message', MESSAGE_LIMITS, BAD_MESSAGES],
  ['modal', MODAL_LIMITS, { 'no components': form({ components: [] }) }],
  ['command', COMMAND_LIMITS, BAD_COMMANDS],
] as const)('a %s', (kind, limits, bad) => {
  test.each(limits)('%s: takes %i and refuses one more', async (_, limit, make) => {
    const kit = await setUp();
    await SENDERS[kind](kit, make(limit));
    expect(kit.discord.violations).toEqual([]);
    await expect(SENDERS[kind](kit, make(limit + 1))).rejects.toMatchObject({ code: 50035, status: 400 });
    expect(kit.codes()).toContain(50035);
  });

  test.each(Object.entries(bad))('is refused for %s', async (_, body) => {
    const kit = await setUp();
    await expect(SENDERS[kind](kit, body)).rejects.toMatchObject({ code: 50035 });
    expect(kit.codes()).toContain(50035);
  });
});

test('real emoji pass', async () => {
  const { ann, post } = await setUp();
  const buttons = ['⚔️', '⚔', '🧙‍♀️', '1️⃣', '🇫🇷'].map((name) => button(name, { emoji: { name } }));
  expect((await post(ann.channel, controls(...buttons))).components[0].components).toHaveLength(5);
});

test('a message cannot be empty, or be edited to be', async () => {
  const { ann, post, edit } = await setUp();
  await expect(post(ann.channel, { content: ' ' })).rejects.toMatchObject({ code: 50006 });
  const { id } = await post(ann.channel, { content: 'a' });
  await expect(edit(ann.channel, id, { content: null })).rejects.toMatchObject({ code: 50006 });
});

test('autocomplete takes 25 choices of the right type', async () => {
  const { ann, callback } = await setUp();
  const sent = ann.actor.complete('/use item:');
  await expect(callback(sent, 8, { choices: many(26, choice) })).rejects.toMatchObject({ code: 50035 });
  await expect(callback(sent, 8, { choices: [{ name: 'a', value: 1 }] })).rejects.toMatchObject({ code: 50035 });
  await callback(sent, 8, { choices: many(25, choice) });
  expect(sent.exchange.choices).toHaveLength(25);
});

test('uploads: 10 files, 10 MiB each, 25 MiB together', async () => {
  const { ann, post } = await setUp();
  const upload = (count, sizeBytes) =>
    post(
      ann.channel,
      {},
      many(count, (id) => ({ name: `${id}.txt`, data: Buffer.alloc(sizeBytes) })),
    );
  expect((await upload(10, 1)).attachments).toHaveLength(10);
  await expect(upload(11, 1)).rejects.toMatchObject({ code: 50035 });
  expect((await upload(1, 10 * 2 ** 20)).attachments[0].size).toBe(10 * 2 ** 20);
  await expect(upload(1, 10 * 2 ** 20 + 1)).rejects.toMatchObject({ code: 40005 });
  await expect(upload(3, 9 * 2 ** 20)).rejects.toMatchObject({ code: 40005 });
});

test.runIf(process.env.DISCORD_OPENAPI)('a body that departs from the OpenAPI description is a violation', async () => {
  const { ann, post, discord } = await setUp();
  await post(ann.channel, { content: 'a', tts: 'yes' });
  expect(discord.violations).toMatchObject([{ route: 'postMessage', message: expect.stringContaining('tts') }]);
});
