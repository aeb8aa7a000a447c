import { ApplicationCommandOptionType as Type } from 'discord.js';
import { expect, test } from 'vitest';
import { callsOf, checkAnswer, usages } from '../support/crawl.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const MARKUP = "`@everyone` <@&1> [a](https://example.org) '%\\ 😀";
const JUNK = { [Type.String]: [MARKUP, ' ', '\0', '__proto__'], [Type.Integer]: [-1, 0, 2 ** 31, 2 ** 53 - 1] };

test('every command answers a newcomer, and junk in every option, with a way on', async () => {
  const other = await world.hero();
  for (const usage of usages) {
    const [newcomer, hero] = [world.newcomer({ manager: true }), await world.hero('mage', { manager: true })];
    const { value: required } = await callsOf(newcomer, other, usage).next();
    checkAnswer(await newcomer.run(usage.call, required), usage.call);
    for (const { name, type, autocomplete } of usage.options) {
      for (const value of JUNK[type] ?? [])
        checkAnswer(await hero.force(usage.call, { ...required, [name]: value }), `${usage.call} ${name}:${value}`);
      if (autocomplete) expect(await hero.complete(`${usage.call} ${name}:${MARKUP}`)).toBeInstanceOf(Array);
    }
  }
});
