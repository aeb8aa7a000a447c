import { readFileSync } from 'node:fs';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { inventory, packs } from '../../src/db/schema/index.js';
import { fightOut } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
let servers = 0;
const managerOf = (guild = `Server ${++servers}`) => world.hero('warrior', { manager: true, guild });
const send = (player, name, data) => player.run('/pack import', { file: { name, data } });
const events = (count) => `description,health\n${Array.from({ length: count }, (_, n) => `Event ${n},-1`).join('\n')}`;
const GNAT = '{ name: Gnat, description: Small., health: 1, strength: 1, magic: 1 }';
const ADVENTURE = readFileSync('examples/last-orders.yaml', 'utf8');

/** Stores packs without the thread that an import starts. */
async function shelve(player, ...named) {
  const row = { guildId: player.guild.id, counts: [], sizeBytes: 10, importedAt: new Date(world.nowMs) };
  await world.db.insert(packs).values(named.map(([name, content]) => ({ ...row, name, content })));
  await world.passTime(20_000);
}

describe('/pack import', () => {
  test('counts what it read, in private, and replaces a pack of the same name when told to', async () => {
    const ann = await managerOf();
    const reply = await send(ann, 'Our Events.csv', events(12));
    expect(reply).toMatchObject({
      isPrivate: true,
      plain: expect.stringMatching(/Imported our-events\nRead 12 events/),
    });
    const question = await send(ann, 'our_events.csv', events(1));
    expect((await ann.press(question, 'Replace it')).plain).toMatch(/Replaced our-events\nRead 1 event\./);
    expect((await ann.run('/pack list')).plain).toMatch(/our-events\n1 event ·.*1 of 10/s);
  });

  test('rates monsters and dungeons, serves others meanwhile, and exports what imports again unchanged', async () => {
    const [ann, bob] = [await managerOf(), await world.hero()];
    const answered = [];
    const importing = send(ann, 'inn.yaml', ADVENTURE).finally(() => answered.push('import'));
    for (let turn = 0; turn < 3; turn++) await bob.run('/status').then(() => answered.push('status'));
    const { plain } = await importing;
    expect(answered).toEqual(['status', 'status', 'status', 'import']);
    expect(plain).toContain('1 status, 3 monsters, 1 item, 2 challenges, 1 character, 2 events, 1 dungeon');
    expect(plain).toMatch(/Simulated difficulty\n.*Last Orders, level 1: \w.*\d+% of 30 runs cleared/);

    const [exported] = (await ann.run('/pack export')).files;
    const cal = await managerOf();
    expect((await send(cal, exported.name, exported.data)).plain).toContain('Imported inn');
    expect((await cal.run('/pack export name:inn')).files[0].data.toString()).toBe(exported.data.toString());
  });

  test('tells an easy monster from a deadly one and from one that cannot be beaten', async () => {
    const sheet = 'name,description,health,strength,magic\nGnat,a,1,1,1\nDoom,b,9999,999,999\nWall,c,9999,1,1';
    const { plain } = await send(await managerOf(), 'm.csv', sheet);
    expect(plain).toMatch(/Gnat, level 1: easy. 100%.*\n.*Doom, level 1: deadly. 0%.*\n.*Wall, level 1: deadly. 0%/);
  });
});

test('only a manager can use it, by command or by control, and only on their own server’s packs', async () => {
  const [ann, stranger] = [await managerOf('Guarded'), await managerOf()];
  const bob = world.newcomer({ guild: 'Guarded', moderator: true });
  await shelve(ann, ['ours', {}]);
  const [{ id }] = await world.db.select().from(packs).where(eq(packs.guildId, ann.guild.id));
  const file = { name: 'e.csv', data: events(1) };
  const refusals = [await bob.force('/pack import', { file }), await bob.force('/pack remove name:ours')];
  refusals.push(await bob.pick(refusals[0], String(id), 'pack:remove'));
  for (const reply of refusals)
    expect(reply).toMatchObject({ isPrivate: true, plain: expect.stringContaining('Manage Server') });
  for (const control of ['pack:remove', 'pack:export']) {
    expect((await stranger.pick(await stranger.run('/pack list'), String(id), control)).plain).toContain(
      'nothing was done',
    );
  }
  expect((await ann.run('/pack list')).plain).toMatch(/ours.*1 of 10/s);
});

