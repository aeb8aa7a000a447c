import { DUEL as CONTROLS } from '../../controls/duels.js';
import { STRENGTHS } from '../../engine/arena/duel.js';
import { arenaCatalog } from '../../engine/arena/figures.js';
import type { Invitation } from '../../engine/arena/invitation.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Build, classOf, statsOf } from '../../engine/character/hero.js';
import { ratedLevel } from '../../engine/policies/builds.js';
import { msg } from '../../language/message.js';
import { t } from '../../language/say.js';
import { nextSteps } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines, plain } from '../text.js';
import { ratingText } from './rating.js';
import { calling, DUEL, loadoutButton, PARTNER_EMOJI, SLOW_EMOJI } from './words.js';

/** Says all that accepting commits a player to. `inviteeId` is `null` when anyone may. */
export function invitationScreen(catalog: Catalog, invitation: Invitation, inviteeId: string | null): Screen {
  const { id, name, challenger, isRated, rank, wager, bestOf, pace, levelCap, deadlineMs } = invitation;
  const footing = challenger ? 'own' : 'arena';
  const offersSparring = !inviteeId && pace === 'live';
  const shown = screen(
    {
      title: `${DUEL} ${t(`invitation-title.${inviteeId ? '' : 'open-'}${isRated ? 'rated' : 'friendly'}`)}`,
      color: 'purple',
      description: lines(
        challenger ? challengerLines(catalog, challenger) : `🎭 ${t('invitation.hidden', { name: plain(name) })}`,
        rank && ratingText(rank),
        '',
        challenger ? t('invitation.as-they-are') : t('invitation.levelled', { level: ratedLevel(catalog) }),
        levelCap !== null && t('invitation.cap', { level: levelCap }),
        pace === 'slow' && `${SLOW_EMOJI} ${t('slow-terms')}`,
        bestOf > 1 && t('invitation.series'),
        wager > 0 ? `${EMOJI.gold} ${t('invitation.wager', { gold: wager })}` : !isRated && t('invitation.no-stake'),
        '',
        `${EMOJI.waiting} ${t(inviteeId ? 'invitation.runs-out' : 'invitation.anyone', { when: fromNow(deadlineMs) })}`,
        offersSparring && t('invitation.spar-instead'),
      ),
    },
    buttons(
      button(t('invitation.accept'), CONTROLS.accept({ id, inviteeId }), { style: 'success', emoji: DUEL }),
      button(t(inviteeId ? 'invitation.decline' : 'invitation.withdraw'), CONTROLS.decline({ id, inviteeId })),
      !challenger && loadoutButton({ place: 'invitation', id }),
    ),
    offersSparring &&
      buttons(
        ...STRENGTHS.map((strength) =>
          button(
            t('invitation.spar', { strength: msg(`strength.${strength}`) }),
            CONTROLS.spar({ strength, footing, invitationId: id }),
            { emoji: PARTNER_EMOJI[strength] },
          ),
        ),
      ),
  );
  return inviteeId ? calling(inviteeId, 'invitation.call', shown) : shown;
}

export function closedInvitationScreen(why: 'withdrawn' | 'declined' | 'expired'): Screen {
  const description = t(why === 'expired' ? 'invitation-closed.unanswered' : 'invitation-closed');
  const title = `${DUEL} ${t(`invitation-closed.${why}`)}`;
  return screen({ title, description, color: 'slate' }, nextSteps('duel', 'home'));
}

function challengerLines(catalog: Catalog, build: Build): string {
  const { health, attack, isCustom } = statsOf(arenaCatalog(catalog), build);
  const characterClass = classOf(catalog, build);
  const who = { name: plain(build.name), level: build.level, class: characterClass };
  return lines(
    `${characterClass.emoji} ${t(isCustom ? 'invitation.custom' : 'invitation.challenger', who)}`,
    dotted(
      `${EMOJI.health} ${t('invitation.health', { health })}`,
      `${EMOJI.attack} ${t('invitation.attack', { attack })}`,
    ),
  );
}
