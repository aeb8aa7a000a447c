import type { APIEmbedField } from 'discord.js';
import { DESCENT } from '../../controls/descent.js';
import type { Status } from '../../engine/combat/effects.js';
import { piecesHeld } from '../../engine/descent/draft.js';
import type { Relic } from '../../engine/descent/influence.js';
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

/** Someone on a landing. The name is escaped. */
interface Delver {
  name: string;
  gold: number;
  healthPercent: number;
}

/** The relics on offer, and the choice between taking one and banking. */
export function landingPanel(run: AtLanding, statuses: Status[], delvers: Delver[]) {
  const { runId, depth, relics, draft } = run;
  const choice = lines(
    ...delvers.map(({ name, gold, healthPercent: percent }) =>
      dotted(name, `${EMOJI.health} ${t('landing-health', { percent })}`, `${EMOJI.gold} ${t('hero-gold', { gold })}`),
    ),
    t('landing-choice', { floor: depth + 1 }),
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

function sharesOf(run: WaitingRun): string[] {
  return delversOf(run).map(({ name, gold }) => t('landing-share', { name, gold }));
}

function delversOf({ heroes }: WaitingRun): Delver[] {
  const names = toldApart(heroes);
  return heroes.map((hero, index) => ({ ...hero, name: plain(names[index] ?? '') }));
}

/** A run that is picked up again. */
export function landingScreen(run: WaitingRun, statuses: Status[]): Screen {
  const title = `${DESCENT_EMOJI} ${dotted(t('landing-title', { floor: run.depth }), runName(run))}`;
  if (run.closed) {
    const stake = t('landing-stake', { shares: sharesOf(run) });
    const description = lines(t(`descent-closed.${run.closed}`), `${EMOJI.gold} ${stake}`);
    return screen({ title, description, color: 'slate' }, buttons(bankButton(run), stepButton('descent')));
  }
  const { fields, rows } = landingPanel(run, statuses, delversOf(run));
  return screen({ title, fields, color: 'purple' }, rows, buttons(stepButton('descent')));
}

export function bankQuestion(run: WaitingRun): Screen {
  const { runId, depth } = run;
  return screen(
    {
      title: `${EMOJI.gold} ${t('bank-question.title')}`,
      description: lines(t('landing-stake', { shares: sharesOf(run) }), t('bank-question')),
    },
    buttons(
      button(t('bank-question.yes'), DESCENT.banked({ runId, depth }), { style: 'success', emoji: EMOJI.gold }),
      button(t('bank-question.no'), DESCENT.resume({ runId })),
    ),
  );
}

export function bankedScreen(run: WaitingRun): Screen {
  return screen(
    {
      title: `${EMOJI.gold} ${t('banked.title')}`,
      description: t('banked', { floors: run.depth, shares: sharesOf(run) }),
      color: 'green',
    },
    nextSteps('descent', 'shop', 'home'),
  );
}
