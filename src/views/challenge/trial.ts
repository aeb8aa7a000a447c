import { CHALLENGE } from '../../controls/table.js';
import type { Npc } from '../../engine/challenge/npc.js';
import { buildPool } from '../../engine/challenge/pool.js';
import { passes } from '../../engine/challenge/roll.js';
import type { Attempt, OfferedTrial, Trial } from '../../engine/challenge/trial.js';
import type { Achievement } from '../../engine/goals/achievements.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { poolField } from './pool.js';
import { dicePicture, outcomeField, outcomeOf, rollFields } from './roll.js';

export function attemptScreen({ trial, name, roll }: Attempt, achievements: Achievement[] = []): Screen {
  const isSuccess = passes(roll);
  const ending = outcomeOf(isSuccess);
  const spoken = trial.npc && quote(trial.npc, trial.npc.lines[isSuccess ? 'loses' : 'wins']);
  const text = wordsOf(trial, trial[ending]) ?? spoken ?? t(`trial-${ending}.${trial.trait}`, { name });
  const card = screen(
    {
      ...heading(trial),
      color: isSuccess ? 'green' : 'red',
      fields: [
        ...rollFields(name, roll),
        outcomeField(isSuccess, text),
        ...achievements.map((earned) => ({
          name: `${EMOJI.medal} ${plain(nameOf(earned))}`,
          value: t('trial-new-title', { title: plain(textOf(earned, earned.title)) }),
        })),
      ],
      footer: rulesOf(trial),
    },
    buttons(
      button(t('trial-draw-another'), CHALLENGE.draw(), { style: 'primary', emoji: EMOJI.die }),
      stepButton('traits'),
      stepButton('home'),
    ),
  );
  return { ...card, picture: dicePicture(titleOf(trial), name, roll) };
}

/** The odds, but neither ending: those are the author's surprise. */
export function offerScreen(offer: OfferedTrial): Screen {
  const { id, authorId, playerId, playerName, trial, roller, expiresAtMs } = offer;
  const { trait, difficulty, npc } = trial;
  const against = { difficulty, opponent: npc && { pool: buildPool(npc, trait) } };
  const shown = roller ?? { name: t('offer-newcomer'), traits: {} };
  const card = screen(
    {
      ...heading(trial),
      color: 'purple',
      fields: [
        poolField(shown.name, buildPool(shown, trait), against),
        {
          name: `${EMOJI.waiting} ${t('offer-terms.title')}`,
          value: lines(
            t('offer-terms', { player: plain(playerName), when: fromNow(expiresAtMs) }),
            !roller && t('offer-no-character'),
          ),
        },
      ],
      footer: rulesOf(trial),
    },
    buttons(
      button(t('offer-roll'), CHALLENGE.roll({ id, playerId }), { style: 'primary', emoji: EMOJI.die }),
      button(t('offer-call-off'), CHALLENGE['call-off']({ id, playerId })),
    ),
  );
  const content = t('offer-call', { player: `<@${playerId}>`, author: `<@${authorId}>` });
  return { ...card, content, pings: [playerId] };
}

export function closedOfferScreen(why: 'expired' | 'called-off'): Screen {
  return screen(
    { title: `${EMOJI.die} ${t('offer-closed.title')}`, description: t(`offer-closed.${why}`), color: 'slate' },
    nextSteps('challenge', 'home'),
  );
}

function heading(trial: Trial): { title: string; description: string } {
  const { npc } = trial;
  const [label, trait] = [wordsOf(trial, trial.label), t(`trait.${trial.trait}`)];
  const scene =
    wordsOf(trial, trial.description) ?? (npc && lines(textOf(npc, npc.description), quote(npc, npc.lines.greeting)));
  return {
    title: `${npc?.emoji ?? EMOJI.die} ${plain(titleOf(trial))}`,
    description: lines(
      scene && `${plain(scene)}\n`,
      label ? `**${plain(label)}** (${trait})` : t('trial-trait', { trait }),
    ),
  };
}

/** A player's own trial has no id, and its texts stay as they were typed. */
function wordsOf({ id = '' }: Trial, text: string | undefined): string | undefined {
  return text && textOf({ id }, text);
}

function titleOf(trial: Trial): string {
  const { title, trait, npc } = trial;
  return wordsOf(trial, title) ?? (npc ? t('trial-contest-title', { npc }) : t(`trial-title.${trait}`));
}

function rulesOf({ npc }: Trial): string {
  return t(npc ? 'roll-rules.contest' : 'roll-rules');
}

function quote(npc: Npc, line: string | undefined): string | undefined {
  return line && t('trial-spoken', { name: npc, line: textOf(npc, line) });
}
