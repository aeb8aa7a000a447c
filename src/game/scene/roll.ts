import { SeededDice } from '../../engine/dice.js';
import type { Notation } from '../../engine/notation/parse.js';
import { type Thrown, throwNotation } from '../../engine/notation/throw.js';
import type { Commitment } from '../../engine/scene/entry.js';
import { type Caller, type Game, transact } from '../game.js';
import { isIn, whoIs } from './roles.js';
import { sitDown } from './sitting.js';

/** With the dice of the channel's scene for those who are in it. Of anyone else's roll nothing is kept. */
export function rollNotation(
  game: Game,
  caller: Caller,
  channelId: string,
  { notation, label, isSecret }: { notation: Notation; label?: string; isSecret: boolean },
): Promise<{ thrown: Thrown; commitment?: Commitment }> {
  const { userId } = caller;
  return transact(game, caller, async (tx) => {
    const sitting = await sitDown(tx, game, caller, { channelId });
    if (!sitting || !isIn(sitting.scene, userId))
      return { thrown: throwNotation(notation, new SeededDice(game.newSeed())) };
    const thrown = throwNotation(notation, sitting.dice);
    const who = whoIs(sitting.scene, userId);
    const commitment = sitting.note({ kind: 'rolled', who, thrown }, { authorId: userId, words: label }, isSecret);
    await sitting.save();
    return { thrown, commitment };
  });
}
