import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { characters, delvers, descents } from '../../db/schema/index.js';
import { weekNumberOf } from '../../engine/days.js';
import type { WeeklyBoard, WeeklyEntry } from '../../engine/descent/standings.js';
import { twistsOf, weeklyClasses } from '../../engine/descent/terms.js';
import { msg } from '../../language/message.js';
import { isListed } from '../arena/removals.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';

const TOP_SIZE = 5;

export async function weeklyBoard(game: Game, { guildId, userId }: Caller, isLastWeek: boolean): Promise<WeeklyBoard> {
  if (!guildId) throw new Refusal(msg('descent-refused.needs-server'), 'descent');
  const week = weekNumberOf(game.now()) - Number(isLastWeek);
  const bests = await bestRuns(game, guildId, week);
  const boardOf = (isParty: boolean): WeeklyEntry[] => {
    const entries = bests
      .filter((run) => run.isParty === isParty)
      .map(({ names, depth, rounds, crew }, index) => ({
        rank: index + 1,
        names,
        depth,
        rounds,
        isOwn: crew.includes(userId),
      }));
    const own = entries.find(({ isOwn }) => isOwn);
    return entries.filter((entry) => entry.rank <= TOP_SIZE || entry === own);
  };
  const { catalog } = game;
  const terms = { twists: twistsOf(catalog, { ascension: 0, week }), classes: weeklyClasses(catalog, week) };
  return { week, isOver: isLastWeek, ...terms, lone: boardOf(false), parties: boardOf(true) };
}

/** The best run of each player and of each set of players: the deepest, then the quickest, then the earliest. */
function bestRuns({ db }: Game, guildId: string, week: number) {
  const { id, isParty, depth, rounds, reachedAt } = descents;
  const runs = db
    .select({
      isParty,
      depth,
      rounds,
      reachedAt,
      crew: sql<string[]>`jsonb_agg(${delvers.playerId} order by ${delvers.playerId})`.as('crew'),
      names: sql<(string | null)[]>`jsonb_agg(${characters.name} order by ${delvers.place})`.as('names'),
    })
    .from(descents)
    // A party is credited to those who cleared its last floor.
    .innerJoin(delvers, and(eq(delvers.descentId, id), eq(delvers.depth, depth)))
    .leftJoin(characters, eq(characters.id, delvers.characterId))
    .where(
      and(eq(descents.guildId, guildId), eq(descents.week, week), gt(depth, 0), isListed(guildId, delvers.playerId)),
    )
    .groupBy(id)
    .as('runs');
  const bests = db
    .selectDistinctOn([runs.isParty, runs.crew])
    .from(runs)
    .orderBy(runs.isParty, runs.crew, desc(runs.depth), runs.rounds, runs.reachedAt)
    .as('bests');
  return db.select().from(bests).orderBy(desc(bests.depth), bests.rounds, bests.reachedAt);
}
