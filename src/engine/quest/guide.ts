import { pushChance } from '../challenge/chance.js';
import { type Dice, pickOne } from '../dice.js';
import type { QuestMove } from './act.js';
import type { Bargain } from './bargains.js';
import type { RoomKind } from './dungeon.js';
import type { EventChoice, Upshot } from './event.js';
import { candidatesOf, isTrialOpen, lenderTo, oddsOf } from './odds.js';
import { canAfford, isTrading, openOffers } from './offers.js';
import { potionsOf } from './potions.js';
import { areExitsOpen, here, memberAt, openEvent, partyOf, type Quest, roomAt } from './state.js';
import { canChoose } from './travel.js';

export interface Decision {
  seat: number;
  move: QuestMove;
}

/** Decides for a party between fights, from what its board shows. `chance` is its own dice, never the match's. */
export type Guide = (quest: Quest, chance: Dice) => Decision;

/** How welcome each kind of room is to a fresh party, and to a hurt one. */
const APPEAL: Record<RoomKind, [fresh: number, hurt: number]> = {
  entrance: [0, 0],
  fight: [2, 0],
  challenge: [3, 2],
  character: [3, 3],
  merchant: [1, 4],
  treasure: [5, 3],
  shrine: [4, 5],
  camp: [4, 6],
  boss: [0, 0],
};
const HURT_BELOW = 0.7;
const DRINK_BELOW = 0.55;
const WORTH_TRYING = 0.45;

/** Careful play: it weighs the printed odds, heals when hurt, and never turns back. */
export const carefulGuide: Guide = (quest, chance) => {
  const party = partyOf(quest);
  const seat = party[0]?.seat ?? 0;
  const health = party.reduce((sum, member) => sum + member.health / member.kit.maxHealth, 0) / party.length;
  const { pending } = quest.visit;
  if (pending) return { seat, move: { kind: pushChance(pending.roll) >= 0.4 ? 'push' : 'accept' } };

  const choices = openEvent(quest)?.choices;
  if (choices) {
    const option = best(choices, (choice, index) => (canChoose(quest, index) ? worthOfChoice(choice) : -Infinity));
    return { seat, move: { kind: 'answer', option } };
  }
  const trial = isTrialOpen(quest) ? trialDecision(quest, health) : null;
  if (trial) return trial;

  const offers = openOffers(quest);
  const worths = offers.map((offer) => (canAfford(quest, offer) ? worthOfOffer(offer, health) : -Infinity));
  const option = best(worths, (worth) => worth);
  if (offers.length > 0 && (!isTrading(quest) || (worths[option] ?? 0) > 5)) {
    return { seat, move: { kind: 'take', option } };
  }
  for (const member of party) {
    const [potion] = potionsOf(member);
    if (potion && member.health < member.kit.maxHealth * DRINK_BELOW) {
      return { seat: member.seat, move: { kind: 'drink', item: potion.item.id } };
    }
  }
  const appeals = here(quest).exits.map((exit) => APPEAL[roomAt(quest, exit).kind][health < HURT_BELOW ? 1 : 0]);
  const liked = appeals.flatMap((appeal, index) => (appeal === Math.max(...appeals) ? index : []));
  return { seat, move: { kind: 'go', option: pickOne(liked, chance) } };
};

function trialDecision(quest: Quest, health: number): Decision | null {
  const ways = oddsOf(quest);
  const option = best(ways, ({ chance }) => chance);
  const odds = ways[option];
  if (!odds || (areExitsOpen(quest) && (odds.chancePushing < WORTH_TRYING || health < HURT_BELOW))) return null;
  const seats = partyOf(quest).map(({ seat }) => seat);
  const isLent = ways.some(({ trier }) => lenderTo(quest, trier));
  const helper = candidatesOf(quest).find((one) => one >= 0 && one !== odds.trier);
  if (!isLent && helper !== undefined) return { seat: memberAt(quest, helper).seat, move: { kind: 'lend' } };
  return { seat: seats[0] ?? 0, move: { kind: 'try', option } };
}

/** In points of health, out of 100. */
function worthOfOffer({ healthPercent = 0, blessing, luck = 0, rooms, item }: Bargain, health: number): number {
  const potion = item?.use?.effects.some(({ kind }) => kind === 'heal') ? 20 : 0;
  return Math.min(healthPercent, 100 * (1 - health)) + (blessing ? 16 : 0) + 2 * luck + (rooms ? 8 : 0) + potion;
}

function worthOfChoice(choice: EventChoice): number {
  const worthOf = ({ health, gold, luck }: Upshot) => health + 2 * gold + 3 * luck;
  const risk = (choice.risk?.chancePercent ?? 0) / 100;
  return (1 - risk) * worthOf(choice) + (choice.risk ? risk * worthOf(choice.risk) : 0);
}

function best<T>(options: T[], worthOf: (option: T, index: number) => number): number {
  const worths = options.map(worthOf);
  return worths.indexOf(Math.max(...worths));
}
