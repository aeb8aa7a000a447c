import type { APIEmbedField } from 'discord.js';
import { DESCENT } from '../../controls/descent.js';
import type { Status } from '../../engine/combat/effects.js';
import { piecesHeld } from '../../engine/descent/draft.js';
import type { Relic } from '../../engine/descent/influence.js';
import { restOf } from '../../engine/descent/landing.js';
import type { WaitingRun } from '../../engine/descent/standings.js';
import { toldApart } from '../../language/names.js';
import { nameOf, t } from '../../language/say.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { type Button, button, buttons, type Row, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';
import { describeInfluence, emojiOf, flavourOf, setProgress } from './relics.js';
import { DESCENT_EMOJI, runName } from './words.js';

type AtLanding = Pick<WaitingRun, 'runId' | 'depth' | 'relics' | 'twists' | 'draft' | 'sets'>;

/** The relics on offer, and the choice between taking one and banking. `stake` is the gold, in words. */
export function landingPanel(run: AtLanding, statuses: Status[], stake: string) {
  const { runId, depth, relics, draft } = run;
  const choice = lines(
    `${EMOJI.gold} ${stake}`,
    t('landing-choice', { floor: depth + 1, rest: restOf({ descent: run }) }),
    relics.length > 0 && t('landing-held', { relics: emojiOf(relics) }),
  );
  const takes = draft.map((relic) =>
    button(nameOf(relic), DESCENT.take({ runId, depth, relicId: relic.id }), { style: 'primary', emoji: relic.emoji }),
  );
  const onward = button(t('descent-button.go-on'), DESCENT.take({ runId, depth }), { style: 'primary' });
  const fields: APIEmbedField[] = [
    ...draft.map((relic) => relicField(run, relic, statuses)),
    { name: t('landing-choice.title'), value: choice },
  ];
  const rows: Row[] = buttons(...(takes.length > 0 ? takes : [onward]), bankButton(run));
  return { fields, rows };
}

function relicField({ relics, sets }: AtLanding, relic: Relic, statuses: Status[]): APIEmbedField {
  const set = sets.find(({ id }) => id === relic.set);
  const completes = set && piecesHeld(relics, set.id) + 1 === set.pieces;
  const bonus =
    completes && t('relic-completes', { set: plain(nameOf(set)), rules: plain(describeInfluence(set, statuses)) });
  return {
    name: `${relic.emoji} ${plain(nameOf(relic))}`,
    value: lines(
      flavourOf(relic),
      plain(describeInfluence(relic, statuses)),
      set && (bonus ? `${set.emoji} ${bonus}` : `-# ${set.emoji} ${setProgress(set, relics)}`),
    ),
  };
}

function bankButton({ runId, depth }: AtLanding): Button {
  return button(t('descent-button.bank'), DESCENT.bank({ runId, depth }), { style: 'success', emoji: EMOJI.gold });
}

/** `shares` holds escaped names. */
export function stakeText(shares: { name: string; gold: number }[]): string {
  return t('landing-stake', { shares: shares.map((share) => t('quest-share', share)) });
}

function sharesOf({ heroes }: WaitingRun) {
  const names = toldApart(heroes);
  return heroes.map(({ gold }, index) => ({ gold, name: plain(names[index] ?? '') }));
}

/** A run that is picked up again. */
export function landingScreen(run: WaitingRun, statuses: Status[]): Screen {
  const title = `${DESCENT_EMOJI} ${dotted(t('landing-title', { floor: run.depth }), runName(run))}`;
  const stake = stakeText(sharesOf(run));
  if (run.closed) {
    const description = lines(t(`descent-closed.${run.closed}`), `${EMOJI.gold} ${stake}`);
    return screen({ title, description, color: 'slate' }, buttons(bankButton(run), stepButton('descent')));
  }
  const { fields, rows } = landingPanel(run, statuses, stake);
  return screen({ title, fields, color: 'purple' }, rows, buttons(stepButton('descent')));
}

export function bankQuestion(run: WaitingRun): Screen {
  const { runId, depth } = run;
  return screen(
    {
      title: `${EMOJI.gold} ${t('bank-question.title')}`,
      description: lines(stakeText(sharesOf(run)), t('bank-question')),
    },
    buttons(
      button(t('bank-question.yes'), DESCENT.banked({ runId, depth }), { style: 'success', emoji: EMOJI.gold }),
      button(t('bank-question.no'), DESCENT.resume({ runId })),
    ),
  );
}

export function bankedScreen(run: WaitingRun): Screen {
  const shares = sharesOf(run).map((share) => t('quest-share', share));
  return screen(
    {
      title: `${EMOJI.gold} ${t('banked.title')}`,
      description: t('banked', { floors: run.depth, shares }),
      color: 'green',
    },
    nextSteps('descent', 'shop', 'home'),
  );
}
