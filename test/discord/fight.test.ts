import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { characters, ledger, seats, tallies } from '../../src/db/schema/index.js';
import { seedHash } from '../../src/engine/dice.js';
import { auditBooks } from '../../src/game/books.js';
import { activeAccount } from '../../src/game/characters/account.js';
import { arrange, fightOut, idOf, isLive, makeSturdy, makeWinnable, roundOf } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();

async function inFight(creation = 'warrior', monster = 'goblin', where = undefined) {
  const ann = await world.hero(creation, where);
  const board = await ann.run(`/fight monster:${monster}`);
  await arrange(world, ann, makeSturdy);
  await world.bot.idle();
  return { ann, board };
}

test('an ordinary move is one call, which edits the board in place', async () => {
  const { ann, board } = await inFight('warrior name:Arthur');
  const callsBefore = { ...world.discord.standIn.calls };
  const next = await ann.press(board, 'Attack');
  await world.bot.idle();
  expect({ ...world.discord.standIn.calls }).toEqual({ ...callsBefore, callback: callsBefore.callback + 1 });
  expect([next.isUpdate, next.embeds.length, roundOf(board.message)]).toEqual([true, 1, 2]);
  expect(next.plain).toMatch(/Arthur attacked Goblin!\n↳ 🎲\d+/);
});

test.each([{ dm: true }, { thread: 'side-quest' }])('slash commands make the same moves, in %j too', async (where) => {
  const { ann } = await inFight('knight name:Ann', 'goblin', where);
  expect((await ann.run('/attack target:gob')).plain).toMatch(/Round 2.*Ann attacked/s);
  expect(roundOf(await ann.run('/defend'))).toBe(3);
  expect((await ann.run('/useability')).plain).toMatch(/Round 4.*Block/s);
});

test('a victory pays once, gives a prize, counts the enemy and reveals the seed', async () => {
  const ann = await world.hero('warrior', { guild: 'Tally' });
  const board = await ann.run('/fight');
  const { seed } = await world.matchOf(ann);
  expect([board.text.includes(seedHash(seed).slice(0, 24)), board.text.includes(seed)]).toEqual([true, false]);
  await arrange(world, ann, makeWinnable);
  const result = await fightOut(ann, board);
  await result.redeliver();
  await ann.press(result, { customId: idOf(board, 'Attack') });

  expect(result.plain).toMatch(
    new RegExp(`Victory.*took \\d+ damage!.*\\+20 experience.*Level 2.*Found.*${seed}`, 's'),
  );
  const character = await world.characterOf(ann);
  expect(character).toMatchObject({ level: 2, experience: 20, gold: 12, enemiesDefeated: 1 });
  expect((await activeAccount(world.game, character.playerId)).stacks).toEqual([expect.objectContaining({ count: 1 })]);
  expect(await world.db.$count(ledger, eq(ledger.characterId, character.id))).toBe(1);
  expect(await world.db.select().from(tallies).where(eq(tallies.scope, ann.guild.id))).toEqual([
    { scope: ann.guild.id, enemiesDefeated: 1 },
  ]);
  expect(await auditBooks(world.db)).toEqual([]);
  expect(isLive(await ann.press(result, 'Fight again'))).toBe(true);
});

test('an enemy that fell is counted even if the fight is then fled, though it pays nothing', async () => {
  const { ann, board } = await inFight('warrior', 'goblin', { guild: 'Flight' });
  await arrange(world, ann, ({ fighters }) => fighters.push({ ...fighters[1], index: 2, health: 0, move: null }));
  await ann.press(board, 'Flee');
  expect(await world.characterOf(ann)).toMatchObject({ experience: 0, gold: 0, enemiesDefeated: 1 });
  const [tally] = await world.db.select().from(tallies).where(eq(tallies.scope, ann.guild.id));
  expect(tally.enemiesDefeated).toBe(1);
});

describe('one move counts once', () => {
  test('from ten presses at once, all of which are answered', async () => {
    const { ann, board } = await inFight();
    const customId = idOf(board, 'Attack');
    const replies = await Promise.all(Array.from({ length: 10 }, () => ann.press(board, { customId })));
    expect(replies.map(roundOf)).toEqual(Array(10).fill(2));
    expect((await world.matchOf(ann)).state.fight.round).toBe(2);
  });

  test('from a command delivered again, even after a restart', async () => {
    const { ann } = await inFight();
    const reply = await ann.run('/attack');
    await reply.redeliver();
    await world.restart();
    await reply.redeliver();
    expect((await world.matchOf(ann)).state.fight.round).toBe(2);
  });

  test.each(['500', 'dropBefore', 'dropAfter', '429'])('when its answer meets a %s', async (fault) => {
    const { ann, board } = await inFight();
    world.discord.standIn.faults.next(fault, { route: 'callback' });
    await ann.press(board, 'Attack');
    await world.bot.idle();
    expect([(await world.matchOf(ann)).state.fight.round, roundOf(board.message)]).toEqual([2, 2]);
  });

  test('and ten /fight at once open one match', async () => {
    const ann = await world.hero();
    const replies = await Promise.all(Array.from({ length: 10 }, () => ann.run('/fight')));
    expect(replies.filter(isLive)).toHaveLength(1);
  });
});

describe('a fight outlasts', () => {
  test('a restart and 16 minutes', async () => {
    const { ann, board } = await inFight();
    await ann.press(board, 'Attack');
    await world.restart({ downForMs: 16 * 60_000 });
    expect(roundOf(await ann.press(board, 'Attack'))).toBe(3);
  });

  test('its board being deleted', async () => {
    const { ann, board } = await inFight();
    world.discord.standIn.faults.deleteMessage(board);
    expect(roundOf(await ann.press(await ann.run('/play'), 'Attack'))).toBe(2);
  });

  test('days of downtime, but not half a day of neglect', async () => {
    const { ann, board } = await inFight();
    await world.restart({ downForMs: 3 * 86_400_000 });
    await world.passTime(11 * 3_600_000);
    expect(await world.matchOf(ann)).toBeDefined();
    await world.passTime(2 * 3_600_000);
    expect([await world.matchOf(ann), isLive(board.message)]).toEqual([undefined, false]);
  });
});

test('an outsider is refused in private at every control, and nothing changes', async () => {
  const { ann, board } = await inFight();
  const bob = await world.hero();
  await bob.run('/fight');
  await world.bot.idle();
  const before = [await world.matchOf(ann), await world.matchOf(bob)];
  const replies = [await bob.pick(board, 'Defend')];
  for (const button of board.buttons) replies.push(await bob.press(board, button));
  for (const reply of replies)
    expect([reply.isPrivate, reply.plain]).toEqual([true, expect.stringContaining('not in this match')]);
  expect([await world.matchOf(ann), await world.matchOf(bob)]).toEqual(before);
});

test('the database itself refuses negative gold and a second open match', async () => {
  const { ann } = await inFight();
  const { id } = await world.matchOf(ann);
  await expect(world.db.update(characters).set({ gold: -1 })).rejects.toMatchObject({ cause: { code: '23514' } });
  await expect(world.db.insert(seats).values({ matchId: id, seat: 7, playerId: ann.id })).rejects.toMatchObject({
    cause: { code: '23505' },
  });
});

test('the books notice gold that came from nowhere', async () => {
  const { id } = await world.characterOf(await world.hero());
  await world.db.update(characters).set({ gold: 5 }).where(eq(characters.id, id));
  expect(await auditBooks(world.db)).toEqual([`Character ${id} holds 5 gold, but its ledger adds up to 0.`]);
  await world.db.delete(characters).where(eq(characters.id, id));
});
