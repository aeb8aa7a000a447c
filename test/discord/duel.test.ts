import { afterEach, expect, test } from 'vitest';
import { auditBooks } from '../../src/game/books.js';
import { endMatch } from '../../src/game/settings/moderate.js';
import { beginDuel, callerOf, configure, forfeit, goldOf, rivals, winDuel } from '../support/arena.js';
import { arrange, idOf, isLive, makeSturdy, roundOf } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
afterEach(async () => expect(await auditBooks(world.db)).toEqual([]));

const refusal = (words) => ({ isPrivate: true, plain: expect.stringContaining(words) });
const told = ({ isPrivate, plain }) => ({ isPrivate, plain });

test('a friendly duel: the terms, secret picks, a winner, and a rematch that either can accept', async () => {
  const [ann, bob] = await rivals(world, ['warrior name:Ann', 'knight name:Bob']);
  await world.grant(ann, { level: 4, items: ['health-potion'] });
  const invitation = await ann.run('/duel', { opponent: bob });
  expect(invitation.plain).toMatch(/level 4 Warrior.*as they are.*Nothing is at stake/s);
  expect(invitation.pings).toEqual([`<@${bob.id}>`]);
  await world.grant(ann, { level: 9 });
  const board = await bob.press(invitation, 'Accept');
  const { seed, state } = await world.matchOf(ann);
  expect(board.isUpdate).toBe(true);
  expect(state.fight.fighters.map(({ kit }) => [kit.level, kit.items])).toEqual([
    [4, []],
    [1, []],
  ]);
  expect(board.text).not.toContain(seed);

  const attacked = await ann.press(board, 'Attack');
  const defended = await ann.press(board, 'Defend');
  expect([defended.embeds, defended.buttons, defended.menus]).toEqual([
    attacked.embeds,
    attacked.buttons,
    attacked.menus,
  ]);
  expect((await ann.run('/attack')).isPrivate).toBe(true);

  const result = await winDuel(world, board, bob, ann);
  expect(result.plain).toMatch(/Bob wins!.*Head to head: Ann 0–1 Bob.*Gauntlet Thrown/s);
  expect(result.text).toContain(seed);
  const offer = await ann.press(result, 'Rematch');
  expect(told(await ann.press(result, 'Rematch'))).toEqual(refusal('already on offer'));
  expect((await bob.press(result, 'Rematch')).plain).toContain('has begun');
  await world.bot.idle();
  expect([isLive(offer.message), isLive(result.message)]).toEqual([true, false]);
});

test('an inviter who has been kept waiting is called to the duel, and one who has not is left alone', async () => {
  const [ann, bob, cat, dan] = await rivals(world, ['warrior', 'mage', 'archer', 'knight']);
  const slow = await ann.run('/duel');
  await world.passTime(60_000);
  const [late, prompt] = [await bob.press(slow, 'Accept'), await dan.press(await cat.run('/duel'), 'Accept')];
  await world.bot.idle();
  expect(late.followUps.map(({ pings, isPrivate }) => [pings, isPrivate])).toEqual([[[`<@${ann.id}>`], false]]);
  expect(prompt.followUps).toEqual([]);
  expect((await ann.press(late.followUps[0], 'Back to the match')).plain).toContain('Round 1');
});

test('an invitation can be declined, withdrawn or ignored, and only by those it concerns', async () => {
  const [ann, bob, eve] = await rivals(world, ['warrior', 'mage', 'archer']);
  const first = await ann.run('/duel', { opponent: bob });
  for (const label of ['Accept', 'Decline']) expect((await eve.press(first, label)).isPrivate).toBe(true);
  expect(told(await ann.press(first, 'Accept'))).toEqual(refusal('your own invitation'));
  expect((await bob.press(first, 'Decline')).plain).toContain('declined');
  expect(told(await bob.press(first, idOf(first, 'Accept')))).toEqual(refusal('has been answered'));

  const second = await ann.run('/duel');
  expect((await bob.press(second, 'Withdraw')).isPrivate).toBe(true);
  expect((await ann.press(second, 'Withdraw')).plain).toContain('withdrawn');

  const third = await ann.run('/duel');
  await world.restart({ downForMs: 400_000 });
  await world.passTime(290_000);
  expect(third.message.plain).toContain('Anyone may accept');
  await world.passTime(30_000);
  expect(third.message.plain).toContain('expired');
  expect(await world.matchOf(ann)).toBeUndefined();
});

