import { CHALLENGE } from '../../controls/table.js';
import { MAX_FORM_TEXT } from '../../engine/challenge/challenge.js';
import { pushChance } from '../../engine/challenge/chance.js';
import { isGathered, MAX_HELPERS, mayPush, type Offer, type Place } from '../../engine/challenge/offer.js';
import { buildPool } from '../../engine/challenge/pool.js';
import type { PoolRoll } from '../../engine/challenge/roll.js';
import { t } from '../../language/say.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { diceNote, form, sceneButton } from '../scene/parts.js';
import { button, buttons, type Modal, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { chanceText } from './chance.js';
import { gatheredScreen } from './group.js';
import { poolField } from './pool.js';
import { attemptScreen, heading, rulesOf, usualWays } from './trial.js';

/** `calledIds` are the players who are to be notified, when it is first posted. */
export function offerScreen(offer: Offer, calledIds: string[] = []): Screen {
  const [place] = offer.places;
  const isOwnScreen = place && !isGathered(offer.audience);
  const card = !isOwnScreen
    ? gatheredScreen(offer)
    : place.roll
      ? rolledScreen(offer, place, place.roll)
      : waitingScreen(offer, place);
  if (offer.isSettled || calledIds.length === 0) return card;
  const content = t('offer-call', { player: calledIds.map((id) => `<@${id}>`), author: `<@${offer.authorId}>` });
  return { ...card, content, pings: calledIds };
}

/** The odds, but neither ending: those are the author's surprise. */
function waitingScreen({ id, playerId, trial, expiresAtMs }: Offer, { name, pool }: Place): Screen {
  const { trait, difficulty, npc } = trial;
  const against = { difficulty, opponent: npc && { pool: buildPool(npc, trait) } };
  const shownName = name ?? t('offer-newcomer');
  const hasRoomForHelp = pool.sources.filter(({ kind }) => kind === 'ally').length < MAX_HELPERS;
  return screen(
    {
      ...heading(trial),
      color: 'purple',
      fields: [
        poolField(shownName, pool, against, { mayPush: trial.allowsPush }),
        {
          name: `${EMOJI.waiting} ${t('offer-terms.title')}`,
          value: lines(
            t('offer-terms', { player: plain(shownName), when: fromNow(expiresAtMs) }),
            !name && t('offer-no-character'),
          ),
        },
      ],
      footer: rulesOf(trial),
    },
    buttons(
      button(t('offer-roll'), CHALLENGE.roll({ id, playerId }), { style: 'primary', emoji: EMOJI.die }),
      button(t('offer-call-off'), CHALLENGE['call-off']({ id, playerId })),
      hasRoomForHelp && button(t('offer-help'), CHALLENGE.help({ id, playerId }), { emoji: '🤝' }),
    ),
  );
}

function rolledScreen(offer: Offer, { name }: Place, roll: PoolRoll): Screen {
  const { id, playerId, trial, sceneId, isSecret } = offer;
  const label = t('offer-push', { chance: chanceText(pushChance(roll)) });
  const push = mayPush(offer) && button(label, CHALLENGE.push({ id, playerId }), { style: 'primary', emoji: '💥' });
  const others = sceneId !== null ? [sceneButton(sceneId)] : isSecret ? [stepButton('help')] : usualWays(!push);
  const shownName = name ?? t(offer.audience === 'self' ? 'scene-who.master' : 'offer-newcomer');
  return attemptScreen(
    { trial, name: shownName, roll },
    { ways: [push, ...others], note: diceNote(offer.commitments, isSecret) },
  );
}

export function closedOfferScreen(why: 'expired' | 'called-off'): Screen {
  return screen(
    { title: `${EMOJI.die} ${t('offer-closed.title')}`, description: t(`offer-closed.${why}`), color: 'slate' },
    nextSteps('challenge', 'home'),
  );
}

/** What was typed in the command is already filled in. */
export function challengeForm({ id, playerId, trial }: Offer): Modal {
  const fields = (['description', 'success', 'failure'] as const).map((name) => ({
    label: t(`challenge-form.${name}`),
    value: trial[name],
    maxLength: MAX_FORM_TEXT,
    isRequired: false,
  }));
  return form(CHALLENGE.written({ id, playerId }), t('challenge-form'), fields);
}

/** For a bare `/challenge` from someone with no character, who may be a game master or a new player. */
export function noCharacterScreen(): Screen {
  return screen(
    { title: `${EMOJI.die} ${t('challenge-no-character.title')}`, description: t('challenge-no-character') },
    buttons(
      button(t('challenge-no-character.compose'), CHALLENGE.compose(), { style: 'primary', emoji: '✍️' }),
      button(t('challenge-no-character.play'), CHALLENGE.draw(), { emoji: EMOJI.die }),
      stepButton('home'),
    ),
  );
}
