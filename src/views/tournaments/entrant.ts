import { TOURNAMENT } from '../../controls/tournaments.js';
import type { Stage } from '../../engine/arena/stage.js';
import { t } from '../../language/say.js';
import { loadoutButton } from '../arena/words.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines } from '../text.js';
import { playButton } from './words.js';

interface Readiness {
  tournamentId: number;
  stage: Stage;
  freshUntilMs: number;
  dueMs: number;
  mayGoSlow: boolean;
}

export function readyScreen({ tournamentId: id, stage, freshUntilMs, dueMs, mayGoSlow }: Readiness): Screen {
  const description = lines(
    t('tournament-ready', { when: fromNow(freshUntilMs) }),
    t(`tournament-ready.${mayGoSlow ? 'slow' : 'walkover'}`, { when: fromNow(dueMs) }),
  );
  return screen(
    { title: `${EMOJI.trophy} ${t(`stage.${stage}`)}`, description, color: 'purple' },
    buttons(playButton(id), loadoutButton({ place: 'tournament', id })),
  );
}

/** `isLate` when the player pressed Leave on a sign-up that had closed. */
export function withdrawScreen(id: number, isLate = false): Screen {
  const description = lines(isLate && t('tournament-withdraw.drawn'), t('tournament-withdraw'));
  return screen(
    { title: t('tournament-withdraw.title'), description, color: 'slate' },
    buttons(
      button(t('tournament-withdraw.confirm'), TOURNAMENT.leave({ id }), { style: 'danger', emoji: '🏳️' }),
      stepButton('tournament', 'primary'),
    ),
  );
}
