import { pickOne } from '../../../src/engine/dice.js';
import { quickDice } from '../../../src/engine/policies/index.js';

const MAX_PRESSES = 150;

/** Presses moves at random until the quest is over, with monsters that fall to one blow. */
async function playThrough(explorer, party, board, seed) {
  const dice = quickDice(seed);
  const weaken = ({ fight }) =>
    fight?.fighters.filter(({ side, health }) => side && health).map((foe) => (foe.health = 1));
  for (let presses = 0; presses < MAX_PRESSES && (await explorer.world.matchOf(party[0])); presses++) {
    await explorer.world.changeMatch(party[0], weaken);
    const moves = board.message.buttons.filter(({ customId, disabled }) => !disabled && customId.includes(':move:'));
    const { customId } = moves[0].customId.startsWith('fight') ? moves[0] : pickOne(moves, dice);
    await explorer.send(party[presses % party.length], board, customId);
  }
}

export async function tour(explorer) {
  const [ann, bob] = [await explorer.veteran('warrior'), await explorer.hero('wizard')];
  for (const [seed, dungeon] of ['daily', 'warrens', 'crypt'].entries()) {
    const board = await ann.run('/quest', { dungeon });
    await playThrough(explorer, [ann], board, seed);
    if (dungeon !== 'daily') continue;
    await explorer.tap(ann, board, 'quest:share');
    await explorer.tap(ann, board, 'quest:daily');
  }

  const lobby = await ann.run('/quest dungeon:warrens party:true');
  await explorer.tap(bob, lobby, 'fight:join');
  await explorer.tap(ann, lobby, 'fight:setout');
  await explorer.tap(ann, lobby, 'quest:move');
  const { id, turn } = await explorer.world.matchOf(ann);
  await explorer.send(bob, lobby, `quest:hurry:${id}:${turn}`);
  await playThrough(explorer, [ann, bob], lobby, 3);
}
