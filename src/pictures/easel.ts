import { bracket } from './drawings/bracket.js';
import { card } from './drawings/card.js';
import { dice } from './drawings/dice.js';
import { map } from './drawings/map.js';
import { raid } from './drawings/raid.js';
import { scene } from './drawings/scene.js';
import { border, type Drawing, WIDTH, wall } from './frame.js';
import type { Sketch } from './sketch.js';
import { createCanvas } from './skia.js';

/** WebP would be half the size, but takes six times as long to encode. */
const JPEG_QUALITY = 85;
/** A page of names would pass 100 KB. */
const BRACKET_QUALITY = 70;

// Every picture shares it, because the garbage collector is slow to free the native pixels of a discarded canvas.
const canvas = createCanvas(WIDTH, 1);
const context = canvas.getContext('2d', { alpha: false });

/** Gives a JPEG. The painter calls it on a thread of its own. */
export function draw(sketch: Sketch): Buffer {
  const drawing = layOut(sketch);
  // Setting the height also clears the pixels and whatever state a failed drawing left.
  canvas.height = drawing.height;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  wall(context, drawing);
  drawing.draw(context);
  border(context, drawing.height);
  return canvas.encodeSync('jpeg', sketch.kind === 'bracket' ? BRACKET_QUALITY : JPEG_QUALITY);
}

function layOut(sketch: Sketch): Drawing {
  switch (sketch.kind) {
    case 'card':
      return card(sketch);
    case 'scene':
      return scene(sketch);
    case 'dice':
      return dice(sketch);
    case 'raid':
      return raid(sketch);
    case 'map':
      return map(sketch);
    case 'bracket':
      return bracket(sketch);
  }
}
