import { describe, expect, test } from 'vitest';
import { attack } from '../../commands/attack.js';
import { character } from '../../commands/character.js';
import { create } from '../../commands/create.js';
import { defend } from '../../commands/defend.js';
import { duel } from '../../commands/duel.js';
import { fight } from '../../commands/fight.js';
import { leaderboard } from '../../commands/leaderboard.js';
import { moderate } from '../../commands/moderate.js';
import { play } from '../../commands/play.js';
import { privacy } from '../../commands/privacy.js';
import { replay } from '../../commands/replay.js';
import { rest } from '../../commands/rest.js';
import { setability } from '../../commands/setability.js';
import { status } from '../../commands/status.js';
import { useability } from '../../commands/useability.js';
import { pulses } from '../../src/db/schema/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/engine/days.js';
import { beginDuel } from '../../src/game/arena/begin.js';
import { standingOf } from '../../src/game/arena/ratings.js';
import { latestSeason } from '../../src/game/arena/seasons.js';
import { auditBooks } from '../../src/game/books.js';
import { lockPlayers } from '../../src/game/characters/lock.js';
import { takePulse } from '../../src/game/clock/pulse.js';
import { findSlowDuels } from '../../src/game/matches/store.js';
import { storePreferences } from '../../src/game/preferences/change.js';
import { accepted, beat, forfeit, goldOf, heroesNamed } from '../support/arena.js';
import { useTable } from '../support/table.js';

const table = useTable();
const slow = (inviter, invited, terms = {}) => accepted(inviter, invited, { pace: 'slow', ...terms });
const duelsOf = async (player) => (await findSlowDuels(table.db, player.id)).map(({ match }) => match);
const inDirect = (player) => player.as({ guildId: null });
const A_CLOCK = DAY_MS + 30 * MINUTE_MS;

/** Lets time pass, and gives what each of these players was then told. */
async function toldAfter(ms, ...players) {
  await table.passTime(ms);
  const sent = await table.sendCalls();
  return players.map(({ id }) => sent.find(({ to, text }) => to.playerId === id || text.includes(`<@${id}>`)));
}

