import { hash } from 'node:crypto';
import { PGlite } from '@electric-sql/pglite';
import { embeddedDrizzle } from '../../src/db/connect-embedded.js';
import type { Database } from '../../src/db/database.js';
import { migrate } from '../../src/db/migrate.js';
import type { Catalog } from '../../src/engine/catalog.js';
import { sellingPrice } from '../../src/engine/character/items.js';
import { MAX_LEVEL } from '../../src/engine/character/levels.js';
import { endOfDayMs } from '../../src/engine/days.js';
import { shopOn } from '../../src/engine/shop/stock.js';
import { auditBooks } from '../../src/game/books.js';
import { createGame } from '../../src/game/create-game.js';
import { careerTable } from './career.js';
import { easyPreyTable } from './easy-prey.js';
import { bestLap, LOOPS } from './loops.js';
import { count, percent, type Sampling, type Section, sampleSize, type Table } from './section.js';

export const economy: Section = async (catalog, sampling) => {
  const client = await PGlite.create();
  try {
    const db = embeddedDrizzle(client);
    await migrate(db);
    return [
      resaleTable(catalog, sampling),
      await loopTable(db, catalog, sampling),
      careerTable(catalog),
      easyPreyTable(catalog, sampling),
    ];
  } finally {
    await client.close();
  }
};

/** An item's selling price never changes, so no chain of trades gains unless a single one does. */
export function resaleTable(catalog: Catalog, sampling: Sampling): Table {
  const days = sampleSize(365, sampling);
  const shares: number[] = [];
  for (let day = 0; day < days; day++) {
    for (let level = 1; level <= MAX_LEVEL; level++) {
      const { wares } = shopOn(catalog, sampling.seed * days + day, level);
      shares.push(...wares.map(({ item, price }) => (100 * sellingPrice(item)) / price));
    }
  }
  const best = shares.reduce((most, share) => Math.max(most, share), 0);
  return {
    title: 'Resale',
    note: `Every ware of ${count(days)} days at every level. Target: none sells for as much as it cost.`,
    columns: ['Wares', 'Most of the price won back'],
    rows: [[count(shares.length), { text: percent(best), isMet: best < 100 }]],
  };
}

export async function loopTable(db: Database, catalog: Catalog, sampling: Sampling): Promise<Table> {
  const laps = sampleSize(100, sampling);
  let day = sampling.seed;
  let drawn = 0;
  const newSeed = () => hash('sha256', `${sampling.seed} ${++drawn}`);
  const game = createGame(db, catalog, () => endOfDayMs(day), newSeed);
  const gain = (amount: number) => ({ text: count(amount), isMet: amount <= 0 });
  const rows: Table['rows'] = [];
  for (const [name, loop] of Object.entries(LOOPS)) {
    const { gold, experience, scrap } = await bestLap(game, () => day++, loop, laps);
    const faults = await auditBooks(db);
    rows.push([
      name,
      gain(gold),
      gain(experience),
      gain(scrap),
      { text: faults[0] ?? 'add up', isMet: faults.length === 0 },
    ]);
  }
  return {
    title: 'Loops',
    note: `The best of ${count(laps)} laps, on the real use cases and database. Target: no gain.`,
    columns: ['Loop', 'Gold', 'Experience', 'Scrap', 'Books'],
    rows,
  };
}
