import { drawable, font } from './fonts.js';
import { fade, IVORY, NIGHT } from './palette.js';
import type { Context } from './skia.js';

/** A phone shows a picture at under half its size, where this is about the least that can be read. */
const SMALLEST_PX = 22;
/** More than fits across any picture; it bounds the work of measuring. */
const LONGEST_CHARACTERS = 80;

export interface Lettering {
  x: number;
  /** The middle of the line. */
  y: number;
  size: number;
  maxWidth: number;
  align?: 'left' | 'center' | 'right';
  colour?: string;
}

/** Writes one line, shrunk and then cut to fit, and returns its width. */
export function write(context: Context, text: string, lettering: Lettering): number {
  const { x, y, align = 'left', colour = IVORY } = lettering;
  const { line, size, width } = fit(context, text, lettering);
  const baseline = y + size * 0.36;
  context.textAlign = align;
  context.fillStyle = fade(NIGHT, 0.75);
  context.fillText(line, x, baseline + Math.ceil(size / 18));
  context.fillStyle = colour;
  context.fillText(line, x, baseline);
  return width;
}

/** Sets the context's font to the largest that fits. */
export function fit(context: Context, text: string, room: Pick<Lettering, 'size' | 'maxWidth'>) {
  let line = drawable(context, [...text].slice(0, LONGEST_CHARACTERS).join(''));
  const measure = () => context.measureText(line).width;
  context.font = font(room.size);
  // Even sizes only: every size in use adds its own glyphs to the native cache.
  const fitting = 2 * Math.floor((room.size * room.maxWidth) / Math.max(measure(), 1) / 2);
  const size = Math.min(room.size, Math.max(SMALLEST_PX, fitting));
  context.font = font(size);
  let width = measure();
  const letters = width > room.maxWidth ? (line.match(/\P{M}\p{M}*/gu) ?? []) : [];
  while (width > room.maxWidth && letters.length > 1) {
    letters.length = Math.max(1, Math.min(letters.length - 1, Math.ceil((letters.length * room.maxWidth) / width)));
    line = `${letters.join('').trimEnd()}…`;
    width = measure();
  }
  return { line, size, width };
}
