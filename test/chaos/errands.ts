import type { Chance } from './chance.js';
import { DESCENT_ERRANDS } from './descent.js';
import { GROWTH_ERRANDS } from './growth.js';
import { RAID_ERRANDS } from './raids.js';
import { SLOW_ERRANDS, SLOW_OPENINGS } from './slow-play.js';

/** A command, and then a control of each screen that follows, picked at random among those whose id fits. */
export interface Errand {
  weight: number;
  line: string;
  values?(chance: Chance, neighbour: { id: string }): object;
  path?: RegExp[];
}

/** Anything that does not end a character, which has errands of its own. */
const ANY = /^(?!character:farewell|privacy:erase)/;
const WANDER = [ANY, ANY, ANY, ANY];
const CLASSES = ['warrior', 'mage', 'archer', 'assassin', 'knight', 'wizard'];

const wager = (chance: Chance) => ({ wager: chance.upTo(8), rated: chance.happens(0.2) });
const player = (_: Chance, neighbour: { id: string }) => ({ player: neighbour });
const monsterSheet = (chance: Chance) => ({
  file: {
    name: 'gnats.csv',
    data: Buffer.from(`name,description,health,strength,magic\nGnat,Small.,${chance.upTo(30)},2,1\n`),
  },
});

export const CREATE: Errand = {
  weight: 6,
  line: '/create',
  values: (chance) => ({ class: chance.oneOf(CLASSES), name: `Hero ${chance.upTo(99)}` }),
};

/** The errand that leads to each kind of match. */
export const OPENINGS: Record<string, Errand> = {
  'solo fight': { weight: 90, line: '/fight' },
  'party fight': { weight: 30, line: '/fight party:true' },
  'solo quest': { weight: 10, line: '/quest party:false' },
  'party quest': { weight: 12, line: '/quest party:true' },
  'friendly duel': { weight: 12, line: '/duel' },
  'rated duel': { weight: 16, line: '/duel rated:true' },
  'wagered duel': { weight: 45, line: '/duel', values: wager },
  'spar duel': { weight: 10, line: '/duel spar:easy' },
  ...SLOW_OPENINGS,
  'tournament duel': { weight: 8, line: '/tournament size:2 signup:2 wait:3' },
  tournament: { weight: 8, line: '/tournament signup:2 wait:3', values: (chance) => ({ size: 1 + chance.upTo(5) }) },
};

/** Tried in the middle of a match too, where most are refused. */
export const ERRANDS: Errand[] = [
  ...Object.values(OPENINGS),
  ...SLOW_ERRANDS,
  CREATE,
  ...DESCENT_ERRANDS,
  { weight: 10, line: '/duel', values: (chance, opponent) => ({ ...wager(chance), opponent }) },
  { weight: 4, line: '/quest dungeon:daily' },
  ...RAID_ERRANDS,
  ...GROWTH_ERRANDS,
  { weight: 6, line: '/fight monster:gnat' },
  { weight: 30, line: '/shop', path: [/^shop:ware/, /^shop:buy/] },
  { weight: 20, line: '/shop', path: [/^shop:selling/, /^shop:quote/, /^shop:sell:/] },
  { weight: 10, line: '/use item:health-potion' },
  { weight: 8, line: '/inventory', path: WANDER },
  { weight: 8, line: '/play', path: WANDER },
  { weight: 4, line: '/challenge', path: [ANY] },
  { weight: 3, line: '/leaderboard', path: WANDER },
  { weight: 3, line: '/replay', path: WANDER },
  { weight: 4, line: '/tournament', path: [ANY, ANY] },
  { weight: 4, line: '/character list', path: [/^character:switch/] },
  { weight: 4, line: '/character list', path: [/^character:retire/, /^character:farewell/] },
  { weight: 3, line: '/privacy action:delete', path: [/^privacy:erase/] },
  { weight: 1, line: '/privacy action:export' },
  { weight: 3, line: '/moderate end', values: player, path: [/^moderate:end/] },
  { weight: 2, line: '/moderate name', values: player, path: [/^moderate:name/] },
  { weight: 2, line: '/pack import', values: monsterSheet },
  { weight: 2, line: '/pack remove name:gnats' },
];
