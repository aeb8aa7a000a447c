import type { BracketPicture, CardPicture, MapPicture, Picture } from '../../src/pictures/picture.js';

const NAMES = ['Thorin', 'Zoë', "O'Brien", 'Иван Грозный', '勇者', '용사', 'Nguyễn Thị Đào', 'Αχιλλεύς', 'ゆうしゃ'];
const LONGEST = 'Wilhelmina Wolfeschlegelsteinhau';
const ROOMS = [
  ['dungeon-gate', 'Entrance'],
  ['crossed-swords', 'Guard post'],
  ['open-treasure-chest', 'Forgotten treasury'],
  ['campfire', 'Camp'],
  ['wolf-trap', 'Trapped hall'],
];

const figure = (name, icon, caption) => ({ name, icon, caption });
const faces = (count) => Array.from({ length: count }, (_, index) => (((index * index + 2 * index) % 7) % 6) + 1);
const party = [
  figure('Thorin', 'barbarian', 'Level 5 Warrior'),
  figure(LONGEST, 'wizard-face', 'Level 12 Wizard'),
  figure('龙骑士ゆうしゃ용사', 'bowman', 'Level 3 Archer'),
  figure('Иван Грозный', 'visored-helm', 'Level 4 Knight'),
];
const goblin = figure('Snik the Sly', 'goblin-head', 'Goblin · 24 HP');
const dragon = figure('Vermithrax', 'dragon-head', 'Dragon · 320 HP');

export function cardOf(name: string): CardPicture {
  return {
    kind: 'card',
    figure: figure(name, 'wizard-face', 'Level 7 Mage'),
    bars: [
      { label: 'Health', tone: 'health', value: 64, max: 80 },
      { label: 'Mana', tone: 'mana', value: 30, max: 30 },
      { label: 'Experience', tone: 'experience', value: 120, max: 450 },
    ],
    stats: [
      { label: 'Intelligence', value: '25' },
      { label: 'Magic Resist', value: '10' },
      { label: 'Gold', value: '1,240' },
      { label: 'Defeated', value: '37' },
    ],
  };
}

export function mapOf(deep: number, lanes: number, reached: number): MapPicture {
  const rooms: MapPicture['rooms'] = [];
  for (let depth = 0; depth < deep; depth++) {
    const isEnd = depth === 0 || depth === deep - 1;
    for (const lane of isEnd ? [1] : Array(lanes).keys()) {
      const [icon, label] = depth === deep - 1 ? ['dragon-head', 'Lair'] : ROOMS[depth && 1 + ((depth + lane) % 4)];
      const walked = lane === 1 && depth <= reached && (depth === reached ? 'here' : 'visited');
      rooms.push({
        depth,
        lane,
        icon,
        label,
        state: walked || (depth === reached + 1 && lane < 3 ? 'next' : 'unseen'),
      });
    }
  }
  const exits = rooms.flatMap((from, start) =>
    rooms.flatMap((to, end) => {
      const isNear = to.lane === from.lane || (from.lane + to.lane + from.depth) % 3 === 0 || from.state === 'here';
      return to.depth === from.depth + 1 && isNear && Math.abs(to.lane - from.lane) < 2 ? [[start, end]] : [];
    }),
  );
  return { kind: 'map', title: 'The Sunken Crypt', rooms, exits };
}

export function bracketOf(seats: number, roundsPlayed: number): BracketPicture {
  const rounds: BracketPicture['rounds'] = [];
  let names = Array.from({ length: seats }, (_, seat) => (seat === 3 ? null : [...NAMES, LONGEST][seat % 10]));
  while (names.length > 1) {
    const round = Array.from({ length: names.length / 2 }, (_, index) => {
      const pair = names.slice(2 * index, 2 * index + 2);
      return { names: pair, winner: rounds.length < roundsPlayed ? Number(index % 3 === 2) : null };
    });
    rounds.push(round);
    names = round.map((each) => (each.winner === null ? null : each.names[each.winner]));
  }
  return { kind: 'bracket', title: 'Midwinter Cup', rounds };
}

export const samples: Record<string, Picture> = {
  card: cardOf('Gandalf'),
  fullCard: {
    ...cardOf(LONGEST),
    figure: figure('勇'.repeat(32), 'no-such-icon', 'Level 20 Assassin, Slayer of the Very Oldest Dragons'),
    bars: [{ label: 'Health', tone: 'health', value: 1, max: 9999 }],
    stats: NAMES.slice(2).map((label) => ({ label, value: '9,999' })),
  },
  fight: { kind: 'scene', title: 'Ambush on the old road', mood: 'fight', left: [party[0]], right: [goblin, goblin] },
  boss: { kind: 'scene', title: 'The Ember Throne', mood: 'boss', left: party, right: [dragon] },
  duel: { kind: 'scene', title: 'Rated duel', mood: 'duel', left: [party[3]], right: [party[1]] },
  melee: { kind: 'scene', title: LONGEST.repeat(3), mood: 'fight', left: party.slice(1), right: party },
  dice: {
    kind: 'dice',
    title: 'Force the rusted gate',
    rows: [{ label: 'Thorin', faces: [1, 6, 4, 6, 5] }],
    verdict: 'Success!',
    isSuccess: true,
  },
  fullDice: {
    kind: 'dice',
    title: 'A contest of wits',
    rows: [
      { label: LONGEST, faces: faces(24) },
      { label: 'Sphinx', faces: faces(9) },
    ],
    verdict: 'The Sphinx keeps its secret',
    isSuccess: false,
  },
  map: mapOf(5, 3, 1),
  fullMap: mapOf(12, 4, 4),
  final: bracketOf(2, 0),
  semiFinals: bracketOf(4, 1),
  wonBracket: bracketOf(64, 6),
  bracketOf16: bracketOf(16, 0),
  bracketOf32: bracketOf(64, 1),
  bracketOf64: bracketOf(64, 0),
};
