/** What something that happens on the way does to the whole party. */
export interface Upshot {
  /** In level-1 points, for each member: it grows with the level of the quest, and never takes the last point. */
  health: number;
  /** Handfuls of gold gained or lost. The game sets what a handful is worth, and how many a quest can yield. */
  gold: number;
  /** Extra dice for the party's next challenge. */
  luck: number;
}

export interface EventChoice extends Upshot {
  /** The button. The board adds what it gives and costs, and the chance of the `risk`. */
  label: string;
  /** What happens. */
  text: string;
  /** What happens instead, `chancePercent` of the time. */
  risk?: Upshot & { chancePercent: number; text: string };
}

/** Something that happens between two rooms. Its `health` lands at once; any choice comes after. */
export interface QuestEvent {
  id: string;
  description: string;
  health: number;
  /** Ids of the dungeons it belongs in; it fits anywhere when empty. */
  themes: string[];
  choices?: EventChoice[];
}
