import { and, eq, inArray } from 'drizzle-orm';
import { delvers, descents } from '../../db/schema/index.js';
import { weekNumberOf } from '../../engine/days.js';
import { startFloor } from '../../engine/descent/floor.js';
import { type Terms, weeklySeed } from '../../engine/descent/terms.js';
import { msg } from '../../language/message.js';
import type { Locked } from '../characters/lock.js';
import type { StoredCharacter } from '../characters/store.js';
import type { Game } from '../game.js';
import type { Beginning } from '../matches/open.js';
import { type PartyMember, playersIn } from '../matches/party.js';
import { eventsSeenBy } from '../quest/seen-events.js';
import { Refusal } from '../refusal.js';
import type { Descent } from './runs.js';

/** A floor that is about to begin. Its match is then given to `noteMatch`. */
export interface FloorBeginning extends Beginning<'quest'> {
  runId: number;
}

export function requireAdmitted(game: Game, { week }: Terms, character: StoredCharacter): StoredCharacter {
  if (week !== null && week !== weekNumberOf(game.now())) throw new Refusal(msg('descent-closed.week-over'), 'descent');
  if (week !== null && character.custom) throw new Refusal(msg('descent-refused.custom'), 'characters', 'descent');
  return character;
}

export async function firstFloor(tx: Locked, game: Game, guildId: string | null, terms: Terms, party: PartyMember[]) {
  const { ascension, week } = terms;
  for (const { character } of party) requireAdmitted(game, terms, character);
  const own = week === null ? { seed: game.newSeed() } : { seed: weeklySeed(week), guildId };
  const values = { ...own, ascension, week, isParty: party.length > 1, reachedAt: new Date(game.now()) };
  const [run] = await tx.insert(descents).values(values).returning();
  if (!run) throw new Error('The descent was not stored');
  const rows = party.map(({ character: { id, playerId } }, place) => ({
    descentId: run.id,
    place,
    playerId,
    characterId: id,
  }));
  await tx.insert(delvers).values(rows);
  return floorBelow(tx, game, run, party, 0);
}

/** Takes a party off its landing, with the relic that it chose. Their gold is at stake again. */
export async function nextFloor(tx: Locked, game: Game, run: Descent, party: PartyMember[], relicId: string | null) {
  const ids = party.map(({ character }) => requireAdmitted(game, run, character).id);
  const areGoing = and(eq(delvers.descentId, run.id), inArray(delvers.characterId, ids));
  await tx.update(delvers).set({ gold: null }).where(areGoing);
  await tx.update(descents).set({ hasGoneOn: true }).where(eq(descents.id, run.id));
  return floorBelow(tx, game, run, party, run.landing?.draftIds.indexOf(relicId ?? '') ?? 0);
}

export async function noteMatch(tx: Locked, runId: number, matchId: number): Promise<void> {
  await tx.update(descents).set({ matchId }).where(eq(descents.id, runId));
}

/** A descent is the game's alone, so that no server's pack can make it easy. */
async function floorBelow(
  tx: Locked,
  game: Game,
  run: Descent,
  party: PartyMember[],
  option: number,
): Promise<FloorBeginning> {
  const { id: runId, seed, ascension, week, depth, landing } = run;
  const seenEvents = await eventsSeenBy(tx, playersIn(party));
  const plan = {
    runId,
    seed,
    ascension,
    week,
    number: depth + 1,
    party,
    from: landing && { landing, option },
    seenEvents,
  };
  return { kind: 'quest', runId, createState: (dice) => startFloor(game.catalog, plan, dice) };
}
