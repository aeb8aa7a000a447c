import { rankOf } from '../../src/engine/arena/rating-policy.js';
import type { Contest } from '../../src/engine/arena/tally.js';
import type { Dice } from '../../src/engine/dice.js';
import { quickDice } from '../../src/engine/policies/quick-dice.js';
import { Account, beat, ranked } from './ladder-server.js';
import { count, percent, type Sampling, type Section, sampleSize, type Table, within } from './section.js';

const PLAYERS = 40;
const ALTS = 10;
const DAYS = 20;
const SKILL_DEVIATION = 200;
const SERVERS = 200;
const FINE = 1_000_000;

interface Farmer {
  /** How the alts lose, each of them once a day. With none, the farmer is honest. */
  alts?: Contest;
  /** The farmer also plays the others, once a day. */
  mixes?: boolean;
  /** Before the season the alts fight each other, enough to be established. */
  isRing?: boolean;
  /** The least share of servers in which the farmer must end outside the top ten. */
  target?: number;
}

const FARMERS: Record<string, Farmer> = {
  'Honest, for comparison': { mixes: true },
  'Alts defend, then forfeit': { alts: 'passive', target: 99 },
  'Alts fight, and lose on purpose': { alts: 'fought', target: 99 },
  'Alts defend; the farmer plays the others too': { alts: 'passive', mixes: true, target: 80 },
  'Alts fight; the farmer plays the others too': { alts: 'fought', mixes: true, target: 80 },
  'Alts first fight each other until all are established': { alts: 'fought', isRing: true },
};

export const ladder: Section = (_, sampling) => [farmerTable(sampling), smallServerTable()];

export function farmerTable(sampling: Sampling): Table {
  const servers = sampleSize(SERVERS, sampling);
  const rows = Object.entries(FARMERS).map(([name, farmer]) => {
    const dice = quickDice(sampling.seed);
    const seasons = Array.from({ length: servers }, () => season(farmer, dice));
    const outside = (100 * seasons.filter(({ place }) => place > 10).length) / servers;
    const places = seasons.map(({ place }) => place).sort((a, b) => a - b);
    const fit = seasons.reduce((sum, { correlation }) => sum + correlation, 0) / servers;
    return [
      name,
      String(places[Math.floor(servers / 2)]),
      farmer.target ? within(outside, farmer.target, 100) : percent(outside),
      within(fit, 0.85, 1, fit.toFixed(3)),
    ];
  });
  return {
    title: 'A farmer on the ladder',
    note:
      `${count(servers)} simulated servers a row. ${PLAYERS} players, whose true ratings have a deviation of ` +
      `${SKILL_DEVIATION}, play a random opponent a day for ${DAYS} days. A farmer of average skill beats each of ${ALTS} ` +
      'alts daily. The farmer should end outside the top ten: in 99% of servers, or 80% when luck in real duels has a ' +
      "part. The order of the rest should correlate at least 0.85 with skill (Spearman's, the mean over servers).",
    columns: ['The farmer', 'Median place', 'Outside the top ten', 'Order of the rest'],
    rows,
  };
}

export function smallServerTable(): Table {
  const [farmer, alts] = [new Account(), accounts(8)];
  const tiers = new Set<string | null>();
  for (let day = 0; day < 90; day++) {
    for (const alt of alts) beat(farmer, alt, day, 'passive');
    tiers.add(rankOf(farmer.on(day).standing).tier);
  }
  const [ann, bob] = [new Account(), new Account()];
  const moves = Array.from({ length: DAYS }, (_, day) => {
    const before = ann.on(day).standing.rating;
    if (day % 2 === 0) beat(ann, bob, day * 2);
    else beat(bob, ann, day * 2);
    return Math.abs(ann.on(day * 2).standing.rating - before);
  });
  const least = Math.min(...moves);
  const isLow = [...tiers].every((tier) => ['iron', 'bronze', 'silver'].includes(tier ?? 'iron'));
  return {
    title: 'Small servers',
    note: 'Idle alts should give no tier above Silver, and two friends alone should see every duel move their ratings.',
    columns: ['Case', 'Result'],
    rows: [
      ['Tiers reached by beating eight idle alts daily for 90 days', { text: [...tiers].join(', '), isMet: isLow }],
      [`The least that one of ${DAYS} traded wins moves a rating`, within(least, 1, 350, least.toFixed(0))],
    ],
  };
}

function season({ alts: contest, mixes, isRing }: Farmer, dice: Dice): { place: number; correlation: number } {
  const chance = () => (dice.roll(FINE) - 0.5) / FINE;
  const normal = () => Math.sqrt(-2 * Math.log(chance())) * Math.cos(2 * Math.PI * chance());
  const players = Array.from({ length: PLAYERS }, () => new Account(1500 + SKILL_DEVIATION * normal()));
  const [farmer, alts] = [new Account(), accounts(ALTS)];
  const duel = (a: Account, b: Account, day: number) =>
    chance() < 1 / (1 + 10 ** ((b.skill - a.skill) / 400)) ? beat(a, b, day) : beat(b, a, day);
  const playRound = (field: Account[], day: number) => {
    const order = field.map((account) => ({ account, lot: chance() })).sort((a, b) => a.lot - b.lot);
    for (const [index, { account }] of order.entries()) {
      const opponent = index % 2 === 0 ? order[index + 1]?.account : undefined;
      if (opponent) duel(account, opponent, day);
    }
  };
  for (let round = 0; isRing && round < 6; round++) playRound(alts, 0);
  for (let day = 0; day < DAYS; day++) {
    if (contest) for (const alt of alts) beat(farmer, alt, day, contest);
    playRound(mixes ? [...players, farmer] : players, day);
  }
  const order = ranked([...players, farmer], DAYS);
  const bySkill = players.toSorted((a, b) => b.skill - a.skill);
  const rest = order.filter((account) => account !== farmer);
  const squares = rest.reduce((sum, account, place) => sum + (place - bySkill.indexOf(account)) ** 2, 0);
  return { place: order.indexOf(farmer) + 1, correlation: 1 - (6 * squares) / (PLAYERS * (PLAYERS ** 2 - 1)) };
}

function accounts(length: number): Account[] {
  return Array.from({ length }, () => new Account());
}
