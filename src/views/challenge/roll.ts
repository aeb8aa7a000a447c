import type { APIEmbedField } from 'discord.js';
import { countSuccesses, isSuccessFace, type PoolRoll, passes } from '../../engine/challenge/roll.js';
import type { DicePicture } from '../../pictures/picture.js';
import { lines, plain } from '../text.js';
import { poolField, poolLines } from './pool.js';

const MAX_PICTURED_DICE = 24;

export function verdictMark(isSuccess: boolean): string {
  return isSuccess ? '✅' : '❌';
}

/** Every die with its verdict. */
export function diceLine(faces: readonly number[]): string {
  return faces.map((face) => `\`${face}\`${verdictMark(isSuccessFace(face))}`).join(' ');
}

/**
 * The pool, any opponent's roll, then every die and the count. `N dice` and `N successes` are a public form: each
 * appears once, is the roller's own figure, and keeps its plural whatever N is.
 */
export function rollFields(name: string, roll: PoolRoll): APIEmbedField[] {
  const { pool, faces, beforePush, opponent, difficulty } = roll;
  const opposing = opponent && {
    name: `${plain(opponent.name)} scores ${countSuccesses(opponent.faces)}`,
    value: lines(...poolLines(opponent.pool), diceLine(opponent.faces)),
  };
  const own = {
    name: `${plain(name)} rolls`,
    value: lines(
      beforePush && `${diceLine(beforePush)}\nand pushes, rerolling the failures:`,
      diceLine(faces),
      tally(countSuccesses(faces), difficulty),
    ),
  };
  return [poolField(name, pool, roll), ...(opposing ? [opposing] : []), own];
}

/** A single success is put in words in which the fixed plural is good English. */
function tally(successes: number, needed: number): string {
  if (successes !== 1) return `**${successes} successes**, ${needed} needed`;
  if (needed === 1) return '**1 of 1 successes** needed';
  return `**1 success**, ${needed} needed: 0 or 1 successes fall short`;
}

/** `text` is plain, and is escaped here. */
export function outcomeField(isSuccess: boolean, text: string): APIEmbedField {
  return { name: `${verdictMark(isSuccess)} ${isSuccess ? 'Success' : 'Failure'}`, value: plain(text) };
}

/** No picture for more dice than one can show: the text has them all. */
export function dicePicture(title: string, name: string, roll: PoolRoll): DicePicture | undefined {
  const { faces, beforePush, opponent } = roll;
  if (faces.length > MAX_PICTURED_DICE) return undefined;
  const earlier = opponent
    ? { label: opponent.name, faces: opponent.faces }
    : beforePush && { label: name, faces: beforePush };
  const own = { label: beforePush ? `${name}, pushing` : name, faces };
  const isSuccess = passes(roll);
  const verdict = `${isSuccess ? 'Success' : 'Failure'}: ${roll.difficulty} needed`;
  return { kind: 'dice', title, rows: earlier ? [earlier, own] : [own], verdict, isSuccess };
}
