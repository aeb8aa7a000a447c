export const MAX_LEVEL = 30;

/** A figure at level 1 and at the top level; it grows evenly between them. */
export type Growth = [atFirst: number, atLast: number];

export function atLevel([first, last]: Growth, level: number): number {
  return first + Math.floor(((last - first) * (level - 1)) / (MAX_LEVEL - 1));
}

/** What an ordinary victory is worth to a character of this level. */
export function victoryExperience(level: number): number {
  return 20 + 5 * (level - 1);
}

export function victoryGold(level: number): number {
  return 12 + 3 * (level - 1);
}

/** One victory leaves level 1; each level takes half a victory more than the one before. */
export function experienceToLeave(level: number): number {
  return Math.floor((victoryExperience(level) * (level + 1)) / 2);
}

export interface Progress {
  level: number;
  /** Gained within this level. */
  gained: number;
  /** `null` at the top level. */
  needed: number | null;
}

export function progressOf(experience: number): Progress {
  let gained = experience;
  for (let level = 1; level < MAX_LEVEL; level++) {
    const needed = experienceToLeave(level);
    if (gained < needed) return { level, gained, needed };
    gained -= needed;
  }
  return { level: MAX_LEVEL, gained, needed: null };
}

/** Every even level brings one trait point. */
export function traitPointsAt(level: number): number {
  return Math.floor(level / 2);
}