describe('a server’s content', () => {
  const HOSTILE = '`@everyone` [a](https://a.io) <@&1>';
  const pack = `
monsters: [${GNAT}, { name: Goblin, description: Ours., health: 1, strength: 1, magic: 1, tutor: true },
  { id: rude, name: "${HOSTILE}", description: x, health: 500, strength: 1, magic: 1 }]
items: [{ name: Crown, description: Dear., kind: weapon, bonus: 999, price: 100000, title: the Rich }]
challenges:
  - { description: A stuck drawer., trait: strong, difficulty: 1, success: Out., failure: In. }
  - { id: box, description: A box., trait: strong, difficulty: 1, success: Open., failure: Shut., item: crown, afterwards: Empty. }
dungeons:
  - name: Closet
    description: Small.
    boss: gnat
    rooms:
      - { name: Door, kind: entrance, exits: [shelf] }
      - { name: Shelf, kind: treasure, challenge: box, exits: [back] }
      - { name: Back, kind: boss }`;

  test('shows up in its /fight, /quest and /challenge, as plain text, and nowhere else', async () => {
    const ann = await managerOf();
    await send(ann, 'closet.yaml', pack);
    const abroad = [world.discord.player(ann.name, { guild: 'Abroad' }), world.discord.player(ann.name, { dm: true })];
    for (const elsewhere of abroad) {
      expect(await elsewhere.complete('/fight monster:gnat')).toEqual([]);
      expect((await elsewhere.run('/fight monster:gnat')).plain).toContain('No one monster');
      expect((await elsewhere.run('/quest dungeon:closet')).plain).toContain('No one dungeon');
    }
    expect((await ann.complete('/quest dungeon:clos')).map(({ value }) => value)).toEqual(['closet']);
    expect((await ann.complete('/fight monster:goblin')).map(({ value }) => value)).toEqual(
      expect.arrayContaining(['goblin', 'goblin-2']),
    );
    let draws = 0;
    while (!(await ann.run('/challenge')).plain.includes('A stuck drawer.')) expect(++draws).toBeLessThan(1500);
    const board = await ann.press(await ann.run('/fight monster:rude'), 'Attack');
    expect(JSON.stringify(board.raw.shown)).not.toMatch(/@everyone|<@&|\]\(https|https:\/\/a\.io/);
  });

  test('plays on when its pack is removed, and leaves no item behind', async () => {
    const ann = await managerOf(`Closet ${++servers}`);
    const bob = await world.hero('warrior', { guild: `Closet ${servers}` });
    await send(ann, 'closet.yaml', pack);
    let board = await ann.run('/quest dungeon:closet');
    const fight = await bob.run('/fight monster:gnat');
    const removal = await ann.run('/pack remove name:closet');
    expect(removal.files[0].name).toBe('closet.yaml');

    expect((await fightOut(bob, fight)).plain).toMatch(/victory/i);
    expect((await bob.run('/fight monster:gnat')).plain).toContain('No one monster');
    const seen = [];
    while (await world.matchOf(ann)) {
      const open = board.buttons.filter(({ disabled }) => !disabled);
      const next =
        open.find(({ label }) => label === 'Attack') ??
        open.find(({ customId }) => /:try/.test(customId) && !seen.join().includes('Crown'));
      board = await ann.press(
        board,
        next ?? open.find(({ customId }) => /:(go|answer|accept)/.test(customId)) ?? open[0],
      );
      seen.push(board.plain);
    }
    const { id, title } = await world.characterOf(ann);
    const owned = await world.db.select().from(inventory).where(eq(inventory.characterId, id));
    expect(seen.join()).toContain('A box.');
    expect({ title, crowns: owned.filter(({ itemId }) => itemId === 'crown') }).toEqual({ title: null, crowns: [] });
  });

  test('is set aside, and said to be, when what it names has left the game', async () => {
    const ann = await managerOf();
    await shelve(ann, ['old', { dungeons: [{ id: 'fen', name: 'Fen', description: 'Wet.', boss: 'long-gone' }] }]);
    expect((await ann.run('/pack list')).plain).toContain('Not in play');
    expect(await ann.complete('/quest dungeon:fen')).toEqual([]);
  });
});
