/** Matches that are opened and left in the middle, and the means to play them on from their boards alone. */

import { chanceFrom } from '../../chaos/chance.js';
import { type MessageView, Reply } from '../../support/reply.js';
import type { Player, World } from '../../support/world.js';

export const PURSE = 100;
export const WAGER = 30;
const MAX_LAPS = 500;
const CLASSES = ['warrior', 'mage', 'archer', 'assassin', 'knight', 'wizard'];

/** Standard characters, so that they may wager and are paid. Their players are named Player1, Player2 and so on. */
export async function makeHeroes(world: World, count: number, place = {}): Promise<Player[]> {
  const heroes = [];
  for (let index = 0; index < count; index++) {
    heroes.push(await world.hero(CLASSES[index % CLASSES.length], place));
    await world.grant(heroes[index], { level: 3, gold: PURSE, items: ['health-potion'] });
  }
  return heroes;
}

const live = (view: MessageView) => (view instanceof Reply ? view.message : view);

export const movesOn = (view: MessageView) =>
  view.buttons.filter(({ customId, disabled }) => !disabled && /^(fight|quest):move:/.test(customId));

/** The match and the turn that a board's buttons were drawn for. */
export function aimOf(view: MessageView) {
  const [matchId, turn] = movesOn(view)[0].customId.split(':').slice(2).map(Number);
  return { matchId, turn };
}

/** In its second round. */
export async function openFight([player]: Player[]) {
  return player.press(await player.run('/fight'), 'Defend');
}

/** One step from the entrance. */
export async function openQuest([leader, friend]: Player[]) {
  const lobby = await leader.run('/quest dungeon:warrens party:true');
  await friend.press(lobby, 'Join');
  const board = await leader.press(lobby, 'Start');
  return leader.press(board, movesOn(board)[0]);
}

/** In its second round, for which the first player has already picked. */
export async function openDuel([first, second]: Player[]) {
  const board = await first.run('/duel', { opponent: second, wager: WAGER, rated: true });
  await second.press(board, 'Accept');
  for (const player of [first, second]) await player.press(board, 'Defend');
  return first.press(board, 'Defend');
}

/** Takes the match one turn on, by buttons that were posted earlier. A duel is owed only its second pick. */
export async function pressOldButtons(kind: string, players: Player[], board: MessageView): Promise<Reply[]> {
  const button = board.buttons.find(({ label }) => label === 'Defend') ?? movesOn(board)[0];
  const isSharedRound = kind !== 'duel' && button.customId.startsWith('fight:');
  const replies = [];
  for (const player of isSharedRound ? players : players.slice(-1)) replies.push(await player.press(board, button));
  return replies;
}

/** The players press what the board offers, mostly Attack, until it offers no move. */
export async function playOut(players: Player[], board: MessageView): Promise<void> {
  const chance = chanceFrom(1);
  for (let lap = 0; lap < MAX_LAPS; lap++) {
    for (const player of players) {
      const moves = movesOn(live(board));
      if (moves.length === 0) return;
      const attack = chance.happens(0.9) && moves.find(({ label }) => label === 'Attack');
      await player.press(board, attack || chance.oneOf(moves));
    }
  }
  throw new Error(`The match did not end:\n${live(board).plain}`);
}

/** The same for a best of three, in which the loser starts each further game. */
export async function playSeries(players: Player[], board: MessageView): Promise<void> {
  const nextGame = () => live(board).buttons.find(({ customId }) => customId?.startsWith('duel:next'));
  for (await playOut(players, board); nextGame(); await playOut(players, board)) {
    for (const player of players) if (nextGame()) await player.press(board, nextGame());
  }
}
