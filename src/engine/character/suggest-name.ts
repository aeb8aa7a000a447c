import type { CharacterClass } from './class.js';

/** A name from the class's list. It follows from the player, so the name that is offered is the one that is given. */
export function suggestName({ id, names }: CharacterClass, playerId: string, charactersHad: number): string {
  const turn = [...`${playerId}${id}`].reduce((sum, character) => sum + character.charCodeAt(0), charactersHad);
  return names[turn % names.length] ?? 'Wanderer';
}
