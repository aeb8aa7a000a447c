import type { Catalog } from '../../src/engine/catalog.js';
import { awaited, choose } from '../../src/engine/combat/fight.js';
import { objectionTo } from '../../src/engine/combat/moves.js';
import type { Move } from '../../src/engine/combat/state.js';
import { type Dice, pickOne, shuffled } from '../../src/engine/dice.js';
import { alwaysAttack, type Policy, pickMove, quickDice, thinking } from '../../src/engine/policies/index.js';
import { withLapses } from '../../src/engine/policies/policy.js';
import type { RaidBoss } from '../../src/engine/raid/boss.js';
import { followUp } from '../../src/engine/raid/merit.js';
import {
  type Merit,
  newRaid,
  phaseOf,
  RAID_DAYS,
  type Raid,
  SORTIES_A_DAY,
  strike,
  takeUpWorks,
} from '../../src/engine/raid/raid.js';
import { expectedOf, MUSTER_DAYS, musteredHealth, openingHealth, PAR, rollTemper } from '../../src/engine/raid/size.js';
import { RAID_LEVEL, type Sortie, startSortie } from '../../src/engine/raid/sortie.js';
import { count, percent, type Sampling, type Section, sampleSize, within } from './section.js';
import { mean, median, randomParty, seedOf } from './simulate.js';

/** A fair player thinks about two moves in three, and spends a turn on a work in one sortie of two. */
const FAIR = withLapses(thinking, alwaysAttack, 33);
const WORK_PERCENT = 50;

interface Outing {
  size: number;
  policy: Policy;
  found?: number[];
  workPercent?: number;
}

function playSortie(catalog: Catalog, raid: Raid, outing: Outing, dice: Dice): Sortie {
  const { size, policy, found = [], workPercent = 0 } = outing;
  const builds = randomParty(catalog, size, RAID_LEVEL)(dice);
  const squad = builds.map((character, seat) => ({ seat, character, practice: null, held: 0, found }));
  const sortie = startSortie(catalog, { ...raid, id: 0 }, squad, dice);
  const { fight } = sortie;
  for (let [hero] = awaited(fight); hero; [hero] = awaited(fight)) {
    const work: Move = { kind: 'item', item: pickOne(raid.boss.works, dice).id, target: size };
    const aimed = objectionTo(fight, hero, work) ? { ...work, target: hero.index } : work;
    const isWorking = fight.round === 1 && dice.roll(100) <= workPercent;
    // A policy knows nothing of who comes next, so it is not offered the works.
    hero.itemCounts = hero.itemCounts.map(() => 0);
    const move = isWorking ? aimed : pickMove(fight, hero, policy, dice);
    hero.itemCounts = hero.itemCounts.map(() => 1);
    const events = choose(fight, hero, move, dice);
    if (!Array.isArray(events)) throw new RangeError(`A move was refused: ${events.reason}`);
    followUp(sortie, events);
  }
  return sortie;
}

/** Lone sorties on the real engine, sampled once for each state that a raid can be in. */
function sampler(catalog: Catalog, sampling: Sampling) {
  const samples = new Map<string, Merit[]>();
  return (raid: Raid, found: number[], dice: Dice): Merit => {
    const key = [raid.boss.id, phaseOf(raid)?.belowPercent, raid.partsBroken, found].join(' ');
    if (!samples.has(key)) {
      const own = quickDice(seedOf(sampling.seed, key));
      const outing = { size: 1, policy: FAIR, found, workPercent: WORK_PERCENT };
      const play = () => playSortie(catalog, raid, outing, own).raiders;
      samples.set(key, Array.from({ length: sampleSize(120, sampling) }, play).flat());
    }
    return pickOne(samples.get(key) ?? [], dice);
  };
}

