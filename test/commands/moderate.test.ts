import { describe, expect, test } from 'vitest';
import { duel } from '../../commands/duel.js';
import { fight } from '../../commands/fight.js';
import { moderate } from '../../commands/moderate.js';
import { ratings } from '../../src/db/schema/index.js';
import { heroWith } from '../support/bag.js';
import { dumpDatabase } from '../support/dump.js';
import { useTable } from '../support/table.js';

const table = useTable();
const moderator = (standing = {}) => table.newcomer({ moderator: true, ...standing });

test('is for moderators, at every press too', async () => {
  const ann = await table.hero();
  await ann.run(fight);
  expect((await ann.run(moderate, { subcommand: 'end', player: ann })).plain).toContain('for moderators');
  const asked = await moderator().run(moderate, { subcommand: 'end', player: ann });
  expect((await ann.press(asked, 'End the fight')).plain).toContain('for moderators');
});

describe('end', () => {
  test('ends a match in its own server, after confirming, and pays nobody', async () => {
    const [ann, mod, foreign] = [await table.hero('mage', { name: '*Ann*' }), moderator(), moderator({ guildId: '7' })];
    await ann.run(fight);
    expect((await foreign.run(moderate, { subcommand: 'end', player: ann })).refusal).toBe('moderate-no-match');
    const asked = await mod.run(moderate, { subcommand: 'end', player: ann });
    expect(asked.plain).toContain('This ends the fight that *Ann* is in');
    await foreign.press(asked, 'End the fight');
    expect(await table.matchOf(ann)).toBeDefined();
    await mod.press(asked, 'End the fight');
    expect(await table.matchOf(ann)).toBeUndefined();
    expect(await table.characterOf(ann)).toMatchObject({ experience: 0, gold: 0 });
    expect((await mod.press(asked, 'End the fight')).refusal).toBe('moderate-already-over');
  });

  test.each([{ wager: 25 }, { rated: true }])(
    'leaves a duel with %j to another moderator, and voids it',
    async (stakes) => {
      const [ann, bob, mod] = [await heroWith(table, { gold: 100 }), await heroWith(table, { gold: 100 }), moderator()];
      await bob.press(await ann.run(duel, { opponent: bob, ...stakes }), 'Accept');
      const interested = ann.as({ moderator: true });
      expect((await interested.run(moderate, { subcommand: 'end', player: bob })).refusal).toBe('moderate-own-duel');
      const asked = await mod.run(moderate, { subcommand: 'end', player: bob });
      expect((await interested.press(asked, 'End the duel')).refusal).toBe('moderate-own-duel');
      await mod.press(asked, 'End the duel');
      for (const player of [ann, bob]) expect((await table.characterOf(player)).gold).toBe(100);
      expect([await table.matchOf(ann), await table.db.$count(ratings)]).toEqual([undefined, 0]);
    },
  );
});

test('name resets a name, in its match too, only for a player of its server', async () => {
  const [rude, mod] = [await table.hero({ name: 'Unspeakable' }, { name: 'Rudy' }), moderator()];
  await rude.run(fight);
  const foreign = await moderator({ guildId: '7' }).run(moderate, { subcommand: 'name', player: rude });
  expect(foreign.refusal).toBe('moderate-no-character');
  const asked = await mod.run(moderate, { subcommand: 'name', player: rude });
  expect(asked.plain).toContain("Choose which of Rudy's characters");
  const done = await mod.pick(asked, 'Unspeakable');
  const { name } = await table.characterOf(rude);
  expect(done.plain).toContain(`now called ${name}.`);
  expect(JSON.stringify(done.reply.elsewhere[0].screen.embeds)).toContain(name);
  expect(await dumpDatabase(table.db)).not.toMatch(/unspeakable/i);
});
