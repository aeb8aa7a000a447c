import { eq } from 'drizzle-orm';
import { pino } from 'pino';
import { beforeEach, expect, test } from 'vitest';
import { moderate } from '../../commands/moderate.js';
import { settings } from '../../commands/settings.js';
import { tournament } from '../../commands/tournament.js';
import { announcements, honours, ratings } from '../../src/db/schema/index.js';
import { handOutHonours } from '../../src/discord/hand-out-honours.js';
import { DAY_MS, MINUTE_MS } from '../../src/engine/days.js';
import { accepted, beat, forfeit, heroesNamed, winDuel } from '../support/arena.js';
import { useTable } from '../support/table.js';

const table = useTable();
const [ROLE, OTHER_ROLE, CHANNEL] = ['301', '302', '401'];
const A_REVIEW = 10 * MINUTE_MS;

/** A server's roles. `troubles` is what stands in the way of the bot, and of a manager. */
function serverRoles() {
  const held = new Set<string>();
  const troubles = { bot: null, manager: null };
  const inspect = async (_, userId) => () => {
    const trouble = userId ? troubles.manager : troubles.bot;
    return { name: 'Victor', trouble, isInReach: trouble === null };
  };
  const give = async ({ roleId, playerId }) => !!held.add(`${roleId} ${playerId}`);
  const take = async ({ roleId, playerId }) => void held.delete(`${roleId} ${playerId}`);
  return { held, troubles, inspect, give, take };
}

let roles: ReturnType<typeof serverRoles>;
beforeEach(async () => {
  roles = serverRoles();
  await table.db.delete(honours);
});
const newManager = () => table.newcomer({ manager: true, request: { roles } });

/** Who holds which role after this long. */
async function heldAfter(ms) {
  table.nowMs += ms;
  await handOutHonours(table.game, roles, { ids: [0], count: 1 }, pino({ enabled: false }));
  return [...roles.held].sort();
}

async function podiumsAfter(ms) {
  await heldAfter(ms);
  const due = await table.db.delete(announcements).where(eq(announcements.guildId, table.guildId)).returning();
  return due.map(({ channelId, about }) => ({ channelId, ...about }));
}

/** Draws a cup of four, and returns what plays it out. Its host wins. */
async function drawCup([host, ...others], options) {
  let board = await host.run(tournament, { size: 4, ...options });
  for (const other of others) board = await other.press(board, 'Join');
  return async () => {
    for (const [winner, loser] of [
      [host, others[2]],
      [others[0], others[1]],
      [host, others[0]],
    ]) {
      await loser.press(board, 'Play my match');
      await winDuel(table, await winner.press(board, 'Play my match'), winner, loser);
    }
    await table.passTime(0);
  };
}

test('only a manager names a prize, and a refused role saves nothing of the command', async () => {
  const manager = newManager();
  expect((await table.newcomer().run(settings, { champion: ROLE })).refusal).toBe('for-managers');
  roles.troubles.manager = { kind: 'too-high', highest: 'Staff' };
  const refused = await manager.run(settings, { toptier: ROLE, podium: CHANNEL, wagers: false });
  expect(refused.plain).toContain('not below your highest role, “Staff”');
  expect((await table.game.settingsFor(table.guildId)).wagers).toBe(true);
  const panel = await manager.press(await manager.run(settings), 'Prizes');
  expect(panel.plain).toMatch(/None\..*None\..*Nowhere\./s);
  expect((await table.newcomer().press(panel, 'settings:unset:podium')).refusal).toBe('for-managers');
});

test('the champion’s role goes to whoever won last, not to a removed member, and follows a change of role', async () => {
  const [ann, bob, cat, dan] = await heroesNamed(table, 'Ann', 'Bob', 'Cat', 'Dan');
  const manager = newManager();
  await manager.run(settings, { champion: ROLE });
  const finishEarlier = await drawCup([ann, bob, cat, dan], { wait: 1440 });
  await (await drawCup([bob, ann, cat, dan], {}))();
  expect(await heldAfter(1000)).toEqual([`${ROLE} ${bob.id}`]);
  await finishEarlier();
  expect(await heldAfter(1000)).toEqual([`${ROLE} ${ann.id}`]);
  await manager.run(moderate, { subcommand: 'remove', player: ann });
  expect(await heldAfter(A_REVIEW)).toEqual([`${ROLE} ${bob.id}`]);
  const panel = await manager.run(settings, { champion: OTHER_ROLE });
  expect(await heldAfter(0)).toEqual([`${OTHER_ROLE} ${bob.id}`]);
  await manager.press(panel, "No champion's role");
  expect(await heldAfter(0)).toEqual([]);
});

test('the top tier’s role waits for the bot’s permission and for a placed player, and outlasts the season', async () => {
  const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
  const manager = newManager();
  await beat(table, ann, bob);
  const panel = await manager.run(settings, { toptier: ROLE });
  expect(await heldAfter(0)).toEqual([]);
  await table.db.update(ratings).set({ draws: 5 });
  roles.troubles.bot = { kind: 'no-permission' };
  expect((await manager.press(panel, 'Check again')).plain).toContain('The bot lacks Manage Roles');
  expect(await heldAfter(0)).toEqual([]);
  roles.troubles.bot = null;
  expect(await heldAfter(A_REVIEW)).toEqual([`${ROLE} ${ann.id}`]);
  table.nowMs += 91 * DAY_MS;
  await beat(table, bob, ann);
  expect(await heldAfter(0)).toEqual([`${ROLE} ${ann.id}`]);
});

test('the podium waits for the season’s last live duel, but for no other, and is posted once', async () => {
  const [ann, bob, cat, dan] = await heroesNamed(table, 'Ann', 'Bob', 'Cat', 'Dan');
  await beat(table, ann, bob);
  expect((await newManager().run(settings, { podium: CHANNEL })).text).toContain(`<#${CHANNEL}>`);
  expect(await podiumsAfter(90 * DAY_MS - A_REVIEW)).toEqual([]);
  await accepted(cat, dan, { rated: true, pace: 'slow' });
  const last = await accepted(ann, bob, { rated: true });
  expect(await podiumsAfter(A_REVIEW)).toEqual([]);
  await accepted(cat, dan, { rated: true });
  await forfeit(ann, last);
  expect(await podiumsAfter(A_REVIEW)).toEqual([{ channelId: CHANNEL, season: 1 }]);
  expect(await podiumsAfter(A_REVIEW)).toEqual([]);
});

test('a season that was over before the channel was named gets no podium', async () => {
  await beat(table, ...(await heroesNamed(table, 'Ann', 'Bob')));
  table.nowMs += 91 * DAY_MS;
  await newManager().run(settings, { podium: CHANNEL });
  expect(await podiumsAfter(A_REVIEW)).toEqual([]);
});
