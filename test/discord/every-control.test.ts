import { ApplicationCommandOptionType as Type } from 'discord.js';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { auditBooks } from '../../src/game/books.js';
import { usagesOf } from '../../src/views/help/topics.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const usages = commands.flatMap(({ data }) => usagesOf(data));
const JUNK = "`@everyone` <@&1> [a](https://example.org) '%\\ 😀";
const SHEET = { name: 'events.csv', data: Buffer.from('description,health\nA gust of wind,-1\n') };
/** The same control is pressed this often for each label, so that a fight or a list of pages does not go on forever. */
const PRESSES_A_LABEL = 2;

function check(reply, doing) {
  if (reply.modal) return;
  const ways = [...reply.buttons, ...reply.menus].filter(({ disabled }) => !disabled);
  expect(ways.length, `${doing} is a dead end:\n${reply.text}`).toBeGreaterThan(0);
  expect(reply.plain, doing).not.toMatch(/Something broke|not one the game knows|undefined|NaN|\[object|\bnull\b/);
  const rendered = [
    reply.content,
    ...reply.embeds.flatMap(({ description, fields = [] }) => [description, ...fields.map(({ value }) => value)]),
  ];
  expect(rendered.join('\n'), doing).not.toMatch(/@everyone|(?<!\\)<@&|\]\(https:\/\/example/);
  if (reply.isRefusal) expect(reply.isPrivate, doing).toBe(true);
}

async function fitting(player, other, { call }, option) {
  if (option.choices) return option.choices[0].value;
  if (option.type === Type.Integer) return option.min_value ?? 1;
  if (option.type === Type.Boolean) return true;
  if (option.type === Type.User) return other;
  if (option.type === Type.Attachment) return SHEET;
  const suggested = option.autocomplete && (await player.complete(`${call} ${option.name}:`));
  return suggested?.[0]?.value ?? 'Sample';
}

/** The required options alone, then with each other option, then with all of them. */
async function* callsOf(player, other, usage) {
  const required = usage.options.filter((option) => option.required);
  const extras = usage.options.filter((option) => !option.required);
  for (const chosen of [[], ...extras.map((option) => [option]), ...(extras.length > 1 ? [extras] : [])]) {
    const values = {};
    for (const option of [...required, ...chosen]) values[option.name] = await fitting(player, other, usage, option);
    yield values;
  }
}

async function veteran(classId) {
  const player = await world.hero('knight', { manager: true });
  await player.run(`/create class:${classId} name:Veteran`);
  const items = world.game.catalog.items.filter((_, index) => index % 3 === 0).map(({ id }) => id);
  await world.grant(player, { level: 12, gold: 5000, items });
  return player;
}

test('every command answers a newcomer, and junk in every option, with a way on', async () => {
  const other = await world.hero();
  for (const usage of usages) {
    const [newcomer, hero] = [world.newcomer({ manager: true }), await world.hero('mage', { manager: true })];
    const { value: required } = await callsOf(newcomer, other, usage).next();
    check(await newcomer.run(usage.call, required), usage.call);
    for (const { name, type, autocomplete } of usage.options) {
      const junk =
        type === Type.String
          ? [JUNK, ' ', '\0', '__proto__']
          : type === Type.Integer
            ? [-1, 0, 2 ** 31, 2 ** 53 - 1]
            : [];
      for (const value of junk)
        check(await hero.force(usage.call, { ...required, [name]: value }), `${usage.call} ${name}:${value}`);
      if (autocomplete) expect(await hero.complete(`${usage.call} ${name}:${JUNK}`)).toBeInstanceOf(Array);
    }
  }
});

test('every control that is met can be pressed, and leads somewhere', async () => {
  const presses = new Map();
  const isWorthPressing = (customId, label, who) => {
    const key = `${who} ${customId.split(/[:@]/, 2)} ${label.replace(/\d+/g, '').slice(0, 12)}`;
    presses.set(key, (presses.get(key) ?? 0) + 1);
    return presses.get(key) <= PRESSES_A_LABEL;
  };

  async function explore(reply, player, other, doing) {
    check(reply, doing);
    if (reply.modal)
      return explore(
        await player.submit(reply, { [reply.modal.fields[0].customId]: '7' }),
        player,
        other,
        `${doing} > form`,
      );
    const pressers = reply.isPrivate
      ? [[player, other, 'owner']]
      : [
          [other, player, 'guest'],
          [player, other, 'owner'],
        ];
    for (const [presser, partner, who] of pressers) {
      for (const { customId, label, disabled, url } of reply.buttons) {
        if (disabled || url || !isWorthPressing(customId, label, who)) continue;
        await explore(await presser.press(reply, { customId }), presser, partner, `${doing} > ${label}`);
      }
      for (const { customId, options = [] } of reply.menus) {
        for (const [place, option] of [options[0], options.at(-1)].entries()) {
          if (!option || !isWorthPressing(customId, place ? 'last' : 'first', who)) continue;
          await explore(
            await presser.pick(reply, option.value, customId),
            presser,
            partner,
            `${doing} > ${option.label}`,
          );
        }
      }
    }
  }

  for (const usage of usages) {
    const other = await world.hero('wizard');
    const scout = await veteran('mage');
    for await (const values of callsOf(scout, other, usage)) {
      const player = (await world.matchOf(scout)) ? await veteran('mage') : scout;
      await explore(await player.run(usage.call, values), player, other, `${usage.call} ${Object.keys(values)}`);
    }
  }
  const newcomer = world.newcomer();
  await explore(await newcomer.run('/play'), newcomer, await world.hero(), '/play as a newcomer');

  const pressed = new Set([...presses.keys()].map((key) => key.split(' ')[1].split(',')[0]));
  expect(
    commands.filter(({ data, controls }) => controls && !pressed.has(data.name)).map(({ data }) => data.name),
  ).toEqual([]);
  expect(await auditBooks(world.db)).toEqual([]);
});
