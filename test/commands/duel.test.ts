import { afterEach, describe, expect, test } from 'vitest';
import { attack } from '../../commands/attack.js';
import { character } from '../../commands/character.js';
import { create } from '../../commands/create.js';
import { duel } from '../../commands/duel.js';
import { leaderboard } from '../../commands/leaderboard.js';
import { play } from '../../commands/play.js';
import { replay } from '../../commands/replay.js';
import { setability } from '../../commands/setability.js';
import { status } from '../../commands/status.js';
import { auditBooks } from '../../src/game/books.js';
import { changeSettings } from '../../src/game/settings/change.js';
import { endMatch } from '../../src/game/settings/moderate.js';
import { accepted, forfeit, goldOf, heroesNamed, winDuel } from '../support/arena.js';
import { arrange, isLive, makeSturdy, roundOf } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();
afterEach(async () => expect(await auditBooks(table.db)).toEqual([]));

const kitsOf = async (member) => (await table.matchOf(member)).state.fight.fighters.map(({ kit }) => kit);
const menuOf = async (member) => member.press(await member.run(status), 'duel:open');
const loadoutOf = async (member) => member.press(await menuOf(member), 'Arena loadout');
const pickClass = async (member, name) =>
  member.pick(await member.press(await loadoutOf(member), 'Change class'), name);

async function purses(gold, ...names) {
  const members = await heroesNamed(table, ...names);
  for (const member of members) await table.grant(member, { gold });
  return members;
}

describe('an invitation', () => {
  test('states its terms and begins a duel on them, with secret picks, a result and a rematch', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    await table.grant(ann, { level: 4, items: ['health-potion'] });
    const invitation = await ann.run(duel, { opponent: bob });
    expect(invitation.plain).toMatch(/level 4 Warrior.*as they are.*Nothing is at stake/s);
    await table.grant(ann, { level: 9 });
    const board = await bob.press(invitation, 'Accept');
    const { seed, state } = await table.matchOf(ann);
    expect(await kitsOf(ann)).toMatchObject([
      { level: 4, items: [] },
      { level: 1, items: [] },
    ]);
    expect(invitation.plain).toContain(`${state.fight.fighters[0].health} health`);
    expect(board.text).not.toContain(seed);
    const [attacked, defended] = [await ann.press(board, 'Attack'), await ann.press(board, 'Defend')];
    expect([defended.embeds, defended.buttons]).toEqual([attacked.embeds, attacked.buttons]);

    const result = await winDuel(table, board, bob, ann);
    expect(result.plain).toMatch(/Bob wins!.*Head to head: Ann 0–1 Bob.*Gauntlet Thrown/s);
    expect(result.text).toContain(seed);
    await ann.press(result, 'Rematch');
    expect((await ann.press(result, 'Rematch')).refusal).toBe('invitation-refusal.rematch-offered');
    expect(isLive((await bob.press(result, 'Rematch')).board)).toBe(true);
  });

  test('is declined or withdrawn only by those it concerns', async () => {
    const [ann, bob, eve] = await heroesNamed(table, 'Ann', 'Bob', 'Eve');
    const named = await ann.run(duel, { opponent: bob });
    expect((await eve.press(named, 'Accept')).refusal).toBe('invitation-refusal.for-another');
    expect((await eve.press(named, 'Decline')).refusal).toBe('invitation-refusal.not-yours');
    expect((await ann.press(named, 'Accept')).refusal).toBe('invitation-refusal.own');
    expect((await bob.press(named, 'Decline')).plain).toContain('Invitation declined');
    expect((await bob.press(named, 'Accept')).refusal).toBe('invitation-refusal.gone');

    const open = await ann.run(duel);
    expect((await bob.press(open, 'Withdraw')).refusal).toBe('invitation-refusal.not-yours');
    expect((await ann.press(open, 'Withdraw')).plain).toContain('Invitation withdrawn');
  });

  test('is refused for yourself, a bot, bad terms, or a custom character with anything at stake', async () => {
    const [ann] = await purses(50, 'Ann');
    const [custom, bot] = [await table.hero({ class: 'mage', health: 500 }), table.newcomer({ bot: true })];
    expect((await ann.run(duel, { opponent: ann })).refusal).toBe('arena-refusal.yourself');
    expect((await ann.run(duel, { opponent: bot })).refusal).toBe('arena-refusal.bot');
    const menu = await menuOf(ann);
    expect((await ann.pick(menu, ann)).refusal).toBe('arena-refusal.yourself');
    expect((await ann.pick(menu, bot)).refusal).toBe('arena-refusal.stranger');
    for (const wager of [-1, 0, 2 ** 31, 2 ** 53 - 1]) {
      expect((await ann.run(duel, { wager })).plain).toContain('whole number from 1');
    }
    expect((await ann.run(duel, { wager: 51 })).plain).toContain('Ann has 50');
    expect((await ann.run(duel, { games: 2 })).refusal).toBe('arena-refusal.series');
    expect((await ann.run(duel, { spar: 'easy', wager: 5 })).refusal).toBe('arena-refusal.spar-terms');
    for (const terms of [{ rated: true }, { wager: 5 }]) {
      expect((await custom.run(duel, terms)).plain).toContain('custom character');
      expect((await custom.press(await ann.run(duel, terms), 'Accept')).plain).toContain('custom character');
    }
    await changeSettings(table.game, ann.request().caller, () => ({ wagers: false }));
    expect((await ann.run(duel, { wager: 5 })).refusal).toBe('arena-refusal.wagers-off');
    expect(await goldOf(table, [ann])).toEqual([50]);

    const friendly = await custom.press(await ann.run(duel), 'Accept');
    expect((await winDuel(table, friendly, ann, custom)).plain).not.toContain('Gauntlet Thrown');
  });

  test('can be for a best of three, from the menu of one member, who is named and not mentioned', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    const choice = await ann.pick(await menuOf(ann), bob);
    expect(choice.plain).toContain('Challenge Bob,');
    const invitation = await ann.press(choice, 'Rated, best of three');
    expect(invitation.plain).toContain('Best of three');
    await bob.press(invitation, 'Accept');
    expect((await table.matchOf(ann)).state).toMatchObject({ bestOf: 3, terms: { kind: 'rated' } });
  });
});

