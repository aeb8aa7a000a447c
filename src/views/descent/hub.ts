import { DESCENT } from '../../controls/descent.js';
import type { Catalog } from '../../engine/catalog.js';
import { MAX_SIDE_SIZE } from '../../engine/combat/state.js';
import { endOfWeekMs } from '../../engine/days.js';
import type { Progress, WeeklyBoard, WeeklyEntry } from '../../engine/descent/standings.js';
import { MAX_ASCENSION, MILESTONE, type Terms, twistsOf, WEEKLY_LEVEL } from '../../engine/descent/terms.js';
import { listed, nameOf, t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { type Button, button, buttons, menu, type Screen, screen } from '../screen.js';
import { EMOJI, placeMark } from '../style.js';
import { dotted, fromNow, lines, plain } from '../text.js';
import { flavourOf, ruleLine } from './relics.js';
import { DESCENT_EMOJI, runName } from './words.js';

/** `wanted` is a level of ascension; the highest that is open when left out. */
export function hubScreen(catalog: Catalog, progress: Progress, wanted: number | null, hasWeekly: boolean): Screen {
  const { deepest, unlocked, waiting } = progress;
  const terms = { ascension: Math.max(0, Math.min(unlocked, wanted ?? unlocked)), week: null };
  const levels = Array.from({ length: unlocked > 0 ? unlocked + 1 : 0 }, (_, ascension) => ({
    label: runName({ ascension, week: null }),
    value: String(ascension),
    description: listed(catalog.twists.filter((twist) => twist.ascension === ascension).map(nameOf)),
  }));
  const runs = waiting.map((run) => ({
    label: dotted(t('landing-title', { floor: run.depth }), runName(run)),
    value: String(run.runId),
    description: listed(run.heroes.map(({ name }) => name)),
  }));
  const [latest] = waiting;
  const isNextAhead = terms.ascension === unlocked && unlocked < MAX_ASCENSION;
  return screen(
    {
      title: `${DESCENT_EMOJI} ${runName(terms)}`,
      color: 'purple',
      description: lines(
        `*${t('descent-motto')}*\n\n${t('descent-about')}\n`,
        ...twistsOf(catalog, terms).map((twist) => ruleLine(twist, catalog.statuses)),
        deepest > 0 && `${EMOJI.trophy} ${t('descent-deepest', { floor: deepest })}`,
        isNextAhead && `${EMOJI.locked} ${t('descent-next-ascension', { floor: MILESTONE, next: unlocked + 1 })}`,
        latest && `${EMOJI.waiting} ${t('descent-waiting', { runs: waiting.length })}`,
      ),
    },
    buttons(
      latest &&
        button(t('descent-button.resume'), DESCENT.resume({ runId: latest.runId }), { style: 'success', emoji: '↩️' }),
      ...startButtons(terms),
    ),
    runs.length > 1 && menu(DESCENT.resume(), t('descent-button.runs'), runs),
    menu(DESCENT.open(), t('descent-button.ascension'), levels),
    buttons(
      hasWeekly && button(t('descent-button.weekly'), DESCENT.weekly(), { emoji: '📅' }),
      button(t('descent-button.codex'), DESCENT.codex(), { emoji: '🏺' }),
      stepButton('home'),
    ),
  );
}

export function weeklyScreen({ statuses }: Catalog, board: WeeklyBoard): Screen {
  const { week, isOver, twists, lone, parties } = board;
  const classes = board.classes.slice(0, MAX_SIDE_SIZE).map((one) => plain(nameOf(one)));
  const terms = { level: WEEKLY_LEVEL, class: classes[0] ?? '', classes, when: fromNow(endOfWeekMs(week)) };
  const listOf = (entries: WeeklyEntry[]) => lines(...entries.map(entryLine)) || t('weekly-nobody');
  return screen(
    {
      title: `📅 ${t(isOver ? 'weekly-last' : 'descent-name.weekly')}`,
      color: 'blue',
      description: lines(
        !isOver && `${t('weekly-terms', terms)}\n`,
        ...twists.map((twist) => `${ruleLine(twist, statuses)}\n-# ${flavourOf(twist)}`),
      ),
      fields: [
        { name: t('weekly-board.lone'), value: listOf(lone) },
        { name: t('weekly-board.parties'), value: listOf(parties) },
      ],
      footer: t('weekly-scoring'),
    },
    !isOver && buttons(...startButtons({ ascension: 0, week })),
    buttons(
      button(t(isOver ? 'descent-button.weekly' : 'weekly-last'), DESCENT.weekly({ isLastWeek: !isOver }), {
        emoji: '📅',
      }),
      stepButton('descent'),
    ),
  );
}

function startButtons(terms: Terms): Button[] {
  return [
    button(t('quest-button.start'), DESCENT.start(terms), { style: 'primary', emoji: '▶️' }),
    button(t('quest-button.gather'), DESCENT.gather(terms), { emoji: '👥' }),
  ];
}

function entryLine({ rank, names, depth, rounds, isOwn }: WeeklyEntry): string {
  const who = listed(names.map((name) => (name === null ? t('daily-retired') : plain(name))));
  const score = t('weekly-score', { floors: depth, rounds });
  return `${placeMark(rank)} ${dotted(isOwn ? `**${who}**` : who, score)}`;
}
