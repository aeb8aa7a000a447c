import { eq } from 'drizzle-orm';
import { fight as fightCommand } from '../../commands/fight.js';
import { play } from '../../commands/play.js';
import { matches } from '../../src/db/schema/index.js';
import { splitState } from '../../src/game/matches/stored-state.js';

export const isLive = (view) => view.buttons.some(({ label }) => label === 'Attack');
export const roundOf = (view) => Number(/Round (\d+)/.exec(view.plain)?.[1]);
export const idOf = (view, label) => view.buttons.find((button) => button.label.startsWith(label)).customId;

/** Presses Attack (or Defend, when stunned) until the fight ends. */
export async function fightOut(player, board) {
  let reply = board;
  while (isLive(reply)) {
    const canAttack = reply.buttons.some(({ label, disabled }) => label === 'Attack' && !disabled);
    reply = await player.press(reply, canAttack ? 'Attack' : 'Defend');
  }
  return reply;
}

/** Sets up a position in the player's open fight, for a test of what follows from it. */
export async function arrange(world, player, change) {
  const match = await world.matchOf(player);
  change(match.state.fight);
  await world.db
    .update(matches)
    .set({ ...splitState(match.state), version: match.version + 1 })
    .where(eq(matches.id, match.id));
}

/** Nobody can fall for a long while, so a test can count rounds whatever the dice do. */
export function makeSturdy(fight) {
  for (const fighter of fight.fighters) {
    fighter.health = 50_000;
    fighter.kit.maxHealth = 50_000;
  }
}

/** The monsters cannot win, and fall to the next blow that lands. */
export function makeWinnable(fight) {
  makeSturdy(fight);
  for (const fighter of fight.fighters) if (fighter.side === 1) fighter.health = 1;
}

/** Gathers the players in a lobby and starts it. Returns the board. */
export async function setOut([leader, ...others], options = 'monster:goblin') {
  const lobby = await leader.run(`/fight party:true ${options}`);
  for (const other of others) await other.press(lobby, 'Join');
  return leader.press(lobby, 'Start');
}

/** For handler tests: the members fight a monster, in a position that `change` sets up. Returns the board. */
export async function inFight(table, [leader, ...others], change = makeSturdy, monster = 'goblin') {
  const opened = await leader.run(fightCommand, { monster, party: others.length > 0 });
  for (const other of others) await other.press(opened, 'Join');
  if (others.length > 0) await leader.press(await leader.run(play), 'Start');
  await arrange(table, leader, change);
  return leader.run(play);
}