test('yourself, a bot, a bad wager and a custom character in a rated or wagered duel are refused', async () => {
  const [ann, custom] = await rivals(world, ['warrior', 'mage health:500'], 50);
  const bot = world.newcomer({ bot: true, guild: ann.guild.name });
  expect(told(await ann.run('/duel', { opponent: ann }))).toEqual(refusal('yourself'));
  expect(told(await ann.run('/duel', { opponent: bot }))).toEqual(refusal('Bots do not duel'));
  const menu = await ann.press(await ann.run('/play'), 'duel:open');
  for (const member of [ann, bot]) expect((await ann.pick(menu, member)).isRefusal).toBe(true);
  for (const wager of [-1, 0, 2 ** 31, 2 ** 53 - 1]) {
    expect(told(await ann.force('/duel', { wager }))).toEqual(refusal('whole number from 1'));
  }
  expect(told(await ann.run('/duel wager:51'))).toEqual(refusal('has 50'));
  for (const terms of ['rated:true', 'wager:5']) {
    expect(told(await custom.run(`/duel ${terms}`))).toEqual(refusal('custom character'));
    expect(told(await custom.press(await ann.run(`/duel ${terms}`), 'Accept'))).toEqual(refusal('custom character'));
  }
  const [other] = await rivals(world, ['knight'], 50);
  await configure(world, other, { wagers: false });
  expect(told(await other.run('/duel wager:5'))).toEqual(refusal('turned off'));
  expect(await goldOf(world, [ann, custom])).toEqual([50, 50]);
  expect(isLive(await custom.press(await ann.run('/duel'), 'Accept'))).toBe(true);
});

test('someone with no character accepts in two presses, and the invitation becomes the board', async () => {
  const [ann] = await rivals(world, ['archer']);
  const guest = world.newcomer({ guild: ann.guild.name });
  const invitation = await ann.run('/duel', { opponent: guest, rated: true });
  expect((await guest.press(await guest.press(invitation, 'Accept'), 'Wizard')).plain).toContain('has begun');
  await world.bot.idle();
  await guest.press(invitation, 'Attack');
  expect(roundOf(await ann.press(invitation, 'Attack'))).toBe(2);
});

test('a wager is held on acceptance and paid once; without the gold, nothing begins', async () => {
  const [ann, bob, poor] = await rivals(world, ['warrior', 'knight', 'mage']);
  for (const player of [ann, bob]) await world.grant(player, { gold: 100 });
  const invitation = await ann.run('/duel wager:60');
  expect(told(await poor.press(invitation, 'Accept'))).toEqual(refusal('has 0'));
  const board = await bob.press(invitation, 'Accept');
  await board.redeliver();
  expect(await goldOf(world, [ann, bob])).toEqual([40, 40]);
  expect(await auditBooks(world.db)).toEqual([]);
  const result = await winDuel(world, board, ann, bob);
  await result.redeliver();
  expect(await goldOf(world, [ann, bob])).toEqual([160, 40]);
  expect(told(await bob.press(result, 'Rematch for 60 gold'))).toEqual(refusal('has 40'));
});

test('going silent loses the stake, and downtime never does', async () => {
  const [ann, bob] = await rivals(world, undefined, 100);
  const board = await beginDuel(ann, bob, { wager: 30 });
  await arrange(world, ann, makeSturdy);
  await ann.press(board, 'Attack');
  await world.restart({ downForMs: 3_600_000 });
  expect(roundOf(await ann.press(board, idOf(board, 'Defend')))).toBe(1);
  await world.passTime(76_000);
  expect(board.message.plain).toMatch(/Round 2.*missed a turn/s);
  await ann.press(board, 'Defend');
  await world.passTime(61_000);
  expect(board.message.plain).toContain('missed 2 turns in a row');
  expect(await goldOf(world, [ann, bob])).toEqual([130, 70]);
});

test.each([
  ['both fall', 'A draw'],
  ['both go silent', 'No contest'],
  ['a moderator ends it', 'No contest'],
])('stakes come back when %s', async (how, title) => {
  const [ann, bob] = await rivals(world, undefined, 100);
  const board = await beginDuel(ann, bob, { wager: 30, rated: true });
  if (how === 'both fall') {
    await arrange(world, ann, (fight) => Object.assign(fight, { round: 60 }));
    for (const player of [ann, bob]) await player.press(board, 'Defend');
  } else if (how === 'both go silent') {
    for (const _ of [1, 2]) await world.passTime(61_000);
  } else {
    await endMatch(world.game, { ...callerOf(ann), userId: world.newcomer().id }, (await world.matchOf(ann)).id);
  }
  const result = await ann.press(board, idOf(board, 'Attack'));
  expect(result.plain).toContain(title);
  expect(result.plain.includes('Rating')).toBe(how === 'both fall');
  expect(await goldOf(world, [ann, bob])).toEqual([100, 100]);
});

