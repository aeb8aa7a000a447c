import { DUEL as CONTROLS, QUEUE } from '../../controls/duels.js';
import { STRENGTHS } from '../../engine/arena/duel.js';
import type { Pace } from '../../engine/arena/pace.js';
import { CONFIRM_MINUTES, type Place } from '../../engine/arena/queue.js';
import { msg } from '../../language/message.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines } from '../text.js';
import { DUEL, loadoutButton, PARTNER_EMOJI, SLOW_EMOJI } from './words.js';

const PACE_EMOJI: Record<Pace, string> = { live: '⚡', slow: SLOW_EMOJI };

export function queuesScreen(queues: { pace: Pace; size: number; isIn: boolean }[]): Screen {
  return screen(
    {
      title: `🔎 ${t('queues.title')}`,
      color: 'purple',
      description: t('queues'),
      fields: queues.map(({ pace, size, isIn }) => ({
        name: `${PACE_EMOJI[pace]} ${t(`queue-name.${pace}`)}`,
        value: lines(t(`queues.${pace}`), t(isIn ? 'queues.size-with-you' : 'queues.size', { count: size })),
      })),
    },
    buttons(
      ...queues.map(({ pace, isIn }) =>
        button(t(`queue-${isIn ? 'see' : 'join'}.${pace}`), QUEUE.join({ pace }), {
          style: 'primary',
          emoji: PACE_EMOJI[pace],
        }),
      ),
    ),
    buttons(stepButton('duel'), stepButton('home')),
  );
}

/** It never says who else is waiting, or who has been found. */
export function placeScreen(place: Place): Screen {
  const { guildId, pace, characterId, check } = place;
  const loadout = loadoutButton({ place: 'character', id: characterId });
  const leave = button(t('queue-button.leave'), QUEUE.leave({ guildId, pace }));
  if (check) {
    const description = t(check.isReady ? 'queue-found.ready' : 'queue-found', { when: fromNow(check.untilMs) });
    const ready = button(t('queue-button.ready'), QUEUE.ready({ guildId }), { style: 'success', emoji: EMOJI.ready });
    return screen(
      { title: `${DUEL} ${t('queue-found.title')}`, color: 'green', description },
      buttons(check.isReady ? stepButton('board') : ready, loadout, leave),
    );
  }
  return screen(
    {
      title: `${PACE_EMOJI[pace]} ${t(`queue-name.${pace}`)}`,
      color: 'purple',
      description: lines(
        t('queue-place', { rating: place.rating, reach: place.reach }),
        pace === 'live' ? t('queue-place.live', { minutes: CONFIRM_MINUTES }) : t('queue-place.slow'),
        `🎭 ${t('queue-place.blind')}`,
        '',
        `${EMOJI.waiting} ${t('queue-place.until', { when: fromNow(place.deadlineMs) })}`,
      ),
    },
    buttons(
      ...STRENGTHS.map((strength) =>
        button(
          t('invitation.spar', { strength: msg(`strength.${strength}`) }),
          CONTROLS.spar({ strength, footing: 'arena', characterId }),
          { emoji: PARTNER_EMOJI[strength] },
        ),
      ),
    ),
    buttons(loadout, leave, stepButton('home')),
  );
}
