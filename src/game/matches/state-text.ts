import type { MatchKind, MatchStates } from '../../engine/matches/match.js';

const texts = new WeakMap<object, string>();

/**
 * A state as JSON. Most of it is the fight's kits and statuses, which are never changed in place, so their text is
 * kept from one move to the next.
 */
export function stateText(state: MatchStates[MatchKind]): string {
  const fight = 'fight' in state && state.fight;
  if (!fight) return JSON.stringify(state);
  const fighters = fight.fighters.map((one) => joined(`"kit":${keptText(one.kit)}`, { ...one, kit: undefined }));
  const fightText = joined(`"fighters":[${fighters.join()}],"statuses":${keptText(fight.statuses)}`, {
    ...fight,
    fighters: undefined,
    statuses: undefined,
  });
  return joined(`"fight":${fightText}`, { ...state, fight: undefined });
}

function keptText(part: object): string {
  const text = texts.get(part) ?? JSON.stringify(part);
  texts.set(part, text);
  return text;
}

/** An object of members that are already text, and of the rest, which must not be empty. */
function joined(members: string, rest: object): string {
  return `{${members},${JSON.stringify(rest).slice(1)}`;
}
