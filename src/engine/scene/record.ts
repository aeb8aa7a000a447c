import { z } from 'zod';
import { SeededDice } from '../dice.js';
import { parseNotation } from '../notation/parse.js';
import { throwNotation } from '../notation/throw.js';
import { diceRecord } from '../records/record.js';
import type { LogEntry } from './entry.js';
import type { Scene } from './scene.js';

/** The dice of an ended scene. A step made by `/roll` also has its notation and total. */
export const sceneRecordSchema = diceRecord.omit({ match: true }).extend({
  kind: z.literal('scene'),
  scene: z.int(),
  steps: z.array(diceRecord.shape.steps.element.extend({ notation: z.string().optional(), total: z.int().optional() })),
});

export type SceneRecord = z.infer<typeof sceneRecordSchema>;

export function sceneRecordOf({ id, seedHash }: Scene, seed: string, entries: LogEntry[]): SceneRecord {
  const steps = entries
    .filter(({ rolls }) => rolls.length > 0)
    .map(({ happening, firstRoll, rolls }) => ({
      firstRoll,
      rolls,
      events: [],
      ...(happening.kind === 'rolled' && { notation: happening.thrown.notation, total: happening.thrown.total }),
    }));
  const rollCount = steps.reduce((count, { rolls }) => count + rolls.length, 0);
  return { format: 1, kind: 'scene', scene: id, seedHash, seed, rollCount, steps };
}

/** The steps, counted from 1, whose notation does not give their rolls and total when it is thrown again. */
export function falseTotalsIn({ seed, steps }: SceneRecord): number[] {
  return steps.flatMap(({ notation, total, firstRoll, rolls }, index) => {
    if (notation === undefined) return [];
    const parsed = parseNotation(notation);
    const dice = new SeededDice(seed, firstRoll - 1);
    const isTrue = 'terms' in parsed && throwNotation(parsed, dice).total === total;
    return isTrue && String(dice.rolls) === String(rolls) ? [] : index + 1;
  });
}
