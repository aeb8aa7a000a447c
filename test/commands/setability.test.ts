import { describe, expect, test } from 'vitest';
import { create } from '../../commands/create.js';
import { fight } from '../../commands/fight.js';
import { play } from '../../commands/play.js';
import { setability } from '../../commands/setability.js';
import { useTable } from '../support/table.js';

const table = useTable();
const slotsOf = async (player) => (await table.characterOf(player)).slots;
const abilitiesScreen = async (player) => player.press(await player.run(play), 'setability:open');

test("tells another class that fire is the Mage's, and shows its own", async () => {
  const ann = await table.hero('knight');
  const refused = await ann.run(setability, { type: 'fire', power: 30 });
  expect([refused.isPrivate, refused.plain]).toEqual([true, expect.stringMatching(/is the Mage's.*Block/s)]);
  expect((await ann.run(setability, { type: 'juggling' })).refusal).toBe('ability-unknown');
  expect((await ann.run(setability, { type: 'block', power: 3 })).refusal).toBe('ability-fixed-power');
});

test('charges a standard Mage more mana for more power, up to a cap', async () => {
  const ann = await table.hero('mage');
  const setFire = (power) => ann.run(setability, { type: 'fire', power });
  const costAt = async (power) => Number(/Fireball · (\d+) mana/.exec((await setFire(power)).plain)[1]);
  expect(await costAt(30)).toBeGreaterThan(await costAt(15));
  expect((await setFire(500)).plain).toMatch(/power must be a whole number from 1 to \d+, not 500/);
  expect((await slotsOf(ann))[0]).toEqual({ ability: 'fire', power: 15 });
  const chosen = await ann.pick(await abilitiesScreen(ann), /^Fireball: /);
  expect(chosen.plain).toContain(`Slot 1 now holds Fireball at power ${(await slotsOf(ann))[0].power}`);
});

test('opens an ability at its level, and moves one that is set in a second slot', async () => {
  const ann = await table.hero('warrior');
  const later = table.game.catalog.abilities.find((ability) => ability.class === 'warrior' && ability.level > 1);
  expect((await ann.run(setability, { type: later.id })).plain).toContain(`opens at level ${later.level}`);
  await table.grant(ann, { level: later.level });
  const screen = await ann.run(setability, { type: later.id });
  await ann.pick(screen, later.id, screen.menus[2].customId);
  const slots = await slotsOf(ann);
  expect([slots[0], slots[2].ability]).toEqual([null, later.id]);
});

test('suggests what the character knows, and none', async () => {
  const suggested = await (await table.hero('mage')).suggest(setability, 'type');
  expect(suggested.map(({ value }) => value)).toEqual(expect.arrayContaining(['fire', 'ice', 'strike', 'none']));
});

test.each([-1, 0, 2 ** 31, 2 ** 53 - 1])('refuses %i as a power or a slot', async (amount) => {
  const ann = await table.hero({ class: 'mage', health: 50 });
  const before = await table.characterOf(ann);
  for (const option of ['power', 'slot']) {
    expect((await ann.run(setability, { type: 'fire', [option]: amount })).refusal).toBe('out-of-range');
  }
  expect(await table.characterOf(ann)).toEqual(before);
});

test("one character's menu leaves another's slots alone, and a menu with no character goes to the active one", async () => {
  const ann = await table.hero({ class: 'archer', name: 'Robin' });
  const robins = await abilitiesScreen(ann);
  await ann.run(create, { class: 'assassin', name: 'Shade' });
  expect((await ann.pick(robins, 'Leave it empty')).refusal).toBe('other-character');
  expect(await slotsOf(ann)).not.toContain(null);
  await ann.pick(robins, 'none', 'setability:slot:2');
  expect((await slotsOf(ann))[1]).toBeNull();
});

describe('in a fight', () => {
  test('offers a Mage a swap, which lasts for that fight only', async () => {
    const ann = await table.hero('mage');
    const [before, slots] = [await abilitiesScreen(ann), await slotsOf(ann)];
    await ann.run(fight);
    const during = await ann.press(before, 'setability:open');
    expect(during.plain).toContain('A swap takes no turn');
    await ann.pick(during, 'Leave it empty');
    expect((await table.matchOf(ann)).state.fight.fighters[0].kit.slots[0]).toBeNull();
    expect((await ann.pick(before, 'Leave it empty')).refusal).toBe('loadout-outdated');
    expect(await slotsOf(ann)).toEqual(slots);
  });

  test('offers no other class one', async () => {
    const ann = await table.hero('knight');
    await table.grant(ann, { level: 6 });
    const home = await ann.run(play);
    await ann.run(fight);
    const during = await ann.press(home, 'Abilities');
    expect([during.menus, during.plain]).toEqual([[], expect.stringContaining('The Knight cannot swap abilities')]);
    expect((await ann.run(setability, { type: 'none' })).isRefusal).toBe(true);
  });
});
