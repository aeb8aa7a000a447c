import type { APIEmbedField } from 'discord.js';
import { QUEST } from '../../controls/quests.js';
import {
  DAILY_ID,
  DAILY_LEVEL,
  type DailyBoard,
  type DailyEntry,
  FORGIVEN_DAYS,
  SCORE,
} from '../../engine/quest/daily.js';
import { endingOf } from '../../engine/quest/endings.js';
import { LOANED_POTIONS } from '../../engine/quest/loan.js';
import { here, memberAt, type Quest } from '../../engine/quest/state.js';
import { figure, nameOf, t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI, placeMark } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { ENDING_EMOJI } from './words.js';

type Daily = NonNullable<Quest['daily']>;

export function dailyScreen(board: DailyBoard): Screen {
  const { dungeon, loaned, endsAtMs, finished, top, own, yesterday, streak } = board;
  const ownEntry = own !== null && own !== 'unfinished' && own.rank > top.length ? [own] : [];
  const terms = { level: DAILY_LEVEL, class: plain(nameOf(loaned)), potions: LOANED_POTIONS, when: fromNow(endsAtMs) };
  const { room, victory, healthPercent: health, purse, round } = SCORE;
  const start = t(own ? 'daily-button.practise' : 'daily-button.start');
  return screen(
    {
      title: `📅 ${t('daily-title', { dungeon: plain(nameOf(dungeon)) })}`,
      color: 'blue',
      description: lines(
        `${t('daily-terms', terms)}\n`,
        t(`daily-try.${own === null ? 'open' : own === 'unfinished' ? own : 'taken'}`),
        streak > 0 && `${streakLine(streak)} ${t('daily-streak.rule', { days: FORGIVEN_DAYS })}`,
      ),
      fields: [
        {
          name: t('daily-today', { runs: finished }),
          value: lines(...[...top, ...ownEntry].map(entryLine)) || t('daily-nobody'),
        },
        yesterday.length > 0 && {
          name: t('daily-yesterday'),
          value: lines(...yesterday.map(entryLine), `-# ${t('daily-podium-prize')}`),
        },
      ],
      footer: t('daily-scoring', { room, victory, health, purse, round: -round }),
    },
    buttons(
      own === 'unfinished'
        ? stepButton('board', 'primary')
        : button(start, QUEST.start({ dungeonId: DAILY_ID }), { style: 'primary', emoji: '▶️' }),
      own !== null && own !== 'unfinished' && button(t('daily-button.share'), QUEST.share(), { emoji: '📣' }),
      stepButton('quest'),
      stepButton('home'),
    ),
  );
}

/** For the first board of a run. */
export function dailyIntroduction({ isScored, prize }: Daily): string {
  return lines(
    `📅 ${t(isScored ? 'daily-run.scored' : 'daily-run.practice')}`,
    prize ? `${EMOJI.trophy} ${t('daily-prize', { gold: prize })}` : null,
  );
}

export function scoreField({ score, rank, streak }: Daily): APIEmbedField | null {
  if (score === undefined) return null;
  return {
    name: `📅 ${t('daily-points', { points: score })}`,
    value: lines(rank ? t('daily-rank', { rank }) : t('daily-rank.practice'), streak ? streakLine(streak) : null),
  };
}

/** How far a scored run got, with nothing about what its rooms hold. */
export function sharedScoreScreen(quest: Quest, { day, score = 0, streak }: Daily): Screen {
  const length = Math.max(...quest.rooms.map(({ depth }) => depth));
  const passed = here(quest).depth - (quest.visit.isSettled ? 0 : 1);
  const name = plain(memberAt(quest, 0).kit.name);
  return screen(
    {
      color: 'blue',
      description: lines(
        `📅 ${t('daily-shared', { name, points: score, day })}`,
        `${'🟩'.repeat(passed)}${'⬜'.repeat(length - passed)} ${ENDING_EMOJI[endingOf(quest)]}`,
        streak ? streakLine(streak) : null,
      ),
    },
    buttons(button(t('daily-button.try'), QUEST.daily(), { style: 'primary', emoji: '📅' })),
  );
}

function streakLine(days: number): string {
  return `🔥 ${t('daily-streak', { days })}`;
}

function entryLine({ rank, name, score, ending }: DailyEntry): string {
  const shown = name === null ? t('daily-retired') : plain(name);
  return `${placeMark(rank)} ${shown} **${figure(score)}** ${ENDING_EMOJI[ending]}`;
}
