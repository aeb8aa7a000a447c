import { expect, test } from 'vitest';
import { activeAccount } from '../../src/game/characters/account.js';
import { corridor, packsDir, standBefore } from '../engine/quest/corridor.js';
import { pressOnUntil, questOf } from '../support/quests.js';
import { useWorld } from '../support/world.js';

const world = useWorld({ packsDir });

async function questing() {
  const player = await world.hero();
  return { player, board: await player.run('/quest dungeon:corridor') };
}

async function walkInto(player, name, changes = {}) {
  await world.changeMatch(player, (quest) => Object.assign(standBefore(quest, name), changes));
  return player.press(await player.run('/play'), name);
}

test('a restart in any kind of room loses nothing, and its old buttons work', async () => {
  const waiting = [];
  for (const { name } of corridor.rooms) {
    const { player, board } = await questing();
    const shown = name === 'Porch' ? board : await walkInto(player, name);
    waiting.push({ player, board: shown, quest: await questOf(world, player) });
  }
  await world.restart({ downForMs: 600_000 });
  await world.passTime(3 * 86_400_000);
  for (const { player, board, quest } of waiting) {
    expect(await questOf(world, player)).toEqual(quest);
    expect((await player.run('/play')).plain).toBe(board.plain);
    const first = board.buttons.find(({ disabled }) => !disabled);
    const next = await player.press(board, first);
    expect([next.isUpdate, next.plain === board.plain, next.followUps]).toEqual([true, false, []]);
  }
});

test('a victory that is delivered twice pays once', async () => {
  const { player } = await questing();
  const end = await pressOnUntil(player, await walkInto(player, 'Loft'), 'Victory!');
  const { gold } = await world.characterOf(player);
  await end.redeliver();
  expect([gold > 0, (await world.characterOf(player)).gold]).toEqual([true, gold]);
});

test('ten presses of one purchase buy it once, and /use of it ends with its closing line', async () => {
  const { player } = await questing();
  const stall = await walkInto(player, 'Stall', { purse: 500 });
  const ware = stall.buttons.find(({ label }) => label === 'Health Potion');
  await Promise.all(Array.from({ length: 10 }, () => player.press(stall, ware)));
  const { stacks } = await activeAccount(world.game, player.id);
  expect(stacks.map(({ count }) => count)).toEqual([1]);
  expect((await questOf(world, player)).purse).toBe(500 - stacks[0].item.price);

  expect((await player.run('/use item:health-potion')).plain).toMatch(/Nobody it could heal.*Action completed\.$/s);
  await world.changeMatch(player, ({ members }) => (members[0].health -= 7));
  expect((await player.run('/use item:health-potion')).plain).toMatch(/\+7 health.*Action completed\.$/s);
});

test('of two members choosing at once, one choice is taken', async () => {
  const [ann, bob] = [await world.hero(), await world.hero()];
  const lobby = await ann.run('/quest dungeon:corridor party:true');
  await bob.press(lobby, 'Join');
  await ann.press(lobby, 'Start');
  const camp = await walkInto(ann, 'Tent');
  await Promise.all([ann.press(camp, camp.buttons[0]), bob.press(camp, camp.buttons[1])]);
  expect((await questOf(world, ann)).story).toHaveLength(1);
});

test('an offered challenge notifies its player, and is rolled once, even after a restart', async () => {
  const [master, bob] = [world.newcomer(), await world.hero()];
  const offer = await master.run('/challenge', { player: bob });
  expect(offer.pings).toEqual([`<@${bob.id}>`]);
  await world.restart();
  const results = await Promise.all(Array.from({ length: 10 }, () => bob.press(offer, offer.buttons[0])));
  expect([...new Set(results.map(({ plain }) => plain))]).toEqual([expect.stringMatching(/\d+ successes/)]);
});

test("/challenge draws a server's own challenges there, and nowhere else", async () => {
  const ann = await world.hero('warrior', { guild: 'Homebrew', manager: true });
  const sheet = 'description,success,failure,trait,difficulty\nOur own moat.,Across.,Wet.,agile,2\n';
  await ann.run('/pack import', { file: { name: 'challenges.csv', data: Buffer.from(sheet) } });
  const drawsOurs = async (player) => {
    for (let draw = 0; draw < 30; draw++) {
      if ((await player.run('/challenge')).plain.includes('Our own moat.')) return true;
    }
    return false;
  };
  expect([await drawsOurs(ann), await drawsOurs(await world.hero())]).toEqual([true, false]);
});
