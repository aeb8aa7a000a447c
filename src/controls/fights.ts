import { controlsOf, layout, oneOf, optional, or, rest, text, whole } from './declare.js';

const match = { matchId: whole };

/** They serve every lobby too, and the fights inside quests and duels. */
export const FIGHT = controlsOf('fight', {
  start: { monsterId: optional(text) },
  gather: { monsterId: optional(text) },
  move: { ...match, turn: whole, who: or(whole, 'all'), order: optional(rest) },
  guide: match,
  quit: match,
  leave: match,
  join: match,
  setout: { ...match, turn: whole },
  bring: match,
});

/** A move, as the end of a button's id or as a menu's choice. */
export const ORDER = layout({
  kind: oneOf(['attack', 'defend', 'feint', 'ability', 'item']),
  which: optional(text),
  target: optional(text),
  /** For an ability, the version of the hero's slots. Left out, it is the one that the fight began with. */
  version: optional(whole),
});

export const BESTIARY = controlsOf('bestiary', {
  open: { page: optional(whole) },
  entry: {},
  bosses: { page: optional(whole) },
});
