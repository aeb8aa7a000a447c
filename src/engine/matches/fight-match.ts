import type { Catalog } from '../catalog.js';
import type { Item, Rarity } from '../character/items.js';
import { victoryExperience, victoryGold } from '../character/levels.js';
import { percentOf } from '../combat/effects.js';
import type { FightEvent } from '../combat/events.js';
import { type Fight, isHero, isMonster } from '../combat/state.js';
import { type Dice, pickWeighted } from '../dice.js';
import type { Deeds } from '../goals/achievements.js';
import type { Reward } from './reward.js';

/** A match against monsters, as `/fight` starts it. */
export interface FightMatch {
  fight: Fight;
  /** The monster that was asked for, so that "fight again" asks for it too. */
  monsterId: string | null;
  /** The board teaches as it goes. */
  isLesson: boolean;
  /** The fight holds a server's own monsters, which are paid for by the round. */
  isHomemade: boolean;
  /** The scene that it was started from. It then gives nothing, and its heroes' items are lent. */
  sceneId?: number;
  /** What each fighter has done so far, by index. */
  deeds: Deeds[];
  rewards: Reward[];
}

/** A homemade fight pays in full only from this round on, so even one that cannot be lost is no shortcut. */
const FULL_PAY_ROUNDS = 8;
/** The most that a monster asked for by name pays for each press, the one that starts the fight included. */
const CHOSEN_WORTH_A_PRESS = { ordinary: 18, boss: 25 };
/** Gear is drawn from this many levels at and below the finder's. */
const PRIZE_LEVEL_SPAN = 8;
const PRIZE_WEIGHT: Record<Rarity, number> = { common: 40, uncommon: 20, rare: 8, epic: 3, legendary: 1 };

export type FightEnding = 'victory' | 'defeat' | 'fled' | 'abandoned';

export function endingOf({ outcome, fighters }: Fight): FightEnding {
  if (outcome?.kind === 'won' && outcome.side === 0) return 'victory';
  if (outcome?.kind === 'abandoned') return 'abandoned';
  return fighters.filter(isHero).every(({ hasLeft }) => hasLeft) ? 'fled' : 'defeat';
}

export function defeatedMonsters(fight: Fight) {
  return fight.fighters.filter(isMonster).filter(({ health }) => health === 0);
}

/** Each hero's share of a victory, where an ordinary fight is 100. Summoned monsters add nothing. */
export function victoryWorth(fight: Fight, isHomemade: boolean): number {
  const total = defeatedMonsters(fight).reduce((sum, { kit, isSummoned }) => sum + (isSummoned ? 0 : kit.worth), 0);
  const share = Math.round(total / fight.fighters.filter(isHero).length);
  return isHomemade ? Math.min(share, 100, Math.floor((100 * fight.round) / FULL_PAY_ROUNDS)) : share;
}

/** What a victory's experience and gold go by. For a lone player, picking on whatever falls fastest is no shortcut. */
export function paidWorth(match: Pick<FightMatch, 'fight' | 'monsterId' | 'isLesson' | 'isHomemade'>): number {
  const { fight, monsterId, isLesson, isHomemade } = match;
  const worth = victoryWorth(fight, isHomemade);
  const isAlone = new Set(fight.fighters.filter(isHero).map(({ seat }) => seat)).size === 1;
  if (monsterId === null || isLesson || !isAlone) return worth;
  const isBoss = defeatedMonsters(fight).some(({ kit }) => kit.isBoss);
  return Math.min(worth, CHOSEN_WORTH_A_PRESS[isBoss ? 'boss' : 'ordinary'] * (fight.round + 1));
}

/**
 * The monsters that a victory is credited with: in tallies, in achievements and by a prize. Those come whole, so a
 * homemade victory has them only as often as its share of the pay, and never for what was summoned.
 */
export function creditedMonsters({ fight, isHomemade }: Pick<FightMatch, 'fight' | 'isHomemade'>, dice: Dice) {
  const defeated = defeatedMonsters(fight);
  if (!isHomemade) return defeated;
  return dice.roll(100) <= victoryWorth(fight, true) ? defeated.filter(({ isSummoned }) => !isSummoned) : [];
}

/** Pay goes by the hero's own level, so a party of mixed levels advances everyone at their usual pace. */
export function payFor(level: number, worth: number): { experience: number; gold: number } {
  return { experience: percentOf(victoryExperience(level), worth), gold: percentOf(victoryGold(level), worth) };
}

/** A weapon, armor or healing potion. A victory worth more than usual leans toward the rare. */
export function drawPrize(catalog: Catalog, level: number, worth: number, dice: Dice): Item | null {
  const isRich = worth >= 200;
  const prizes = catalog.items.filter((item) => {
    if (item.unlisted || item.level > level) return false;
    if (item.kind === 'potion') return !isRich && item.use?.effects.some(({ kind }) => kind === 'heal');
    return item.kind !== 'tool' && item.level > level - PRIZE_LEVEL_SPAN;
  });
  const weightOf = ({ rarity }: Item) => (isRich ? Math.ceil(Math.sqrt(PRIZE_WEIGHT[rarity])) : PRIZE_WEIGHT[rarity]);
  return prizes.length > 0 ? pickWeighted(prizes, weightOf, dice) : null;
}

/** Adds a round's notable moments to each fighter's deeds, and passes the events on. */
export function noteDeeds(deeds: Deeds[], events: FightEvent[]): FightEvent[] {
  const note = (fighter: number, deed: keyof Deeds) => {
    const own = deeds[fighter];
    if (own) own[deed] = (own[deed] ?? 0) + 1;
  };
  const defenders = new Set<number>();
  let actor = 0;
  for (const event of events) {
    if (event.kind === 'acted') actor = event.actor;
    if (event.kind === 'acted' && event.move === 'defend') defenders.add(event.actor);
    if (event.kind === 'rolled' && event.result === 'critical') note(event.actor, 'criticals');
    if (event.kind === 'rolled' && event.result !== 'miss' && defenders.has(event.target)) {
      note(event.target, 'blows-defended');
    }
    if (event.kind === 'riposted') note(event.actor, 'blows-defended');
    if (event.kind === 'damaged' && event.isCombo) note(actor, 'combos');
  }
  return events;
}