describe('a slow duel', () => {
  test('takes no seat: commands go to table play or to the seated match, and its board plays on', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    const board = await slow(ann, bob);
    expect(board.plain).toContain('each pick may take a day');
    expect((await ann.run(attack)).plain).toMatch(/Ann attacks for \d+ damage/);
    await accepted(ann, bob);
    await ann.run(attack);
    expect((await duelsOf(ann))[0].state.fight.fighters[0].move).toBeNull();
    await ann.press(board, 'Attack');
    expect((await bob.press(board, 'Attack')).plain).toContain('Round 2');
    expect((await table.matchOf(ann)).state.fight.round).toBe(1);
  });

  test('is untouched by table play, and leaves table-play health alone', async () => {
    const [ann, bob] = [await table.hero({ class: 'mage', name: 'Ann' }), await table.hero()];
    const board = await slow(ann, bob);
    const [before] = await duelsOf(ann);
    expect((await ann.run(defend, { amount: 30 })).plain).toMatch(/Ann takes \d+ damage/);
    await ann.run(setability, { type: 'ice', power: 5 });
    expect((await ann.run(useability)).plain).toContain('Casts ice shard for 5 damage');
    expect((await duelsOf(ann))[0]).toEqual(before);

    const health = async () =>
      /Ann: (\d+)\/(\d+) HP/
        .exec((await ann.run(status)).plain)
        .slice(1)
        .map(Number);
    const [hurt, full] = await health();
    await ann.press(board, 'Feint');
    await bob.press(board, 'Attack');
    expect([hurt < full, await health()]).toEqual([true, [hurt, full]]);
    const [fought] = await duelsOf(ann);
    await ann.run(rest);
    expect([await health(), (await duelsOf(ann))[0]]).toEqual([[full, full], fought]);
  });

  test('that outlasts later duels is the latest in every list, and can be annulled in its season', async () => {
    const [ann, bob, cy] = await heroesNamed(table, 'Ann', 'Bob', 'Cy');
    const moderator = table.newcomer({ moderator: true });
    await beat(table, bob, cy);
    table.nowMs += 89 * DAY_MS;
    const board = await slow(ann, bob, { rated: true });
    const [{ id }] = await duelsOf(ann);
    await beat(table, ann, cy);
    expect((await moderator.run(moderate, { subcommand: 'void', match: id })).refusal).toBe('ladder-refusal.unrated');
    table.nowMs += DAY_MS;
    const before = await standingOf(table.game, table.guildId, bob.id);
    await forfeit(bob, board);
    expect(await standingOf(table.game, table.guildId, bob.id)).toMatchObject({ losses: 1, wins: 0 });

    expect((await ann.run(replay)).plain).toContain('Bob');
    expect((await ann.run(leaderboard, { player: ann })).plain).toMatch(/Beat Bob.*Beat Cy/s);
    const list = await moderator.run(moderate, { subcommand: 'void' });
    expect(list.menus[0].options[0].value).toBe(String(id));
    await moderator.press(await moderator.pick(list, String(id)), 'Annul it');
    expect(await standingOf(table.game, table.guildId, bob.id)).toEqual(before);
  });

  test('has, in private, only its player’s own abilities, and says what became of their pick', async () => {
    const [ann, bob] = [await table.hero('warrior'), await table.hero('knight')];
    await slow(ann, bob);
    const ownBoard = async (player) => player.press((await player.run(play)).aside, /^Duel \d/);
    const [anns, bobs] = [await ownBoard(ann), await ownBoard(bob)];
    const abilities = ({ buttons }) => buttons.flatMap(({ label }) => /^(Rend|Smite)/.exec(label)?.[0] ?? []);
    expect([anns, bobs].map(abilities)).toEqual([['Rend'], ['Smite']]);
    expect((await ann.press(anns, 'Attack')).plain).toMatch(/until the round resolves\.$/);
    const resolved = await bob.press(bobs, 'Attack');
    expect([resolved.plain, abilities(resolved)]).toEqual([expect.stringMatching(/has been played\.$/), ['Smite']]);
  });

  test('that is fought to its end earns an achievement', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    let board = await slow(ann, bob);
    while (board.buttons.some(({ label }) => label === 'Feint')) {
      await bob.press(board, 'Feint');
      board = await ann.press(board, 'Attack');
    }
    expect(board.plain).toContain('By Return of Post');
  });

  test('can be offered in mid-fight, and its invitation lasts a day', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    await ann.run(fight);
    const [first, second] = [await ann.run(duel, { pace: 'slow' }), await ann.run(duel, { pace: 'slow' })];
    await table.passTime(DAY_MS - 1);
    expect((await bob.press(first, 'Accept')).plain).toContain('Round 1');
    await table.passTime(1);
    expect((await bob.press(second, 'Accept')).refusal).toBe('invitation-refusal.gone');
    expect((await ann.run(duel, { pace: 'brisk' })).refusal).toBe('slow-refusal.pace');
    expect((await bob.run(duel, { pace: 'slow', spar: 'easy' })).refusal).toBe('slow-refusal.sparring');
  });

  test('is one of five at most, though a tournament adds its own', async () => {
    const [ann, bob, cy] = await heroesNamed(table, 'Ann', 'Bob', 'Cy');
    const early = await ann.run(duel, { pace: 'slow' });
    const duellists = [await table.characterOf(ann), await table.characterOf(bob)];
    const cup = { guildId: table.guildId, duellists, terms: { kind: 'tournament', stage: 'final' }, pace: 'slow' };
    const beginCup = () =>
      table.db.transaction(async (tx) => beginDuel(await lockPlayers(tx, [ann.id, bob.id]), table.game, cup));
    await beginCup();
    for (let begun = 0; begun < 5; begun++) await slow(ann, bob);
    expect((await ann.run(duel, { pace: 'slow' })).refusal).toBe('slow-refusal.full');
    expect((await slow(cy, bob)).refusal).toBe('slow-refusal.full');
    expect((await cy.press(early, 'Accept')).refusal).toBe('slow-refusal.other-full');
    await beginCup();
    expect(await duelsOf(ann)).toHaveLength(7);
  });

  test('is listed by /play while it waits, and whoever resolves a round picks the next at once', async () => {
    const [ann, bob, cy] = await heroesNamed(table, 'Ann', 'Bob', 'Cy');
    await ann.press(await slow(ann, bob), 'Attack');
    expect((await ann.run(play)).aside).toBeUndefined();
    const { aside } = await bob.run(play);
    expect(aside.plain).toMatch(/Duel \d+ against Ann.*\n.*Your turn/);
    const own = await bob.press(aside, /^Duel/);
    const next = await bob.press(own, 'Attack');
    expect([next.isPrivate, next.reply.elsewhere.length]).toEqual([true, 1]);
    expect(next.plain).toContain('Round 2');
    expect((await bob.press(own, 'Attack')).plain).toContain('That round had passed');
    expect((await bob.press(await bob.press(next, 'Defend'), 'My slow duels')).plain).toContain(
      'Waiting for your opponent',
    );
    expect((await bob.press(next, 'Show in channel')).isPrivate).toBe(false);
    expect((await bob.as({ guildId: '5' }).press(next, 'Show in channel')).refusal).toBe('slow-refusal.elsewhere');
    expect((await cy.press(aside, /^Duel/)).refusal).toBe('match-not-yours');
  });

  test('lets a Mage swap in it alone, and still warns her of the pick that the swap undid', async () => {
    const [ann, bob] = [await table.hero('mage'), await table.hero()];
    const [board] = [await slow(ann, bob, { rated: true }), await slow(ann, bob)];
    await ann.run(fight);
    await ann.press(board, 'Attack');
    const swapped = await ann.pick(await ann.press(board, 'Swap'), 'none');
    expect(swapped.plain).toContain('Rated duel');
    const matches = [...(await duelsOf(ann)), await table.matchOf(ann)];
    expect(matches.map(({ state }) => state.fight.fighters[0].kit.slots[0] === null)).toEqual([true, false, false]);
    await toldAfter(0);
    expect((await toldAfter(17 * HOUR_MS, ann))[0].text).toContain(`slow duel ${matches[0].id} has about 8 hours`);
  });

  test('is lost by two days of silence, with its stake, and counts in the season in which it ends', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    for (const one of [ann, bob]) await table.grant(one, { gold: 50 });
    await slow(...(await heroesNamed(table, 'Cy', 'Dee')), { rated: true });
    await table.passTime(89 * DAY_MS);
    let board = await slow(ann, bob, { rated: true, wager: 20 });
    const [{ id }] = await duelsOf(ann);
    for (let day = 0; day < 2; day++) {
      await ann.press(board, 'Defend');
      board = (await table.passTime(A_CLOCK)).find(({ plain }) => plain.includes(`Match ${id} `));
    }
    expect(board.plain).toContain('Ann wins');
    expect(await goldOf(table, [ann, bob])).toEqual([70, 30]);
    expect(await latestSeason(table.game, table.guildId)).toMatchObject({ number: 2, isOver: false });
    expect(await standingOf(table.game, table.guildId, bob.id)).toMatchObject({ losses: 1 });
    expect((await ann.press(board, /^Rematch/)).plain).toContain('A slow duel');
  });

  test('gets downtime back: brief restarts once they add up, or at once if it is nearly due', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    async function down(ms) {
      const before = (await duelsOf(ann))[0]?.deadline;
      table.nowMs += ms;
      await takePulse(table.game, { ids: [0], count: 1 });
      return (await duelsOf(ann))[0]?.deadline - before;
    }
    await down(0);
    await slow(ann, bob);
    expect([await down(135_000), await down(135_000)]).toEqual([0, 300_000]);
    await toldAfter(HOUR_MS);
    expect(await down(DAY_MS)).toBe(DAY_MS + HOUR_MS + 15_000);
    expect(await toldAfter(0, ann)).toEqual([undefined]);
    table.nowMs = (await duelsOf(ann))[0].deadline.getTime() - 10_000;
    await table.db.update(pulses).set({ at: new Date(table.nowMs) });
    expect(await down(20_000)).toBe(35_000);
  });
});

