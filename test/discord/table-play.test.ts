import { describe, expect, test } from 'vitest';
import { useWorld } from '../support/world.js';

const world = useWorld();

async function playOut(script) {
  const player = world.newcomer();
  for (const [command, line] of script) {
    const reply = await player.run(command);
    if (line) expect(reply.embeds[0].description, command).toContain(line);
  }
}

describe('the worked examples', () => {
  test('Thorin', () =>
    playOut([
      ['/create class:warrior name:Thorin health:100 offense:15 defense:8'],
      ['/status', 'Thorin: 100/100 HP'],
      ['/attack', 'Thorin attacks for 15 damage'],
      ['/defend amount:20', 'Thorin takes 12 damage'],
      ['/status', 'Thorin: 88/100 HP'],
      ['/defend amount:100', 'Thorin takes 92 damage'],
      ['/status', 'Thorin: 0/100 HP'],
      ['/rest', 'Thorin: 100/100 HP'],
    ]));

  test('Gandalf', () =>
    playOut([
      ['/create class:mage name:Gandalf health:80 offense:25 defense:10'],
      ['/attack', 'Gandalf attacks for 50 damage'],
      ['/useability', 'No ability set'],
      ['/setability type:fire power:30'],
      ['/useability', 'Casts fireball for 30 damage'],
      ['/setability type:ice power:25'],
      ['/useability', 'Casts ice shard for 25 damage'],
      ['/defend amount:40', 'Gandalf takes 35 damage'],
      ['/setability type:strike power:3 slot:2'],
      ['/useability ability:2', 'Performs power strike at 3x damage'],
      ['/setability type:fire power:9999'],
      ['/useability ability:fireball', 'Casts fireball for 9999 damage'],
      ['/setability type:none'],
      ['/useability', 'No ability set'],
    ]));

  test('Legolas', () =>
    playOut([
      ['/create class:archer name:Legolas health:90 offense:18 defense:15'],
      ['/attack', 'Legolas attacks for 23 damage'],
      ['/defend amount:24', 'Legolas takes 18 damage'],
      ['/status', 'Legolas: 72/90 HP'],
    ]));
});

test.each([
  ['archer', 10, 24, 24],
  ['archer', 11, 7, 6],
  ['mage', 5, 10, 8],
  ['knight', 8, 20, 12],
  ['knight', 50, 20, 1],
  ['assassin', 50, 20, 20],
  ['wizard', 50, 20, 20],
])('a %s with defense %i turns a hit of %i into %i', (classId, defense, hit, taken) =>
  playOut([
    [`/create class:${classId} name:Pat defense:${defense}`],
    [`/defend amount:${hit}`, `Pat takes ${taken} damage`],
  ]),
);

test('a weapon adds to the attack and armor takes from each hit', async () => {
  const ann = await world.hero('knight name:Ann offense:10 defense:2');
  const [weapon, armor] = ['weapon', 'armor'].map((kind) =>
    world.game.catalog.items.find((item) => item.kind === kind && item.bonus > 1 && !item.title),
  );
  await world.grant(ann, { items: [weapon.id, armor.id] });
  expect((await ann.run('/attack')).plain).toContain(`Ann attacks for ${10 + weapon.bonus} damage`);
  expect((await ann.run('/defend amount:50')).plain).toContain(`Ann takes ${48 - armor.bonus} damage`);
});

test('table damage stays out of matches', async () => {
  const ann = await world.hero('warrior name:Ann health:100 defense:0');
  await ann.run('/defend amount:60');
  await ann.run('/fight');
  expect((await world.matchOf(ann)).state.fight.fighters[0].health).toBe(100);
});

describe('/setability', () => {
  test("another class is told that fire is the Mage's, and shown its own", async () => {
    const ann = await world.hero('knight');
    const reply = await ann.run('/setability type:fire power:30');
    expect(reply.isPrivate).toBe(true);
    expect(reply.plain).toMatch(/is the Mage's.*Block/s);
  });

  test('a standard Mage pays more mana for more power, up to a cap', async () => {
    const ann = await world.hero('mage');
    const costAt = async (power) =>
      Number(/Fireball · (\d+) mana/.exec((await ann.run(`/setability type:fire power:${power}`)).plain)[1]);
    expect(await costAt(30)).toBeGreaterThan(await costAt(15));
    expect((await ann.run('/setability type:fire power:500')).plain).toMatch(
      /power must be a whole number from 1 to \d+, not 500/,
    );
    expect((await world.characterOf(ann)).slots[0]).toEqual({ ability: 'fire', power: 15 });
  });

  test('an ability opens at its level, and moves when set in a second slot', async () => {
    const ann = await world.hero('warrior');
    const later = world.game.catalog.abilities.find((ability) => ability.class === 'warrior' && ability.level > 1);
    expect((await ann.run(`/setability type:${later.id}`)).plain).toContain(`opens at level ${later.level}`);
    await world.grant(ann, { level: later.level });
    const screen = await ann.run(`/setability type:${later.id}`);
    await ann.pick(screen, later.name, 'Slot 3');
    const { slots } = await world.characterOf(ann);
    expect([slots[0], slots[2].ability]).toEqual([null, later.id]);
  });
});

test.each([-1, 0, 2 ** 31, 2 ** 53 - 1])('%i is refused as any amount, and nothing changes', async (amount) => {
  const ann = await world.hero('mage health:50');
  const before = await world.characterOf(ann);
  for (const command of [
    '/defend amount:',
    '/setability type:fire power:',
    '/setability type:fire slot:',
    '/create class:mage name:X health:',
    '/create class:mage name:X offense:',
  ]) {
    const reply = await ann.force(`${command}${amount}`);
    expect([reply.isPrivate, reply.plain], command).toEqual([
      true,
      expect.stringContaining('must be a whole number from'),
    ]);
  }
  expect(await world.characterOf(ann)).toEqual(before);
});
