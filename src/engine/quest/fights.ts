import { requireById } from '../catalog.js';
import { percentOf } from '../combat/effects.js';
import { awaited, expire, standingHeroes, startFight } from '../combat/fight.js';
import {
  type Entrant,
  type Fight,
  type Fighter,
  type HeroKit,
  isHero,
  isMonster,
  type MonsterKit,
} from '../combat/state.js';
import { scaled, shifted } from '../descent/influence.js';
import { monsterUnder, withRunPerks } from '../descent/perks.js';
import { defeatedMonsters, noteDeeds, payFor } from '../matches/fight-match.js';
import { buildEncounter } from '../monsters/encounter.js';
import { foeOf, spawnMonster } from '../monsters/monster.js';
import { endQuest } from './endings.js';
import type { Ending } from './news.js';
import { addLuck, healParty } from './party.js';
import { addWorth, changePurse } from './pay.js';
import type { Run } from './run.js';
import { here, hereIndex, type Member, partyOf, type Quest } from './state.js';
import { claimTreasure } from './treasure.js';

/** Fights come several in a row, so each is weaker than an ordinary one. A guard's is a share of its boss's. */
const STRENGTH_PERCENT = { ambush: 60, fight: 75, boss: 85, guard: 40 };
/** Pay, where an ordinary fight is 100. Most of it waits at the end, so that turning back early never pays best. */
const WORTH = { ambush: 50, fight: 70, boss: 300, eachRoomOfAVictory: 40 };
/** A floor's boss pays more the deeper it stands, so that starting again never pays best. */
const FLOOR_WORTH = { first: 140, eachFloor: 30, eachAscension: 10, most: 300 };
/** The share of health that comes back after a won fight, to the fallen too. */
const BREATHER_PERCENT = 15;

/** Monsters are made as the fight begins, so that they match the party that is really there. */
export function beginFight(run: Run, stage: 'fight' | 'ambush'): void {
  const { quest, dice } = run;
  const party = partyOf(quest);
  const heroes = party.map(
    ({ kit, seat, health, itemCounts }): Entrant => ({
      kit: withRunPerks(quest, kit),
      side: 0,
      seat,
      health,
      itemCounts,
    }),
  );
  const monsters = foesFor(run, stage).map((kit): Entrant => ({ kit: monsterUnder(quest, kit), side: 1 }));
  const fight = startFight('monsters', [...heroes, ...monsters], quest.statuses, dice);
  for (const [index, member] of party.entries()) {
    const fighter = fight.fighters[index];
    if (fighter) fighter.missedTurns = member.missedTurns;
  }
  quest.fight = fight;
  quest.stage = stage;
}

function foesFor({ quest, dice }: Run, stage: 'fight' | 'ambush'): MonsterKit[] {
  const { dungeon, level, monsters } = quest;
  const own = { monsters };
  const partySize = partyOf(quest).length;
  const entries = (ids: string[]) => ids.map((id) => requireById(monsters, id));
  const { kind, contents } = here(quest);
  if (kind !== 'boss') {
    const pool = entries((stage === 'fight' && contents.monsters) || dungeon.monsters);
    const strengthPercent = percentOf(STRENGTH_PERCENT[stage], dungeon.strengthPercent);
    return buildEncounter(own, { level, partySize, pool, strengthPercent }, dice);
  }
  const strengthPercent = percentOf(STRENGTH_PERCENT.boss, dungeon.bossStrengthPercent);
  const guardPercent = percentOf(strengthPercent, STRENGTH_PERCENT.guard);
  const scale = { level, healthPercent: guardPercent * partySize, powerPercent: (guardPercent * (partySize + 1)) / 2 };
  const guards = entries(dungeon.guards).map((guard) => spawnMonster(own, guard, scale, dice));
  const boss = { ...requireById(monsters, dungeon.boss), rank: 'boss' as const };
  return [...buildEncounter(own, { level, partySize, pool: [boss], strengthPercent }, dice), ...guards];
}

/** The member whose fighter this is. A seat's members and its fighters come in the same order. */
export function memberOf(quest: Quest, fight: Fight, hero: Fighter<HeroKit>): Member | undefined {
  const place = fight.fighters.filter(({ seat }) => seat === hero.seat).indexOf(hero);
  return quest.members.filter(({ seat }) => seat === hero.seat)[place];
}

