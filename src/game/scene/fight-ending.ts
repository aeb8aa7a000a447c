import { eq } from 'drizzle-orm';
import { given, givenFor } from '../../db/prepared.js';
import { sceneEntries } from '../../db/schema/index.js';
import { statement, type Write } from '../../db/writes.js';
import type { Fight } from '../../engine/combat/state.js';
import { endingOf } from '../../engine/matches/fight-match.js';

const noteEnding = statement((db) =>
  db
    .update(sceneEntries)
    .set(givenFor(sceneEntries, 'ending'))
    .where(eq(sceneEntries.matchId, given('matchId'))),
);

/** All that comes of a scene's fight is a line of its log. */
export function sceneFightWrites(matchId: number, fight: Fight): Write[] {
  return fight.outcome ? [noteEnding.with({ matchId, ending: endingOf(fight) })] : [];
}