describe('a wager', () => {
  test('that anyone may take is fought on an equal footing, and so is its rematch', async () => {
    const [novice, veteran] = await purses(100, 'Ann', 'Bob');
    await table.grant(veteran, { level: 30 });
    const invitation = await novice.run(duel, { wager: 10 });
    expect(invitation.plain).toContain('Both fight at level 20');
    const board = await veteran.press(invitation, 'Accept');
    expect(await kitsOf(novice)).toMatchObject([{ level: 20 }, { level: 20 }]);
    const result = await winDuel(table, board, novice, veteran);
    expect(result.plain).not.toContain('Rating');
    expect((await veteran.press(result, 'Rematch')).plain).toContain('Both fight at level 20');
  });

  test('with one player cannot be met, or followed up, by a stronger character', async () => {
    const [ann, bob] = await purses(100, 'Ann', 'Bob');
    const result = await winDuel(table, await accepted(ann, bob, { wager: 10 }), ann, bob);
    const invitation = await ann.run(duel, { opponent: bob, wager: 10 });
    expect(invitation.plain).toContain('up to level 1');
    await table.grant(bob, { level: 30 });
    expect((await bob.press(invitation, 'Accept')).refusal).toBe('arena-refusal.too-senior');
    expect((await bob.press(result, 'Rematch')).refusal).toBe('arena-refusal.too-senior');
  });

  test.each([
    ['both fall', 'A draw'],
    ['both go silent', 'No contest'],
    ['a moderator ends it', 'No contest'],
  ])('comes back when %s', async (how, title) => {
    const [ann, bob] = await purses(100, 'Ann', 'Bob');
    const board = await accepted(ann, bob, { wager: 30, rated: true });
    if (how === 'both fall') {
      await arrange(table, ann, (fight) => Object.assign(fight, { round: 60 }));
      for (const player of [ann, bob]) await player.press(board, 'Defend');
    } else if (how === 'both go silent') {
      for (const _ of [1, 2]) await table.passTime(61_000);
    } else {
      await endMatch(table.game, table.newcomer().request().caller, (await table.matchOf(ann)).id);
    }
    const result = await ann.press(board, 'Attack');
    expect(result.plain).toContain(title);
    expect(result.plain.includes('Rating')).toBe(how === 'both fall');
    expect(await goldOf(table, [ann, bob])).toEqual([100, 100]);
  });
});

