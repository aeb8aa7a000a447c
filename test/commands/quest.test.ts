import { describe, expect, test } from 'vitest';
import { challenge } from '../../commands/challenge.js';
import { play } from '../../commands/play.js';
import { quest } from '../../commands/quest.js';
import { setability } from '../../commands/setability.js';
import { use } from '../../commands/use.js';
import { fitsTheme } from '../../src/engine/challenge/challenge.js';
import { here } from '../../src/engine/quest/state.js';
import { auditBooks } from '../../src/game/books.js';
import { activeAccount } from '../../src/game/characters/account.js';
import { profileOf } from '../../src/game/characters/profile.js';
import { packsDir } from '../engine/quest/corridor.js';
import { arrange, leaveBy, pressOnUntil, questOf, walkInto } from '../support/quests.js';
import { useTable } from '../support/table.js';

const table = useTable({ packsDir });
const DAY_MS = 86_400_000;

async function questing(creation = {}, items = []) {
  const player = await table.hero(creation);
  await table.grant(player, { items });
  return { player, board: await player.run(quest, { dungeon: 'corridor' }) };
}

async function countOf(player, itemId: string) {
  const { stacks } = await activeAccount(table.game, player.id);
  return stacks.find(({ item }) => item.id === itemId)?.count ?? 0;
}

describe('/quest', () => {
  test('with no options recommends a dungeon, which Start enters', async () => {
    const ann = await table.hero();
    await table.grant(ann, { level: 8 });
    const picker = await ann.run(quest);
    expect(picker.plain).toMatch(/Wakeful Crypt[\s\S]*Recommended/);
    const peaks = await ann.pick(picker, 'peaks');
    expect(peaks.plain).toContain('will not go easy');
    const board = await ann.press(peaks, 'Start');
    expect([board.isPrivate, board.plain]).toEqual([false, expect.stringMatching(/level 27[\s\S]*Which way\?/)]);
    expect((await ann.run(quest)).plain).toBe(board.plain);
  });

  test('refuses a dungeon that is not there, and suggests those that are', async () => {
    const ann = await table.hero();
    const refusal = await ann.run(quest, { dungeon: '@everyone' });
    expect([refusal.isPrivate, refusal.plain]).toEqual([true, expect.stringContaining('No one dungeon')]);
    expect(await ann.suggest(quest, 'dungeon', 'WÄRR')).toEqual([
      { name: expect.stringContaining('levels 1 to 6'), value: 'warrens' },
    ]);
  });

  test('is played to a victory that tells its story and pays what it says', async () => {
    const { player, board } = await questing({ health: 9999 });
    await arrange(table, player, (state) => (state.ways = []));
    const end = await pressOnUntil(player, board, 'Victory!');
    expect(end.plain).toMatch(/The story[\s\S]*Barn\. Beat Straw Man[\s\S]*Gatehouse[\s\S]*Loft\. Beat Straw King/);
    const { gold, experience, enemiesDefeated } = await table.characterOf(player);
    expect(end.plain).toContain(`+${experience} experience · 🪙 +${gold} gold`);
    expect([enemiesDefeated, await table.matchOf(player), await auditBooks(table.db)]).toEqual([2, undefined, []]);
    expect((await player.press(end, 'Quest again')).plain).toContain('One of everything');
  });

  test('a server’s own, if it is won without effort, counts for no more than it pays', async () => {
    const { player } = await questing();
    await arrange(table, player, (state) => Object.assign(state, { isHomemade: true, slain: { 'straw-man': 40 } }));
    await pressOnUntil(player, await walkInto(table, player, 'Loft'), 'Victory!');
    const { character, deeds } = await profileOf(table.game, player.id);
    expect(character.enemiesDefeated).toBeLessThanOrEqual(3);
    expect([deeds['quests-won'], deeds['bosses-defeated']]).toEqual([undefined, undefined]);
  });

  test('remembers the events that were met, and draws others next time', async () => {
    const ann = await table.hero();
    const drawn = async () => (await questOf(table, ann)).ways.flatMap(({ event }) => event?.id ?? []);
    await ann.run(quest, { dungeon: 'warrens' });
    const fitting = table.game.catalog.events.filter((event) => fitsTheme(event, 'warrens')).map(({ id }) => id);
    const [met, unmet] = [fitting.slice(8), fitting.slice(0, 8)];
    await leaveBy(ann, await arrange(table, ann, (state) => (state.metEvents = met)), 'Retreat');
    await ann.run(quest, { dungeon: 'warrens' });
    expect(unmet).toEqual(expect.arrayContaining(await drawn()));
  });

  test('a choice that the purse cannot pay for says its price', async () => {
    const { player } = await questing();
    const event = table.game.catalog.events.find(({ id }) => id === 'great-cheese');
    const meet = (purse) =>
      arrange(table, player, (state) => {
        here(state).contents.event = event;
        Object.assign(state, { stage: 'event', purse });
      });
    const [, price] = /Leave an offering: costs (\d+) gold/.exec((await meet(0)).plain);
    expect((await meet(Number(price))).plain).toContain(`Leave an offering: −${price} gold`);
  });

  test('a retreat asks first, and keeps half the purse', async () => {
    const { player } = await questing();
    const board = await arrange(table, player, (state) => Object.assign(state, { purse: 41, worth: 70 }));
    expect((await player.press(board, 'Retreat')).plain).toContain('20 gold: 50% of your 41');
    expect((await leaveBy(player, board, 'Retreat')).plain).toContain('You turned back');
    expect((await table.characterOf(player)).gold).toBe(20);
  });

  test('the map is private, and only the party can see it or move', async () => {
    const { player, board } = await questing();
    const map = await player.press(board, 'Map');
    expect([map.isPrivate, map.plain]).toEqual([
      true,
      expect.stringMatching(/Porch \(you are here\)[\s\S]*10a 👑 boss/),
    ]);
    const [outsider, before] = [await table.hero(), await questOf(table, player)];
    for (const control of board.buttons)
      expect((await outsider.press(board, control)).plain).toContain('not in this match');
    expect(await questOf(table, player)).toEqual(before);
  });

  test.each(['go:-1', 'go:9007199254740991', 'take:0', 'answer:0', 'try:2147483648', 'push', 'lend', 'dance'])(
    'junk in a control is refused: %s',
    async (move) => {
      const { player, board } = await questing();
      const before = await table.matchOf(player);
      const reply = await player.press(board, { customId: `quest:move:${before.id}:${before.turn}:${move}` });
      expect([reply.isPrivate, await questOf(table, player)]).toEqual([true, before.state]);
    },
  );
});

