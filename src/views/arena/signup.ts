import { LEADERBOARD } from '../../controls/records.js';
import { TOURNAMENT } from '../../controls/tournaments.js';
import { DEFAULT_PLAN, REAL_CUP, type ShownTournament } from '../../engine/arena/tournament.js';
import { series } from '../../language/message.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { type Button, button, buttons, type Row, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { entrantNames } from './bracket.js';
import { loadoutButton } from './words.js';

export const CUP_NEEDS = { entrants: REAL_CUP.entrants, duels: REAL_CUP.foughtDuels };

/** For a server with no tournament under way. `last` is its latest, if it has had one. */
export function noTournamentScreen(last: ShownTournament | null): Screen {
  const usual = t('tournament-none.usual', { minutes: DEFAULT_PLAN.signupMinutes, size: DEFAULT_PLAN.size });
  return screen(
    {
      title: `${EMOJI.trophy} ${t('tournament-none.title')}`,
      color: 'purple',
      description: [t('tournament-none'), t('tournament-rules', CUP_NEEDS), usual].join('\n\n'),
    },
    buttons(
      openButton(t('tournament-button.open')),
      last?.status === 'finished' && button(t('tournament-button.last'), TOURNAMENT.show(last), { emoji: '📜' }),
      stepButton('home'),
    ),
  );
}

export function signupScreen(tournament: ShownTournament): Screen {
  const { id, entrants, size, originMs, signupMinutes, waitMinutes } = tournament;
  const names = entrantNames(tournament).map((name, index) =>
    entrants[index]?.isHost ? t('tournament-signup.host', { name: plain(name) }) : plain(name),
  );
  const when = fromNow(originMs + signupMinutes * 60_000);
  return screen(
    {
      title: `${EMOJI.trophy} ${t('tournament-signup.title', { joined: entrants.length, size })}`,
      color: 'purple',
      description: lines(
        t('tournament-rules', CUP_NEEDS),
        `\n${EMOJI.waiting} ${t('tournament-signup', { when, minutes: waitMinutes })}\n`,
        names.length > 0 ? t('tournament-signup.entered', { names: series(names) }) : t('tournament-signup.nobody'),
      ),
    },
    buttons(
      button(t('tournament-button.join'), TOURNAMENT.join({ id }), { style: 'success', emoji: '🙋' }),
      button(t('tournament-button.leave'), TOURNAMENT.leave({ id }), { emoji: '🏳️' }),
      loadoutButton({ place: 'tournament', id }),
    ),
    buttons(
      button(t('tournament-button.start'), TOURNAMENT.start({ id }), { style: 'primary', emoji: '▶️' }),
      refreshButton(id),
      button(t('tournament-button.cancel'), TOURNAMENT.cancel({ id })),
    ),
  );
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

export function cancelledScreen({ entrants }: ShownTournament): Screen {
  const description = t(entrants.length < 2 ? 'tournament-cancelled.too-few' : 'tournament-cancelled');
  const title = `${EMOJI.trophy} ${t('tournament-cancelled.title')}`;
  return screen({ title, description, color: 'slate' }, afterwards());
}

/** The ways on from a tournament that has ended. */
export function afterwards(): Row[] {
  const winners = button(t('tournament-button.champions'), LEADERBOARD.open({ kind: 'tournaments' }), { emoji: '📊' });
  return buttons(openButton(t('tournament-button.new')), winners, stepButton('home'));
}

export function refreshButton(id: number): Button {
  return button(t('tournament-button.refresh'), TOURNAMENT.refresh({ id }), { emoji: '🔄' });
}

function openButton(label: string): Button {
  return button(label, TOURNAMENT.new(), { style: 'primary', emoji: EMOJI.trophy });
}
