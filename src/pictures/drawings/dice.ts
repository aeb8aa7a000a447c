import { type Drawing, HEADING_HEIGHT, heading, INNER_WIDTH, MARGIN, MIDDLE, ribbon, scatter } from '../frame.js';
import { fade, GOLD, GREEN, IVORY, MIST, mix, NIGHT, RED, SLATE, STONE } from '../palette.js';
import { succeeds } from '../reading.js';
import { disc, mark, type Point, plate, rounded, shade } from '../shapes.js';
import type { DiceSketch } from '../sketch.js';
import type { Context } from '../skia.js';
import { fit, write } from '../text.js';

/** The cells of a three-by-three grid that hold a pip, for faces 1 to 6. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const LABEL_HEIGHT = 54;
const TRAY_PADDING = 10;
const TRAY_GAP = 14;

export function dice({ title, rows, verdict, isSuccess }: DiceSketch): Drawing {
  const most = Math.max(1, ...rows.map((row) => row.faces.length));
  const perLine = most <= 9 ? most : Math.ceil(most / 2);
  const step = Math.min(rows.length > 1 || most > perLine ? 92 : 132, (INNER_WIDTH - 2 * TRAY_PADDING) / perLine);
  let bottom = HEADING_HEIGHT;
  const trays = rows.map((row) => {
    const height = Math.round(LABEL_HEIGHT + Math.ceil(row.faces.length / perLine) * step + TRAY_PADDING);
    const box = { x: MARGIN, y: bottom, width: INNER_WIDTH, height };
    bottom += height + TRAY_GAP;
    return { ...row, box };
  });
  const colour = isSuccess ? GREEN : RED;
  return {
    height: bottom + 98,
    tint: colour,
    draw(context) {
      heading(context, title);
      for (const { label, faces, tally, box } of trays) {
        const [y, right] = [box.y + 30, box.x + box.width - 20];
        plate(context, box);
        const corner = { x: right, y, size: 30, maxWidth: 300, align: 'right', colour: GOLD } as const;
        const used = write(context, tally, corner);
        write(context, label, { x: box.x + 20, y, size: 30, maxWidth: box.width - used - 64 });
        for (const [index, face] of faces.entries()) {
          const line = Math.floor(index / perLine);
          const inLine = Math.min(perLine, faces.length - line * perLine);
          const x = MIDDLE + ((index % perLine) - (inLine - 1) / 2) * step;
          const tilt = (scatter(index * 7 + face) - 0.5) * 0.28;
          die(context, face, { x, y: box.y + LABEL_HEIGHT + (line + 0.46) * step }, step * 0.76, tilt);
        }
      }
      const y = bottom + 36;
      const room = { size: 38, maxWidth: INNER_WIDTH - 140 };
      const { width } = fit(context, verdict, room);
      ribbon(context, y, Math.max(360, width + 140), colour);
      mark(context, isSuccess ? 'tick' : 'cross', { x: MIDDLE - width / 2 - 6, y }, 20, mix(colour, IVORY, 0.3));
      write(context, verdict, { ...room, x: MIDDLE + 26, y, align: 'center' });
    },
  };
}

function die(context: Context, face: number, centre: Point, size: number, tilt: number): void {
  const isHit = succeeds(face);
  const [top, bottom] = isHit ? [IVORY, mix(GOLD, IVORY, 0.35)] : [mix(SLATE, STONE, 0.5), STONE];
  const half = size / 2;
  const box = { x: -half, y: -half, width: size, height: size };
  context.save();
  context.translate(centre.x, centre.y);
  context.rotate(tilt);
  rounded(context, { ...box, y: box.y + size * 0.08 }, size * 0.2, mix(isHit ? GOLD : STONE, NIGHT, 0.4));
  rounded(context, box, size * 0.2, shade(context, -half, size, top, bottom), isHit ? IVORY : fade(MIST, 0.4));
  for (const cell of PIPS[face - 1] ?? []) {
    const pip = { x: ((cell % 3) - 1) * size * 0.25, y: (Math.floor(cell / 3) - 1) * size * 0.25 };
    disc(context, pip, size * 0.095, isHit ? NIGHT : MIST);
  }
  if (isHit) mark(context, 'tick', { x: half * 0.96, y: -half * 0.96 }, Math.max(9, size * 0.17), GREEN);
  context.restore();
}
