import { type Drawing, embers, MARGIN, WIDTH } from '../frame.js';
import { GOLD, IVORY, mix, NIGHT, PURPLE, RED, SLATE } from '../palette.js';
import type { RaidPicture } from '../picture.js';
import { diamond, glow, mark, medallion, plate, rays, rounded, shade } from '../shapes.js';
import type { Context } from '../skia.js';
import { write } from '../text.js';

/** Low, so that the board and its buttons still fit a phone. */
const HEIGHT = 300;
const TEXT = { x: 300, maxWidth: WIDTH - MARGIN - 300 };
const PART_STEP = 84;

export function raid(picture: RaidPicture): Drawing {
  const { figure, health, parts } = picture;
  const light = health.share === 0 ? SLATE : mix(RED, PURPLE, health.share);
  return {
    height: HEIGHT,
    tint: light,
    draw(context) {
      const centre = { x: 156, y: HEIGHT / 2 };
      glow(context, centre, 220, light, 0.6);
      rays(context, centre, 240, mix(light, IVORY, 0.2));
      embers(context, HEIGHT, mix(light, GOLD, 0.6));
      medallion(context, figure.icon, centre, 110, light);
      if (health.share === 0) mark(context, 'cross', { x: centre.x + 80, y: centre.y + 80 }, 34, RED);
      write(context, figure.name, { ...TEXT, y: 58, size: 46 });
      write(context, figure.caption, { ...TEXT, y: 104, size: 28, colour: GOLD });
      healthBar(context, picture);
      for (const [index, { icon, isBroken }] of parts.entries()) {
        const at = { x: TEXT.x + 34 + index * PART_STEP, y: 238 };
        medallion(context, icon, at, 32, isBroken ? SLATE : light);
        if (isBroken) mark(context, 'cross', { x: at.x + 22, y: at.y + 22 }, 14, RED);
      }
    },
  };
}

function healthBar(context: Context, { health, phases }: RaidPicture): void {
  const track = { x: TEXT.x, y: 136, width: TEXT.maxWidth, height: 48 };
  plate(context, track, RED);
  if (health.share > 0) {
    const filled = { ...track, width: Math.max(10, track.width * health.share) };
    rounded(context, filled, 10, shade(context, track.y, track.height, RED, mix(RED, NIGHT, 0.5)));
  }
  for (const share of phases) diamond(context, { x: track.x + track.width * share, y: track.y + 48 }, 8, GOLD, NIGHT);
  write(context, health.label, { ...TEXT, x: track.x + track.width / 2, y: track.y + 24, size: 28, align: 'center' });
}
