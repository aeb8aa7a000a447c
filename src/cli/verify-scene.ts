import { diceFlawsIn } from '../engine/records/dice-flaws.js';
import { falseTotalsIn, type SceneRecord } from '../engine/scene/record.js';
import { describeFlaw, type Given } from './verdict.js';

const LISTED_FLAWS = 20;

/** Prints the verdict on a scene's dice, and gives the exit code. */
export function verifyScene(record: SceneRecord, { hash, seal }: Given): number {
  const problems = [
    hash !== undefined &&
      !record.seedHash.startsWith(hash) &&
      `The record's seed hash is ${record.seedHash}, not the one given.`,
    seal !== undefined && "A seal was given, but a scene's record has none.",
    record.rollCount === 0 && 'The record holds no rolls, so there is nothing to verify.',
    ...diceFlawsIn(record).map(describeFlaw),
    ...falseTotalsIn(record).map(
      (step) => `Step ${step} does not hold the rolls and the total that its notation gives.`,
    ),
  ].filter((problem) => problem !== false);
  if (problems.length > 0) {
    console.error([...problems.slice(0, LISTED_FLAWS), `Scene ${record.scene} FAILS.`].join('\n'));
    return 1;
  }
  console.log(
    [
      `Scene ${record.scene} has its dice verified: all ${record.rollCount} rolls follow from its seed, and each total from its notation.`,
      'NOT checked: who rolled, how pools were built, and whether later rolls were cut off. Messages give the numbers of their dice.',
      ...(hash === undefined ? [`Compare its seed hash with the one shown during play: ${record.seedHash}`] : []),
    ].join('\n'),
  );
  return 0;
}
