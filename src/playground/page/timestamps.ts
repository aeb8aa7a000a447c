import { make } from './dom.js';

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNIT_SECONDS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const relativeFormat = new Intl.RelativeTimeFormat('en');

function relative(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNIT_SECONDS.find(([, it]) => Math.abs(seconds) >= it) ?? ['second', 1];
  return relativeFormat.format(Math.round(seconds / size), unit);
}

/** A time in one of Discord's `<t:…>` styles. */
export function timestamp(timeMs: number, style = 'f'): HTMLElement {
  const date = new Date(timeMs);
  if (Number.isNaN(date.getTime())) return make('span', {}, 'Invalid date');
  const text = style === 'R' ? relative(date) : date.toLocaleString('en', FORMATS[style]);
  const title = date.toLocaleString('en', FORMATS.F);
  return make('time', { dateTime: date.toISOString(), title, className: style === 'R' ? 'relative' : '' }, text);
}

export function refreshRelativeTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = relative(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}
