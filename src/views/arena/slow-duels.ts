import { SLOW } from '../../controls/duels.js';
import { otherSide } from '../../engine/arena/duel.js';
import { MAX_SLOW_DUELS, takesSlowPlace } from '../../engine/arena/pace.js';
import { awaitedSides } from '../../engine/arena/series.js';
import type { Side } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { t } from '../../language/say.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { type Button, button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines } from '../text.js';
import { duelScreen } from './duel.js';
import { duelTitle, progressOf } from './duel-title.js';
import { duellistName } from './duellist.js';
import { SLOW_EMOJI } from './words.js';

/** Only tournaments in many servers at once can give a player more. The most urgent are the ones shown. */
const MAX_LISTED = 15;

export interface OwnDuel {
  match: ShownMatch<'duel'>;
  side: Side;
}

export function isWaitingOn({ match, side }: OwnDuel): boolean {
  return awaitedSides(match.state).includes(side);
}

export function slowDuelsScreen(all: OwnDuel[]): Screen {
  const listed = all.toSorted((a, b) => Number(isWaitingOn(b)) - Number(isWaitingOn(a))).slice(0, MAX_LISTED);
  return screen(
    {
      title: `${SLOW_EMOJI} ${t('slow-list.title')}`,
      color: 'purple',
      description: listed.length > 0 ? lines(...listed.map(slowDuelLine)) : t('slow-list.none'),
      footer: t('slow-list.limit', {
        count: all.filter(({ match }) => takesSlowPlace(match.state)).length,
        most: MAX_SLOW_DUELS,
      }),
    },
    buttons(...listed.map(enterButton)),
    listed.length > 0
      ? buttons(stepButton('duel'), stepButton('queue'), stepButton('home'))
      : nextSteps('duel', 'queue', 'home'),
  );
}

export function slowDuelLine(own: OwnDuel): string {
  const { id, state, deadlineMs } = own.match;
  const rival = duellistName(state.fight, otherSide(own.side));
  const when = fromNow(deadlineMs ?? 0);
  return lines(
    dotted(t('slow-list.against', { match: String(id), rival }), duelTitle(state.terms), progressOf(state)),
    isWaitingOn(own)
      ? `${EMOJI.waiting} ${t('slow-list.yours', { when })}`
      : `${EMOJI.ready} ${t('slow-list.theirs', { when })}`,
  );
}

export function enterButton(own: OwnDuel): Button {
  const matchId = own.match.id;
  const style = isWaitingOn(own) ? 'primary' : 'secondary';
  return button(t('slow-enter', { match: String(matchId) }), SLOW.enter({ matchId }), { style });
}

/** A slow duel's board as one of its players has it in private, with the ways to their other duels and to the channel. */
export function ownBoard(
  match: ShownMatch<'duel'>,
  seat: number | undefined,
  isInServer: boolean,
  note?: string,
): Screen {
  const board = duelScreen(match, false, seat);
  const post = isInServer && button(t('slow-post'), SLOW.post({ matchId: match.id }), { emoji: '📣' });
  return {
    ...board,
    // A phone shows the foot of a message, so that is where the note goes.
    embeds: [...board.embeds, ...(note ? screen({ description: note, color: 'slate' }).embeds : [])],
    components: [...board.components, ...buttons(stepButton('slow-duels'), post)],
  };
}
