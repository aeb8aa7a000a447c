import type { Database } from '../../src/db/database.js';
import type { Sent } from '../../src/playground/stand-in/index.js';
import { chanceFrom } from './chance.js';
import { findProblems, fingerprintOf, KINDS, tallyEndings, tallyEvents } from './checks.js';
import { checkFightBoards } from './fight-boards.js';
import { MISHAPS, type Mishap } from './mishaps.js';
import { controlsOn } from './noticeboard.js';
import { Stage } from './stage.js';
import { rowsOf } from './witness.js';

const TICK_MS = 2000;
const FAILING_CALLS = 0.03;
const TALLY_EVERY_TICKS = 25;
/** How far past its length a run may go to play out a kind of match that it still lacks. */
const OVERTIME_INTERACTIONS = 6000;
const WIND_DOWN_DAYS = 40;
const CALM = { name: '', weight: 1000 - MISHAPS.reduce((total, { weight }) => total + weight, 0), strike() {} };

export interface Plan {
  seed: number;
  interactions: number;
  players?: number;
  /** One interaction at a time, which loses the races but makes a run repeat exactly. */
  isSerial?: boolean;
  /** Off for a run that is too short to hold them all. */
  needsEveryKind?: boolean;
  /** Strike once each, early on, however short the run. All of them if left out. */
  overture?: Mishap[];
  /** Breaks something in the database before play begins. */
  sabotage?(db: Database): Promise<unknown>;
  onProgress?(interactions: number, problemsSoFar: string[]): void;
}

const POSITIONS = `
  select players.id, active_character_id is not null as "hasCharacter",
    (select json_build_object('id', m.id, 'kind', kind, 'turn', turn,
        'seats', (select count(*) from seats other where other.match_id = m.id and other.is_open))
      from seats join matches m on m.id = match_id where player_id = players.id and is_open and not is_slow) as match,
    array(select call ->> 'kind' from calls where player_id = players.id order by id) as calls,
    exists (select from entrants join tournaments t on t.id = tournament_id
      where player_id = players.id and status = 'playing') as "isEntrant"
  from players`;

async function positionsOf({ world }: Stage) {
  return new Map((await rowsOf(world.db, POSITIONS)).map((position) => [position.id, position]));
}

/** Everyone who has something to do does it at once, while the sweep runs. */
async function tick(stage: Stage, wanted: string[], isSerial: boolean) {
  const { chance, people, world, messagesIn } = stage;
  const positions = await positionsOf(stage);
  const pause = () => isSerial && stage.settle();
  world.nowMs += TICK_MS;
  const sweeping = world.bot.sweep();
  await pause();
  const acted = [];
  for (const person of chance.shuffled(people)) {
    const neighbour = chance.oneOf(people).actor.user;
    const deed = person.decide({ ...positions.get(person.actor.user.id), messagesIn, neighbour, wanted });
    const sent = deed && stage.send(deed);
    if (!sent) continue;
    acted.push(() => person.saw(sent.exchange));
    if (isSerial) await pause();
    if (chance.happens(0.06) && stage.send(deed)) stage.count('double presses');
    else if (chance.happens(0.03)) stage.redeliver(sent);
    if (isSerial) await pause();
  }
  await Promise.all([stage.settle(), sweeping]);
  for (const look of acted) look();
}

