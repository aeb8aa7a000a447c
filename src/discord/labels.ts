import { Refusal } from '../game/refusal.js';
import { cut } from '../views/text.js';
import type { Command, CommandRequest, Suggestion } from './request.js';

const MAX_LABEL = 100;
/** What suggestions have for values. It is never looked up as a label, which spares the usual case a query. */
const ID = /^[a-z\d#:_-]*$/;
const NOTE = ' · ';

/** Suggestions as Discord shows them: cut to length, and no two alike. */
export function labelled(suggestions: Suggestion[]): Suggestion[] {
  const seen = new Map<string, number>();
  return suggestions.map(({ name, value }) => {
    const label = cut(name.trim(), MAX_LABEL);
    const place = (seen.get(label) ?? 0) + 1;
    seen.set(label, place);
    const mark = ` (${place})`;
    return { name: place === 1 ? label : cut(label, MAX_LABEL - mark.length) + mark, value };
  });
}

/** Discord sometimes submits a suggestion's label in place of its value. This gives a command the values. */
export async function withValues(command: Command, given: CommandRequest): Promise<CommandRequest> {
  let request = given;
  for (const name of completedOptions(command, given.options.subcommand)) {
    const { options } = request;
    const typed = options.text(name);
    if (typed === null || ID.test(typed) || name === options.focused) continue;
    const value = await valueLabelled(typed.trim(), async (start) =>
      labelled((await command.autocomplete?.[name]?.(request, start).catch(noneIfRefused)) ?? []),
    );
    if (value === undefined) continue;
    request = { ...request, options: { ...options, text: (asked) => (asked === name ? value : options.text(asked)) } };
  }
  return request;
}

async function valueLabelled(label: string, suggest: (start: string) => Promise<Suggestion[]>) {
  const [start = ''] = label.split(/ · | \(/);
  const offered = await suggest(start);
  const isExact = ({ name }: Suggestion) => name === label;
  // A note such as a monster's health may have changed since it was suggested.
  const alike = offered.filter(({ name }) => label.includes(NOTE) && name.split(NOTE)[0] === label.split(NOTE)[0]);
  const found = offered.find(isExact) ?? (await suggest('')).find(isExact) ?? (alike.length === 1 ? alike[0] : null);
  return found?.value;
}

interface Defined {
  name: string;
  autocomplete?: boolean;
  options?: Defined[];
}

function completedOptions({ data }: Command, subcommand: string | null): string[] {
  let options: Defined[] = data.options ?? [];
  for (const step of subcommand?.split(' ') ?? []) options = options.find(({ name }) => name === step)?.options ?? [];
  return options.flatMap(({ name, autocomplete }) => (autocomplete ? name : []));
}

function noneIfRefused(error: unknown): Suggestion[] {
  if (error instanceof Refusal) return [];
  throw error;
}
