import type { Seat } from '../protocol.js';
import { Blocked } from '../stand-in/blocked.js';
import {
  type Choice,
  type CommandOption,
  OptionType,
  parseCommandLine,
  runnables,
  type TypedOption,
} from '../stand-in/command-line.js';

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line once this is accepted. */
  line: string;
  /** The value to send for an option whose text is a choice's name. */
  chosen?: { option: string; choice: Choice };
  wantsFile?: boolean;
}

export interface Advice {
  title: string;
  detail?: string;
  suggestions: Suggestion[];
  /** The line cannot be sent as it is, so Enter takes the first suggestion. */
  isUnfinished?: boolean;
  /** An option whose suggestions the bot has to be asked for. */
  toComplete?: TypedOption;
}

const contains = (text: string, part: string) => text.toLowerCase().includes(part.toLowerCase());

export function tryParse(line: string, { commands }: Seat): ReturnType<typeof parseCommandLine> | undefined {
  try {
    return parseCommandLine(line, commands);
  } catch (error) {
    if (error instanceof Blocked) return undefined;
    throw error;
  }
}

export function valueSuggestions(line: string, { option, at }: TypedOption, choices: readonly Choice[]): Suggestion[] {
  return choices.map((choice) => ({
    label: choice.name,
    line: `${line.slice(0, at)}${choice.name} `,
    chosen: { option: option.name, choice },
  }));
}

function commandAdvice(line: string, seat: Seat): Advice {
  const typed = line.slice(1).toLowerCase();
  const all = runnables(seat.commands).map((it) => ({ ...it, name: it.path.join(' ') }));
  const rank = (name: string) => (name === typed ? 0 : name.startsWith(typed) ? 1 : 2);
  const matching = all.filter(({ name }) => name.includes(typed)).sort((a, b) => rank(a.name) - rank(b.name));
  const suggestions = matching.map(({ name, description, options: [first] }) => ({
    label: `/${name}`,
    detail: description,
    line: first?.required ? `/${name} ${first.name}:` : `/${name} `,
    wantsFile: Boolean(first?.required) && first?.type === OptionType.attachment,
  }));
  const [best] = matching;
  return { title: 'Commands', suggestions, isUnfinished: best?.name !== typed || Boolean(best.options[0]?.required) };
}

function fixedChoices({ type, choices }: CommandOption, { people }: Seat): Choice[] {
  if (type === OptionType.user) return people.map(({ id, name }) => ({ name: `@${name}`, value: id }));
  if (type === OptionType.boolean) return ['True', 'False'].map((name) => ({ name, value: name }));
  return choices ?? [];
}

function valueAdvice(line: string, typed: TypedOption, seat: Seat): Advice {
  const { option, text, at } = typed;
  const about = { title: option.name, detail: option.description };
  if (option.autocomplete) return { ...about, suggestions: [], toComplete: typed };
  if (option.type === OptionType.attachment) {
    return {
      ...about,
      suggestions: [{ label: 'Choose a file…', line: line.slice(0, at), wantsFile: true }],
      isUnfinished: true,
    };
  }
  const choices = fixedChoices(option, seat).filter(
    ({ name, value }) => contains(name, text) || String(value) === text,
  );
  const isExact = choices.some(({ name, value }) =>
    [name, name.replace(/^@/, ''), String(value)].some((it) => it.toLowerCase() === text.toLowerCase()),
  );
  return { ...about, suggestions: valueSuggestions(line, typed, choices), isUnfinished: !isExact };
}

/** What to offer for a half-typed line: commands, then option names, then an option's values. */
export function advise(line: string, seat: Seat): Advice | undefined {
  if (!line.startsWith('/')) return undefined;
  const parsed = tryParse(line, seat);
  const name = parsed && `/${parsed.path.join(' ')}`;
  if (!parsed || line.toLowerCase() === name) return commandAdvice(line, seat);

  const named = parsed.typed.filter(({ at }) => line[at - 1] === ':');
  const word = line.slice(line.lastIndexOf(' ') + 1);
  const last = named.at(-1);
  const unused = parsed.options.filter((option) => !named.some((it) => it.option === option));
  const matching = unused.filter((option) => option.name.startsWith(word));
  if (last && (!last.text || (word && matching.length === 0))) return valueAdvice(line, last, seat);

  const suggestions = matching.map((option) => ({
    label: option.name,
    detail: option.required ? `${option.description} (required)` : option.description,
    line: `${line.slice(0, line.length - word.length)}${option.name}:`,
    wantsFile: option.type === OptionType.attachment,
  }));
  const isUnfinished =
    !word && parsed.options.some((it) => it.required && !parsed.typed.some(({ option }) => option === it));
  return { title: name ?? '', detail: parsed.description, suggestions, isUnfinished };
}
