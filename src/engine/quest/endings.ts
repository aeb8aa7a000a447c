import type { Ending } from './news.js';
import { partyOf, type Quest } from './state.js';

/** Ends the quest for all who are still in it. */
export function endQuest(quest: Quest, ending: Ending): void {
  for (const member of partyOf(quest)) member.ending = ending;
  quest.stage = 'over';
  quest.visit.pending = null;
}

/** How the quest ended for those who stayed longest. */
export function endingOf({ members }: Quest): Ending {
  const endings = members.map(({ ending }) => ending);
  return (['victory', 'defeat', 'fled'] as const).find((ending) => endings.includes(ending)) ?? 'retreat';
}
