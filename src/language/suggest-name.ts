import type { CharacterClass } from '../engine/character/class.js';
import { textOf } from './say.js';

const PLAINEST_NAME = 'Wanderer';

/**
 * A name from the class's list that is none of those `taken`, with a numeral once they all are. It follows from the
 * player, so the name that is offered is the one that is given.
 */
export function suggestName(
  characterClass: Pick<CharacterClass, 'id' | 'names'> | undefined,
  playerId: string,
  taken: readonly string[] = [],
): string {
  const names = characterClass?.names.length
    ? characterClass.names.map((name) => textOf(characterClass, name))
    : [PLAINEST_NAME];
  const first = [...`${playerId}${characterClass?.id}`].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  for (let turn = 0; ; turn++) {
    const lap = Math.floor(turn / names.length);
    const name = `${names[(first + turn) % names.length]}${lap > 0 ? ` ${lap + 1}` : ''}`;
    if (!taken.includes(name)) return name;
  }
}
