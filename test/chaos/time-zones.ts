import { eq } from 'drizzle-orm';
import { tournaments } from '../../src/db/schema/index.js';
import { DAY_MS, HOUR_MS } from '../../src/engine/days.js';
import type { Message } from '../../src/playground/stand-in/index.js';
import { chanceFrom } from './chance.js';
import { findProblems } from './checks.js';
import { controlsOn } from './noticeboard.js';
import { Stage } from './stage.js';
import { rowsOf } from './witness.js';

/** Each zone is awake for one third of the day, and looks at Discord once in it. */
const ZONES = 3;
const MAX_DAYS = 200;
const ENTER = /^duel:enter/;
const MISSED = `select id from matches where ended_at is null and state::text ~ '"missedTurns": ?[1-9]'`;
const MOVES = /:(attack|defend|feint)$/;

export interface CupPlan {
  seed: number;
  format: 'swiss' | 'knockout';
  players: number;
}

/** A player who knows only what Discord shows them. */
class Sleeper {
  /** Calls that have reached them since they last looked. */
  calls = [];

  constructor(
    readonly stage: Stage,
    readonly actor,
  ) {}

  /** Tries again if the answer is lost, as anyone would. */
  async ask(deed) {
    for (let tries = 0; tries < 3; tries++) {
      const exchange = this.stage.send(deed)?.exchange;
      await this.stage.settle();
      const shown = [exchange?.original, ...(exchange?.followUps ?? [])].filter(Boolean);
      if (exchange?.outcome === 'answered') return shown;
    }
    return [];
  }

  press({ message, customId }) {
    return this.ask(() => this.actor.press(message, customId));
  }

  /** Where the bot is known to be unable to post, a player looks at `/play` instead of waiting to be called. */
  async wake(isUncalled: boolean) {
    const shown = isUncalled ? await this.ask(() => this.actor.run('/play')) : [];
    const ways = [...this.calls.splice(0), ...shown.flatMap((message) => controlsOn(message, ENTER))];
    for (const way of new Map(ways.map((one) => [one.customId, one])).values()) {
      const [board] = await this.press(way);
      // Whoever resolves a round picks the next at once.
      for (let picks = 0; picks < 2 && controlsOn(board, MOVES).length > 0; picks++) {
        const move = this.stage.chance.oneOf(controlsOn(board, MOVES));
        await this.press(move);
        if (controlsOn(board, MOVES).some(({ customId }) => customId === move.customId)) break;
      }
    }
  }
}