describe('calls', () => {
  test('come once a turn, never to someone who has just moved, with a warning and a full day to answer', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    const board = await slow(ann, bob);
    const [begun, toAccepter] = await toldAfter(0, ann, bob);
    expect([begun.plain, toAccepter]).toEqual([expect.stringContaining('has begun'), undefined]);
    await bob.press(board, 'Attack');
    expect(await toldAfter(HOUR_MS, ann, bob)).toEqual([undefined, undefined]);

    const own = await ann.press(begun, /^Duel/);
    expect((await ann.press(own, 'Attack')).isPrivate).toBe(true);
    const [toMover, turn] = await toldAfter(0, ann, bob);
    expect([toMover, turn.plain]).toEqual([undefined, expect.stringContaining('round 2')]);
    const [late, again] = await toldAfter(10 * MINUTE_MS, ann, bob);
    expect([late.plain, again]).toEqual([expect.stringContaining('round 2'), undefined]);
    expect((await duelsOf(ann))[0].deadline - table.nowMs).toBeGreaterThan(DAY_MS);

    await bob.press(await bob.press(turn, /^Duel/), 'Attack');
    const [warning, toPicked] = await toldAfter(17 * HOUR_MS, ann, bob);
    expect([warning.plain, toPicked]).toEqual([expect.stringContaining('8 hours left'), undefined]);
    expect(await toldAfter(6 * HOUR_MS, ann)).toEqual([undefined]);
  });

  test('lead from a direct message to the invitation, the board and the result', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    await storePreferences(table.game, bob.id, { calls: 'direct' });
    expect((await ann.run(duel, { opponent: bob, pace: 'slow' })).reply.screen.pings).toEqual([]);
    const [call] = await toldAfter(0, bob);
    expect(call.to).toEqual({ playerId: bob.id });
    expect((await ann.press(call, 'See the invitation')).refusal).toBe('invitation-refusal.for-another');
    const board = await inDirect(bob).press(await inDirect(bob).press(call, 'See the invitation'), 'Accept');
    await inDirect(bob).press(board, 'Attack');
    await forfeit(ann, await ann.press((await ann.run(play)).aside, /^Duel/));
    const [over] = await toldAfter(HOUR_MS, bob);
    expect((await bob.run(play)).aside.plain).toContain('is over');
    expect((await inDirect(bob).press(over, /^Duel/)).plain).toContain('Bob wins');
    expect((await bob.run(play)).aside).toBeUndefined();
  });

  test('leave it to the invitation to mention a player, and /play lists it until it is answered', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    expect((await ann.run(duel, { opponent: bob, pace: 'slow' })).reply.screen.pings).toEqual([bob.id]);
    expect(await toldAfter(0, bob)).toEqual([undefined]);
    const declined = await bob.press(await bob.press((await bob.run(play)).aside, 'See the invitation'), 'Decline');
    expect(declined.reply.elsewhere).toHaveLength(1);
    expect((await bob.run(play)).aside).toBeUndefined();
  });
});

