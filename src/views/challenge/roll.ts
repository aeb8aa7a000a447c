import type { APIEmbedField } from 'discord.js';
import { countSuccesses, isSuccessFace, type PoolRoll, passes } from '../../engine/challenge/roll.js';
import { t } from '../../language/say.js';
import type { DicePicture } from '../../pictures/picture.js';
import { lines, plain } from '../text.js';
import { calledName, poolField, poolLines } from './pool.js';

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
    name: t('roll-opposing', { name: plain(calledName(opponent)), successes: countSuccesses(opponent.faces) }),
    value: lines(...poolLines(opponent.pool), diceLine(opponent.faces)),
  };
  const own = {
    name: t('roll-own', { name: plain(name) }),
    value: lines(
      beforePush && lines(diceLine(beforePush), t('roll-pushes')),
      diceLine(faces),
      t('roll-tally', { successes: countSuccesses(faces), needed: difficulty }),
    ),
  };
  return [poolField(name, pool, roll), ...(opposing ? [opposing] : []), own];
}

export function outcomeOf(isSuccess: boolean) {
  return isSuccess ? 'success' : 'failure';
}

/** `text` is plain, and is escaped here. */
export function outcomeField(isSuccess: boolean, text: string): APIEmbedField {
  return { name: `${verdictMark(isSuccess)} ${t(`roll-outcome.${outcomeOf(isSuccess)}`)}`, value: plain(text) };
}

/** No picture for more dice than one can show: the text has them all. */
export function dicePicture(title: string, name: string, roll: PoolRoll): DicePicture | undefined {
  const { faces, beforePush, opponent } = roll;
  if (faces.length > MAX_PICTURED_DICE) return undefined;
  const earlier = opponent
    ? { label: calledName(opponent), faces: opponent.faces }
    : beforePush && { label: name, faces: beforePush };
  const own = { label: beforePush ? t('roll-picture-pushing', { name }) : name, faces };
  const isSuccess = passes(roll);
  const verdict = t(`roll-picture-verdict.${outcomeOf(isSuccess)}`, { needed: roll.difficulty });
  return { kind: 'dice', title, rows: earlier ? [earlier, own] : [own], verdict, isSuccess };
}
