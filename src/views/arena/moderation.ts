import { MODERATE } from '../../controls/moderation.js';
import type { RatedDuel } from '../../engine/records/standings.js';
import { toldApart } from '../../language/names.js';
import { t } from '../../language/say.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { button, buttons, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines, plain, signed } from '../text.js';

export function removedScreen(player: { id: string; name: string }): Screen {
  const description = t('ladder-removed', { player: plain(player.name) });
  return screen(
    { title: t('ladder-removed.title'), description, color: 'slate' },
    buttons(button(t('ladder-removed.undo'), MODERATE.restore({ playerId: player.id })), stepButton('leaderboard')),
  );
}

export function reviewScreen(duels: RatedDuel[]): Screen {
  const choices = duels.map((duel) => ({
    label: dotted(...changesOf(duel, 1, String)),
    value: String(duel.matchId),
    description: t('ladder-review.match', { match: String(duel.matchId) }),
  }));
  return screen(
    { title: t('ladder-review.title'), description: t('ladder-review'), color: 'slate' },
    menu(MODERATE.review(), t('ladder-review.menu'), choices),
    nextSteps('leaderboard'),
  );
}

export function confirmAnnulScreen(duel: RatedDuel): Screen {
  const question = t('ladder-annul', { match: String(duel.matchId), when: fromNow(duel.atMs) });
  return screen(
    {
      title: `${EMOJI.warning} ${t('ladder-annul.title')}`,
      description: lines(question, '', ...changesOf(duel, 1, plain)),
      color: 'red',
    },
    buttons(button(t('ladder-annul.confirm'), MODERATE.void(duel), { style: 'danger' }), stepButton('leaderboard')),
  );
}

export function annulledScreen(duel: RatedDuel): Screen {
  const description = lines(t('ladder-annulled', { match: String(duel.matchId) }), ...changesOf(duel, -1, plain));
  return screen({ title: t('ladder-annulled.title'), description, color: 'slate' }, nextSteps('leaderboard'));
}

function changesOf({ sides }: RatedDuel, sign: 1 | -1, shown: (name: string) => string): string[] {
  return toldApart(sides.map(({ name }) => ({ name: name ?? t('retired-hero') }))).map((name, side) =>
    t('ladder-review.side', { name: shown(name), change: signed(sign * (sides[side]?.ratingChange ?? 0) || 0) }),
  );
}
