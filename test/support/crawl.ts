import { ApplicationCommandOptionType as Type } from 'discord.js';
import { expect } from 'vitest';
import { commands } from '../../commands/index.js';
import { usagesOf } from '../../src/views/help/topics.js';

/** Every way to call a command. */
export const usages = commands.flatMap(({ data }) => usagesOf(data));

/** Typed text with no Latin letter in it, so that it is never taken for stray English. */
export const TYPED = 'Δείγμα';
const SHEET = { name: '7.csv', data: Buffer.from(`description,health\n${TYPED},-1\n`) };

/** What holds for any answer to anything. */
export function checkAnswer(reply, doing) {
  if (reply.modal) return;
  const ways = [...reply.buttons, ...reply.menus].filter(({ disabled }) => !disabled);
  expect(ways.length, `${doing} is a dead end:\n${reply.text}`).toBeGreaterThan(0);
  expect(reply.plain, doing).not.toMatch(/undefined|NaN|\[object|\bnull\b/);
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
  if (option.type === Type.Role) return player.guild.id;
  if (option.type === Type.Channel) return player.channel.id;
  if (option.type === Type.Attachment) return SHEET;
  const suggested = option.autocomplete && (await player.complete(`${call} ${option.name}:`));
  return suggested?.[0]?.value ?? TYPED;
}

/** The required options alone, then with each other option, then with all of them. */
export async function* callsOf(player, other, usage) {
  const required = usage.options.filter((option) => option.required);
  const extras = usage.options.filter((option) => !option.required);
  for (const chosen of [[], ...extras.map((option) => [option]), ...(extras.length > 1 ? [extras] : [])]) {
    const values = {};
    for (const option of [...required, ...chosen]) values[option.name] = await fitting(player, other, usage, option);
    yield values;
  }
}
