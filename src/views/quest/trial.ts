import { approachesOf, hasReward } from '../../engine/challenge/challenge.js';
import { pushChance } from '../../engine/challenge/chance.js';
import { buildPool, poolSize } from '../../engine/challenge/pool.js';
import {
  candidatesOf,
  canPayToPush,
  FAILURE_PERCENT,
  isTrialOpen,
  lenderTo,
  type Odds,
  oddsOf,
  opponentOf,
  PUSH_PERCENT,
  payerFor,
  priceFor,
  rollerAt,
} from '../../engine/quest/odds.js';
import { here, partyOf, type Quest, standingOf, type Visit } from '../../engine/quest/state.js';
import { chanceText } from '../challenge/chance.js';
import { poolField } from '../challenge/pool.js';
import { outcomeField, rollFields } from '../challenge/roll.js';
import { button, buttons, menu, type Row } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import type { MoveId, Panel } from './choices.js';

/** The menu's value for leaving it to whoever is best. */
export const WHOEVER_IS_BEST = 'best';

export function trialPanel(quest: Quest, moveId: MoveId): Panel | null {
  const { pending, isSettled } = quest.visit;
  if (pending) return pushPanel(quest, pending, moveId);
  if (!isTrialOpen(quest)) {
    const { challenge } = here(quest).contents;
    const isClaimed = quest.stage === 'room' && isSettled && challenge && hasReward(challenge);
    const hasLooked = quest.news.some(({ kind }) => kind === 'afterwards');
    return isClaimed && !hasLooked
      ? { fields: [], rows: buttons(button('Look again', moveId('try', 0), { emoji: '👀' })) }
      : null;
  }
  const ways = oddsOf(quest);
  const best = Math.max(...ways.map(({ chance }) => chance));
  const canLend = standingOf(quest).length > 1 && !ways.some(({ trier }) => lenderTo(quest, trier));
  const tries = ways.map((odds, index) =>
    button(`${labelOf(odds)} (${chanceText(odds.chance)})`, moveId('try', index), {
      style: odds.chance === best ? 'primary' : 'secondary',
      emoji: EMOJI.die,
      disabled: odds.chance === 0,
    }),
  );
  return {
    fields: [
      ...ways.map((odds) => approachField(quest, odds)),
      { name: 'At stake', value: stakes(quest, ways, canLend) },
    ],
    rows: [
      ...buttons(...tries, canLend && button('Lend a die', moveId('lend'), { emoji: '🤝' })),
      ...trierMenu(quest, ways, moveId),
    ],
  };
}

/** Plain text. */
function labelOf({ label, trait, against }: Odds): string {
  return label ?? (typeof against === 'number' ? `Try being ${trait}` : 'Take them on');
}

function approachField(quest: Quest, odds: Odds) {
  const { trier, pool, against, trait } = odds;
  const { name } = rollerAt(quest, trier);
  const goal =
    typeof against === 'number' ? { difficulty: against } : { difficulty: 1, opponent: { name: '', pool: against } };
  const { value } = poolField(name, pool, goal, { mayPush: canPayToPush(quest, trier) });
  // "N dice" is kept for the roll itself whenever one is on show.
  const size = quest.news.some(({ kind }) => kind === 'rolled')
    ? `a pool of ${poolSize(pool)}`
    : `${poolSize(pool)} dice`;
  return {
    name: `${EMOJI.die} ${plain(labelOf(odds))} (${trait}): ${plain(name)}, ${size}`,
    value,
  };
}

function stakes(quest: Quest, ways: Odds[], canLend: boolean): string {
  const isContest = opponentOf(quest) !== undefined;
  const costs = [...new Set(ways.map(({ trier }) => costText(quest, trier, FAILURE_PERCENT)))].join(', or ');
  return lines(
    isContest
      ? `Match their score to win gold. Losing costs ${costs}. Either way you pass.`
      : here(quest).kind === 'challenge'
        ? `It bars the way. Failing costs ${costs}; then you try again, with a die for practice.`
        : `It guards a prize. Failing costs ${costs}. You may try again, or walk on.`,
    canLend && `An ally who lends a die loses ${FAILURE_PERCENT / 2}% of their own health on a failure.`,
  );
}

function costText(quest: Quest, trier: number, percent: number): string {
  const payer = payerFor(quest, trier);
  const price = priceFor(quest, trier, percent);
  const warning = price >= payer.health ? ` (${EMOJI.warning} all that is left)` : '';
  return `${partyOf(quest).length > 1 || quest.companion ? `${plain(payer.kit.name)} ` : ''}**${price}** health${warning}`;
}

function trierMenu(quest: Quest, ways: Odds[], moveId: MoveId): Row[] {
  const candidates = candidatesOf(quest);
  if (candidates.length < 2) return [];
  const chosen = candidates.find((one) => one === quest.visit.trier);
  const choices = candidates.map((one) => {
    const roller = rollerAt(quest, one);
    const description = ways.map(({ trait }) => `${trait} pool ${poolSize(buildPool(roller, trait))}`).join(', ');
    return { label: `${roller.name} tries`, value: String(one), description, isSelected: one === chosen };
  });
  const anyone = { label: 'Whoever is best at it tries', value: WHOEVER_IS_BEST, isSelected: chosen === undefined };
  return menu(moveId('appoint'), 'Who tries?', [anyone, ...choices]);
}

function pushPanel(quest: Quest, { approach, trier, roll }: NonNullable<Visit['pending']>, moveId: MoveId): Panel {
  const chance = chanceText(pushChance(roll));
  const { challenge } = here(quest).contents;
  const failure = challenge && approachesOf(challenge)[approach]?.failure;
  const question = {
    name: failure ? 'Unless you push it' : '❌ Not enough. Push it?',
    value: lines(
      `**Push** rerolls the failures, once, for ${costText(quest, trier, PUSH_PERCENT)}: **${chance}** to turn it round.`,
      `A failure that stands, pushed or not, costs ${costText(quest, trier, FAILURE_PERCENT)}.`,
    ),
  };
  return {
    fields: [
      ...rollFields(rollerAt(quest, trier).name, roll),
      ...(failure ? [outcomeField(false, failure)] : []),
      question,
    ],
    rows: buttons(
      button(`Push (${chance})`, moveId('push'), { style: 'primary', emoji: EMOJI.die }),
      button('Let it stand', moveId('accept')),
    ),
  };
}
