import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { asc, eq } from 'drizzle-orm';
import { addServerPackInSteps } from '../../content/add-server-pack.js';
import type { Database } from '../../db/database.js';
import { packs } from '../../db/schema/index.js';
import type { Catalog } from '../../engine/catalog.js';

export interface Shelved {
  catalog: Catalog;
  setAsideIds: number[];
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** However many servers are being shelved, other players wait for one step of one of them. */
function nextTurn(): Promise<unknown> {
  lastTurn = lastTurn.then(() => letOthersPlay());
  return lastTurn;
}

/** The game with a server's packs added, in the order of their names, which replacing one does not change. */
export async function shelvePacks(db: Database, game: Catalog, guildId: string): Promise<Shelved> {
  const stored = await db
    .select({ id: packs.id })
    .from(packs)
    .where(eq(packs.guildId, guildId))
    .orderBy(asc(packs.name));
  const shelved: Shelved = { catalog: game, setAsideIds: [] };
  for (const { id } of stored) {
    await nextTurn();
    const [row] = await db.select({ content: packs.content }).from(packs).where(eq(packs.id, id));
    const steps = addServerPackInSteps(shelved.catalog, row?.content ?? {}, game);
    let step = await nextTurn().then(() => steps.next());
    while (!step.done) step = await nextTurn().then(() => steps.next());
    if (step.value) shelved.catalog = step.value;
    else shelved.setAsideIds.push(id);
  }
  return shelved;
}