describe('a pack’s dungeon named Daily', () => {
  test('is itself, by its name and by its button, and leaves the day’s try alone', async () => {
    const ann = await table.hero();
    const board = await ann.press(await ann.pick(await ann.run(quest), 'daily'), 'Start');
    expect(board.plain).toContain('Not that one');
    await leaveBy(ann, board, 'Retreat');
    await leaveBy(ann, await ann.run(quest, { dungeon: 'Daily' }), 'Retreat');
    expect((await ann.press(await ann.run(quest), 'Daily dungeon')).plain).toContain('Your first run is scored');
  });
});

describe('putting it down', () => {
  test('looking at a failed roll again never rerolls it', async () => {
    const { player } = await questing();
    await walkInto(table, player, 'Gatehouse');
    const roll = {
      pool: { trait: 'strong' as const, sources: [{ kind: 'base' as const, dice: 2 }] },
      difficulty: 2,
      faces: [5, 2],
    };
    const board = await arrange(table, player, ({ visit }) => (visit.pending = { approach: 0, trier: 0, roll }));
    const { rollCount } = await table.matchOf(player);
    expect(board.plain).toMatch(/2 dice[\s\S]*1 successes[\s\S]*The door holds[\s\S]*50% to turn it round/);
    await player.press(board, 'Map');
    expect([(await player.run(play)).plain, (await table.matchOf(player)).rollCount]).toEqual([board.plain, rollCount]);
  });

  test('after two weeks it ends as a retreat, and pays as one', async () => {
    const { player } = await questing();
    await arrange(table, player, (state) => Object.assign(state, { purse: 40, worth: 70 }));
    await table.passTime(14 * DAY_MS + 3_600_000);
    expect([await table.matchOf(player), (await table.characterOf(player)).gold]).toEqual([undefined, 20]);
  });
});

