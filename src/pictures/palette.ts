export const GOLD = '#e0a93b';
export const RED = '#d9534f';
export const GREEN = '#4caf7d';
export const BLUE = '#5b8def';
export const PURPLE = '#9b6fe0';
export const SLATE = '#6b7280';

export const NIGHT = '#0b0e16';
export const STONE = '#1d2433';
export const IVORY = '#f7f1e3';
export const MIST = '#b4bccb';

export function fade(colour: string, opacity: number): string {
  return `rgba(${channels(colour).join(',')},${opacity})`;
}

/** `colour` moved a `share` of the way to `other`. */
export function mix(colour: string, other: string, share: number): string {
  const target = channels(other);
  const mixed = channels(colour).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}