describe('the arena loadout', () => {
  test('opens every ability for rated duels, and leaves everyday slots alone', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    await table.grant(bob, { level: 30 });
    const { slots } = await table.characterOf(ann);
    const highest = table.game.catalog.abilities.findLast((one) => one.class === 'warrior' && one.level > 10);
    const loadout = await loadoutOf(ann);
    const changed = await ann.pick(loadout, highest.id, loadout.menus[1].customId);
    expect(changed.plain).toContain(`Slot 2 now holds ${highest.name}`);
    expect((await table.characterOf(ann)).slots).toEqual(slots);
    await accepted(ann, bob, { rated: true });
    const [first, second] = await kitsOf(ann);
    expect([first.slots[1].id, first.level, second.armor]).toEqual([highest.id, second.level, 0]);
  });

  test('holds any class, which nothing shows until a duel has begun with it', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    const picked = await pickClass(ann, 'Mage');
    expect([picked.isPrivate, picked.plain.includes('Fights as: Mage')]).toEqual([true, true]);
    const power = picked.menus.at(-1).options[0];
    await ann.pick(picked, power.value);
    const shadowClass = async () => {
      const bout = await bob.run(duel, { spar: 'hard', opponent: ann });
      const [, shadow] = (await table.matchOf(bob)).state.fight.fighters;
      expect([shadow.seat, shadow.kit.characterId]).toEqual([null, null]);
      await bob.press(bout, 'Stop');
      return shadow.kit.classId;
    };

    const invitation = await ann.run(duel, { opponent: bob, rated: true });
    expect(JSON.stringify(invitation.reply.screen)).not.toMatch(/mage|warrior/i);
    expect((await bob.run(status, { player: ann })).plain).not.toContain('Mage');
    expect(await shadowClass()).toBe('warrior');

    const board = await bob.press(invitation, 'Accept');
    const [hers, his] = await kitsOf(ann);
    expect([hers.classId, hers.name, his.classId]).toEqual(['mage', 'Ann', 'warrior']);
    expect(power.label).toContain(`for ${hers.slots[0].mana} mana`);
    await forfeit(bob, board);
    await pickClass(ann, 'Knight');
    expect(await shadowClass()).toBe('mage');
    expect((await pickClass(ann, 'Mage')).plain).toContain(`${hers.slots[0].mana} mana`);
  });

  test('acts on the character that it shows, as does an invitation’s button', async () => {
    const robin = await table.hero({ class: 'archer', name: 'Robin' });
    const [loadout, invitation] = [await loadoutOf(robin), await robin.run(duel, { rated: true })];
    await robin.run(create, { class: 'assassin', name: 'Shade' });
    expect((await robin.pick(loadout, 'Leave it empty')).plain).toMatch(/Robin's arena loadout.*No ability set/s);
    expect((await loadoutOf(robin)).plain).toMatch(/^(?!.*No ability set).*Shade's arena loadout/s);
    expect((await robin.press(invitation, 'Arena loadout')).plain).toContain("Robin's");
    expect((await robin.pick(loadout, 'none', 'duel:slot:1')).plain).toContain("Shade's");
    expect((await (await table.hero()).pick(loadout, 'Leave it empty')).refusal).toBe('arena-refusal.own-retired');

    const bout = await robin.press(loadout, 'Try it out');
    expect((await kitsOf(robin))[0].name).toBe('Robin');
    await robin.press(bout, 'Stop');
    await robin.press(await robin.run(character, { subcommand: 'retire', name: 'Robin' }), /Retire|retire/);
    expect((await robin.pick(loadout, 'Leave it empty')).refusal).toBe('arena-refusal.own-retired');
  });

  test('lets whoever fights as a Mage swap, and a weapon at home does not change the power', async () => {
    const [veteran, borrower] = [await table.hero('mage'), await table.hero('knight')];
    const weapon = table.game.catalog.items.findLast(({ kind, bonus }) => kind === 'weapon' && bonus > 10);
    await table.grant(veteran, { items: [weapon.id] });
    await pickClass(borrower, 'Mage');
    await accepted(veteran, borrower, { rated: true });
    const refusals = [];
    for (const mage of [veteran, borrower])
      refusals.push((await mage.run(setability, { type: 'fire', power: 9999 })).plain);
    expect(refusals[0]).toMatch(/from 1 to \d+/);
    expect(refusals[1]).toBe(refusals[0]);
  });
});

