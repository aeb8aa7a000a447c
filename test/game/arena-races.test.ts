import { eq } from 'drizzle-orm';
import { afterEach, expect, test } from 'vitest';
import { duelResults, ledger, matches, ratings } from '../../src/db/schema/index.js';
import { CHAMPION_TITLE } from '../../src/engine/character/titles.js';
import { planFrom } from '../../src/engine/tournaments/tournament.js';
import { acceptInvitation } from '../../src/game/arena/accept.js';
import { closeInvitation, expireNextInvitation } from '../../src/game/arena/invitations.js';
import { invite } from '../../src/game/arena/invite.js';
import { auditBooks } from '../../src/game/books.js';
import { createCharacter } from '../../src/game/characters/creation.js';
import { findPlayer } from '../../src/game/characters/store.js';
import { expireNextMatch } from '../../src/game/clock/expire.js';
import { makeMove } from '../../src/game/fights/moves.js';
import { leaveMatch } from '../../src/game/matches/play.js';
import { erasePlayer } from '../../src/game/privacy/erase.js';
import { Refusal } from '../../src/game/refusal.js';
import { openTournament } from '../../src/game/tournaments/opening.js';
import { turnUp } from '../../src/game/tournaments/play.js';
import { joinTournament } from '../../src/game/tournaments/signup.js';
import { findTournament } from '../../src/game/tournaments/store.js';
import { advanceNextTournament } from '../../src/game/tournaments/sweep.js';
import { callerOf, goldOf, rivals } from '../support/arena.js';
import { arrange } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const SHARDS = { ids: [0], count: 1 };
const LATER_MS = Date.UTC(2100, 0);
const TRIALS = 12;

afterEach(async () => expect(await auditBooks(world.db)).toEqual([]));

/** Starts them all at once, in an order that turns with `trial`. Only a refusal may stop one: it gives `null`. */
function race(trial, ...runners) {
  const turned = runners.map((_, index) => runners[(index + trial) % runners.length]);
  const refused = (error) => (error instanceof Refusal ? null : Promise.reject(error));
  return Promise.all(turned.map((runner) => runner().catch(refused)));
}

const offer = (player, wager) =>
  invite(world.game, callerOf(player), {
    opponent: null,
    isRated: true,
    wager,
    bestOf: 1,
    pace: 'live',
    channelId: '1',
  }).then(({ invitation }) => invitation);
const accept = (player, { id }) => acceptInvitation(world.game, callerOf(player), { id, inviteeId: null });
const leave = (player) => leaveMatch(world.game, callerOf(player), {});
const total = async (players) => (await goldOf(world, players)).reduce((sum, gold) => sum + gold);

test('of many who accept one invitation together, exactly one gets it', async () => {
  const [ann, ...others] = await rivals(world, Array(5).fill('knight'), 100);
  const invitation = await offer(ann, 40);
  const results = await race(0, ...[...others, ...others].map((other) => () => accept(other, invitation)));
  expect(results.filter(Boolean)).toHaveLength(1);
  expect((await goldOf(world, [ann, ...others])).sort((a, b) => a - b)).toEqual([60, 60, 100, 100, 100]);
  await leave(ann);
});

test('gold is conserved when accepting races crossed offers, withdrawing and expiry', async () => {
  const [ann, bob] = await rivals(world, undefined, 1000);
  for (let trial = 0; trial < TRIALS; trial++) {
    const [hers, his] = [await offer(ann, 10), await offer(bob, 10)];
    // Accepting takes several queries, so its rivals set off later in each trial, to meet it at every point.
    const late = async (runner) => {
      for (let query = 0; query < trial; query++) await findPlayer(world.db, ann.id);
      return runner();
    };
    const results = await race(
      trial,
      () => accept(bob, hers),
      () => accept(ann, his),
      () => late(() => closeInvitation(world.game, callerOf(ann), { id: hers.id, inviteeId: null })),
      () => late(() => expireNextInvitation(world.game, SHARDS, LATER_MS)),
    );
    const begun = results.filter((result) => result?.match?.id).length;
    expect(begun).toBeLessThanOrEqual(1);
    expect(await total([ann, bob])).toBe(2000 - 20 * begun);
    if (begun) await leave(bob);
    while (await expireNextInvitation(world.game, SHARDS, LATER_MS));
  }
  expect(await total([ann, bob])).toBe(2000);
});