describe('commands inside a quest', () => {
  test("/challenge rolls the room's, gives its reward once, and leaves it there for another party", async () => {
    const [ann, bob] = [(await questing()).player, (await questing()).player];
    expect((await ann.run(challenge)).plain).toContain('no challenge in this room');
    for (const player of [ann, bob]) {
      await walkInto(table, player, 'Pantry');
      await arrange(table, player, (state) => {
        here(state).contents.challenge.difficulty = 1;
        state.members[0].roller.traits.strong = 38;
      });
    }
    const untouched = await questOf(table, bob);
    expect((await ann.run(challenge)).plain).toMatch(
      /40 dice[\s\S]*\d+ successes[\s\S]*It drops[\s\S]*Test Medal\. It is round/,
    );
    expect((await ann.run(challenge)).plain).toContain('Failure. The shelf is bare.');
    expect([await countOf(ann, 'test-medal'), await questOf(table, bob)]).toEqual([1, untouched]);
    expect((await bob.run(challenge)).plain).toContain('It drops');
    await leaveBy(ann, await ann.run(play), 'Retreat');
    expect(await countOf(ann, 'test-medal')).toBe(1);
  });

  test('/challenge does not roll what cannot be passed, or charge for it', async () => {
    const { player } = await questing();
    await walkInto(table, player, 'Pantry');
    await arrange(table, player, (state) => (here(state).contents.challenge.difficulty = 20));
    const before = await questOf(table, player);
    expect((await player.run(challenge)).refusal).toBe('quest-refused.hopeless');
    expect(await questOf(table, player)).toEqual(before);
  });

  test('a reward that the winner has already goes to the purse, not into the bag again', async () => {
    const { player } = await questing({}, ['test-medal']);
    await walkInto(table, player, 'Pantry');
    await arrange(table, player, (state) => (state.members[0].roller.traits.strong = 38));
    expect((await player.run(challenge)).plain).toContain('It is another Test Medal');
    expect(await countOf(player, 'test-medal')).toBe(1);
  });

  test('/use drinks between fights, never past the maximum and never for nothing', async () => {
    const { player } = await questing({}, ['health-potion']);
    expect((await player.run(use, { item: 'health-potion' })).plain).toMatch(/Nobody it could heal/);
    await arrange(table, player, ({ members }) => (members[0].health -= 7));
    expect((await player.run(use, { item: 'Health Potion' })).plain).toMatch(/\+7 health/);
    expect(await countOf(player, 'health-potion')).toBe(0);
    expect((await player.run(use, { item: 'health-potion' })).plain).toContain('has no “Health Potion”');
  });

  test('a potion lent for the run is used before the character’s own, between fights and in one', async () => {
    const { player } = await questing({}, ['health-potion']);
    const owned = [];
    await arrange(table, player, ({ members: [member] }) => Object.assign(member, { itemCounts: [3], health: 1 }));
    await player.run(use, { item: 'health-potion' });
    owned.push(await countOf(player, 'health-potion'));
    await walkInto(table, player, 'Barn');
    for (let drunk = 0; drunk < 2; drunk++) {
      await player.run(use, { item: 'health-potion' });
      owned.push(await countOf(player, 'health-potion'));
    }
    expect(owned).toEqual([1, 1, 0]);
  });

  test('/setability between fights says that the quest keeps its slots', async () => {
    const { player } = await questing();
    expect((await player.run(setability, { type: 'none' })).plain).toContain('counts once this quest is over');
    expect((await questOf(table, player)).members[0].kit.slots[0]).not.toBeNull();
  });
});
