import { ROLL } from '../controls/table.js';
import { LIMITS, type Mistake } from '../engine/notation/parse.js';
import type { Die, Thrown } from '../engine/notation/throw.js';
import type { Commitment } from '../engine/scene/entry.js';
import { t } from '../language/say.js';
import { verdictMark } from './challenge/roll.js';
import { diceNote, sceneButton } from './scene/parts.js';
import { button, buttons, type Screen, screen } from './screen.js';
import { EMOJI } from './style.js';
import { dotted, lines, plain, signed } from './text.js';

const FATE_FACES = ['−', '0', '+'];
const EXAMPLE = '2d6+3';
/** What a phone shows of a code block without wrapping it. */
const POINTER_WIDTH = 30;
/** A custom id cannot hold an at sign, so a label travels with its wide form. */
const WIDE_AT = '＠';

export const labelFromId = (written: string) => written.replaceAll(WIDE_AT, '@');

/** A line for each term, with every die. */
export function thrownLines({ parts }: Thrown): string[] {
  return parts.map(({ term, dice, value }, at) => {
    if ('number' in term) return signed(term.sign * value);
    const lead = term.sign < 0 ? '−' : at > 0 ? '+' : '';
    const faces = dice.map((die) => dieText(die, term.sides === 'fate')).join(' ');
    return `${lead}\`${term.text}\` → ${faces}${parts.length > 1 && dice.length > 1 ? ` = ${value}` : ''}`;
  });
}

function dieText({ face, hasExploded, isKept, isSuccess }: Die, isFate: boolean): string {
  const shown = `\`${isFate ? FATE_FACES[face + 1] : face}\``;
  const marks = `${hasExploded ? '💥' : ''}${isSuccess === undefined ? '' : verdictMark(isSuccess)}`;
  return `${isKept ? shown : `(~~${shown}~~)`}${marks}`;
}

export interface Rolled {
  thrown: Thrown;
  rollerName: string;
  label?: string;
  isSecret: boolean;
  commitment?: Commitment;
}

export function rollScreen({ thrown, rollerName, label = '', isSecret, commitment }: Rolled): Screen {
  const again = ROLL.again({ isSecret, notation: thrown.notation, label: label.replaceAll('@', WIDE_AT) });
  return screen(
    {
      title: `${EMOJI.die} ${dotted(t('roll-own', { name: plain(rollerName) }), plain(label))}`,
      description: lines(...thrownLines(thrown), `**${t('notation-total', { total: String(thrown.total) })}**`),
      color: 'purple',
      footer: diceNote(commitment ? [commitment] : [], isSecret),
    },
    buttons(
      button(t('notation-again'), again, { style: 'primary', emoji: EMOJI.die }),
      commitment && sceneButton(commitment.sceneId),
    ),
  );
}

export function mistakeScreen(typed: string, { reason, at }: Mistake): Screen {
  const from = Math.max(0, at - POINTER_WIDTH + 10);
  // Only what cannot break out of the block, ping or link, and is one column wide.
  const shown = typed
    .slice(from, from + POINTER_WIDTH)
    .replaceAll('−', '-')
    .replace(/\s/g, ' ')
    .replace(/[^ -~]|[`@:]|<(?=\D*\d{5})/g, '?');
  const why = t(`notation-mistake.${reason}`, { ...LIMITS });
  const isPlaced = reason !== 'length' && reason !== 'no-dice';
  const example = ROLL.again({ isSecret: true, notation: EXAMPLE, label: '' });
  return screen(
    {
      description: lines(
        `${EMOJI.warning} ${why}`,
        isPlaced && `\`\`\`\n${shown}\n${' '.repeat(at - from)}^\n\`\`\``,
        t('notation-examples'),
      ),
      color: 'slate',
    },
    buttons(button(t('notation-try', { example: EXAMPLE }), example, { emoji: EMOJI.die })),
  );
}
