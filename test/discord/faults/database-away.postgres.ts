import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '#scripts/postgres-server.js';
import { matches, pulses } from '../../../src/db/schema/index.js';
import { auditBooks } from '../../../src/game/books.js';
import { OUTAGE_AFTER_MS } from '../../../src/game/clock/pulse.js';
import { roundOf } from '../../support/fights.js';
import { databaseSettings, scratchFolder } from '../../support/processes.js';
import { type Hosting, prepareHosting, prepareLoad } from './hosting.js';
import { startRelay } from './relay.js';
import { aimOf, openDuel, playOut } from './scenes.js';

/** The load's presses are logged as `fight` too, so the duel's may be a little behind the first of those. */
const LAST_QUERY_MS = 11_000;

/** Takes the database away under load, until a duel's deadline has passed, and brings it back. */
async function expectOutageToCostNothing(hosting: Hosting, bot, takeAway: () => unknown, bringBack: () => unknown) {
  const { discord, heroes } = hosting;
  const db = await hosting.connect();
  const load = await prepareLoad(hosting, 8);
  const duel = await openDuel(heroes);
  const pulse = async () =>
    (
      await db
        .select()
        .from(pulses)
        .catch(() => [])
    )[0]?.at.getTime();
  load.start();
  await load.goOn(4);

  const deadline = new Date(Date.now() + OUTAGE_AFTER_MS + 1000);
  await db
    .update(matches)
    .set({ deadline })
    .where(eq(matches.id, aimOf(duel).matchId));
  const hasGivenUpOn = (command) => bot.output.stderr.includes(`"command":"${command}"`);
  await takeAway();
  const [status, pick] = await Promise.all([heroes[0].run('/status'), heroes[1].press(duel, 'Defend')]);
  const wasToldWhileWaiting = !hasGivenUpOn('status');
  await discord.until(() => hasGivenUpOn('status') && hasGivenUpOn('fight'));
  if (wasToldWhileWaiting) await sleep(LAST_QUERY_MS);
  await discord.until(() => Date.now() > deadline.getTime() && load.defenders.every((it) => it.refusals.length > 0));
  await bringBack();
  const backAtMs = Date.now();
  await load.goOn(4);
  await load.stop();
  await discord.until(async () => (await pulse()) > backAtMs);

  expect([status.isPrivate, pick.isPrivate]).toEqual([true, true]);
  const told = new Set([status.plain, pick.plain, ...load.defenders.flatMap(({ refusals }) => refusals)]);
  expect([...told]).toEqual([expect.stringMatching(/cannot reach its database, so that may not have gone through/)]);
  const answer = await heroes[1].press(
    duel,
    duel.buttons.find(({ label }) => label === 'Defend'),
  );
  await discord.settled();
  expect([roundOf(answer), answer.followUps.length]).toEqual([3, 0]);
  await playOut(heroes, duel);
  expect([await auditBooks(db), discord.violations]).toEqual([[], []]);
  return { wasToldWhileWaiting };
}

test('while PostgreSQL is down after a crash in mid-move, players are told and no clock runs', async () => {
  const server = await startPostgres();
  onTestFinished(server.remove);
  const hosting = await prepareHosting({ DATABASE_URL: server.url, DATA_DIR: scratchFolder() }, 2);
  const bot = await hosting.startProcess();
  await expectOutageToCostNothing(hosting, bot, () => server.stop('immediate'), server.start);
});

test('so it is when the network to it falls silent, without waiting for a query to time out', async () => {
  const settings = await databaseSettings();
  const relay = await startRelay(settings.DATABASE_URL);
  const hosting = await prepareHosting(settings, 2);
  const bot = await hosting.startProcess({ DATABASE_URL: relay.url });
  expect(await expectOutageToCostNothing(hosting, bot, relay.cut, relay.mend)).toEqual({ wasToldWhileWaiting: true });
});
