// What is wrong with YAML that does not parse, in words for someone who is not a programmer.
import type { YAMLError } from 'yaml';
import { msg } from '../../language/message.js';
import type { Problem } from '../problems.js';

type Slip = 'tab' | 'indent' | 'colon' | 'field' | 'quote' | 'escape' | 'bracket' | 'other';

export interface Fault extends Pick<YAMLError, 'code' | 'message'> {
  line: number;
}

/** After one of these the parser still knows where it is. After any other, the errors that follow are its echoes. */
const CONTAINED: Slip[] = ['colon', 'escape'];
/** A field, or an item of a list, whose text opens with a quoted phrase and goes on. */
const OPENS_QUOTED = /^( *(?:- +)*[\w -]+: +| *(?:- +)+)(["'].*\S) *$/;
const FIELD = /^( *(?:- +)*)[^\s"'#{[-][^:]*:( |$)/;

/** `text` with each faulty line such as `description: "Halt!" it says.` quoted whole, as its author meant it. */
export function withPhrasesQuoted(text: string, faults: Fault[]): string {
  const faulty = new Set(faults.map(({ line }) => line - 1));
  const mend = (line: string) => {
    const [, start, phrase = ''] = OPENS_QUOTED.exec(line) ?? [];
    const goesOn = /^("[^"]*"|'[^']*')(?! *(#|:( |$)|[,\]}] *$|$))/.test(phrase);
    return goesOn ? start + JSON.stringify(phrase) : line;
  };
  return text
    .split('\n')
    .map((line, index) => (faulty.has(index) ? mend(line) : line))
    .join('\n');
}

export function syntaxProblems(text: string, faults: Fault[]): Omit<Problem, 'file'>[] {
  const lines = text.split('\n');
  // The parser blames a tab on lines some way above it.
  const tabbed = lines.flatMap((content, index) => (/^ *\t[ \t]*[^\s#]/.test(content) ? index + 1 : []));
  const slips = new Map<number, Slip>(tabbed.map((line) => [line, 'tab']));
  for (const fault of tabbed.length > 0 ? [] : faults.toSorted((a, b) => a.line - b.line)) {
    if (slips.has(fault.line)) continue;
    const [line, slip] = slipOf(fault, lines);
    slips.set(line, slip);
    if (!CONTAINED.includes(slip)) break;
  }
  return [...slips].map(([line, slip]) => ({ line, message: msg(`pack-syntax.${slip}`) }));
}

function slipOf({ code, message, line }: Fault, lines: string[]): [line: number, Slip] {
  const content = lines[line - 1] ?? '';
  if (code === 'BAD_DQ_ESCAPE') return [line, 'escape'];
  if (/^BAD_(SCALAR_START|ALIAS)|^TAG/.test(code) || /scalar header/.test(message)) return [line, 'other'];
  if (/closing .*quote/.test(message)) {
    const opening = lines.slice(0, line).findLastIndex((one) => /[:-] +("[^"]*|'[^']*)$/.test(one));
    return [opening < 0 ? line : opening + 1, 'quote'];
  }
  if (/flow|comma|,/i.test(message)) return [line, 'bracket'];
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /: .*:( |$)/.test(content)) return [line, 'colon'];
  // A dash that is out of line may only be noticed at the field below it.
  const strayDash = [line, line - 1].find((at) => isStrayDash(lines, at));
  if (strayDash) return [strayDash, 'indent'];
  if (code === 'BLOCK_AS_IMPLICIT_KEY') {
    // A field that is indented too far is taken for more of the text above it.
    const next = lines.findIndex((one, index) => index >= line && FIELD.test(one));
    return [next < 0 ? line : next + 1, 'indent'];
  }
  if (code === 'BAD_INDENT' || code === 'BLOCK_IN_FLOW' || /^ *- /.test(content)) return [line, 'indent'];
  if (code === 'MULTILINE_IMPLICIT_KEY' || code === 'MISSING_CHAR')
    return [line, FIELD.test(content) ? 'indent' : 'field'];
  return [line, 'other'];
}

/** Whether the line has a dash that neither starts a list nor stands under an earlier one. */
function isStrayDash(lines: string[], line: number): boolean {
  const dash = /^ *- /.exec(lines[line - 1] ?? '')?.[0];
  const above = lines.slice(0, line - 1).filter((one) => !/^ *(#|$)/.test(one));
  return !!dash && !above.at(-1)?.trimEnd().endsWith(':') && !above.some((one) => one.startsWith(dash));
}
