/** A chance to a tenth of a percent. It reads 0% or 100% only when it is. */
export function chanceText(chance: number): string {
  const percent = Math.round(chance * 1000) / 10;
  if (percent === 0 && chance > 0) return 'under 0.1%';
  if (percent === 100 && chance < 1) return 'over 99.9%';
  return `${percent}%`;
}