test('an outsider changes nothing, a deleted board comes back, and a forfeit asks first', async () => {
  const [ann, bob, eve] = await rivals(world, ['warrior', 'knight', 'mage'], 100);
  const board = await beginDuel(ann, bob, { wager: 10 });
  const before = await world.matchOf(ann);
  for (const button of board.buttons)
    expect(told(await eve.press(board, button))).toEqual(refusal('not in this match'));
  expect((await ann.pick(board, 'Defend', board.menus[1].customId)).isPrivate).toBe(true);
  expect(await world.matchOf(ann)).toEqual(before);

  world.discord.standIn.faults.deleteMessage(board);
  const again = await bob.run('/play');
  expect((await bob.press(again, 'Forfeit')).plain).toContain('takes your stake of 10 gold');
  await forfeit(bob, again);
  await world.bot.idle();
  expect(again.message.plain).toContain('forfeits');
  expect(await goldOf(world, [ann, bob])).toEqual([110, 90]);
});

test('after 16 minutes with no access to the channel, the clock and the buttons still work', async () => {
  const [ann, bob] = await rivals(world);
  const board = await beginDuel(ann, bob);
  await arrange(world, ann, makeSturdy);
  world.discord.standIn.faults.denyPermissions(ann.channel, ['ViewChannel']);
  await world.passTime(16 * 60_000);
  expect(roundOf(await ann.press(board, 'Defend'))).toBe(2);
  await ann.press(board, 'Defend');
  expect(roundOf(await bob.press(board, 'Defend'))).toBe(3);
});

test('an open invitation turns into sparring for its owner, which has no clock and no rating', async () => {
  const [ann, bob] = await rivals(world);
  const invitation = await ann.run('/duel');
  expect((await bob.press(invitation, 'Spar: hard')).isUpdate).toBe(false);
  const board = await ann.press(invitation, 'Spar: easy');
  expect([board.isUpdate, isLive(board)]).toEqual([true, true]);
  await world.passTime(600_000);
  expect(roundOf(await ann.press(board, 'Defend'))).toBe(2);
  await arrange(world, ann, (fight) => {
    makeSturdy(fight);
    fight.round = 12;
    Object.assign(fight.fighters[1], { health: 1, mana: 0 });
  });
  const result = await ann.press(board, 'Defend');
  expect(result.plain).toMatch(/wins!.*Straw and Sawdust/s);
  expect((await ann.press(result, 'Try normal')).plain).toContain('Sparring (normal)');
  expect((await ann.run('/leaderboard', { player: ann })).plain).toContain('No duels');
});

test('the arena loadout opens every ability, is the one that rated duels and shadows use, and leaves everyday slots alone', async () => {
  const [ann, bob] = await rivals(world);
  await world.grant(bob, { level: 30 });
  const { slots } = await world.characterOf(ann);
  const highest = world.game.catalog.abilities
    .filter((one) => one.class === 'warrior')
    .sort((a, b) => b.level - a.level)[0];
  const menu = await ann.press(await ann.run('/play'), 'duel:open');
  expect((await ann.pick(await ann.press(menu, 'Arena loadout'), highest.id, 'Slot 2')).plain).toContain(
    `Slot 2 now holds ${highest.name}`,
  );
  expect((await world.characterOf(ann)).slots).toEqual(slots);

  const bout = await bob.run('/duel spar:hard', { opponent: ann });
  const shadow = (await world.matchOf(bob)).state.fight.fighters[1];
  expect([shadow.seat, shadow.kit.characterId, shadow.kit.slots[1].id]).toEqual([null, null, highest.id]);
  await bob.press(bout, 'Stop');

  await beginDuel(ann, bob, { rated: true });
  const [first, second] = (await world.matchOf(ann)).state.fight.fighters.map(({ kit }) => kit);
  expect([first.slots[1].id, first.level, second.armor]).toEqual([highest.id, second.level, 0]);
});

test('in a direct message, /duel offers sparring', async () => {
  const ann = await world.hero('mage', { dm: true });
  expect(isLive(await ann.pick(await ann.run('/duel'), 'Normal'))).toBe(true);
});

test('in a rated duel, a weapon at home does not change the power that a Mage can swap to', async () => {
  const [veteran, newcomer] = await rivals(world, ['mage', 'mage']);
  const weapon = world.game.catalog.items.findLast(({ kind, bonus }) => kind === 'weapon' && bonus > 10);
  await world.grant(veteran, { items: [weapon.id] });
  await beginDuel(veteran, newcomer, { rated: true });
  const refusals = [];
  for (const mage of [veteran, newcomer]) refusals.push((await mage.run('/setability type:fire power:9999')).plain);
  expect(refusals[0]).toMatch(/from 1 to \d+/);
  expect(refusals[0]).toBe(refusals[1]);
});
