import type { Npc } from '../../engine/challenge/npc.js';
import { buildPool } from '../../engine/challenge/pool.js';
import { passes } from '../../engine/challenge/roll.js';
import type { Attempt, OfferedTrial, Trial } from '../../engine/challenge/trial.js';
import type { Trait } from '../../engine/character/traits.js';
import type { Achievement } from '../../engine/goals/achievements.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { button, buttons, controlId, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { poolField } from './pool.js';
import { dicePicture, outcomeField, rollFields } from './roll.js';

const HOW_DICE_COUNT = 'A 4, 5 or 6 is a success.';
const HOW_CONTESTS_GO = 'Match the opponent’s score, with at least one, to win.';

/** For a challenge whose author left its texts out. The endings follow the roller's name. */
const STOCK_WORDS: Record<Trait, { quality: string; success: string; failure: string }> = {
  strong: { quality: 'strength', success: 'heaves, and it gives.', failure: 'heaves, and it does not notice.' },
  agile: { quality: 'agility', success: 'makes it look easy.', failure: 'makes it look exactly as hard as it is.' },
  clever: { quality: 'wits', success: 'sees how it is done.', failure: 'will think of the answer at bedtime.' },
  perceptive: { quality: 'the senses', success: 'misses nothing.', failure: 'is sure that there is nothing there.' },
  charming: {
    quality: 'charm',
    success: 'says just the right thing.',
    failure: 'should have stopped a sentence sooner.',
  },
  arcane: { quality: 'magic', success: 'speaks, and the world obliges.', failure: 'produces a smell of burnt toast.' },
};

export function attemptScreen({ trial, name, roll }: Attempt, achievements: Achievement[] = []): Screen {
  const isSuccess = passes(roll);
  const ending = isSuccess ? 'success' : 'failure';
  const spoken = trial.npc && quote(trial.npc, trial.npc.lines[isSuccess ? 'loses' : 'wins']);
  const text = trial[ending] ?? spoken ?? `${name} ${STOCK_WORDS[trial.trait][ending]}`;
  const card = screen(
    {
      ...heading(trial),
      color: isSuccess ? 'green' : 'red',
      fields: [
        ...rollFields(name, roll),
        outcomeField(isSuccess, text),
        ...achievements.map((earned) => ({
          name: `${EMOJI.medal} ${plain(earned.name)}`,
          value: `New title: *${plain(earned.title)}*`,
        })),
      ],
      footer: rulesOf(trial),
    },
    buttons(
      button('Draw another', controlId('challenge', 'draw'), { style: 'primary', emoji: EMOJI.die }),
      stepButton('traits'),
      stepButton('home'),
    ),
  );
  return { ...card, picture: dicePicture(titleOf(trial), name, roll) };
}

/** The odds, but neither ending: those are the author's surprise. */
export function offerScreen({ id, authorId, playerId, trial, roller, expiresAtMs }: OfferedTrial): Screen {
  const { trait, difficulty, npc } = trial;
  const against = { difficulty, opponent: npc && { name: npc.name, pool: buildPool(npc, trait) } };
  const shown = roller ?? { name: 'A newcomer', traits: {} };
  const card = screen(
    {
      ...heading(trial),
      color: 'purple',
      fields: [
        poolField(shown.name, buildPool(shown, trait), against),
        {
          name: `${EMOJI.waiting} One roll`,
          value: lines(
            `<@${playerId}> may roll it. It expires ${fromNow(expiresAtMs)}.`,
            !roller && 'With no character yet, you pick a class first. Its traits may add dice.',
          ),
        },
      ],
      footer: rulesOf(trial),
    },
    buttons(
      button('Roll', controlId('challenge', 'roll', id, playerId), { style: 'primary', emoji: EMOJI.die }),
      button('Call it off', controlId('challenge', 'call-off', id, playerId)),
    ),
  );
  return { ...card, content: `<@${playerId}>, <@${authorId}> has a challenge for you.`, pings: [playerId] };
}

export function closedOfferScreen(why: 'expired' | 'called-off'): Screen {
  const description =
    why === 'expired' ? 'This challenge has expired or been called off.' : 'This challenge was called off unrolled.';
  return screen({ title: `${EMOJI.die} No roll`, description, color: 'slate' }, nextSteps('challenge', 'home'));
}

function heading(trial: Trial): { title: string; description: string } {
  const { description, label, trait, npc } = trial;
  const scene = description ?? (npc && lines(npc.description, quote(npc, npc.lines.greeting)));
  return {
    title: `${npc?.emoji ?? EMOJI.die} ${plain(titleOf(trial))}`,
    description: lines(scene && `${plain(scene)}\n`, label ? `**${plain(label)}** (${trait})` : `Trait: **${trait}**`),
  };
}

function titleOf({ title, trait, npc }: Trial): string {
  return title ?? (npc ? `A contest with ${npc.name}` : `A test of ${STOCK_WORDS[trait].quality}`);
}

function rulesOf({ npc }: Trial): string {
  return npc ? `${HOW_DICE_COUNT} ${HOW_CONTESTS_GO}` : HOW_DICE_COUNT;
}

function quote({ name }: Npc, line: string | undefined): string | undefined {
  return line && `${name}: “${line}”`;
}
