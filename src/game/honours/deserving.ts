import { and, desc, eq, isNotNull, lt } from 'drizzle-orm';
import { inTransaction } from '../../db/database.js';
import { honours, tournaments } from '../../db/schema/index.js';
import { rankOf, TIERS } from '../../engine/arena/rating-policy.js';
import { PRIZES, type Prize } from '../../engine/honours.js';
import type { Season } from '../../engine/records/standings.js';
import { standingsOf } from '../arena/ratings.js';
import { isListed } from '../arena/removals.js';
import { currentNumber, hasDuelsToCome, latestSeason, pastSeason } from '../arena/seasons.js';
import type { Game } from '../game.js';
import { rankingOf } from '../records/ranking.js';
import { queueAnnouncement } from './announcements.js';
import { type Holder, type Honours, holdersIn } from './store.js';

const MAX_TIER_HOLDERS = 25;

const WINNERS: Record<Prize, (game: Game, guildId: string) => Promise<string[]>> = {
  async champion({ db }, guildId) {
    const { championId } = tournaments;
    const [latest] = await db
      .select({ championId })
      .from(tournaments)
      .where(and(eq(tournaments.guildId, guildId), isNotNull(championId), isListed(guildId, championId)))
      .orderBy(desc(tournaments.endedAt), desc(tournaments.id))
      .limit(1);
    return latest?.championId ? [latest.championId] : [];
  },
  /** Last season's keep it until someone is placed in the new one. */
  async tier(game, guildId) {
    const latest = await latestSeason(game, guildId);
    const top = await topTierOf(game, guildId, latest);
    return top.length > 0 || !latest
      ? top
      : topTierOf(game, guildId, await pastSeason(game, guildId, latest.number - 1));
  },
};

/** The players of the highest tier that anyone holds, best first. */
async function topTierOf(game: Game, guildId: string, season: Season | null): Promise<string[]> {
  if (!season) return [];
  const field = {
    kind: 'rating',
    guildId,
    season: season.number,
    atMs: Math.min(game.now(), season.endsAtMs),
  } as const;
  const playerIds = (await rankingOf(game, field)).top.map(({ playerId }) => playerId);
  const standing = await standingsOf(game.db, field, playerIds, field.atMs);
  const held = playerIds.map((playerId) => rankOf(standing(playerId)).tier);
  const highest = TIERS.find(({ id }) => held.includes(id));
  return playerIds.filter((_, at) => held[at] === highest?.id).slice(0, MAX_TIER_HOLDERS);
}

/** What has to change for each role to be held by those who deserve it, and by nobody else who had it from the bot. */
export async function roleChanges(
  game: Game,
  { guildId, roles }: Honours,
): Promise<{ give: Holder[]; take: Holder[] }> {
  const deserved: Holder[] = [];
  for (const prize of PRIZES) {
    const roleId = roles[prize];
    if (!roleId) continue;
    for (const playerId of await WINNERS[prize](game, guildId))
      deserved.push({ guildId, roleId, playerId, isGiven: false });
  }
  const holders = await holdersIn(game, guildId);
  const isLike = (one: Holder) => (other: Holder) => one.roleId === other.roleId && one.playerId === other.playerId;
  return {
    give: deserved.filter((one) => !holders.find(isLike(one))?.isGiven),
    take: holders.filter((one) => !deserved.some(isLike(one))),
  };
}

/** Has the podium posted, once, if a season has ended since the last and its ladder is final. */
export async function notePodium(game: Game, { guildId, channelId, language, honouredSeason }: Honours): Promise<void> {
  const season = currentNumber(await latestSeason(game, guildId)) - 1;
  if (!channelId || season <= honouredSeason || (await hasDuelsToCome(game, guildId, season))) return;
  await inTransaction(game.db, async (tx) => {
    const claimed = await tx
      .update(honours)
      .set({ honouredSeason: season })
      .where(and(eq(honours.guildId, guildId), lt(honours.honouredSeason, season)))
      .returning();
    if (claimed.length > 0) await queueAnnouncement(tx, game, { guildId, channelId, language, about: { season } });
  });
}
