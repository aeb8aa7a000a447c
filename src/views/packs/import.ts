import type { NextStep } from '../../engine/next-step.js';
import { type Difficulty, describeCounts, type PackCounts } from '../../engine/packs.js';
import { stepButton } from '../next-steps.js';
import { buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, lines, plain } from '../text.js';
import { listButton, templateButton } from './shelf.js';

const PROBLEMS_ROOM = 3500;
const SHOWN_NOTES = 4;

/** The least share of wins for each word. */
const GRADES: [percent: number, word: string][] = [
  [97, 'easy'],
  [75, 'fair'],
  [50, 'hard'],
  [15, 'very hard'],
  [0, 'deadly'],
];

/** Where each kind turns up. */
const PLAYED_IN: Record<string, NextStep> = {
  dungeons: 'quest',
  events: 'quest',
  characters: 'quest',
  monsters: 'fight',
  challenges: 'challenge',
};

export interface ImportReport {
  name: string;
  isReplacement: boolean;
  counts: PackCounts;
  notes: string[];
  difficulties: Difficulty[];
}

export function importedScreen({ name, isReplacement, counts, notes, difficulties }: ImportReport): Screen {
  const kinds = new Map(counts);
  const unrated = (kinds.get('monsters') ?? 0) + (kinds.get('dungeons') ?? 0) - difficulties.length;
  const steps = new Set(counts.flatMap(([kind]) => PLAYED_IN[kind] ?? []));
  const description = lines(
    `Read **${describeCounts(counts)}**. They are in play now, in this server only.`,
    isReplacement && 'Matches under way keep what they began with.',
    kinds.has('items') && 'Its items are won in reward challenges, and last for the run.',
    difficulties.length > 0 && '### Simulated difficulty',
    ...difficulties.map(difficultyLine),
    unrated > 0 && `${count(unrated, 'more was', 'more were')} not simulated.`,
  );
  const moreNotes = notes.length > SHOWN_NOTES && `…and ${notes.length - SHOWN_NOTES} more.`;
  return screen(
    {
      title: `📚 ${isReplacement ? 'Replaced' : 'Imported'} ${plain(name)}`,
      description,
      color: 'green',
      fields: [
        notes.length > 0 && { name: 'Notes', value: lines(...notes.slice(0, SHOWN_NOTES).map(plain), moreNotes) },
      ],
      footer:
        difficulties.length > 0
          ? 'Simulated: every class in turn, alone, with common gear, no potions and careful play.'
          : undefined,
    },
    buttons(...[...steps].map((step) => stepButton(step, 'primary')), listButton),
  );
}

function difficultyLine({ kind, name, emoji, level, runs, wins, medianMoves }: Difficulty): string {
  const percent = Math.round((100 * wins) / runs);
  const grade = GRADES.find(([least]) => percent >= least)?.[1];
  const result =
    kind === 'monster'
      ? `${percent}% of ${runs} fights won, in about ${count(medianMoves, 'round')}`
      : `${percent}% of ${runs} runs cleared, in about ${count(medianMoves, 'move')}`;
  return `${emoji} **${plain(name)}**, level ${level}: ${grade}. ${result}.`;
}

/** As many problems as fit; when that is not all, the whole list goes along as a file. */
export function problemsScreen(fileName: string, problems: string[]): Screen {
  const shown: string[] = [];
  let room = PROBLEMS_ROOM;
  for (const problem of problems) {
    const line = `- ${plain(problem).replace(/^line \d+/, '**$&**')}`;
    room -= line.length + 1;
    if (room < 0) break;
    shown.push(line);
  }
  const hidden = problems.length - shown.length;
  const description = lines(
    `${plain(fileName)} has ${count(problems.length, 'problem')}. Put ${problems.length === 1 ? 'it' : 'them'} right and send it again.`,
    ...shown,
    hidden > 0 && `…and ${hidden} more, in the attached file.`,
  );
  return {
    ...screen(
      { title: `${EMOJI.warning} Nothing was imported`, description, color: 'red' },
      buttons(templateButton, listButton),
    ),
    files: hidden > 0 ? [{ name: 'problems.txt', data: Buffer.from(`${problems.join('\n')}\n`) }] : undefined,
  };
}
