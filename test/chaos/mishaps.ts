import { WebSocketShardEvents } from '@discordjs/ws';
import { giveWindfall } from './growth.js';
import type { Stage } from './stage.js';
import { countChanges, rowsOf } from './witness.js';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** discord.js tries a failed call this often before the bot hears of it. */
const TRIES = 4;

export interface Mishap {
  name: string;
  /** How many strike in 1,000 ticks. */
  weight: number;
  strike(stage: Stage): unknown;
}

const someChannel = ({ chance, people }: Stage) => chance.oneOf(people).actor.channel;

/** The bot is down, and each match that was not yet due must come back on the same turn with as much time left, or owed. */
async function outage(stage: Stage, downForMs: number) {
  const clocks = () =>
    rowsOf(
      stage.world.db,
      `select id, turn, extract(epoch from deadline) * 1000 - ${stage.world.nowMs}
        + case pace when 'slow' then coalesce((select max(owed_ms) from pulses), 0) else 0 end as "leftMs" from matches where ended_at is null`,
    );
  const before = await clocks();
  await stage.restart(downForMs);
  const after = await clocks();
  for (const { id, turn, leftMs } of before) {
    const isWhole = leftMs <= 0 || after.some((it) => it.id === id && it.turn === turn && it.leftMs >= leftMs);
    if (!isWhole) stage.problems.push(`Match ${id} lost time to ${downForMs} ms of downtime`);
  }
}

/** A command has no turn or version to give it away, and a new process has no memory of it: only the database does. */
async function redeliverAfterRestart(stage: Stage) {
  const { actor } = stage.chance.oneOf(stage.people);
  const changes = () => countChanges(stage.world.db);
  await stage.world.bot.sweep();
  const effective = [];
  for (const line of ['/attack', '/defend amount:1', '/create class:knight name:Echo']) {
    const before = await changes();
    const sent = stage.send(() => actor.run(line));
    await stage.settle();
    if ((await changes()) > before) effective.push(sent);
  }
  await stage.restart(0);
  const before = await changes();
  for (const sent of effective) stage.redeliver(sent);
  await stage.settle();
  if ((await changes()) > before) stage.problems.push('An event that was delivered again took effect again');
}

export const MISHAPS: Mishap[] = [
  { name: 'windfalls', weight: 60, strike: giveWindfall },
  {
    name: 'deleted messages',
    weight: 80,
    strike(stage) {
      const message = stage.chance.oneOf(stage.messagesIn(someChannel(stage)).slice(-8));
      if (message) stage.standIn.faults.deleteMessage(message);
    },
  },
  {
    name: 'calls failing past every retry',
    weight: 60,
    strike({ standIn, chance }) {
      const route = chance.oneOf(['callback', 'callback', 'editReply', 'followUp']);
      standIn.faults.next(chance.oneOf(['500', 'dropBefore', 'dropAfter']), { route, times: TRIES * chance.upTo(4) });
    },
  },
  {
    name: 'permission changes',
    weight: 30,
    strike(stage) {
      const lacking = stage.chance.oneOf([[], [], ['ViewChannel'], ['SendMessages', 'EmbedLinks', 'AttachFiles']]);
      stage.standIn.faults.denyPermissions(someChannel(stage), lacking);
    },
  },
  {
    name: 'gateway drops',
    weight: 2,
    async strike({ standIn, world }) {
      const resumed = new Promise((resolve) => world.bot.link.gateway.once(WebSocketShardEvents.Resumed, resolve));
      standIn.faults.dropGateway();
      await resumed;
    },
  },
  { name: 'restarts with redelivery', weight: 4, strike: redeliverAfterRestart },
  {
    name: 'outages',
    weight: 4,
    strike: (stage) => outage(stage, stage.chance.oneOf([9000, 5 * MINUTE_MS, 3 * HOUR_MS, 50 * HOUR_MS])),
  },
  { name: 'clock jumps of a turn', weight: 15, strike: (stage) => stage.jump(61_000) },
  { name: 'clock jumps of 16 minutes', weight: 3, strike: (stage) => stage.jump(16 * MINUTE_MS) },
  {
    name: 'clock jumps of up to 100 days',
    weight: 1,
    strike: (stage) => stage.jump(stage.chance.oneOf([13, 13, 31 * 24, 100 * 24]) * HOUR_MS),
  },
  { name: 'clock steps backwards', weight: 8, strike: (stage) => stage.jump(-stage.chance.upTo(20_000)) },
];
