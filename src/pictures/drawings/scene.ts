import { type Drawing, embers, HEADING_HEIGHT, heading, MARGIN, MIDDLE, WIDTH } from '../frame.js';
import { BLUE, fade, GOLD, IVORY, mix, NIGHT, PURPLE, RED, SLATE, STONE } from '../palette.js';
import type { Figure } from '../picture.js';
import { diamond, finish, glow, icon, line, medallion, type Point, plate, rays, shade } from '../shapes.js';
import type { SceneSketch } from '../sketch.js';
import type { Context } from '../skia.js';
import { write } from '../text.js';

const HEIGHT = 450;
const FLOOR = 318;
const MOODS = {
  fight: { light: RED, foe: RED, emblem: 'crossed-swords' },
  boss: { light: PURPLE, foe: PURPLE, emblem: 'crowned-skull' },
  duel: { light: GOLD, foe: RED, emblem: 'laurel-crown' },
};

/** -1 is the left side and 1 the right, which mirrors it. */
type Side = -1 | 1;

export function scene({ title, mood, left, right, versus }: SceneSketch): Drawing {
  const { light, foe, emblem } = MOODS[mood];
  return {
    height: HEIGHT,
    tint: light,
    draw(context) {
      hall(context, light);
      embers(context, HEIGHT, mix(light, GOLD, 0.6));
      team(context, left, -1, BLUE, 96);
      team(context, right, 1, foe, mood === 'boss' ? 114 : 96);
      icon(context, emblem, { x: MIDDLE, y: 186 }, 68, mix(GOLD, IVORY, 0.5), GOLD);
      diamond(context, { x: MIDDLE, y: 268 }, 40, NIGHT, GOLD, 3);
      write(context, versus, { x: MIDDLE, y: 268, size: 30, maxWidth: 60, align: 'center' });
      heading(context, title);
    },
  };
}

/** A lit archway, and flagstones running toward it. */
function hall(context: Context, light: string): void {
  const [spring, radius] = [190, 74];
  context.beginPath();
  context.moveTo(MIDDLE - radius, FLOOR);
  context.arc(MIDDLE, spring, radius, Math.PI, 0);
  context.lineTo(MIDDLE + radius, FLOOR);
  const opening = shade(context, spring - radius, FLOOR - spring + radius, NIGHT, mix(light, NIGHT, 0.35));
  finish(context, opening, mix(STONE, SLATE, 0.3), 20);
  context.lineCap = 'butt';
  context.setLineDash([3, 30]);
  finish(context, null, NIGHT, 20);
  context.setLineDash([]);
  context.lineCap = 'round';

  context.fillStyle = shade(context, FLOOR, HEIGHT - FLOOR, mix(STONE, light, 0.2), NIGHT);
  context.fillRect(0, FLOOR, WIDTH, HEIGHT - FLOOR);
  const joint = fade(NIGHT, 0.6);
  for (let flag = -6; flag <= 6; flag++) {
    line(context, joint, 2, [MIDDLE + flag * 64, FLOOR], [MIDDLE + flag * 170, HEIGHT]);
  }
  for (const drop of [0, 18, 46, 88]) line(context, joint, 2, [0, FLOOR + drop], [WIDTH, FLOOR + drop]);
}

function team(context: Context, figures: Figure[], side: Side, colour: string, soloRadius: number): void {
  const centre = { x: MIDDLE + side * 218, y: 210 };
  const [first] = figures;
  glow(context, centre, 200, colour, 0.5);
  if (first && figures.length === 1) {
    const centred = { x: centre.x, maxWidth: 280, align: 'center' } as const;
    rays(context, centre, 200, mix(colour, IVORY, 0.2));
    portrait(context, first, side, centre, soloRadius, colour);
    plate(context, { x: centre.x - 150, y: 338, width: 300, height: 82 }, colour);
    write(context, first.name, { ...centred, y: 364, size: 34 });
    write(context, first.caption, { ...centred, y: 399, size: 24, colour: mix(colour, IVORY, 0.55) });
    return;
  }
  const room = HEIGHT - HEADING_HEIGHT - 24;
  const step = Math.min(130, room / figures.length);
  for (const [index, figure] of figures.entries()) {
    const y = HEADING_HEIGHT + room / 2 + (index - (figures.length - 1) / 2) * step;
    rank(context, figure, side, colour, y, Math.min(48, step / 2 - 4));
  }
}

/** Icons in profile mostly look right, so the right side's are flipped to face their enemy. */
function portrait(context: Context, figure: Figure, side: Side, centre: Point, radius: number, colour: string): void {
  context.save();
  context.translate(centre.x, centre.y);
  context.scale(-side, 1);
  medallion(context, figure.icon, { x: 0, y: 0 }, radius, colour);
  context.restore();
}

/** One of several on a side: a medallion at the picture's edge, with a nameplate running inward. */
function rank(context: Context, figure: Figure, side: Side, colour: string, y: number, radius: number): void {
  const reach = MIDDLE - MARGIN + 8 - radius;
  const plateEnd = 48;
  const x = MIDDLE + side * reach;
  const width = reach - plateEnd;
  const align = side < 0 ? 'left' : 'right';
  const lettering = { x: x - side * (radius + 12), maxWidth: width - radius - 20, align } as const;
  plate(context, { x: side < 0 ? x : x - width, y: y - 35, width, height: 70 }, colour);
  portrait(context, figure, side, { x, y }, radius, colour);
  write(context, figure.name, { ...lettering, y: y - 14, size: 28 });
  write(context, figure.caption, { ...lettering, y: y + 17, size: 22, colour: mix(colour, IVORY, 0.55) });
}
