// What is assumed of a table that was written for some other game. Each assumption is told to its author.

/** The kinds of which one row makes a whole entry. */
export const FLAT_KINDS = ['events', 'challenges', 'monsters', 'items', 'characters'] as const;
export type FlatKind = (typeof FLAT_KINDS)[number];

/** Headings that stand for a column, where the sheet does not have that column under its own name. */
export const STAND_INS: Partial<Record<FlatKind, Record<string, string[]>>> = {
  events: { description: ['text', 'encounter', 'event', 'result'] },
  monsters: {
    name: ['monster', 'creature'],
    health: ['hitpoints', 'life'],
    strength: ['attack', 'atk', 'str', 'damage', 'power'],
    magic: ['mag', 'intelligence'],
    armor: ['defense', 'def'],
    level: ['lvl'],
  },
};

/** For a needed cell that is empty or has no column: 0, or the column whose value it takes. */
export const FILLERS: Partial<Record<FlatKind, Record<string, string | 0>>> = {
  events: { health: 0 },
  monsters: { description: 'name', magic: 'strength', strength: 'magic' },
};
