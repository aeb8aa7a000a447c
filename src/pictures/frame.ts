import { fade, GOLD, IVORY, mix, NIGHT, STONE } from './palette.js';
import { diamond, disc, finish, line, shade, trace } from './shapes.js';
import type { Context } from './skia.js';
import { write } from './text.js';

export const WIDTH = 800;
export const MIDDLE = WIDTH / 2;
export const MARGIN = 36;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;
/** Where a picture's content starts, under its heading. */
export const HEADING_HEIGHT = 92;

export interface Drawing {
  height: number;
  /** The colour of the light on the wall behind. */
  tint: string;
  draw(context: Context): void;
}

/** A repeatable number from 0 to 1, for ornament that should look unplanned. */
export function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898 + 4.1) * 43758.5453) % 1;
}

/** The stone wall behind every picture, darkening toward the floor. */
export function wall(context: Context, { height, tint }: Drawing): void {
  const [brickWidth, brickHeight, mortar] = [96, 48, 3];
  const lit = mix(STONE, tint, 0.14);
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, WIDTH, height);
  for (let row = 0; row * brickHeight < height; row++) {
    for (let x = (row % 2) * -(brickWidth / 2); x < WIDTH; x += brickWidth) {
      const y = row * brickHeight;
      const distance = Math.hypot((x + brickWidth / 2 - MIDDLE) / WIDTH, (y / height - 0.2) * 0.6);
      context.fillStyle = mix(lit, NIGHT, Math.min(0.92, 0.08 + distance + 0.18 * scatter(row * 31 + x)));
      context.fillRect(x, y, brickWidth - mortar, brickHeight - mortar);
    }
  }
}

export function embers(context: Context, height: number, colour: string): void {
  for (let ember = 0; ember < 36; ember++) {
    const centre = { x: scatter(ember) * WIDTH, y: scatter(ember + 100) * height };
    disc(context, centre, 1 + 1.6 * scatter(ember + 200), fade(colour, 0.15 + 0.5 * scatter(ember + 300)));
  }
}

/** The gilt border, drawn last. */
export function border(context: Context, height: number): void {
  const inset = 10;
  context.strokeStyle = fade(GOLD, 0.55);
  context.lineWidth = 2;
  context.strokeRect(inset, inset, WIDTH - 2 * inset, height - 2 * inset);
  for (const x of [inset, WIDTH - inset]) {
    for (const y of [inset, height - inset]) {
      const [across, down] = [x === inset ? 1 : -1, y === inset ? 1 : -1];
      line(context, GOLD, 4, [x + across * 44, y], [x, y], [x, y + down * 44]);
      diamond(context, { x: x + across * 12, y: y + down * 12 }, 6, GOLD);
    }
  }
}

export function heading(context: Context, title: string): void {
  const y = 50;
  const colour = mix(GOLD, IVORY, 0.3);
  const width = write(context, title, { x: MIDDLE, y, size: 40, maxWidth: INNER_WIDTH - 40, align: 'center', colour });
  const room = (INNER_WIDTH - width) / 2 - 36;
  if (room < 20) return;
  for (const side of [-1, 1]) {
    const x = MIDDLE + side * (width / 2 + 24);
    trace(context, [x, y - 2], [x + side * room, y], [x, y + 2]);
    finish(context, fade(GOLD, 0.8));
    diamond(context, { x, y }, 7, GOLD);
  }
}

/** A banner with notched ends, across the middle of the picture. */
export function ribbon(context: Context, y: number, width: number, colour: string): void {
  const [left, right, half] = [MIDDLE - width / 2, MIDDLE + width / 2, 31];
  trace(context, [left, y - half], [right, y - half], [right - 22, y], [right, y + half], [left, y + half]);
  context.lineTo(left + 22, y);
  context.closePath();
  finish(context, shade(context, y - half, 2 * half, mix(colour, NIGHT, 0.45), mix(colour, NIGHT, 0.75)), colour, 3);
}
