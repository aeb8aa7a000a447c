import { and, eq } from 'drizzle-orm';
import { delvers, descents } from '../../db/schema/index.js';
import type { Floor } from '../../engine/descent/influence.js';
import { landingBelow } from '../../engine/descent/landing.js';
import { MILESTONE } from '../../engine/descent/terms.js';
import type { Deeds } from '../../engine/goals/achievements.js';
import { shareOf } from '../../engine/quest/pay.js';
import type { Quest } from '../../engine/quest/state.js';
import type { Locked } from '../characters/lock.js';
import type { Game } from '../game.js';
import { lockRun } from './runs.js';

/** `ascension` is one more than the highest level at which the milestone has been cleared. */
export function floorDeeds({ number, ascension, week }: Floor): Deeds {
  const isMilestone = number >= MILESTONE && week === null;
  return { 'floors-cleared': 1, 'deepest-floor': number, ascension: isMilestone ? ascension + 1 : 0 };
}

/** Puts those who have cleared a floor on the landing below it. Any other ending is the end of the run for them. */
export async function settleFloor(tx: Locked, game: Game, quest: Quest): Promise<void> {
  const floor = quest.descent;
  const cleared = quest.members.filter(({ ending }) => ending === 'victory');
  const run = floor && cleared.length > 0 && (await lockRun(tx, floor.runId));
  if (!floor || !run) return;
  const landing = landingBelow(quest, floor, run.landing);
  const reached = { depth: floor.number, rounds: run.rounds + quest.rounds, reachedAt: new Date(game.now()) };
  await tx
    .update(descents)
    .set({ ...reached, landing, hasGoneOn: false })
    .where(eq(descents.id, run.id));
  for (const member of cleared) {
    const isTheirs = and(eq(delvers.descentId, run.id), eq(delvers.characterId, member.kit.characterId ?? 0));
    await tx
      .update(delvers)
      .set({ depth: floor.number, gold: shareOf(quest, member) })
      .where(isTheirs);
  }
}
