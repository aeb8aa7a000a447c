import type { Catalog } from '../../src/engine/catalog.js';
import { experienceToLeave, MAX_LEVEL, victoryExperience, victoryGold } from '../../src/engine/character/levels.js';
import { GEAR_KINDS } from '../../src/engine/forge/perks.js';
import { priceAfter } from '../../src/engine/forge/reforge.js';
import { meanPrize } from './easy-prey.js';
import { count, type Table } from './section.js';

const sum = (figures: number[]) => Math.round(figures.reduce((total, figure) => total + figure, 0));

export function careerTable(catalog: Catalog): Table {
  const levels = Array.from({ length: MAX_LEVEL - 1 }, (_, index) => index + 1);
  const earned = (goldAt: (level: number) => number) =>
    sum(levels.map((level) => (experienceToLeave(level) / victoryExperience(level)) * goldAt(level)));
  const prices = GEAR_KINDS.flatMap((gear) =>
    catalog.perks
      .filter((perk) => perk.gear === gear)
      .flatMap(({ ranks }) => ranks)
      .map((_, done) => priceAfter(done).gold),
  ).sort((a, b) => a - b);
  const afforded = (gold: number) => prices.filter((_, at) => sum(prices.slice(0, at + 1)) <= gold).length;
  const careers = {
    'Victories alone': earned(victoryGold),
    'With every prize sold': earned((level) => victoryGold(level) + meanPrize(catalog, level, 100)),
  };
  return {
    title: 'What gold is for',
    note: `A career is the ordinary victories that reach level ${MAX_LEVEL}. A character's ${prices.length} reforgings cost ${count(sum(prices))} gold. Target: ten careers do not buy them all.`,
    columns: ['Earnings', 'Gold', 'Reforgings that it buys', 'That ten times as much buys'],
    rows: Object.entries(careers).map(([name, gold]) => [
      name,
      count(gold),
      `${afforded(gold)}`,
      { text: `${afforded(10 * gold)}`, isMet: afforded(10 * gold) < prices.length },
    ]),
  };
}
