import type { Terms } from '../../engine/descent/terms.js';
import { t } from '../../language/say.js';

export const DESCENT_EMOJI = '🕳️';

export function runName({ ascension, week }: Terms): string {
  if (week !== null) return t('descent-name.weekly');
  return ascension > 0 ? t('descent-name.ascended', { ascension }) : t('descent-name');
}
