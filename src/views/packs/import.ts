import { PACK } from '../../controls/packs.js';
import type { NextStep } from '../../engine/next-step.js';
import type { Difficulty, PackCounts } from '../../engine/packs.js';
import type { Message } from '../../language/message.js';
import { packCounts } from '../../language/pack-counts.js';
import { say, t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { type File, listButton, templateButton } from './shelf.js';

const ROOM = { problems: 3400, notes: 950 };

/** The least share of wins for each word. */
const GRADES = [
  [97, 'easy'],
  [75, 'fair'],
  [50, 'hard'],
  [15, 'very-hard'],
] as const;

/** Where each kind turns up. */
const PLAYED_IN: Record<string, NextStep> = {
  dungeons: 'quest',
  events: 'quest',
  characters: 'quest',
  monsters: 'fight',
  challenges: 'challenge',
};

interface Read {
  name: string;
  counts: PackCounts;
  notes?: Message[];
}

export function importedScreen(report: Read & { difficulties: Difficulty[]; replaced?: File }): Screen {
  const { counts, difficulties, replaced } = report;
  const kinds = new Map(counts);
  const unrated = (kinds.get('monsters') ?? 0) + (kinds.get('dungeons') ?? 0) - difficulties.length;
  const steps = new Set(counts.flatMap(([kind]) => PLAYED_IN[kind] ?? []));
  const description = lines(
    t('pack-imported', { counts: packCounts(counts) }),
    replaced && `${t('pack-matches-keep')} ${t('pack-old-attached')}`,
    kinds.has('items') && t('pack-items-last'),
    difficulties.length > 0 && `### ${t('pack-difficulty')}`,
    ...difficulties.map(difficultyLine),
    unrated > 0 && t('pack-difficulty.unrated', { count: unrated }),
  );
  const notes = notesOf(report.notes);
  const card = {
    title: `📚 ${t(replaced ? 'pack-imported.replaced' : 'pack-imported.title', { name: plain(report.name) })}`,
    description,
    fields: notes.fields,
    footer: difficulties.length > 0 ? t('pack-difficulty.method') : undefined,
  };
  const next = buttons(...[...steps].map((step) => stepButton(step, 'primary')), listButton());
  return withFiles(screen({ ...card, color: 'green' }, next), replaced, notes.file);
}

function difficultyLine({ kind, name, emoji, level, runs, wins, medianMoves: moves }: Difficulty): string {
  const percent = Math.round((100 * wins) / runs);
  const grade = t(`pack-grade.${GRADES.find(([least]) => percent >= least)?.[1] ?? 'deadly'}`);
  return `${emoji} ${t(`pack-difficulty.${kind}`, { name: plain(name), level, grade, percent, runs, moves })}`;
}

export function replaceScreen(question: Read & { draftId: number; oldCounts: PackCounts }): Screen {
  const { draftId, counts, oldCounts } = question;
  const name = plain(question.name);
  const { fields, file } = notesOf(question.notes);
  const description = t('pack-replace', { name, old: packCounts(oldCounts), new: packCounts(counts) });
  const answers = buttons(
    button(t('pack-replace.confirm'), PACK.settle({ draftId, way: 'replace' }), { style: 'danger' }),
    button(t('pack-replace.keep-both'), PACK.settle({ draftId, way: 'keep-both' })),
    button(t('pack-replace.cancel'), PACK.settle({ draftId, way: 'cancel' })),
  );
  return withFiles(screen({ title: `📚 ${t('pack-replace.title', { name })}`, description, fields }, answers), file);
}

export function problemsScreen(fileName: string, found: { problems: Message[]; notes: Message[] }): Screen {
  const problems = fitted(found.problems, ROOM.problems, 'problems.txt');
  const notes = notesOf(found.notes);
  const card = {
    title: `${EMOJI.warning} ${t('pack-problems.title')}`,
    description: lines(t('pack-problems', { file: plain(fileName), count: found.problems.length }), problems.text),
    fields: notes.fields,
  };
  return withFiles(
    screen({ ...card, color: 'red' }, buttons(templateButton(), listButton())),
    problems.file,
    notes.file,
  );
}

function notesOf(notes: Message[] = []) {
  const { text, file } = fitted(notes, ROOM.notes, 'notes.txt');
  return { fields: notes.length > 0 ? [{ name: t('pack-notes'), value: text }] : [], file };
}

/** As many as fit; when that is not all, the whole list goes along as a file. */
function fitted(messages: Message[], room: number, name: string): { text: string; file?: File } {
  const said = messages.map(say);
  const shown: string[] = [];
  let used = 0;
  for (const one of said) {
    const line = `- ${plain(one).replace(/^\p{L}+ \d+(?=[,:])/u, '**$&**')}`;
    used += line.length + 1;
    if (used > room) break;
    shown.push(line);
  }
  const count = said.length - shown.length;
  if (count === 0) return { text: lines(...shown) };
  return {
    text: lines(...shown, t('pack-more-in-file', { count })),
    file: { name, data: Buffer.from(`${said.join('\n')}\n`) },
  };
}

function withFiles(shown: Screen, ...given: (File | undefined)[]): Screen {
  const files = given.filter((file) => file !== undefined);
  return files.length > 0 ? { ...shown, files } : shown;
}