/** Hands each call to those whom it names, and notes anyone who is told the same thing twice. */
function deliverCalls(stage: Stage, sleepers: Sleeper[]) {
  const [seen, told] = [new Set(), new Set()];
  stage.standIn.messages.watch((message) => {
    if (message.origin || seen.has(message)) return;
    seen.add(message);
    const ways = controlsOn(message, ENTER);
    for (const line of message.shown.content.split('\n')) {
      const [, number = 1, said] = line.match(/^(?:\((\d+)\) )?(.*?)(?: <@.*| · <#.*)?$/);
      const way = ways[number - 1];
      const isNamed = ({ actor }) => message.channel.recipient === actor.user || line.includes(`<@${actor.user.id}>`);
      for (const sleeper of way && !line.startsWith('-#') ? sleepers.filter(isNamed) : []) {
        sleeper.calls.push(way);
        stage.count(message.channel.recipient ? 'calls by direct message' : 'calls in the channel');
        const key = `${sleeper.actor.user.name}: ${said}`;
        // A warning does not name its round, so two of them can read alike.
        if (told.has(key) && !/hours/.test(said)) stage.problems.push(`Called twice: ${key}`);
        told.add(key);
      }
    }
  });
}

async function playDays(stage: Stage, sleepers: Sleeper[], isOver: () => Promise<boolean>) {
  const { world, standIn, chance } = stage;
  const { channel } = sleepers[0].actor;
  let uncalledUntil = 0;
  for (let shift = 0; shift < MAX_DAYS * ZONES && !(await isOver()); shift++) {
    if (shift % 30 === 4) {
      standIn.faults.denyPermissions(channel, ['SendMessages']);
      uncalledUntil = shift + 3 * ZONES;
      stage.count('spells without Send Messages');
    }
    if (shift % 30 === 8) standIn.faults.denyPermissions(channel, []);
    if (shift % 10 === 2) {
      await stage.restart(chance.oneOf([0, 60_000, 3 * HOUR_MS]));
      stage.count('restarts');
    }
    for (const sleeper of sleepers.filter((_, at) => at % ZONES === shift % ZONES))
      await sleeper.wake(shift < uncalledUntil);
    // The second sweep sends again whatever failed in the first.
    for (const ms of [0, HOUR_MS, HOUR_MS, DAY_MS / ZONES - 2 * HOUR_MS]) {
      await world.passTime(ms);
      await stage.settle();
    }
    for (const { id } of await rowsOf(world.db, MISSED)) stage.problems.push(`A pick was missed in duel ${id}`);
    stage.counts.days = Math.ceil((shift + 1) / ZONES);
  }
}

/** A slow tournament among players who answer every call within a day. `problems` is empty when all is well. */
export async function simulateSlowCup({ seed, format, players }: CupPlan) {
  const stage = new Stage(seed);
  const { world, problems } = stage;
  try {
    await stage.start(0);
    const sleepers = Array.from({ length: players }, (_, at) => new Sleeper(stage, stage.standIn.actor(`Player${at}`)));
    deliverCalls(stage, sleepers);
    let signup: Message | undefined;
    for (const [at, sleeper] of sleepers.entries()) {
      const { actor } = sleeper;
      await sleeper.ask(() =>
        actor.run(`/create class:${stage.chance.oneOf(world.game.catalog.classes).id} name:Hero${at}`),
      );
      if (at % 4 < 2) await sleeper.ask(() => actor.run('/preferences calls:direct'));
      actor.user.refusesDms = at % 4 === 1;
      if (signup) await sleeper.press(controlsOn(signup, /^tournament:join/)[0]);
      else [signup] = await sleeper.ask(() => actor.run(`/tournament pace:slow format:${format} size:${players}`));
    }
    stage.standIn.faults.randomly({
      rate: 0.02,
      random: chanceFrom(~seed).fraction,
      kinds: ['500', 'dropBefore', 'dropAfter'],
    });
    const finished = async () =>
      (await world.db.select().from(tournaments).where(eq(tournaments.status, 'finished')))[0];
    await playDays(stage, sleepers, async () => Boolean(await finished()));

    const { bracket, championId } = (await finished()) ?? {};
    if (!championId) problems.push('The tournament did not end with a champion');
    const unplayed =
      bracket?.rounds.flat().filter(({ decidedBy }) => !['duel', 'draw', 'bye'].includes(decidedBy)) ?? [];
    if (unplayed.length > 0) problems.push(`Pairings went unplayed: ${JSON.stringify(unplayed)}`);
    const endings = await rowsOf(world.db, 'select id, state from witness.endings');
    for (const { id, state } of endings) {
      if (state.fight.fighters.some(({ missedTurns, hasLeft }) => missedTurns > 0 || hasLeft))
        problems.push(`Time ran out in duel ${id}`);
    }
    const counts = {
      ...stage.counts,
      duels: endings.length,
      'refused direct messages': stage.standIn.traffic.refusals[50007] ?? 0,
    };
    return { problems: [...(await findProblems(world.db)), ...stage.problemsSoFar()], counts };
  } finally {
    await world.stop();
  }
}

export function describeCup({ format, players }: CupPlan, { problems, counts }): string {
  const figures = Object.entries(counts).map(([what, count]) => `${what}: ${count}`);
  return [
    `A slow ${format} of ${players}: ${problems.length} problems`,
    ...problems.slice(0, 20),
    figures.join('; '),
  ].join('\n');
}
