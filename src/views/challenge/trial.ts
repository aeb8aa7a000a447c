import { CHALLENGE } from '../../controls/table.js';
import type { Npc } from '../../engine/challenge/npc.js';
import { passes } from '../../engine/challenge/roll.js';
import type { Attempt, Trial } from '../../engine/challenge/trial.js';
import type { Achievement } from '../../engine/goals/achievements.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { type Button, button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { dicePicture, outcomeField, outcomeOf, rollFields } from './roll.js';

interface Trimmings {
  achievements?: Achievement[];
  /** In place of the usual ways on. */
  ways?: (Button | false)[];
  note?: string;
}

export function attemptScreen(
  { trial, name, roll }: Attempt,
  { achievements = [], ways, note }: Trimmings = {},
): Screen {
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
      footer: lines(rulesOf(trial), note),
    },
    buttons(...(ways ?? usualWays())),
  );
  return { ...card, picture: dicePicture(titleOf(trial), name, roll) };
}

export function usualWays(isFirstChoice = true): Button[] {
  const look = { style: isFirstChoice ? 'primary' : 'secondary', emoji: EMOJI.die } as const;
  return [button(t('trial-draw-another'), CHALLENGE.draw(), look), stepButton('traits'), stepButton('home')];
}

export function heading(trial: Trial): { title: string; description: string } {
  const { npc } = trial;
  const [label, trait] = [wordsOf(trial, trial.label), t(`trait.${trial.trait}`)];
  const introduction = npc?.description && lines(textOf(npc, npc.description), quote(npc, npc.lines.greeting));
  const setting = wordsOf(trial, trial.description) ?? introduction;
  const tested = trial.isAnyTrait ? t('trial-trait.any') : t('trial-trait', { trait });
  return {
    title: `${npc?.emoji ?? EMOJI.die} ${plain(titleOf(trial))}`,
    description: lines(setting ? `${plain(setting)}\n` : null, label ? `**${plain(label)}** (${trait})` : tested),
  };
}

/** A player's own trial has no id, and its texts stay as they were typed. */
export function wordsOf({ id = '' }: Trial, text: string | undefined): string | undefined {
  return text && textOf({ id }, text);
}

function titleOf(trial: Trial): string {
  const { title, trait, npc, isAnyTrait } = trial;
  const usual = npc ? t('trial-contest-title', { npc }) : t(`trial-title.${isAnyTrait ? 'any' : trait}`);
  return wordsOf(trial, title) ?? usual;
}

export function rulesOf({ npc }: Trial): string {
  return t(npc ? 'roll-rules.contest' : 'roll-rules');
}

function quote(npc: Npc, line: string | undefined): string | undefined {
  return line && t('trial-spoken', { name: npc, line: textOf(npc, line) });
}