describe('with several open', () => {
  async function busy() {
    const [ann, bob, cy] = await heroesNamed(table, 'Ann', 'Bob', 'Cy');
    for (const one of [ann, bob, cy]) await table.grant(one, { gold: 50 });
    for (const rival of [bob, cy]) await slow(ann, rival, { wager: 10 });
    return [ann, bob, cy];
  }

  test('the character who fights them cannot retire, and another can', async () => {
    const [ann] = await busy();
    const retire = async () => {
      const asked = await ann.run(character, { subcommand: 'retire' });
      return ann.press(
        asked,
        asked.buttons.find(({ customId }) => customId.startsWith('character:farewell')),
      );
    };
    await ann.run(create, { class: 'mage', name: 'Spare' });
    expect((await retire()).refusal).toBeNull();
    expect((await retire()).refusal).toBe('slow-refusal.retire');
  });

  test('erasure forfeits each, pays each opponent and redraws each board', async () => {
    const [ann, bob, cy] = await busy();
    const asked = await ann.run(privacy, { action: 'delete' });
    expect(asked.plain).toContain('forfeit your 2 slow duels');
    const { elsewhere } = (await ann.press(asked, 'Delete everything')).reply;
    expect(elsewhere).toHaveLength(2);
    expect(JSON.stringify(elsewhere.map(({ screen }) => screen))).not.toContain('Ann');
    expect(await goldOf(table, [bob, cy])).toEqual([60, 60]);
    expect(await auditBooks(table.db)).toEqual([]);
  });

  test('a moderator renames in all of them, and chooses which to end', async () => {
    const [ann, bob, cy] = await busy();
    const moderator = table.newcomer({ moderator: true });
    const names = await moderator.run(moderate, { subcommand: 'name', player: ann });
    expect((await moderator.pick(names, /Ann/)).reply.elsewhere).toHaveLength(2);
    const choice = await moderator.run(moderate, { subcommand: 'end', player: ann });
    expect(choice.plain).toMatch(/against Bob.*against Cy/s);
    await moderator.press(choice, `End ${(await duelsOf(cy))[0].id}`);
    expect(await goldOf(table, [ann, bob, cy])).toEqual([40, 40, 50]);
  });
});
