import { t } from '../../language/say.js';

/** A chance to a tenth of a percent. It reads 0% or 100% only when it is. */
export function chanceText(chance: number): string {
  const percent = Math.round(chance * 1000) / 10;
  if (percent === 0 && chance > 0) return t('chance.under', { percent: 0.1 });
  if (percent === 100 && chance < 1) return t('chance.over', { percent: 99.9 });
  return t('chance', { percent });
}
