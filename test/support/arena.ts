import { randomUUID } from 'node:crypto';
import { duel } from '../../commands/duel.js';
import { SIDES } from '../../src/engine/arena/duel.js';
import { changeSettings } from '../../src/game/settings/change.js';
import { arrange, isLive } from './fights.js';

export const DAY_MS = 86_400_000;

/** For calling a use case directly, as a fresh interaction of this player's. */
export const callerOf = (player) => ({
  userId: player.id,
  guildId: player.guild.id,
  interactionId: randomUUID(),
  board: null,
});

export const goldOf = (world, players) => Promise.all(players.map(async (one) => (await world.characterOf(one)).gold));

/** New players with these classes, in a server that nobody else is in. */
export async function rivals(world, classes = ['warrior', 'knight'], gold = 0) {
  const guild = world.newSeed().slice(0, 32);
  const players = [];
  for (const creation of classes) players.push(await world.hero(creation, { guild }));
  for (const player of gold > 0 ? players : []) await world.grant(player, { gold });
  return players;
}

export async function configure(world, player, settings) {
  await changeSettings(world.game, callerOf(player), () => settings);
  // The bot has a cache of its own, which only time empties.
  await world.passTime(16_000);
}

/** Returns the board. */
export async function beginDuel(inviter, invited, options = {}) {
  return invited.press(await inviter.run('/duel', { opponent: invited, ...options }), 'Accept');
}

/** Plays a duel to a knockout by `winner`, whatever the dice do. Returns the last board. */
export async function winDuel(world, board, winner, loser) {
  const { id } = await world.characterOf(winner);
  await arrange(world, winner, ({ fighters }) => {
    for (const side of SIDES)
      fighters[side].health = fighters[side].kit.characterId === id ? fighters[side].kit.maxHealth : 1;
  });
  let reply = board;
  while (isLive(reply)) {
    await loser?.press(reply, 'Feint');
    reply = await winner.press(reply, 'Attack');
  }
  return reply;
}

/** For handler tests: members with these names, all of them Warriors. */
export async function heroesNamed(table, ...names) {
  const members = [];
  for (const name of names) members.push(await table.hero({ name }));
  return members;
}

/** For handler tests. Returns the board. */
export async function accepted(inviter, invited, options = {}) {
  return invited.press(await inviter.run(duel, { opponent: invited, ...options }), 'Accept');
}

/** For handler tests: a rated knockout. Returns the result. */
export async function beat(table, winner, loser) {
  return winDuel(table, await accepted(winner, loser, { rated: true }), winner, loser);
}

export async function forfeit(player, board) {
  return player.press(await player.press(board, 'Forfeit'), 'Yes, leave');
}
