import { TOURNAMENT } from '../../controls/tournaments.js';
import { MINUTE_MS } from '../../engine/days.js';
import {
  FIELD_SIZES,
  type ListedTournament,
  planFrom,
  type ShownTournament,
  type ShownWeekly,
} from '../../engine/tournaments/tournament.js';
import { series } from '../../language/message.js';
import { t } from '../../language/say.js';
import { loadoutButton } from '../arena/words.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { entrantNames } from './lines.js';
import { afterwards, CUP_NEEDS, dayAndTime, joinButton, openButton, planLine, refreshButton } from './words.js';

/** The latest to join, so that each sees that they are in. */
const NAMES_SHOWN = 32;

/** For a server with no tournament under way. `last` is its latest, if it has had one. */
export function noTournamentScreen(
  last: ShownTournament | null,
  weekly: ShownWeekly | null,
  isManager: boolean,
): Screen {
  const { signupMinutes: minutes, size } = planFrom();
  const parts = [t('tournament-none'), t('tournament-rules', CUP_NEEDS), t('tournament-none.usual', { minutes, size })];
  return screen(
    {
      title: `${EMOJI.trophy} ${t('tournament-none.title')}`,
      color: 'purple',
      description: parts.join('\n\n'),
      fields: [weekly && weeklyField(weekly)],
    },
    buttons(
      openButton(t('tournament-button.open')),
      last?.status === 'finished' && button(t('tournament-button.last'), TOURNAMENT.show(last), { emoji: '📜' }),
      weekly && isManager && stopButton(),
      stepButton('home'),
    ),
  );
}

/** Asks which of several is meant. Each button does `action` to one. */
export function choiceScreen(
  listed: ListedTournament[],
  action: 'show' | 'play' | 'cancel',
  weekly: ShownWeekly | null = null,
): Screen {
  const label = ({ lane }: ListedTournament, index: number) => `${index + 1}. ${t(`tournament-lane.${lane}`)}`;
  const fields = listed.map((one, index) => ({
    name: label(one, index),
    value: lines(
      planLine(one),
      one.closesAtMs === null
        ? t('tournament-choice.playing')
        : t('tournament-choice.signup', { when: fromNow(one.closesAtMs) }),
      one.isEntered && `${EMOJI.ready} ${t('tournament-choice.entered')}`,
    ),
  }));
  const mayOpen = action === 'show' && listed.every(({ lane }) => lane !== 'quick');
  return screen(
    {
      title: `${EMOJI.trophy} ${t('tournament-none.title')}`,
      color: 'purple',
      description: t(`tournament-choice.${action}`),
      fields: [...fields, weekly && weeklyField(weekly)],
    },
    buttons(...listed.map((one, index) => button(label(one, index), TOURNAMENT[action](one), { style: 'primary' }))),
    buttons(mayOpen && openButton(t('tournament-button.new')), stepButton('home')),
  );
}

/** For the manager who has just set it. */
export function weeklyScreen(weekly: ShownWeekly, timeZone: string): Screen {
  const description = t('tournament-weekly.set', { zone: plain(timeZone) });
  return screen(
    { description, color: 'green', fields: [weeklyField(weekly)] },
    buttons(stepButton('tournament', 'primary'), stopButton()),
  );
}

function weeklyField(weekly: ShownWeekly) {
  const { startsAtMs, opensAtMs, channelId, isMuted } = weekly;
  const value = lines(
    planLine(weekly),
    t('tournament-weekly', { start: dayAndTime(startsAtMs), opens: dayAndTime(opensAtMs), channel: `<#${channelId}>` }),
    isMuted && `${EMOJI.warning} ${t('tournament-weekly.muted')}`,
  );
  return { name: t('tournament-weekly.title'), value };
}

const stopButton = () => button(t('tournament-button.stop'), TOURNAMENT.unrepeat());

export function signupScreen(tournament: ShownTournament): Screen {
  const { id, entrants, size, format, pace, waitMinutes, checkIn } = tournament;
  const names = entrantNames(tournament).map((name, index) => {
    const shown = entrants[index]?.isHost ? t('tournament-signup.host', { name: plain(name) }) : plain(name);
    return checkIn === 'open' && entrants[index]?.isCheckedIn ? `${shown} ${EMOJI.ready}` : shown;
  });
  const listed = { names: series(names.slice(-NAMES_SHOWN)), more: Math.max(0, names.length - NAMES_SHOWN) };
  return screen(
    {
      title: `${EMOJI.trophy} ${t('tournament-signup.title', { joined: entrants.length, size })}`,
      color: 'purple',
      description: lines(
        `**${planLine(tournament)}**`,
        `${t(`tournament-format.${format}`)} ${t('tournament-rules', CUP_NEEDS)}`,
        `\n${EMOJI.waiting} ${startLine(tournament)}`,
        `${pace === 'slow' ? t('tournament-signup.slow') : t('tournament-signup.live', { minutes: waitMinutes })}\n`,
        names.length > 0 ? t('tournament-signup.entered', listed) : t('tournament-signup.nobody'),
      ),
    },
    buttons(
      joinButton(id, 'success'),
      button(t('tournament-button.leave'), TOURNAMENT.leave({ id }), { emoji: '🏳️' }),
      loadoutButton({ place: 'tournament', id }),
    ),
    buttons(
      !checkIn && button(t('tournament-button.start'), TOURNAMENT.start({ id }), { style: 'primary', emoji: '▶️' }),
      checkIn === 'open' &&
        button(t('tournament-button.here'), TOURNAMENT.here({ id }), { style: 'primary', emoji: EMOJI.ready }),
      refreshButton(id),
      button(t('tournament-button.cancel'), TOURNAMENT.cancel({ id })),
    ),
  );
}

function startLine({ checkIn, closesAtMs, signupMinutes }: ShownTournament): string {
  if (!checkIn) return t('tournament-signup', { when: fromNow(closesAtMs) });
  const opens = fromNow(closesAtMs - signupMinutes * MINUTE_MS);
  return t(`tournament-check-in.${checkIn}`, { start: dayAndTime(closesAtMs), opens });
}

export function scrapScreen({ id, entrants }: ShownTournament): Screen {
  const description = t('tournament-scrap', { players: entrants.length });
  return screen(
    { title: t('tournament-scrap.title'), description, color: 'slate' },
    buttons(
      button(t('tournament-scrap.confirm'), TOURNAMENT.scrap({ id }), { style: 'danger' }),
      stepButton('tournament', 'primary'),
    ),
  );
}

export function cancelledScreen({ entrants, format, bracket }: ShownTournament): Screen {
  const [least] = FIELD_SIZES[format];
  const description =
    !bracket && entrants.length < least ? t('tournament-cancelled.too-few', { least }) : t('tournament-cancelled');
  const title = `${EMOJI.trophy} ${t('tournament-cancelled.title')}`;
  return screen({ title, description, color: 'slate' }, afterwards());
}
