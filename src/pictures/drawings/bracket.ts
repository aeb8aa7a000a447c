import { type Drawing, HEADING_HEIGHT, heading, INNER_WIDTH, MARGIN, MIDDLE, ribbon } from '../frame.js';
import { fade, GOLD, IVORY, MIST, mix, PURPLE, SLATE } from '../palette.js';
import { currentRound, type Pairing } from '../reading.js';
import { type Box, glow, icon, line, mark, plate, rays } from '../shapes.js';
import type { BracketSketch } from '../sketch.js';
import type { Context } from '../skia.js';
import { fit, write } from '../text.js';

/** A tree of more than eight players cannot be read on a phone. */
const MOST_TREE_PAIRINGS = 4;
const UNKNOWN = '—';
const TOP = HEADING_HEIGHT + 34;

/** The last three rounds as a tree; until play reaches them, the current round as a grid. */
export function bracket(picture: BracketSketch): Drawing {
  const current = currentRound(picture);
  const isEarly = (picture.rounds[current]?.length ?? 0) > MOST_TREE_PAIRINGS;
  return isEarly ? grid(picture, current) : tree(picture);
}

function grid({ title, rounds, roundNames, bye }: BracketSketch, current: number): Drawing {
  const round = rounds[current] ?? [];
  const columns = round.length > 8 ? 4 : 2;
  const rows = Math.ceil(round.length / columns);
  const [gap, height] = [10, rows > 4 ? 60 : 78];
  const step = (INNER_WIDTH + gap) / columns;
  return {
    height: TOP + rows * (height + gap) + 22,
    tint: PURPLE,
    draw(context) {
      heading(context, title);
      caption(context, roundNames[current] ?? '', MIDDLE, INNER_WIDTH);
      for (const [index, each] of round.entries()) {
        const corner = { x: MARGIN + Math.floor(index / rows) * step, y: TOP + (index % rows) * (height + gap) };
        pairing(context, each, { ...corner, width: step - gap, height }, current === 0 ? bye : UNKNOWN);
      }
    },
  };
}

function tree(picture: BracketSketch): Drawing {
  const rounds = picture.rounds.filter((round) => round.length <= MOST_TREE_PAIRINGS).slice(-3);
  const { acclaim, roundNames, bye } = picture;
  const [gap, height] = [32, 76];
  const width = Math.min(440, (INNER_WIDTH + gap) / rounds.length - gap);
  const span = Math.max(280, Math.max(...rounds.map((round) => round.length)) * (height + 12));
  const left = MIDDLE - (rounds.length * (width + gap) - gap) / 2;
  const centreOf = (index: number, count: number) =>
    TOP + ((index + 0.5) * span) / count + (rounds.length === 1 && count === 1 ? 70 : 0);
  return {
    height: TOP + span + (acclaim === null ? 24 : 104),
    tint: PURPLE,
    draw(context) {
      if (rounds.at(-1)?.length === 1) {
        const centre = { x: left + (rounds.length - 1) * (width + gap) + width / 2, y: centreOf(0, 1) - 92 };
        glow(context, centre, 130, GOLD, 0.3);
        rays(context, centre, 130, GOLD);
        icon(context, 'trophy-cup', centre, 92, mix(GOLD, IVORY, 0.6), GOLD);
      }
      heading(context, picture.title);
      for (const [column, round] of rounds.entries()) {
        const x = left + column * (width + gap);
        const next = rounds[column + 1];
        caption(context, roundNames[picture.rounds.indexOf(round)] ?? '', x + width / 2, width);
        for (const [index, each] of round.entries()) {
          const y = centreOf(index, round.length);
          if (next) {
            const [bend, nextY] = [x + width + gap / 2, centreOf(Math.floor(index / 2), next.length)];
            const colour = each.winner === null ? SLATE : GOLD;
            line(context, colour, 3, [x + width, y], [bend, y], [bend, nextY], [x + width + gap, nextY]);
          }
          pairing(context, each, { x, y: y - height / 2, width, height }, round === picture.rounds[0] ? bye : UNKNOWN);
        }
      }
      if (acclaim !== null) crown(context, acclaim, TOP + span + 42);
    },
  };
}

function caption(context: Context, text: string, x: number, maxWidth: number): void {
  write(context, text, { x, y: TOP - 24, size: 24, maxWidth, align: 'center', colour: MIST });
}

function pairing(context: Context, { names, winner }: Pairing, box: Box, nobody: string): void {
  const isReady = winner === null && !names.includes(null);
  const middle = box.y + box.height / 2;
  plate(context, box, isReady ? PURPLE : SLATE);
  line(context, fade(SLATE, 0.4), 1, [box.x + 8, middle], [box.x + box.width - 8, middle]);
  for (const [seat, name] of names.entries()) {
    const y = box.y + (box.height * (2 * seat + 1)) / 4;
    const hasWon = winner === seat;
    const isOut = name === null || (winner !== null && !hasWon);
    const colour = hasWon ? mix(GOLD, IVORY, 0.3) : isOut ? mix(SLATE, MIST, 0.45) : IVORY;
    const room = { size: box.height > 70 ? 26 : 22, maxWidth: box.width - (hasWon ? 44 : 20) };
    write(context, name ?? nobody, { ...room, x: box.x + 10, y, colour });
    if (hasWon) mark(context, 'tick', { x: box.x + box.width - 18, y }, 12, GOLD);
  }
}

function crown(context: Context, text: string, y: number): void {
  const room = { size: 34, maxWidth: INNER_WIDTH - 100 };
  ribbon(context, y, fit(context, text, room).width + 100, GOLD);
  write(context, text, { ...room, x: MIDDLE, y, align: 'center' });
}
