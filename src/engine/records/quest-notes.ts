import { isSuccessFace, type PoolRoll } from '../challenge/roll.js';
import { isHero, isMonster } from '../combat/state.js';
import { type Foe, foeOf } from '../monsters/monster.js';
import { memberOf } from '../quest/fights.js';
import { openFight, type Quest } from '../quest/state.js';

/** A challenge's dice as the board showed them. */
export interface ShownPool {
  difficulty: number;
  faces: number[];
  beforePush?: number[];
  /** The opponent's dice, in a contest. */
  opposing?: number[];
}

/** What a step's record needs and a finished quest no longer holds. No hero is named, so none has to be forgotten. */
export interface QuestNotes {
  /** Which of the quest's fights it was, from 1; its heroes as indexes of members; its monsters by name. */
  fight?: { number: number; members: number[]; foes: Foe[] };
  pool?: ShownPool;
}

/** Call it before a change to the quest, and what it returns after. */
export function watchQuest(quest: Quest): () => QuestNotes {
  const fight = openFight(quest);
  const number = 1 + quest.story.filter(({ kind }) => kind === 'fought').length;
  const earlier = rollsOnShow(quest);
  return () => {
    const notes: QuestNotes = {};
    const roll = rollsOnShow(quest).find((shown) => !earlier.includes(shown));
    if (roll) {
      const { difficulty, faces, beforePush, opponent } = roll;
      notes.pool = { difficulty, faces, beforePush, opposing: opponent?.faces };
    }
    if (fight) {
      const heroes = fight.fighters.filter(isHero).flatMap((hero) => memberOf(quest, fight, hero) ?? []);
      const foes = fight.fighters.filter(isMonster).map(({ kit }) => foeOf(kit));
      notes.fight = { number, members: heroes.map((member) => quest.members.indexOf(member)), foes };
    }
    return notes;
  };
}

/** The dice that were thrown for it, in order: a push throws only the failures again. */
export function thrownFor({ faces, beforePush, opposing = [] }: ShownPool): number[] {
  return beforePush ? faces.filter((_, index) => !isSuccessFace(beforePush[index] ?? 0)) : [...opposing, ...faces];
}

/** Whether a push began from the pool before it, and left its successes and its opponent's dice alone. */
export function followsFrom({ faces, beforePush, opposing }: ShownPool, previous: ShownPool | undefined): boolean {
  if (!beforePush) return true;
  const isKept = (face: number, index: number) => !isSuccessFace(face) || faces[index] === face;
  const isSame = String([beforePush, '|', opposing]) === String([previous?.faces, '|', previous?.opposing]);
  return isSame && faces.length === beforePush.length && beforePush.every(isKept);
}

function rollsOnShow({ visit, news }: Quest): PoolRoll[] {
  const settled = news.flatMap((piece) => (piece.kind === 'rolled' ? piece.roll : []));
  return visit.pending ? [visit.pending.roll, ...settled] : settled;
}
