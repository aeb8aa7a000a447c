import { play } from '../../commands/play.js';
import { quest } from '../../commands/quest.js';
import { standBefore } from '../engine/quest/corridor.js';

export async function questOf(setting, player) {
  const match = await setting.matchOf(player);
  if (match?.kind !== 'quest') throw new Error('That player is not on a quest');
  return match.state;
}

/** Changes a stored quest, and returns its board. */
export async function arrange(table, member, change) {
  await table.changeMatch(member, change);
  return member.run(play);
}

export async function walkInto(table, member, name) {
  return member.press(await arrange(table, member, (state) => standBefore(state, name)), name);
}

export async function setOutTogether(leader, ...others) {
  const lobby = await leader.run(quest, { dungeon: 'corridor', party: true });
  let latest = lobby;
  for (const other of others) latest = await other.press(lobby, 'Join');
  return leader.press(latest, 'Start');
}

export async function leaveBy(member, board, label) {
  const question = await member.press(board, label);
  const left = await member.press(
    question,
    question.buttons.find(({ customId }) => customId.startsWith('fight:leave')),
  );
  return left.board ?? left;
}

/** Presses the first move on offer until the board says `goal`. */
export async function pressOnUntil(member, board, goal) {
  for (let presses = 0; presses < 200; presses++) {
    if (board.plain.match(goal)) return board;
    const moves = board.buttons.filter(({ customId, disabled }) => !disabled && customId.includes(':move:'));
    board = await member.press(board, moves.find(({ customId }) => /:go:/.test(customId)) ?? moves[0]);
  }
  throw new Error(`Never saw ${goal}:\n${board.plain}`);
}
