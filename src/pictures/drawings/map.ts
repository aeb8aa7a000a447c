import { type Drawing, HEADING_HEIGHT, heading, INNER_WIDTH, MARGIN, MIDDLE } from '../frame.js';
import { BLUE, fade, GOLD, GREEN, IVORY, MIST, mix, NIGHT, SLATE, STONE } from '../palette.js';
import { type Box, disc, finish, glow, icon, mark, medallion, type Point, plate, trace } from '../shapes.js';
import type { MapSketch } from '../sketch.js';
import type { Context } from '../skia.js';
import { fit, write } from '../text.js';

type Room = MapSketch['rooms'][number] & Point;

/** Any narrower and the rooms' labels are left to the key. */
const LABELLED_COLUMN_WIDTH = 140;
const KEY_STEP = 62;
const KEY_GAP = 10;

export function map({ title, rooms, exits, legend }: MapSketch): Drawing {
  const depths = extent(rooms.map((room) => room.depth));
  const lanes = extent(rooms.map((room) => room.lane));
  const column = Math.min(220, INNER_WIDTH / depths.count);
  const isLabelled = column >= LABELLED_COLUMN_WIDTH;
  const radius = Math.min(33, column * 0.39);
  const laneHeight = Math.round(2 * radius + (isLabelled ? 56 : 28));
  const top = HEADING_HEIGHT + 16;
  const placed = rooms.map((room) => ({
    ...room,
    x: MIDDLE + (room.depth - depths.first - (depths.count - 1) / 2) * column,
    y: top + (room.lane - lanes.first) * laneHeight + radius + 8,
  }));
  const inState = (state: Room['state']) => placed.filter((room) => room.state === state).sort((a, b) => a.y - b.y);
  const key = [...inState('here'), ...inState('next')].slice(0, 6);
  const keyTop = top + lanes.count * laneHeight + 2;
  return {
    height: keyTop + Math.ceil(key.length / 2) * KEY_STEP + 24,
    tint: BLUE,
    draw(context) {
      for (const room of inState('here')) glow(context, room, radius * 4.5, GOLD, 0.5);
      heading(context, title);
      for (const [from, to] of exits) {
        const [start, end] = [placed[from], placed[to]];
        if (start && end) passage(context, start, end);
      }
      for (const room of placed) chamber(context, room, radius);
      for (const room of isLabelled ? placed : []) {
        const colour = room.state === 'here' || room.state === 'next' ? IVORY : MIST;
        const under = { x: room.x, y: room.y + radius + 20, align: 'center' } as const;
        write(context, room.label, { ...under, size: 22, maxWidth: column - 8, colour });
      }
      for (const room of inState('here')) pointer(context, { x: room.x, y: room.y - radius });
      for (const [index, room] of key.entries()) keyEntry(context, room, legend, keyBox(index, keyTop, key.length));
    },
  };
}

function extent(values: number[]): { first: number; count: number } {
  const first = Math.min(...values);
  return { first, count: Math.max(...values) - first + 1 };
}

/** Solid where the party has walked, dashed where it may go now, faint elsewhere. */
function passage(context: Context, start: Room, end: Room): void {
  const states = [start.state, end.state];
  const middle = (start.x + end.x) / 2;
  context.beginPath();
  context.moveTo(start.x, start.y);
  context.bezierCurveTo(middle, start.y, middle, end.y, end.x, end.y);
  if (states.every((state) => state === 'here' || state === 'visited')) {
    finish(context, null, GOLD, 6);
  } else if (states.includes('here') && states.includes('next')) {
    context.setLineDash([5, 10]);
    finish(context, null, mix(BLUE, IVORY, 0.5), 6);
    context.setLineDash([]);
  } else {
    finish(context, null, SLATE, 3);
  }
}

function chamber(context: Context, room: Room, radius: number): void {
  if (room.state === 'here' || room.state === 'next') {
    medallion(context, room.icon, room, radius + 2, room.state === 'here' ? GOLD : BLUE);
    return;
  }
  const isVisited = room.state === 'visited';
  disc(context, room, radius - 1, isVisited ? STONE : NIGHT, isVisited ? fade(GOLD, 0.8) : SLATE);
  icon(context, room.icon, room, radius * 1.3, isVisited ? mix(GOLD, MIST, 0.5) : mix(SLATE, MIST, 0.4));
  if (isVisited) mark(context, 'tick', { x: room.x + radius * 0.7, y: room.y + radius * 0.7 }, 11, GREEN);
}

function pointer(context: Context, { x, y }: Point): void {
  trace(context, [x, y + 3], [x - 15, y - 22], [x, y - 16], [x + 15, y - 22]);
  context.closePath();
  finish(context, IVORY, NIGHT);
}

function keyBox(index: number, top: number, count: number): Box {
  const step = (INNER_WIDTH + KEY_GAP) / 2;
  const isAloneInRow = index === count - 1 && index % 2 === 0;
  return {
    x: MARGIN + (index % 2) * step,
    y: top + Math.floor(index / 2) * KEY_STEP,
    width: isAloneInRow ? INNER_WIDTH : step - KEY_GAP,
    height: KEY_STEP - KEY_GAP,
  };
}

function keyEntry(context: Context, room: Room, legend: MapSketch['legend'], box: Box): void {
  const [word, tint] = room.state === 'here' ? [legend.here, GOLD] : [legend.next, BLUE];
  const space = { size: 22, maxWidth: 120 };
  const indent = Math.max(60, ...[legend.here, legend.next].map((each) => fit(context, each, space).width));
  const [y, colour] = [box.y + box.height / 2, mix(tint, IVORY, 0.35)];
  plate(context, box, tint);
  write(context, word, { ...space, x: box.x + 12, y, colour });
  icon(context, room.icon, { x: box.x + indent + 32, y }, 36, IVORY, colour);
  write(context, room.label, { x: box.x + indent + 60, y, size: 26, maxWidth: box.width - indent - 70 });
}
