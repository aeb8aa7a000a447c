/** Matches played through the use cases with nothing arranged, so that their records can be played again. */

import { changerOf } from '../../src/engine/arena/series.js';
import { awaited } from '../../src/engine/combat/fight.js';
import { quickDice } from '../../src/engine/policies/index.js';
import { carefulGuide } from '../../src/engine/quest/guide.js';
import { startNextGame } from '../../src/game/arena/next-game.js';
import { makeMove } from '../../src/game/fights/moves.js';
import { rulesOf } from '../../src/game/matches/kinds.js';
import { makeQuestMove } from '../../src/game/quest/moves.js';

export const callerAt = (table, player) => ({
  userId: player.id,
  guildId: table.guildId,
  interactionId: table.newId(),
  board: null,
});

/** Everyone attacks until the match is over. The loser of a game changes to a Mage. `players` are by seat. Returns the match's id. */
export async function playOut(table, players): Promise<number> {
  const chance = quickDice(1);
  const openMatch = async () => (await Promise.all(players.map((player) => table.matchOf(player)))).find(Boolean);
  const { id } = await openMatch();
  for (let match = await openMatch(); match; match = await openMatch()) {
    const fight = rulesOf(match).fightOf(match.state);
    if (fight) {
      const [{ seat }] = awaited(fight);
      const pick = (kind) => makeMove(table.game, callerAt(table, players[seat]), {}, { kind });
      await pick('attack').catch(() => pick('defend'));
    } else if (match.kind === 'duel') {
      const loser = players[changerOf(match.state) ?? 0];
      await startNextGame(table.game, callerAt(table, loser), {}, changerOf(match.state) === null ? null : 'mage');
    } else {
      const { seat, move } = carefulGuide(match.state, chance);
      await makeQuestMove(table.game, callerAt(table, players[seat]), {}, move);
    }
  }
  return id;
}