/** Plays the round for whoever has not picked. Unlike a lone fight, a quest is never given up because all are away. */
export function playOnWithout({ dice, events }: Run, fight: Fight): void {
  const missed = standingHeroes(fight).map((hero) => ({ hero, turns: hero.missedTurns }));
  for (const { hero } of missed) hero.missedTurns = 0;
  events.push(...expire(fight, dice));
  for (const { hero, turns } of missed) hero.missedTurns += turns;
}

/** Whether some player is ready and is being kept waiting. If none is, the fight can lie as it is. */
export function isAnyoneWaiting(quest: Quest, fight: Fight): boolean {
  const waitedFor = new Set(awaited(fight).map(({ seat }) => seat));
  return quest.isHurried || standingHeroes(fight).some(({ move, seat }) => move && !waitedFor.has(seat));
}

/** Carries what a move did to the fight over to the party. Says whether that was the end of an ambush, and won. */
export function followFight({ quest, events }: Run, fight: Fight): boolean {
  const heroes = fight.fighters.filter(isHero).map((hero) => ({ hero, member: memberOf(quest, fight, hero) }));
  noteDeeds(
    heroes.map(({ member }) => member?.deeds ?? {}),
    events,
  );
  quest.isResting = false;
  if (events.some(({ kind }) => kind === 'round')) {
    quest.rounds++;
    quest.isHurried = false;
    quest.news = [];
  }
  for (const { hero, member } of heroes) {
    if (!member || member.ending) continue;
    const { kit, health, missedTurns } = hero;
    Object.assign(member, { kit, health, missedTurns, itemCounts: [...hero.itemCounts] });
  }
  if (!fight.outcome) return false;
  const isAmbush = quest.stage === 'ambush';
  const isWon = fight.outcome.kind === 'won' && fight.outcome.side === 0;
  // Those who are down when the last one standing runs are dragged out, not left to lose everything.
  const loss: Ending = events.at(-1)?.kind === 'left' ? 'fled' : 'defeat';
  recordFight(quest, fight, isAmbush, isWon ? 'victory' : loss);
  if (isWon) winFight(quest, isAmbush);
  else endQuest(quest, loss);
  return isWon && isAmbush;
}

function recordFight(quest: Quest, fight: Fight, isAmbush: boolean, outcome: Ending): void {
  const monsters = fight.fighters.filter(isMonster);
  for (const { kit } of monsters) quest.slain[kit.monsterId] = slainCount(quest, kit.monsterId);
  for (const { kit } of defeatedMonsters(fight)) quest.slain[kit.monsterId] = slainCount(quest, kit.monsterId) + 1;
  const foes = monsters.filter(({ isSummoned }) => !isSummoned).map(({ kit }) => foeOf(kit));
  quest.story.push({ kind: 'fought', room: hereIndex(quest), foes, rounds: fight.round, isAmbush, outcome });
}

/** An id may be a word such as "constructor", which every object seems to hold. */
function slainCount({ slain }: Quest, id: string): number {
  return Object.hasOwn(slain, id) ? (slain[id] ?? 0) : 0;
}

function bossWorth({ descent, path }: Quest): number {
  if (!descent) return WORTH.boss + WORTH.eachRoomOfAVictory * (path.length - 1);
  const { first, eachFloor, eachAscension, most } = FLOOR_WORTH;
  return Math.min(most, first + eachFloor * (descent.number - 1) + eachAscension * descent.ascension);
}

function winFight(quest: Quest, isAmbush: boolean): void {
  const isBoss = here(quest).kind === 'boss';
  const worth = isBoss ? bossWorth(quest) : WORTH[isAmbush ? 'ambush' : 'fight'];
  addWorth(quest, worth);
  quest.stage = 'room';
  quest.visit.isSettled = !isAmbush;
  quest.news.push({ kind: 'fight-won' });
  changePurse(quest, scaled(quest, 'goldPercent', payFor(quest.purseLevel, worth).gold));
  addLuck(quest, shifted(quest, 'luckPerFight'));
  if (quest.descent) quest.descent.tally.fights++;
  if (!isBoss) {
    healParty(quest, shifted(quest, 'breather', BREATHER_PERCENT));
    return;
  }
  claimTreasure(quest);
  endQuest(quest, 'victory');
}