test('a duel is paid and rated once when forfeits, a killing blow and the clock race', async () => {
  for (let trial = 0; trial < TRIALS; trial++) {
    const [ann, bob] = await rivals(world, undefined, 100);
    const { id } = (await accept(bob, await offer(ann, 70))).match;
    await arrange(world, ann, ({ fighters }) => Object.assign(fighters[1], { health: 1, missedTurns: 1 }));
    await makeMove(world.game, callerOf(ann), {}, { kind: 'attack' });
    await race(
      trial,
      () => leave(ann),
      () => leave(bob),
      () => makeMove(world.game, callerOf(bob), {}, { kind: 'defend' }),
      () => expireNextMatch(world.game, SHARDS, LATER_MS),
    );
    expect((await goldOf(world, [ann, bob])).sort((a, b) => a - b)).toEqual([30, 170]);
    expect(await world.db.$count(ledger, eq(ledger.matchId, id))).toBe(3);
    expect(await world.db.$count(duelResults, eq(duelResults.matchId, id))).toBe(2);
    const rated = await world.db.select().from(ratings).where(eq(ratings.guildId, ann.guild.id));
    expect(new Set(rated.map(({ wins, losses }) => wins + losses))).toEqual(new Set([1]));
  }
});

test('a player who deletes their data in a wagered duel leaves the stakes to the opponent', async () => {
  const [ann, bob] = await rivals(world, undefined, 100);
  await accept(bob, await offer(ann, 70));
  await erasePlayer(world.game, callerOf(ann), (await findPlayer(world.db, ann.id)).createdAt.getTime());
  expect(await goldOf(world, [bob])).toEqual([170]);
});

test('the audit finds stakes that were never paid out', async () => {
  const [ann, bob] = await rivals(world, undefined, 100);
  const { id } = (await accept(bob, await offer(ann, 70))).match;
  const setEnd = (endedAt) => world.db.update(matches).set({ endedAt }).where(eq(matches.id, id));
  await setEnd(new Date());
  expect(await auditBooks(world.db)).toEqual([`Match ${id} holds 140 gold in wagers, but should hold 0.`]);
  await setEnd(null);
  await leave(ann);
});

test.each([64, 7])(
  'a tournament of %i, with everyone pressing at once, fills exactly and crowns one champion',
  async (size) => {
    const { game } = world;
    const crowd = Array.from({ length: size + 3 }, () => world.newcomer({ guild: `field of ${size}` }));
    for (const [index, player] of crowd.entries()) {
      await createCharacter(game, callerOf(player), { classId: 'mage', name: `${'W'.repeat(29)} ${index}` });
    }
    const [host, ...others] = crowd;
    const { id } = (await openTournament(game, callerOf(host), planFrom({ size }))).tournament;
    const joined = await race(0, ...others.map((player) => () => joinTournament(game, callerOf(player), id)));
    expect(joined.filter(Boolean)).toHaveLength(size - 1);
    const shown = await host.run('/tournament');
    const unlisted = Number(shown.plain.match(/The menu has (\d+) more/)?.[1] ?? 0);
    expect(shown.plain.match(/ vs .* closes <t:\d+:R>/g).length + unlisted).toBe(Math.floor(size / 2));

    const sweep = () => advanceNextTournament(game, SHARDS, world.now());
    const current = async () => (await findTournament(game, callerOf(host), id)).tournament;
    let [field, duels] = [crowd, 0];
    for (let round = 0; round < Math.ceil(Math.log2(size)); round++) {
      const results = await race(
        0,
        ...field.map((player) => async () => ({ player, ...(await turnUp(game, callerOf(player), id)) })),
        sweep,
      );
      const losers = results.flatMap((result) => (result?.kind === 'begun' ? result.player : []));
      // Some rounds in, or leaving would be a walkover and the cup would not count.
      for (const loser of losers) await arrange(world, loser, (fight) => Object.assign(fight, { round: 4 }));
      await race(0, ...losers.flatMap((loser) => [() => leave(loser), sweep]));
      field = field.filter((player) => !losers.includes(player));
      duels += losers.length;
    }
    await sweep();
    expect([duels, (await current()).status]).toEqual([size - 1, 'finished']);
    const titles = await Promise.all(crowd.map(async (player) => (await world.characterOf(player)).titles));
    expect(titles.flat()).toEqual([CHAMPION_TITLE]);
  },
);
