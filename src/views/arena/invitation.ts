import { type Invitation, STRENGTHS } from '../../engine/arena/duel.js';
import type { Catalog } from '../../engine/catalog.js';
import { heroKit } from '../../engine/character/hero.js';
import { ratedBuild } from '../../engine/policies/builds.js';
import { figure } from '../../language/say.js';
import { nextSteps } from '../next-steps.js';
import { button, buttons, controlId, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { calling, DUEL, loadoutButton, PARTNER_EMOJI, ratingText } from './words.js';

/** Says all that accepting commits a player to. `inviteeId` is `null` when anyone may. */
export function invitationScreen(catalog: Catalog, invitation: Invitation, inviteeId: string | null): Screen {
  const { id, challenger, isRated, rating, wager, deadlineMs } = invitation;
  const kit = heroKit(catalog, isRated ? ratedBuild(catalog, challenger) : challenger);
  const who = `${kit.emoji} **${plain(kit.name)}**`;
  const addressed = (control: string) => controlId('duel', control, id, inviteeId ?? '');
  const shown = screen(
    {
      title: `${DUEL} ${inviteeId ? 'An' : 'An open'} invitation to a ${isRated ? 'rated' : 'friendly'} duel`,
      color: 'purple',
      description: lines(
        rating
          ? `${who} the ${plain(kit.className)}\nRating ${ratingText(rating.rating, rating.duels)}`
          : `${who}, level ${kit.level} ${plain(kit.className)}${kit.isCustom ? ' (custom)' : ''}\n${EMOJI.health} ${kit.maxHealth} health · ${EMOJI.attack} ${kit.attack} attack`,
        '',
        isRated
          ? `Both fight at level ${kit.level}, with no gear or items and every ability of their class open.`
          : 'Both fight **as they are**, with their own level and gear but no items. Ratings do not change.',
        wager > 0
          ? `${EMOJI.gold} **Wager: ${figure(wager)} gold each**, held on acceptance. The winner takes both, a draw returns them, and going silent loses yours.`
          : !isRated && 'Nothing is at stake.',
        '',
        `${EMOJI.waiting} ${inviteeId ? 'It' : 'Anyone may accept. It'} runs out ${fromNow(deadlineMs)}.`,
        !inviteeId && 'Nobody about? Spar instead.',
      ),
    },
    buttons(
      button('Accept', addressed('accept'), { style: 'success', emoji: DUEL }),
      button(inviteeId ? 'Decline' : 'Withdraw', addressed('decline')),
      isRated && loadoutButton(),
    ),
    !inviteeId &&
      buttons(
        ...STRENGTHS.map((strength) =>
          button(`Spar: ${strength}`, controlId('duel', 'spar', strength, isRated ? 'arena' : 'own', id), {
            emoji: PARTNER_EMOJI[strength],
          }),
        ),
      ),
  );
  return inviteeId ? calling(inviteeId, 'you are invited to a duel.', shown) : shown;
}

export function closedInvitationScreen(why: 'withdrawn' | 'declined' | 'expired'): Screen {
  const description = `${why === 'expired' ? 'Nobody accepted in time. ' : ''}Nothing was lost, and a sparring partner is always ready.`;
  return screen({ title: `${DUEL} Invitation ${why}`, description, color: 'slate' }, nextSteps('duel', 'home'));
}

/** The invitation turns into the board by an edit, which notifies nobody, and the inviter's clock is running. */
export function acceptedCall(inviterId: string): Screen {
  return calling(inviterId, 'your duel has been accepted. Pick your move!', {
    embeds: [],
    components: nextSteps('board'),
  });
}
