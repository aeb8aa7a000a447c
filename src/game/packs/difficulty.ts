import type { Catalog } from '../../engine/catalog.js';
import { heroEntrant } from '../../engine/character/hero.js';
import { awaited, choose, startFight } from '../../engine/combat/fight.js';
import type { Entrant } from '../../engine/combat/state.js';
import { buildEncounter } from '../../engine/monsters/encounter.js';
import type { Monster } from '../../engine/monsters/monster.js';
import type { Difficulty } from '../../engine/packs.js';
import { pickMove, quickDice, thinking, typicalBuild } from '../../engine/policies/index.js';
import type { Dungeon } from '../../engine/quest/dungeon.js';
import { endingOf } from '../../engine/quest/endings.js';
import { typicalAdventurer } from '../../engine/quest/loan.js';
import { playOneMove } from '../../engine/quest/simulate.js';
import { startQuest } from '../../engine/quest/start.js';

/** For each class. With six, a figure is good to about 13 points for a monster and 18 for a dungeon. */
const RUNS = { monster: 10, dungeon: 5 };
/** Nobody would play on past these, so they count as lost. */
const MAX_MOVES = { monster: 60, dungeon: 400 };
/** As many as a reply has room for. */
const MAX_RATED = { monster: 15, dungeon: 5 };

interface Run {
  isWon: boolean;
  moves: number;
}

/** Rates what `catalog` has and `base` has not, dungeons first. The same pack always gets the same figures. */
export function* difficulties(catalog: Catalog, base: Catalog): Generator<Difficulty> {
  for (const dungeon of catalog.dungeons.slice(base.dungeons.length).slice(0, MAX_RATED.dungeon)) {
    yield rate(catalog, 'dungeon', dungeon, (classId, seed) => runDungeon(catalog, dungeon, classId, seed));
  }
  for (const monster of catalog.monsters.slice(base.monsters.length).slice(0, MAX_RATED.monster)) {
    yield rate(catalog, 'monster', monster, (classId, seed) => runFight(catalog, monster, classId, seed));
  }
}

function rate(
  { classes }: Catalog,
  kind: Difficulty['kind'],
  { name, emoji, level }: Monster | Dungeon,
  play: (classId: string, seed: number) => Run,
): Difficulty {
  const runs = classes.flatMap(({ id }, index) =>
    Array.from({ length: RUNS[kind] }, (_, run) => play(id, 2 * (index * RUNS[kind] + run))),
  );
  const wins = runs.filter(({ isWon }) => isWon).length;
  const medianMoves = runs.map(({ moves }) => moves).sort((a, b) => a - b)[Math.floor(runs.length / 2)] ?? 0;
  return { kind, name, emoji, level, runs: runs.length, wins, medianMoves };
}

function runFight(catalog: Catalog, monster: Monster, classId: string, seed: number): Run {
  const [dice, chance] = [quickDice(seed), quickDice(seed + 1)];
  const { level } = monster;
  const hero = heroEntrant(catalog, typicalBuild(catalog, classId, level), { side: 0, seat: 0 });
  const foes = buildEncounter(catalog, { level, partySize: 1, pool: [monster] }, dice);
  const fight = startFight(
    'monsters',
    [hero, ...foes.map((kit): Entrant => ({ kit, side: 1 }))],
    catalog.statuses,
    dice,
  );
  for (let moves = 0; moves < MAX_MOVES.monster; moves++) {
    const [next] = awaited(fight);
    if (!next) return { isWon: fight.outcome?.kind === 'won' && fight.outcome.side === 0, moves };
    choose(fight, next, pickMove(fight, next, thinking, chance), dice);
  }
  return { isWon: false, moves: MAX_MOVES.monster };
}

function runDungeon(catalog: Catalog, dungeon: Dungeon, classId: string, seed: number): Run {
  const [dice, chance] = [quickDice(seed), quickDice(seed + 1)];
  const quest = startQuest(catalog, { dungeon, party: [typicalAdventurer(catalog, classId, dungeon.level)] }, dice);
  for (let moves = 0; moves < MAX_MOVES.dungeon; moves++) {
    if (quest.stage === 'over') return { isWon: endingOf(quest) === 'victory', moves };
    playOneMove(quest, {}, dice, chance);
  }
  return { isWon: false, moves: MAX_MOVES.dungeon };
}
