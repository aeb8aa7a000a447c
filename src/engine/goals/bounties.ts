import { victoryGold } from '../character/levels.js';
import type { Deed, Deeds } from './achievements.js';

export const BOUNTIES_A_WEEK = 3;
const PAY = { victories: 6, scrap: 8 };

/** The parts of the game that a bounty can lead to. A week's bounties each lead to a different one. */
export const BOUNTY_PARTS = ['fight', 'descent', 'daily', 'duel', 'quest', 'raid', 'challenge'] as const;

/** What anyone can do at any time, alone and with no server. */
export const OPEN_DEEDS = [
  'fights-won',
  'enemies-defeated',
  'bosses-defeated',
  'challenges-won',
  'quests-won',
  'floors-cleared',
  'spars-won',
] as const satisfies Deed[];

/** Duels between players are left out, since a friend could throw them; so is whatever counts for just turning up. */
export const BOUNTY_DEEDS = [...OPEN_DEEDS, 'party-wins', 'daily-fights-won', 'sorties'] as const satisfies Deed[];

export interface Task {
  /** What to do, and where. */
  description: string;
  deed: (typeof BOUNTY_DEEDS)[number];
  count: number;
}

export interface Bounty extends Task {
  id: string;
  name: string;
  part: (typeof BOUNTY_PARTS)[number];
  /** A longer way round, for whoever lacks the server, the friends or the days. */
  otherwise?: Task & { deed: (typeof OPEN_DEEDS)[number] };
}

/** A player's bounties, across all their characters. */
export interface BountyBook {
  week?: number;
  /** Of that week, and only those that its bounties ask for. */
  deeds?: Deeds;
  /** The ids of those finished that week. */
  done?: string[];
  /** Pay that waits to be collected, for however long. */
  owed?: BountyPay;
}

export interface BountyPay {
  gold: number;
  scrap: number;
}

/** By the highest level that the player has reached, so that there is nothing to gain by switching or by waiting. */
export function bountyPay({ level = 1 }: Deeds): BountyPay {
  return { gold: PAY.victories * victoryGold(level), scrap: PAY.scrap };
}

/** The same for everyone. The parts come round in turn, so none is long away. */
export function bountiesOf(bounties: Bounty[], week: number): Bounty[] {
  const parts = BOUNTY_PARTS.filter((part) => bounties.some((bounty) => bounty.part === part));
  return parts.slice(0, BOUNTIES_A_WEEK).flatMap((_, place) => {
    const turn = week * BOUNTIES_A_WEEK + place;
    const offered = bounties.filter(({ part }) => part === parts[turn % parts.length]);
    return offered[Math.floor(turn / parts.length) % offered.length] ?? [];
  });
}

export function bookIn(week: number, book: BountyBook): BountyBook {
  return book.week === week ? book : { week, owed: book.owed };
}

export function tasksOf(bounty: Bounty): Task[] {
  return bounty.otherwise ? [bounty, bounty.otherwise] : [bounty];
}

/** Counts deeds towards the week's bounties, and owes `pay` for each that they finish. */
export function withProgress(all: Bounty[], week: number, before: BountyBook, added: Deeds, pay: BountyPay) {
  const bounties = bountiesOf(all, week);
  const { deeds: held, done = [], owed = { gold: 0, scrap: 0 } } = bookIn(week, before);
  const deeds = { ...held };
  for (const { deed } of bounties.flatMap(tasksOf)) if (added[deed]) deeds[deed] = (held?.[deed] ?? 0) + added[deed];
  const finished = bounties
    .filter(
      (bounty) => !done.includes(bounty.id) && tasksOf(bounty).some(({ deed, count }) => (deeds[deed] ?? 0) >= count),
    )
    // A change of content in mid-week draws other bounties, but never a fourth.
    .slice(0, BOUNTIES_A_WEEK - done.length);
  const book: BountyBook = {
    week,
    deeds,
    done: [...done, ...finished.map(({ id }) => id)],
    owed: { gold: owed.gold + finished.length * pay.gold, scrap: owed.scrap + finished.length * pay.scrap },
  };
  return { book, finished };
}

export function isOwed({ owed }: BountyBook): boolean {
  return (owed?.gold ?? 0) > 0;
}
