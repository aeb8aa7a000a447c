import { type BountyPay, isOwed } from '../../engine/goals/bounties.js';
import { msg } from '../../language/message.js';
import { changeGold } from '../books.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { requireShown } from './shown.js';
import { findPlayer, updateCharacter, updatePlayer, withCharacter } from './store.js';

/** Gives the active character all the pay that its player is owed. */
export function collectBounties(game: Game, caller: Caller, shownId: number): Promise<BountyPay> {
  return withCharacter(game, caller, async (tx, character) => {
    requireShown(character, shownId);
    const held = (await findPlayer(tx, caller.userId))?.bounties ?? {};
    const { owed, ...book } = held;
    if (!owed || !isOwed(held)) throw new Refusal(msg('bounty-nothing-owed'), 'bounties');
    await updatePlayer(tx, caller.userId, { bounties: book });
    await updateCharacter(tx, character.id, { scrap: character.scrap + owed.scrap });
    await changeGold(tx, game, { characterId: character.id, amount: owed.gold, reason: 'bounty' });
    return owed;
  });
}
