/** The places that any screen can offer as a way on. */
export type NextStep =
  | 'home'
  | 'board'
  | 'fight'
  | 'quest'
  | 'duel'
  | 'challenge'
  | 'sheet'
  | 'abilities'
  | 'traits'
  | 'characters'
  | 'inventory'
  | 'shop'
  | 'bestiary'
  | 'achievements'
  | 'leaderboard'
  | 'tournament'
  | 'help';