async function playUnderFaults(stage: Stage, plan: Plan) {
  const { interactions, isSerial = false, needsEveryKind = true } = plan;
  const { chance, counts, world } = stage;
  stage.standIn.faults.randomly({ rate: FAILING_CALLS, random: chanceFrom(~plan.seed).fraction });
  const overture = (plan.overture ?? MISHAPS).toReversed();
  let wanted = needsEveryKind ? KINDS : [];
  const isGoingOn = () => (counts.interactions ?? 0) < interactions + (wanted.length > 0 ? OVERTIME_INTERACTIONS : 0);
  for (let ticks = 1; isGoingOn() || overture.length > 0; ticks++) {
    await tick(stage, wanted, isSerial);
    const mishap: Mishap = (ticks > 3 && overture.shift()) || chance.byWeight([CALM, ...MISHAPS]);
    if (mishap !== CALM) stage.count(mishap.name);
    await mishap.strike(stage);
    if (ticks % TALLY_EVERY_TICKS > 0) continue;
    plan.onProgress?.(counts.interactions, stage.problemsSoFar());
    const endings = wanted.length > 0 ? await tallyEndings(world.db) : {};
    wanted = wanted.filter((kind) => endings[kind].played === 0);
  }
  for (const kind of wanted) stage.problems.push(`No ${kind} was ever played out`);
}

/** Each player runs the lines, and the last must bring a board that they can play on. */
async function expectBoards(stage: Stage, linesFor: (position) => string[]) {
  const positions = await positionsOf(stage);
  for (const person of stage.people) {
    let sent: Sent | undefined;
    for (const line of linesFor(positions.get(person.actor.user.id) ?? {})) {
      sent = stage.send(() => person.actor.run(line));
      await stage.settle();
    }
    const shown = sent && [sent.exchange.original, ...sent.exchange.followUps];
    if (shown?.every((message) => controlsOn(message, /^fight:(quit|leave)/).length === 0)) {
      stage.problems.push(`${person.actor.user.name} is stuck: /${sent.exchange.command} brought no board`);
    }
  }
}

/** Nobody acts, so whatever is open has to end by itself. */
async function waitOut({ world }: Stage) {
  const open = `select 1 from matches where ended_at is null union select 1 from tournaments where ended_at is null
    union select 1 from raids where due_at is not null
    union select 1 from invitations union select 1 from queue_entries`;
  for (let day = 0; day < WIND_DOWN_DAYS && (day === 0 || (await rowsOf(world.db, open)).length > 0); day++) {
    await world.passTime(86_400_000);
  }
}

export type Report = Awaited<ReturnType<typeof simulate>>;

/** Plays under faults, stops them, lets everything end, and reports. `problems` is empty when all is well. */
export async function simulate(plan: Plan) {
  const stage = new Stage(plan.seed);
  const { world } = stage;
  try {
    await stage.start(plan.players ?? 24);
    await plan.sabotage?.(world.db);
    await playUnderFaults(stage, plan);
    stage.standIn.faults.stop();
    await world.bot.sweep();
    await expectBoards(stage, ({ match }) => (match ? ['/play'] : []));
    await waitOut(stage);
    const endings = await tallyEndings(world.db);
    await expectBoards(stage, ({ hasCharacter }) => [
      ...(hasCharacter ? [] : ['/create class:mage name:Last']),
      '/fight',
    ]);
    await waitOut(stage);
    await checkFightBoards(stage);
    const problems = [...(await findProblems(world.db)), ...stage.problemsSoFar()];
    const failedCalls = Object.entries(stage.standIn.faults.injected).map(([fault, n]) => [`calls met by ${fault}`, n]);
    const counts = { ...stage.counts, ...Object.fromEntries(failedCalls), ...(await tallyEvents(world.db)) };
    return { seed: plan.seed, problems, endings, counts, fingerprint: await fingerprintOf(world.db) };
  } catch (cause) {
    throw new Error(`The simulation with seed ${plan.seed} broke down`, { cause });
  } finally {
    await world.stop();
  }
}

export function describeReport({ seed, problems, endings, counts, fingerprint }: Report): string {
  return [
    `Seed ${seed}, fingerprint ${fingerprint}: ${problems.length} problems`,
    ...problems.slice(0, 20).map((problem) => `  ${problem.slice(0, 3000)}`),
    ...Object.entries(endings).map(([kind, { played, cut }]) => `${kind}: ${played} played out, ${cut} cut short`),
    Object.entries(counts)
      .map(([what, count]) => `${what}: ${count}`)
      .join('; '),
  ].join('\n');
}
