import { iconOutline } from './icons.js';
import { fade, GOLD, IVORY, mix, NIGHT, SLATE, STONE } from './palette.js';
import { type Context, Path2D } from './skia.js';

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}
type Paint = Context['fillStyle'];

const DEFAULT_ICON = 'hooded-figure';
const ICON_UNITS = 512;
const MOST_ICONS_KEPT = 256;
const iconPaths = new Map<string, InstanceType<typeof Path2D>>();

export function icon(context: Context, name: string, { x, y }: Point, size: number, top: string, bottom = top): void {
  let path = iconPaths.get(name);
  if (!path) {
    if (iconPaths.size >= MOST_ICONS_KEPT) iconPaths.clear();
    path = new Path2D(iconOutline(name) ?? iconOutline(DEFAULT_ICON));
    iconPaths.set(name, path);
  }
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / ICON_UNITS, size / ICON_UNITS);
  context.fillStyle = top === bottom ? top : shade(context, 0, ICON_UNITS, top, bottom);
  context.fill(path);
  context.restore();
}

/** A vertical gradient. */
export function shade(context: Context, y: number, height: number, top: string, bottom: string): Paint {
  const gradient = context.createLinearGradient(0, y, 0, y + height);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  return gradient;
}

export function glow(context: Context, centre: Point, radius: number, colour: string, strength: number): void {
  disc(context, centre, radius, radiance(context, centre, radius, colour, strength));
}

export function rays(context: Context, centre: Point, radius: number, colour: string): void {
  const count = 18;
  context.beginPath();
  for (let ray = 0; ray < count; ray++) {
    const angle = (ray * 2 * Math.PI) / count;
    context.moveTo(centre.x, centre.y);
    context.arc(centre.x, centre.y, radius, angle - 0.07, angle + 0.07);
  }
  finish(context, radiance(context, centre, radius, colour, 0.55));
}

function radiance(context: Context, { x, y }: Point, radius: number, colour: string, strength: number): Paint {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, fade(colour, strength));
  gradient.addColorStop(1, fade(colour, 0));
  return gradient;
}

export function disc(context: Context, { x, y }: Point, radius: number, fill: Paint | null, edge?: Paint, edgePx = 2) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  finish(context, fill, edge, edgePx);
}

export function rounded(context: Context, box: Box, radius: number, fill: Paint | null, edge?: Paint, edgePx = 2) {
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radius);
  finish(context, fill, edge, edgePx);
}

export function diamond(context: Context, { x, y }: Point, radius: number, fill: Paint, edge?: Paint, edgePx = 2) {
  trace(context, [x, y - radius], [x + radius, y], [x, y + radius], [x - radius, y]);
  context.closePath();
  finish(context, fill, edge, edgePx);
}

export function line(context: Context, colour: Paint, widthPx: number, ...points: [number, number][]): void {
  trace(context, ...points);
  finish(context, null, colour, widthPx);
}

/** A dark inset that text reads well on. */
export function plate(context: Context, box: Box, tint = SLATE): void {
  rounded(context, box, 10, fade(mix(NIGHT, tint, 0.12), 0.88), fade(tint, 0.65));
}

/** An icon set in a metal ring. */
export function medallion(context: Context, name: string, centre: Point, radius: number, colour: string): void {
  const across = (top: string, bottom: string) => shade(context, centre.y - radius, 2 * radius, top, bottom);
  const isLarge = radius >= 60;
  const metal = isLarge ? GOLD : colour;
  const ring = across(mix(metal, IVORY, 0.5), mix(metal, NIGHT, 0.35));
  disc(context, { x: centre.x, y: centre.y + 3 }, radius + 5, fade(NIGHT, 0.6));
  disc(context, centre, radius, across(mix(colour, NIGHT, 0.42), mix(colour, NIGHT, 0.88)), ring, isLarge ? 7 : 3);
  if (isLarge) {
    disc(context, centre, radius - 10, null, fade(colour, 0.7));
    for (const side of [-radius, radius]) {
      diamond(context, { x: centre.x + side, y: centre.y }, 11, GOLD, STONE, 3);
      diamond(context, { x: centre.x, y: centre.y + side }, 11, GOLD, STONE, 3);
    }
  }
  icon(context, name, centre, radius * 1.36, IVORY, mix(colour, IVORY, 0.6));
}

/** A tick or a cross on a disc, so that no outcome rests on colour alone. */
export function mark(context: Context, kind: 'tick' | 'cross', centre: Point, radius: number, colour: string): void {
  const at = (x: number, y: number): [number, number] => [centre.x + x * radius, centre.y + y * radius];
  const stroke = (...points: [number, number][]) => line(context, NIGHT, radius * 0.3, ...points);
  disc(context, centre, radius, colour, NIGHT);
  if (kind === 'tick') {
    stroke(at(-0.45, 0.02), at(-0.12, 0.36), at(0.46, -0.32));
  } else {
    stroke(at(-0.36, -0.36), at(0.36, 0.36));
    stroke(at(-0.36, 0.36), at(0.36, -0.36));
  }
}

export function trace(context: Context, ...points: [number, number][]): void {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}

/** Fills and outlines the current path. */
export function finish(context: Context, fill: Paint | null, edge?: Paint, edgePx = 2): void {
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (edge) {
    context.strokeStyle = edge;
    context.lineWidth = edgePx;
    context.stroke();
  }
}
