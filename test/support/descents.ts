import { attack } from '../../commands/attack.js';
import { play } from '../../commands/play.js';
import { quickDice } from '../../src/engine/policies/index.js';
import { beginFight } from '../../src/engine/quest/fights.js';

/** Changes a stored floor so that the next blow that lands clears it. */
export function standOverBoss(quest) {
  quest.path.push(quest.rooms.length - 1);
  quest.dungeon.guards = [];
  beginFight({ quest, dice: quickDice(1), events: [] }, 'fight');
  const boss = quest.fight.fighters.at(-1);
  const harmless = { perks: [], moves: [], pattern: [], phases: [], revives: 0, strength: 1, magic: 1 };
  Object.assign(boss, { health: 1, statuses: [], move: null, kit: { ...boss.kit, ...harmless } });
}

/** Wins the floor that these players are on, after any `change` to it, and returns the landing. */
export async function clearFloor(table, members, change = (_quest) => {}) {
  await table.changeMatch(members[0], (quest) => {
    change(quest);
    standOverBoss(quest);
  });
  let board = await members[0].run(play);
  while (!board.plain.includes('cleared')) {
    for (const member of members) {
      const answer = await member.run(attack);
      if (answer.refusal) throw new Error(answer.text);
      board = answer.board;
    }
  }
  return board;
}

export function firstRelic(landing) {
  return landing.buttons.find(({ customId }) => customId.startsWith('descent:take'));
}

/** The same through Discord, in any language. */
export async function winFloor(world, players) {
  await world.changeMatch(players[0], standOverBoss);
  let board = await players[0].run('/play');
  for (let turn = 0; await world.matchOf(players[0]); turn++) {
    const attack = board.buttons.find(({ customId }) => customId.endsWith(':attack'));
    board = await players[turn % players.length].press(board, attack);
  }
  return board;
}
