import { bracket } from './drawings/bracket.js';
import { card } from './drawings/card.js';
import { dice } from './drawings/dice.js';
import { map } from './drawings/map.js';
import { scene } from './drawings/scene.js';
import { border, type Drawing, WIDTH, wall } from './frame.js';
import type { Picture } from './picture.js';
import { createCanvas } from './skia.js';

/** WebP would be half the size, but takes six times as long to encode. */
const JPEG_QUALITY = 85;
/** A page of names would pass 100 KB. */
const BRACKET_QUALITY = 70;

export type Easel = (picture: Picture) => Promise<Buffer>;

/**
 * Draws pictures as JPEG; await each before the next. They share one canvas, because the garbage collector is slow
 * to free the native pixels of discarded ones.
 */
export function createEasel(): Easel {
  const canvas = createCanvas(WIDTH, 1);
  const context = canvas.getContext('2d', { alpha: false });
  return (picture) => {
    const drawing = layOut(picture);
    // Setting the height also clears the pixels and whatever state a failed drawing left.
    canvas.height = drawing.height;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    wall(context, drawing);
    drawing.draw(context);
    border(context, drawing.height);
    return canvas.encode('jpeg', picture.kind === 'bracket' ? BRACKET_QUALITY : JPEG_QUALITY);
  };
}

function layOut(picture: Picture): Drawing {
  switch (picture.kind) {
    case 'card':
      return card(picture);
    case 'scene':
      return scene(picture);
    case 'dice':
      return dice(picture);
    case 'map':
      return map(picture);
    case 'bracket':
      return bracket(picture);
  }
}
