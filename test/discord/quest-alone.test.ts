import { describe, expect, test } from 'vitest';
import { here } from '../../src/engine/quest/state.js';
import { auditBooks } from '../../src/game/books.js';
import { activeAccount } from '../../src/game/characters/account.js';
import { profileOf } from '../../src/game/characters/profile.js';
import {
  arrange,
  corridor,
  leaveBy,
  packsDir,
  pressOnUntil,
  questOf,
  standBefore,
  walkInto,
} from '../engine/quest/corridor.js';
import { type Player, useWorld } from '../support/world.js';

const world = useWorld({ packsDir });
const DAY_MS = 86_400_000;

async function questing(creation = 'warrior', items: string[] = []) {
  const player = await world.hero(creation);
  await world.grant(player, { items });
  return { player, board: await player.run('/quest dungeon:corridor') };
}

async function countOf(player: Player, itemId: string) {
  const { stacks } = await activeAccount(world.game, player.id);
  return stacks.find(({ item }) => item.id === itemId)?.count ?? 0;
}

describe('/quest', () => {
  test('with no options recommends a dungeon, which Start enters', async () => {
    const ann = await world.hero();
    await world.grant(ann, { level: 8 });
    const picker = await ann.run('/quest');
    expect(picker.plain).toMatch(/Wakeful Crypt[\s\S]*Recommended/);
    expect((await ann.pick(picker, 'peaks')).plain).toContain('will not go easy');
    const board = await ann.press(picker, 'Start');
    expect([board.isPrivate, board.plain]).toEqual([false, expect.stringMatching(/level 27[\s\S]*Which way\?/)]);
    expect((await ann.run('/quest')).plain).toBe(board.plain);
  });

  test('refuses a dungeon that is not there, and suggests those that are', async () => {
    const ann = await world.hero();
    const refusal = await ann.run('/quest dungeon:@everyone');
    expect([refusal.isPrivate, refusal.plain]).toEqual([true, expect.stringContaining('No one dungeon')]);
    expect(await ann.complete('/quest dungeon:WÄRR')).toEqual([
      { name: expect.stringContaining('levels 1 to 6'), value: 'warrens' },
    ]);
  });

  test('is played to a victory that tells its story and pays once', async () => {
    const { player, board } = await questing('warrior health:9999');
    await arrange(world, player, (quest) => (quest.ways = []));
    const end = await pressOnUntil(player, board, 'Victory!');
    expect(end.plain).toMatch(/The story[\s\S]*Barn\. Beat Straw Man[\s\S]*Gatehouse[\s\S]*Loft\. Beat Straw King/);
    const { gold, experience, enemiesDefeated } = await world.characterOf(player);
    expect(end.plain).toContain(`+${experience} experience · 🪙 +${gold} gold`);
    expect([enemiesDefeated, await world.matchOf(player), await auditBooks(world.db)]).toEqual([2, undefined, []]);
    await end.redeliver();
    expect((await world.characterOf(player)).gold).toBe(gold);
    expect((await player.press(end, 'Quest again')).plain).toContain('One of everything');
  });

  test('a server’s own, if it is won without effort, counts for no more than it pays', async () => {
    const { player } = await questing();
    await arrange(world, player, (quest) => Object.assign(quest, { isHomemade: true, slain: { 'straw-man': 40 } }));
    await pressOnUntil(player, await walkInto(world, player, 'Loft'), 'Victory!');
    const { character, deeds } = await profileOf(world.game, player.id);
    expect(character.enemiesDefeated).toBeLessThanOrEqual(3);
    expect([deeds['quests-won'], deeds['bosses-defeated']]).toEqual([undefined, undefined]);
  });

  test('a retreat asks first, and keeps half the purse', async () => {
    const { player } = await questing();
    const board = await arrange(world, player, (quest) => Object.assign(quest, { purse: 41, worth: 70 }));
    expect((await player.press(board, 'Retreat')).plain).toContain('50% of the 41 gold');
    expect((await leaveBy(player, board, 'Retreat')).plain).toContain('You turned back');
    expect((await world.characterOf(player)).gold).toBe(20);
  });

  test('the map is private, and only the party can see it or move', async () => {
    const { player, board } = await questing();
    const map = await player.press(board, 'Map');
    expect([map.isPrivate, map.plain]).toEqual([
      true,
      expect.stringMatching(/Porch \(you are here\)[\s\S]*10a 👑 boss/),
    ]);
    const [outsider, before] = [await world.hero(), await questOf(world, player)];
    for (const control of board.buttons)
      expect((await outsider.press(board, control)).plain).toContain('not in this match');
    expect(await questOf(world, player)).toEqual(before);
  });

  test.each(['go:-1', 'go:9007199254740991', 'take:0', 'answer:0', 'try:2147483648', 'push', 'lend', 'dance'])(
    'junk in a control is refused: %s',
    async (move) => {
      const { player, board } = await questing();
      const before = await world.matchOf(player);
      const reply = await player.press(board, { customId: `quest:move:${before.id}:${before.turn}:${move}` });
      expect([reply.isPrivate, await questOf(world, player)]).toEqual([true, before.state]);
    },
  );
});

