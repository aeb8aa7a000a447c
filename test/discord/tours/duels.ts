import { finishedMatchesOf } from '../../../src/game/records/replay.js';

/** Plays a game to a knockout by the first of the two. */
export async function knockOut(explorer, board, winner, loser) {
  const { id } = await explorer.world.characterOf(winner);
  const isOn = () => board.message.buttons.some(({ customId }) => customId.endsWith(':attack'));
  while (isOn()) {
    await explorer.world.changeMatch(winner, ({ fight }) => {
      for (const fighter of fight.fighters) if (fighter.kit.characterId !== id) fighter.health = 1;
    });
    await explorer.tap(loser, board, /:feint/);
    await explorer.tap(winner, board, /:attack$/);
  }
}

export async function tour(explorer) {
  const [ann, bob] = [await explorer.veteran('mage'), await explorer.veteran('knight')];
  const board = await ann.run('/duel', { opponent: bob, rated: true, games: 3 });
  await explorer.tap(ann, await explorer.tap(ann, board, 'duel:loadout'), 'duel:power');
  await explorer.tap(bob, board, 'duel:accept');
  await knockOut(explorer, board, ann, bob);
  const classes = await explorer.tap(bob, board, 'duel:change');
  await explorer.tap(bob, await explorer.tap(bob, classes, 'duel:equip'), 'duel:next');
  await knockOut(explorer, await bob.run('/play'), ann, bob);
  const { id } = (await finishedMatchesOf(explorer.world.game, ann.id, 1))[0].match;
  await explorer.send(ann, board, `duel:rematch:${id}`);
  await explorer.explore(await ann.run('/replay'), ann, bob);

  // Paging and earlier seasons take more players and time than a tour has.
  const ladder = await ann.run('/leaderboard');
  await explorer.send(ann, ladder, 'leaderboard:page:rating::own');
  await explorer.send(ann, ladder, 'leaderboard:season', '1');
  await explorer.tap(ann, await ann.run('/leaderboard', { player: ann }), 'leaderboard:rival');
  const moderator = explorer.newcomer({ moderator: true });
  const review = await explorer.tap(moderator, await moderator.run('/moderate void'), 'moderate:review');
  await explorer.tap(moderator, review, 'moderate:void');
  await explorer.explore(await ann.run('/moderate remove', { player: bob }), ann, bob);
}
