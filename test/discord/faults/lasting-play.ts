/** The kinds of play that release 0.2.0 added, each opened and left in the middle. Each gives its players and its board. */

import { winFloor } from '../../support/descents.js';
import type { Player, World } from '../../support/world.js';
import { movesOn, WAGER } from './scenes.js';

async function setOut(lobby, [leader, friend]: Player[]) {
  await friend.press(lobby, 'Join');
  return leader.press(lobby, 'Start');
}

/** A party's first floor, one step from the entrance. */
export async function openFloor(party: Player[]) {
  const board = await setOut(await party[0].run('/descent ascension:0 party:true'), party);
  return party[0].press(board, movesOn(board)[0]);
}

/** Between floors, with three relics on offer. */
export async function openLanding([player]: Player[], world: World) {
  await player.run('/descent ascension:0');
  return winFloor(world, [player]);
}

/** In its second round. */
export async function openSortie([player]: Player[]) {
  return player.press(await player.press(await player.run('/raid'), 'Fight'), 'Defend');
}

/** The first of up to three games, in which the first player has picked and the second is owed a call. */
export async function openSlowDuel([first, second]: Player[]) {
  const board = await first.run('/duel pace:slow games:3', { opponent: second, wager: WAGER, rated: true });
  await second.press(board, 'Accept');
  await first.press(board, 'Defend');
  return board.message;
}

/** With a made-up character, a condition and a roll in its log. */
export async function openScene([master, player]: Player[]) {
  const board = await master.run('/scene open title:The Inn');
  await player.press(board, 'Join');
  await master.run('/scene add name:Baron Vex');
  await master.run('/scene condition target:Baron Vex condition:Soaked');
  await player.run('/roll dice:4d6kh3');
  return board.message;
}

/** The fight of a scene, in its second round. */
export async function openSceneFight([player, master]: Player[]) {
  await player.press(await master.run('/scene open'), 'Join');
  return player.press(await master.run('/scene fight monster:goblin'), 'Defend');
}

/** Offered to two players, of whom the first has rolled. */
export async function openGroupCheck([first, second, master]: Player[]) {
  const offer = await master.run('/challenge trait:strong difficulty:1', { player: first, player2: second });
  await first.press(offer, 'Roll');
  return offer.message;
}

export function openQueue([player]: Player[]) {
  return player.run('/queue pace:slow');
}

/** In its first round. */
export async function openSlowSwiss([host, ...others]: Player[]) {
  const board = await host.run('/tournament format:swiss pace:slow size:4');
  for (const player of others) await player.press(board, 'Join');
  return board.message;
}
