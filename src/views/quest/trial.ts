import { approachesOf, hasReward } from '../../engine/challenge/challenge.js';
import { pushChance } from '../../engine/challenge/chance.js';
import { buildPool, poolSize } from '../../engine/challenge/pool.js';
import {
  type Cost,
  candidatesOf,
  canPayToPush,
  failureCosts,
  isTrialOpen,
  LENDER_PERCENT,
  lenderTo,
  type Odds,
  oddsOf,
  opponentOf,
  pushCost,
  rollerAt,
  trierAt,
} from '../../engine/quest/odds.js';
import { here, partyOf, type Quest, standingOf, type Visit } from '../../engine/quest/state.js';
import { listed, t, textOf } from '../../language/say.js';
import { chanceText } from '../challenge/chance.js';
import { poolField } from '../challenge/pool.js';
import { outcomeField, rollFields } from '../challenge/roll.js';
import { button, buttons, menu, type Row } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import type { MoveId, Panel } from './choices.js';
import { memberName, trierName } from './words.js';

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
      ? { fields: [], rows: buttons(button(t('try-button.look-again'), moveId('try', 0), { emoji: '👀' })) }
      : null;
  }
  const ways = oddsOf(quest);
  const best = Math.max(...ways.map(({ chance }) => chance));
  const canLend = standingOf(quest).length > 1 && !ways.some(({ trier }) => lenderTo(quest, trier));
  const tries = ways.map((odds, index) =>
    button(`${labelOf(quest, odds)} (${chanceText(odds.chance)})`, moveId('try', index), {
      style: odds.chance === best ? 'primary' : 'secondary',
      emoji: EMOJI.die,
      disabled: odds.chance === 0,
    }),
  );
  return {
    fields: [
      ...ways.map((odds) => approachField(quest, odds)),
      { name: t('try-stakes.title'), value: stakes(quest, ways, canLend) },
    ],
    rows: [
      ...buttons(...tries, canLend && button(t('try-button.lend'), moveId('lend'), { emoji: '🤝' })),
      ...trierMenu(quest, ways, moveId),
    ],
  };
}

/** Plain text. */
function labelOf(quest: Quest, { label, trait, against }: Odds): string {
  const { challenge } = here(quest).contents;
  if (challenge && label) return textOf(challenge, label);
  return t(`try-label.${typeof against === 'number' ? trait : 'contest'}`);
}

function approachField(quest: Quest, odds: Odds) {
  const { trier, pool, against, trait } = odds;
  const name = trierName(quest, trierAt(quest, trier));
  const goal = typeof against === 'number' ? { difficulty: against } : { difficulty: 1, opponent: { pool: against } };
  const { value } = poolField(name, pool, goal, { mayPush: canPayToPush(quest, trier) });
  // "N dice" is kept for the roll itself whenever one is on show.
  const key = quest.news.some(({ kind }) => kind === 'rolled') ? 'try-approach.again' : 'try-approach';
  const label = plain(labelOf(quest, odds));
  const heading = t(key, { label, trait: t(`trait.${trait}`), name: plain(name), dice: poolSize(pool) });
  return { name: `${EMOJI.die} ${heading}`, value };
}

function stakes(quest: Quest, ways: Odds[], canLend: boolean): string {
  const kind = opponentOf(quest) ? 'contest' : here(quest).kind === 'challenge' ? 'barred' : 'prize';
  const byWay = new Set(ways.map(({ trier }) => costText(quest, failureCosts(quest, trier))));
  const costs = [...byWay].reduce((before, next) => t('try-cost.either', { before, next }));
  return lines(t(`try-stakes.${kind}`, { costs }), canLend && t('try-stakes.lending', { percent: LENDER_PERCENT }));
}

function costText(quest: Quest, costs: Cost[]): string {
  const isNamed = partyOf(quest).length > 1 || quest.companion !== null;
  const each = costs.map(({ member, health }) => {
    const cost = isNamed
      ? t('try-cost.named', { name: plain(memberName(quest, member)), health })
      : t('try-cost', { health });
    return health >= member.health ? t('try-cost.last', { cost }) : cost;
  });
  return listed(each);
}

function trierMenu(quest: Quest, ways: Odds[], moveId: MoveId): Row[] {
  const candidates = candidatesOf(quest);
  if (candidates.length < 2) return [];
  const chosen = candidates.find((one) => one === quest.visit.trier);
  const choices = candidates.map((one) => {
    const roller = rollerAt(quest, one);
    const description = ways
      .map(({ trait }) => t('try-who.pool', { trait: t(`trait.${trait}`), dice: poolSize(buildPool(roller, trait)) }))
      .join(', ');
    const label = t('try-who.one', { name: trierName(quest, trierAt(quest, one)) });
    return { label, value: String(one), description, isSelected: one === chosen };
  });
  const anyone = { label: t('try-who.best'), value: WHOEVER_IS_BEST, isSelected: chosen === undefined };
  return menu(moveId('appoint'), t('try-who'), [anyone, ...choices]);
}

function pushPanel(quest: Quest, { approach, trier, roll }: NonNullable<Visit['pending']>, moveId: MoveId): Panel {
  const chance = chanceText(pushChance(roll));
  const { challenge } = here(quest).contents;
  const failure = challenge && textOf(challenge, approachesOf(challenge)[approach]?.failure ?? '');
  const question = {
    name: t(failure ? 'try-push.title-after-text' : 'try-push.title'),
    value: lines(
      t('try-push', { cost: costText(quest, [pushCost(quest, trier)]), chance }),
      t('try-push.stands', { costs: costText(quest, failureCosts(quest, trier)) }),
    ),
  };
  return {
    fields: [
      ...rollFields(trierName(quest, trierAt(quest, trier)), roll),
      ...(failure ? [outcomeField(false, failure)] : []),
      question,
    ],
    rows: buttons(
      button(t('try-button.push', { chance }), moveId('push'), { style: 'primary', emoji: EMOJI.die }),
      button(t('try-button.accept'), moveId('accept')),
    ),
  };
}