describe('sparring', () => {
  test('takes the place of its owner’s open invitation, and has no clock and no record', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    const invitation = await ann.run(duel);
    expect((await bob.press(invitation, 'Spar: hard')).isUpdate).toBe(false);
    const board = await ann.press(invitation, 'Spar: easy');
    expect([board.isUpdate, isLive(board)]).toEqual([true, true]);
    await table.passTime(600_000);
    const second = await ann.press(board, 'Defend');
    expect(roundOf(second)).toBe(2);
    await arrange(table, ann, (fight) => {
      makeSturdy(fight);
      fight.round = 12;
      Object.assign(fight.fighters[1], { health: 1, mana: 0 });
    });
    const result = await ann.press(second, 'Defend');
    expect(result.plain).toMatch(/wins!.*Straw and Sawdust/s);
    expect((await ann.press(result, 'Try normal')).plain).toContain('Sparring (normal)');
    expect((await ann.run(leaderboard, { player: ann })).plain).toContain('No duels');
  });

  test('with an arena pick is seen by nobody else, on its board, on the sheet or in a replay', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    const invitation = await ann.run(duel, { rated: true });
    const sheet = async () => (await bob.run(status, { player: ann })).plain;
    const idle = await sheet();
    const starts = [
      () => ann.press(invitation, 'Spar: easy'),
      () => ann.run(duel, { spar: 'easy', rated: true }),
      () => ann.run(duel, { spar: 'easy', opponent: bob }),
    ];
    for (const start of starts) {
      const boards = [await start(), await ann.run(play), await ann.run(attack)];
      expect(boards.map((board) => board.isPrivate && isLive(board))).toEqual([true, true, true]);
      expect(await sheet()).toBe(idle);
      const match = String((await table.matchOf(ann)).id);
      const result = await ann.press(boards[2], 'Stop');
      expect((await bob.run(replay, { match })).refusal).toBe('replay-none-here');
      expect((await ann.run(replay, { match })).refusal).toBeNull();
      expect((await ann.press(result, 'Share')).isPrivate).toBe(false);
    }
    expect((await bob.press(invitation, 'Accept')).refusal).toBe('invitation-refusal.gone');
  });

  test('is what /duel offers in a direct message', async () => {
    const ann = await table.hero('mage', { guildId: null });
    expect((await ann.run(duel, { rated: true })).refusal).toBe('arena-needs-server.duels');
    expect(isLive(await ann.pick(await ann.run(duel), 'Normal'))).toBe(true);
  });
});
