import { type RatingChange, REPEAT_DAYS } from '../../engine/arena/rating-policy.js';
import { capitalised, lines, signed } from '../text.js';
import { tierText } from './words.js';

export function ratingLines({ before, after, duels, share, reducedBy }: RatingChange): string {
  const worth = share > 0 ? `${share * 100}%` : 'nothing';
  return lines(
    `Rating ${before} → **${after}** (${signed(after - before)})`,
    capitalised(tierText(after, duels)),
    reducedBy === 'early-forfeit' && '*So early a forfeit earns no rating.*',
    reducedBy === 'repeat' &&
      `*Counts for ${worth}: the same result as before between you, within ${REPEAT_DAYS} days.*`,
  );
}
