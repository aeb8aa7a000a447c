import { shuffled } from '../dice.js';
import { applyEffect, trigger } from './apply-effect.js';
import { percentOf } from './effects.js';
import { changeMana, heal, hurt } from './health.js';
import { declareIntents } from './intents.js';
import { actionOf } from './moves.js';
import { perform } from './perform.js';
import { pressRead, revealPicks } from './reads.js';
import type { Resolution } from './resolution.js';
import { type Fight, type Fighter, isHero, isMonster, isStanding } from './state.js';
import { endStatuses, statusOf, totalOf } from './statuses.js';

/** From round `from`, heroes lose a share of their health that grows by `stepPercent` a round, so every fight ends. */
export const PRESSURE = {
  duel: { from: 8, stepPercent: 5 },
  monsters: { from: 20, stepPercent: 4 },
} as const;

/** More than any initiative can come to. */
const STANCE_LEAD = 100_000;

export function pressurePercent({ mode, round }: Fight): number {
  return Math.max(0, round - PRESSURE[mode].from + 1) * PRESSURE[mode].stepPercent;
}

/** Plays out the round from the moves in place, then readies the next. */
export function resolveRound(resolution: Resolution): void {
  const { fight } = resolution;
  resolution.events.push({ kind: 'round', round: fight.round });
  const read = fight.mode === 'duel' ? revealPicks(resolution) : null;
  for (const fighter of turnOrder(resolution)) {
    if (!fighter.move || !isStanding(fighter)) continue;
    perform(resolution, fighter, fighter.move, fighter === read?.outread);
    if (decideOutcome(fight)) break;
  }
  for (const fighter of fight.fighters) fighter.move = null;
  if (read && !fight.outcome) pressRead(resolution, read);
  if (decideOutcome(fight)) return;
  closeRound(resolution);
  if (decideOutcome(fight)) return;
  fight.round++;
  declareIntents(resolution);
}

/** Ends the fight if a side is gone, and says whether it is over. */
export function decideOutcome(fight: Fight): boolean {
  const isFirstUp = fight.fighters.some((fighter) => fighter.side === 0 && isStanding(fighter));
  const isSecondUp = fight.fighters.some((fighter) => fighter.side === 1 && isStanding(fighter));
  if (isFirstUp && isSecondUp) return false;
  fight.outcome = isFirstUp || isSecondUp ? { kind: 'won', side: isFirstUp ? 0 : 1 } : { kind: 'draw' };
  return true;
}

/** Stances, then the rest; each by a d20 for initiative, with ties drawn by lot. */
function turnOrder({ fight, dice }: Resolution): Fighter[] {
  const entries: { fighter: Fighter; rank: number }[] = [];
  let hasTie = false;
  for (const fighter of fight.fighters) {
    if (!fighter.move || !isStanding(fighter)) continue;
    const lead = actionOf(fighter, fighter.move)?.stance ? STANCE_LEAD : 0;
    const rank = lead + dice.roll(20) + totalOf(fight, fighter, 'initiative');
    hasTie ||= entries.some((entry) => entry.rank === rank);
    entries.push({ fighter, rank });
  }
  return (hasTie ? shuffled(entries, dice) : entries).sort((a, b) => b.rank - a.rank).map(({ fighter }) => fighter);
}

/** Everyone's lingering effects land before the outcome is looked at, so both sides can fall together. */
function closeRound(resolution: Resolution): void {
  const { fight } = resolution;
  const standing = fight.fighters.filter(isStanding);
  for (const fighter of standing) tickStatuses(resolution, fighter);
  for (const fighter of standing) trigger(resolution, fighter, fighter, 'eachRound');
  for (const fighter of standing) {
    for (const held of fighter.statuses) held.rounds--;
    if (fighter.statuses.some(({ rounds }) => rounds <= 0)) endStatuses(fight, fighter, (_, held) => held.rounds <= 0);
    if (!isHero(fighter)) continue;
    changeMana(fighter, fighter.kit.manaPerRound + totalOf(fight, fighter, 'manaPerRound'));
  }
  applyPressure(resolution);
  for (const fighter of standing) advancePhase(resolution, fighter);
}

/** If it would fell both duellists it spares the one who is better off, so that stalling never saves a lost duel. */
function applyPressure(resolution: Resolution): void {
  const pressure = pressurePercent(resolution.fight);
  if (pressure === 0 || decideOutcome(resolution.fight)) return;
  const heroes = resolution.fight.fighters.filter((fighter) => isHero(fighter) && isStanding(fighter));
  const tollOf = ({ kit }: Fighter) => Math.max(1, percentOf(kit.maxHealth, pressure));
  const shareOf = ({ kit, health }: Fighter) => health / kit.maxHealth;
  const isDoomed = resolution.fight.mode === 'duel' && heroes.every((hero) => hero.health <= tollOf(hero));
  const lowest = Math.min(...heroes.map(shareOf));
  for (const hero of heroes.filter((one) => !isDoomed || shareOf(one) === lowest)) {
    hurt(resolution, hero, tollOf(hero), { cause: { kind: 'pressure' } });
  }
}

function tickStatuses(resolution: Resolution, fighter: Fighter): void {
  for (const held of fighter.statuses) {
    // Falling clears them, even for a monster that then returns.
    if (!fighter.statuses.includes(held)) return;
    const { amountIs, id, name } = statusOf(resolution.fight, held.id);
    const cause = { kind: 'lingering', id, name } as const;
    if (amountIs === 'damage') hurt(resolution, fighter, Math.max(1, held.amount), { cause });
    if (amountIs === 'healing') heal(resolution, fighter, held.amount, cause);
  }
}

/** Phases change between rounds, so a shown intent is never swapped for another. */
function advancePhase(resolution: Resolution, fighter: Fighter): void {
  if (!isMonster(fighter) || !isStanding(fighter)) return;
  const next = fighter.kit.phases[fighter.phase];
  if (!next || fighter.health * 100 >= fighter.kit.maxHealth * next.belowPercent) return;
  fighter.phase++;
  fighter.patternStep = 0;
  resolution.events.push({ kind: 'phased', target: fighter.index, phase: fighter.phase });
  for (const effect of next.effects ?? []) {
    applyEffect(resolution, fighter, fighter, effect, {
      cause: { kind: 'lingering', id: fighter.kit.monsterId, name: next.name },
    });
  }
}
