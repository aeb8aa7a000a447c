import {
  PLACEMENT_DUELS,
  type Rank,
  type RatingChange,
  RECENT_DAYS,
  REPEAT_DAYS,
  type Tier,
  UNPROVEN,
} from '../../engine/arena/rating-policy.js';
import type { Tally } from '../../engine/arena/tally.js';
import { msg } from '../../language/message.js';
import { t } from '../../language/say.js';
import { dotted, lines, signed } from '../text.js';

const TIER_EMOJI: Record<Tier, string> = {
  iron: '🔩',
  bronze: '🥉',
  silver: '🥈',
  gold: '🥇',
  diamond: '💎',
  legend: '👑',
};

export function tierText({ tier, duels }: Rank): string {
  return tier
    ? `${TIER_EMOJI[tier]} ${t(`tier.${tier}`)}`
    : t('ladder.provisional', { duels, needed: PLACEMENT_DUELS });
}

export function ratingText(rank: Rank): string {
  return dotted(t('ladder.rating', { rating: rank.rating }), tierText(rank));
}

export function scoreText({ score }: Rank): string {
  return t('ladder.score', { score });
}

/** What keeps a player from a tier that their rating is enough for. */
export function heldText({ heldFrom }: Rank): string | null {
  return heldFrom && t('ladder.held', { tier: msg(`tier.${heldFrom.tier}`), wins: heldFrom.wins, days: RECENT_DAYS });
}

/** For a duel's result. */
export function ratingLines({ before, after, share, reducedBy, rank }: RatingChange): string {
  const facts = { percent: Math.ceil(share * 100), days: REPEAT_DAYS, rating: UNPROVEN.rating };
  return lines(
    t('ladder.change', { before, after, change: signed(after - before) }),
    rank && dotted(tierText(rank), scoreText(rank)),
    rank && heldText(rank),
    reducedBy && `*${t(`ladder-reduced.${reducedBy}`, facts)}*`,
  );
}

export function tallyText({ wins, losses, draws }: Tally): string {
  return t('tally', { wins, losses, draws });
}

export function shortTally({ wins, losses, draws }: Tally): string {
  return t('tally.short', { wins, losses, draws });
}