describe('putting it down', () => {
  test('a restart in any kind of room loses nothing, and its old buttons work', async () => {
    const waiting = [];
    for (const { name } of corridor.rooms) {
      const { player, board } = await questing();
      const shown = name === 'Porch' ? board : await walkInto(world, player, name);
      waiting.push({ player, board: shown, quest: await questOf(world, player) });
    }
    await world.restart({ downForMs: 600_000 });
    await world.passTime(3 * DAY_MS);
    for (const { player, board, quest } of waiting) {
      expect(await questOf(world, player)).toEqual(quest);
      expect((await player.run('/play')).plain).toBe(board.plain);
      const next = await player.press(
        board,
        board.buttons.find(({ disabled }) => !disabled),
      );
      expect([next.isUpdate, next.plain === board.plain, next.followUps]).toEqual([true, false, []]);
    }
  }, 60_000);

  test('looking at a failed roll again never rerolls it', async () => {
    const { player } = await questing();
    await walkInto(world, player, 'Gatehouse');
    const roll = {
      pool: { trait: 'strong' as const, sources: [{ kind: 'base' as const, dice: 2 }] },
      difficulty: 2,
      faces: [5, 2],
    };
    const board = await arrange(world, player, ({ visit }) => (visit.pending = { approach: 0, trier: 0, roll }));
    const { rollCount } = await world.matchOf(player);
    expect(board.plain).toMatch(/2 dice[\s\S]*1 successes[\s\S]*The door holds[\s\S]*50% to turn it round/);
    await world.restart();
    await player.press(board, 'Map');
    expect([(await player.run('/play')).plain, (await world.matchOf(player)).rollCount]).toEqual([
      board.plain,
      rollCount,
    ]);
  });

  test('after two weeks it ends as a retreat, and pays as one', async () => {
    const { player } = await questing();
    await arrange(world, player, (quest) => Object.assign(quest, { purse: 40, worth: 70 }));
    await world.passTime(14 * DAY_MS + 3_600_000);
    expect([await world.matchOf(player), (await world.characterOf(player)).gold]).toEqual([undefined, 20]);
  });
});

describe('commands inside a quest', () => {
  test("/challenge rolls the room's, gives its reward once, and leaves it there for another party", async () => {
    const [ann, bob] = [(await questing()).player, (await questing()).player];
    expect((await ann.run('/challenge')).plain).toContain('no challenge in this room');
    for (const player of [ann, bob]) {
      await walkInto(world, player, 'Pantry');
      await arrange(world, player, (quest) => {
        here(quest).contents.challenge.difficulty = 1;
        quest.members[0].roller.traits.strong = 38;
      });
    }
    const untouched = await questOf(world, bob);
    expect((await ann.run('/challenge')).plain).toMatch(
      /40 dice[\s\S]*\d+ successes[\s\S]*It drops[\s\S]*Test Medal\. It is round/,
    );
    expect((await ann.run('/challenge')).plain).toContain('Failure. The shelf is bare.');
    expect([await countOf(ann, 'test-medal'), await questOf(world, bob)]).toEqual([1, untouched]);
    expect((await bob.run('/challenge')).plain).toContain('It drops');
    await leaveBy(ann, await ann.run('/play'), 'Retreat');
    expect(await countOf(ann, 'test-medal')).toBe(1);
  });

  test('/use drinks between fights, never past the maximum and never for nothing', async () => {
    const { player } = await questing('warrior', ['health-potion']);
    expect((await player.run('/use item:health-potion')).plain).toMatch(
      /Nobody it could heal[\s\S]*Action completed\.$/,
    );
    await arrange(world, player, ({ members }) => (members[0].health -= 7));
    expect((await player.run('/use item:Health Potion')).plain).toMatch(/\+7 health[\s\S]*Action completed\.$/);
    expect(await countOf(player, 'health-potion')).toBe(0);
    expect((await player.run('/use item:health-potion')).plain).toContain('has no “Health Potion”');
  });

  test('a potion lent for the run is used before the character’s own, between fights and in one', async () => {
    const { player } = await questing('warrior', ['health-potion']);
    const owned = [];
    await arrange(world, player, ({ members: [member] }) => Object.assign(member, { itemCounts: [3], health: 1 }));
    await player.run('/use item:health-potion');
    owned.push(await countOf(player, 'health-potion'));
    await walkInto(world, player, 'Barn');
    for (let drunk = 0; drunk < 2; drunk++) {
      await player.run('/use item:health-potion');
      owned.push(await countOf(player, 'health-potion'));
    }
    expect(owned).toEqual([1, 1, 0]);
  });

  test('/setability between fights says that the quest keeps its slots', async () => {
    const { player } = await questing();
    expect((await player.run('/setability type:none')).plain).toContain('counts once this quest is over');
    expect((await questOf(world, player)).members[0].kit.slots[0]).not.toBeNull();
  });

  test('ten presses of one purchase buy it once, and all are answered', async () => {
    const { player } = await questing();
    await arrange(world, player, (quest) => (standBefore(quest, 'Stall').purse = 500));
    const stall = await walkInto(world, player, 'Stall');
    const ware = stall.buttons.find(({ label }) => label === 'Health Potion');
    await Promise.all(Array.from({ length: 10 }, () => player.press(stall, ware)));
    const { price } = world.game.catalog.items.find(({ id }) => id === 'health-potion');
    expect([await countOf(player, 'health-potion'), (await questOf(world, player)).purse]).toEqual([1, 500 - price]);
  });
});
