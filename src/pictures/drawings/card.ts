import { type Drawing, embers, INNER_WIDTH, MARGIN, WIDTH } from '../frame.js';
import { BLUE, fade, GOLD, IVORY, MIST, mix, NIGHT, PURPLE, RED } from '../palette.js';
import type { CardPicture } from '../picture.js';
import { type Box, glow, icon, medallion, plate, rays, rounded, shade } from '../shapes.js';
import type { Context } from '../skia.js';
import { write } from '../text.js';

const TONES = {
  health: { colour: RED, icon: 'hearts' },
  mana: { colour: BLUE, icon: 'water-drop' },
  experience: { colour: PURPLE, icon: 'round-star' },
};
const TEXT_LEFT = 290;
const TEXT_WIDTH = WIDTH - MARGIN - TEXT_LEFT;
const BARS_TOP = 138;
const BAR_STEP = 50;
const STAT_STEP = 96;
const STAT_GAP = 12;

export function card({ figure, bars, stats }: CardPicture): Drawing {
  const statsTop = BARS_TOP + Math.max(bars.length, 3) * BAR_STEP + 8;
  const statRows = Math.ceil(stats.length / 4);
  const perRow = Math.ceil(stats.length / statRows);
  // With fewer than three bars, the text stays level with the portrait.
  const drop = (Math.max(0, 3 - bars.length) * BAR_STEP) / 2;
  return {
    height: statsTop + statRows * STAT_STEP + 22,
    tint: BLUE,
    draw(context) {
      const centre = { x: 152, y: statsTop / 2 + 8 };
      glow(context, centre, 190, GOLD, 0.45);
      rays(context, centre, 220, GOLD);
      embers(context, statsTop, GOLD);
      medallion(context, figure.icon, centre, 104, BLUE);
      write(context, figure.name, { x: TEXT_LEFT, y: drop + 60, size: 52, maxWidth: TEXT_WIDTH });
      write(context, figure.caption, { x: TEXT_LEFT, y: drop + 108, size: 28, maxWidth: TEXT_WIDTH, colour: GOLD });
      for (const [index, each] of bars.entries()) bar(context, each, drop + BARS_TOP + index * BAR_STEP);
      for (const [index, each] of stats.entries()) {
        const row = Math.floor(index / perRow);
        const step = (INNER_WIDTH + STAT_GAP) / Math.min(perRow, stats.length - row * perRow);
        const corner = { x: MARGIN + (index % perRow) * step, y: statsTop + row * STAT_STEP };
        stat(context, each, { ...corner, width: step - STAT_GAP, height: STAT_STEP - STAT_GAP });
      }
    },
  };
}

function bar(context: Context, { label, tone, value, max }: CardPicture['bars'][number], top: number): void {
  const { colour, icon: symbol } = TONES[tone];
  const track = { x: TEXT_LEFT + 44, y: top, width: TEXT_WIDTH - 44, height: 40 };
  const y = top + track.height / 2;
  const share = max > 0 ? Math.min(1, value / max) : 0;
  icon(context, symbol, { x: TEXT_LEFT + 17, y }, 36, mix(colour, IVORY, 0.35), colour);
  plate(context, track, colour);
  if (share > 0) {
    const filled = { ...track, width: Math.max(10, track.width * share) };
    rounded(context, filled, 10, shade(context, top, track.height, mix(colour, NIGHT, 0.08), mix(colour, NIGHT, 0.5)));
    rounded(context, { x: filled.x + 4, y: top + 3, width: filled.width - 8, height: 4 }, 2, fade(IVORY, 0.25));
  }
  const right = track.x + track.width - 14;
  const used = write(context, `${value} / ${max}`, { x: right, y, size: 26, maxWidth: 250, align: 'right' });
  write(context, label, { x: track.x + 14, y, size: 26, maxWidth: track.width - used - 44 });
}

function stat(context: Context, { label, value }: CardPicture['stats'][number], box: Box): void {
  const centred = { x: box.x + box.width / 2, maxWidth: box.width - 14, align: 'center' } as const;
  plate(context, box);
  write(context, value, { ...centred, y: box.y + 29, size: 36, colour: mix(GOLD, IVORY, 0.3) });
  write(context, label, { ...centred, y: box.y + 63, size: 24, colour: MIST });
}