/** Each player takes each of a day's sorties with this chance. */
function playWeek(boss: RaidBoss, players: number, expected: number, chance: number, draw: Draw, dice: Dice) {
  const raid = newRaid({ boss, statuses: [], temper: rollTemper(dice), expected });
  const raiders = Array.from({ length: players }, () => ({ sorties: 0, damage: 0 }));
  let day = 0;
  while (day < RAID_DAYS && !raid.outcome) {
    if (day++ === MUSTER_DAYS) raid.health = musteredHealth(raid, raiders);
    const going = raiders.flatMap((one) => Array(SORTIES_A_DAY).fill(one)).filter(() => dice.roll(100) <= chance);
    for (const raider of shuffled(going, dice)) {
      if (raid.outcome) break;
      if (raider.sorties++ === 0) raid.heads++;
      if (day <= MUSTER_DAYS) raid.health = openingHealth(raid);
      const merit = draw(raid, takeUpWorks(raid), dice);
      raider.damage += merit.damage;
      strike(raid, merit, raid.partsBroken);
    }
  }
  return { wonOn: raid.outcome ? day : null, expected: expectedOf(raiders) };
}

type Draw = ReturnType<typeof sampler>;

const WEEKS = [
  { name: 'A steady server', before: 1, chance: 50 },
  { name: 'Its first week', before: 0, chance: 50 },
  { name: 'Attendance halves', before: 2, chance: 50 },
  { name: 'Attendance doubles', before: 0.5, chance: 50 },
  { name: 'Two thirds of the sorties taken', before: 1, chance: 67 },
  { name: 'Every sortie taken', before: 1, chance: 100 },
];

export const raids: Section = (catalog, sampling) => {
  const draw = sampler(catalog, sampling);
  const weeks = sampleSize(400, sampling);
  const rows = WEEKS.flatMap(({ name, before, chance }) =>
    [3, 30, 300].map((players) => {
      const dice = quickDice(seedOf(sampling.seed, name, players));
      const ends = Array.from({ length: weeks }, (_, week) => {
        const [last, boss] = [week, week + 1].map((turn) => catalog.raids[turn % catalog.raids.length] as RaidBoss);
        const { expected } = playWeek(last as RaidBoss, Math.ceil(players * before), 0, chance, draw, dice);
        return playWeek(boss as RaidBoss, players, expected, chance, draw, dice).wonOn;
      });
      const days = ends.filter((day) => day !== null);
      const won = (100 * days.length) / weeks;
      const early = (100 * days.filter((day) => day <= MUSTER_DAYS).length) / weeks;
      const results = chance === 50 ? [within(won, 55, 85), within(early, 0, 5)] : [percent(won), percent(early)];
      return [name, `${players}`, ...results, `${median(days)}`];
    }),
  );

  const sorties = sampleSize(100, sampling);
  const outings: Outing[] = [
    { size: 1, policy: alwaysAttack },
    { size: 1, policy: thinking },
    { size: 4, policy: thinking },
  ];
  const byBoss = catalog.raids.map((boss) => [
    boss.name,
    ...outings.map((outing) => {
      const dice = quickDice(seedOf(sampling.seed, boss.id, outing.size));
      const raid = newRaid({ boss, statuses: [], temper: 100, expected: 0 });
      const played = Array.from({ length: sorties }, () => playSortie(catalog, raid, outing, dice));
      const merits = played.flatMap(({ raiders }) => raiders);
      const fallen = played.flatMap(({ fight }) => fight.fighters.slice(0, outing.size)).map((one) => +!one.health);
      const figures = (['damage', 'support'] as const).map((what) => Math.round(mean(merits.map((one) => one[what]))));
      return `${figures.join(' + ')}, ${Math.round(100 * mean(fallen))}% fall`;
    }),
  ]);
  return [
    {
      title: 'Raids',
      note: `${count(weeks)} weeks a row, the bosses in turn, drawn from lone sorties on the real engine by random classes who think two moves in three. Players take half their sorties unless said. Target: 55 to 85% won, and at most 5% before the fourth day.`,
      columns: ['Week', 'Players', 'Won', 'Won before day 4', 'Median day of a win'],
      rows,
    },
    {
      title: 'Sorties',
      note: `Damage + support for each hero against a fresh boss, ${count(sorties)} sorties a cell. Par is ${PAR}. No target.`,
      columns: ['Boss', 'Alone, always attacking', 'Alone, thinking', 'Four, thinking'],
      rows: byBoss,
    },
  ];
};
