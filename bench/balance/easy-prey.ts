import type { Catalog } from '../../src/engine/catalog.js';
import type { Build } from '../../src/engine/character/hero.js';
import { sellingPrice } from '../../src/engine/character/items.js';
import { drawPrize, paidWorth, payFor, victoryWorth } from '../../src/engine/matches/fight-match.js';
import { buildEncounter } from '../../src/engine/monsters/encounter.js';
import type { Monster } from '../../src/engine/monsters/monster.js';
import { quickDice, thinking, typicalBuild } from '../../src/engine/policies/index.js';
import { count, type Sampling, sampleSize, type Table } from './section.js';
import { mean, playHunts, seedOf } from './simulate.js';

const LEVELS = [5, 15, 30];
const FINALISTS = 4;
const PRIZES_DRAWN = 2000;

/** By the press. Gold includes the prize, sold. */
interface Income {
  unlimited: number;
  experience: number;
  gold: number;
}

export function easyPreyTable(catalog: Catalog, sampling: Sampling): Table {
  const [scouted, fights] = [Math.max(4, sampleSize(10, sampling)), sampleSize(300, sampling)];
  const rows = catalog.classes.flatMap(({ id, name }) =>
    LEVELS.map((level) => {
      const income = incomeOf(catalog, typicalBuild(catalog, id, level), seedOf(sampling.seed, 'prey', id, level));
      const usual = income(null, 2 * fights);
      const finalists = catalog.monsters
        .map((monster) => ({ monster, ...income(monster, scouted) }))
        .sort(
          (a, b) =>
            b.unlimited / usual.unlimited + b.gold / usual.gold - a.unlimited / usual.unlimited - a.gold / usual.gold,
        )
        .slice(0, FINALISTS)
        .map(({ monster }) => ({ monster, ...income(monster, fights) }))
        .sort((a, b) => b.unlimited - a.unlimited);
      const best = (figure: keyof Income) => Math.max(...finalists.map((one) => one[figure] / usual[figure]));
      const judged = (figure: keyof Income) => ({ text: best(figure).toFixed(2), isMet: best(figure) < 2 });
      const easiest = finalists[0]?.monster.name ?? '';
      return [name, `${level}`, easiest, best('unlimited').toFixed(2), judged('experience'), judged('gold')];
    }),
  );
  return {
    title: 'The easiest monster',
    note: `Pay a press from the best monster to ask for, as a multiple of whatever /fight draws. Each is tried ${scouted} times, and the best ${FINALISTS} ${count(fights)} times. Target: under 2.`,
    columns: ['Class', 'Level', 'Easiest', 'Experience with no limit', 'Experience', 'Gold and prizes'],
    rows,
  };
}

function incomeOf(catalog: Catalog, build: Build, seed: number) {
  const { level } = build;
  const prizes = new Map<number, number>();
  const prizeAt = (worth: number) =>
    prizes.get(worth) ?? prizes.set(worth, meanPrize(catalog, level, worth)).get(worth);
  return (monster: Monster | null, fights: number): Income => {
    const total = { unlimited: 0, experience: 0, gold: 0, presses: 0 };
    playHunts(catalog, {
      ...{ fights, seed: seed + 1000 * fights, party: () => [build], policy: thinking },
      monsters: (dice) => buildEncounter(catalog, { level, partySize: 1, pool: monster ? [monster] : undefined }, dice),
      afterEach(fight) {
        total.presses += fight.round + 1;
        if (fight.outcome?.kind !== 'won' || fight.outcome.side !== 0) return;
        const worth = victoryWorth(fight, false);
        const pay = payFor(
          level,
          paidWorth({ fight, monsterId: monster?.id ?? null, isLesson: false, isHomemade: false }),
        );
        total.unlimited += payFor(level, worth).experience;
        total.experience += pay.experience;
        total.gold += pay.gold + (prizeAt(worth) ?? 0);
      },
    });
    const { unlimited, experience, gold, presses } = total;
    return { unlimited: unlimited / presses, experience: experience / presses, gold: gold / presses };
  };
}

/** What a victory's prize sells for. */
export function meanPrize(catalog: Catalog, level: number, worth: number): number {
  const dice = quickDice(level);
  const drawn = Array.from({ length: PRIZES_DRAWN }, () => drawPrize(catalog, level, worth, dice));
  return mean(drawn.map((item) => (item ? sellingPrice(item) : 0)));
}
