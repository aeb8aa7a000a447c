import { type Dice, pickOne, shuffled } from '../dice.js';
import { depthsOf, type LaidRoom, type Place, type RoomKind } from './dungeon.js';

/** What the rooms at one depth are drawn from. Every way begins with a fight, so there is no loot for just looking in. */
const FIRST_ROW: RoomKind[] = ['fight', 'fight'];
const MIDDLE_ROWS: RoomKind[][] = [
  ['challenge', 'character', 'fight'],
  ['treasure', 'shrine', 'merchant'],
  ['fight', 'fight', 'challenge'],
  ['treasure', 'challenge', 'character'],
];
/** Before the boss there is always a camp, and something to tempt the party past it. */
const TEMPTATIONS: RoomKind[] = ['treasure', 'shrine', 'merchant'];

export type Sketch = Omit<LaidRoom, 'id' | 'exits' | 'name'> & {
  name?: string;
  depth: number;
  lane: number;
  exits: number[];
};

/** Rooms in rows from the entrance to the boss. Every exit leads one row deeper, so every way ends at the boss. */
export function generateLayout(depth: number, dice: Dice, middleRows = MIDDLE_ROWS): Sketch[] {
  const middle = Array.from({ length: depth - 3 }, (_, row) =>
    shuffled(middleRows[row % middleRows.length] ?? [], dice).slice(0, 1 + dice.roll(2)),
  );
  const last = shuffled<RoomKind>(['camp', pickOne(TEMPTATIONS, dice)], dice);
  const rows: RoomKind[][] = [['entrance'], FIRST_ROW, ...middle, last, ['boss']];
  return rows.flatMap((kinds, row) => {
    const firstOfNext = rows.slice(0, row + 1).flat().length;
    const nextWidth = rows[row + 1]?.length ?? 0;
    return kinds.map((kind, position) => ({
      kind,
      depth: row,
      lane: laneOf(position, kinds.length),
      exits: neighbours(position, kinds.length, nextWidth).map((next) => firstOfNext + next),
    }));
  });
}

/** Rooms laid out by hand, placed on the map. */
export function placeLayout(rooms: LaidRoom[]): Sketch[] {
  const depths = depthsOf(rooms);
  return rooms.map(({ id: _id, exits, ...room }, index) => {
    const depth = depths[index] ?? 0;
    const width = depths.filter((other) => other === depth).length;
    const position = depths.slice(0, index).filter((other) => other === depth).length;
    const targets = [...new Set(exits)].map((exit) => rooms.findIndex(({ id }) => id === exit));
    return { ...room, depth, lane: laneOf(position, width), exits: targets };
  });
}

/** Gives each room one of the dungeon's places, repeating none until those of its kind run out. */
export function namePlaces(sketches: Sketch[], places: Place[], dice: Dice): (Sketch & Place)[] {
  const unused = shuffled(places, dice);
  return sketches.map((sketch) => {
    if (sketch.name !== undefined) return { ...sketch, name: sketch.name };
    const index = unused.findIndex(({ kind }) => kind === sketch.kind);
    const [place] = index < 0 ? [] : unused.splice(index, 1);
    if (place) unused.push(place);
    return { ...sketch, name: place?.name ?? '', description: place?.description };
  });
}

function laneOf(position: number, width: number): number {
  return width === 1 ? 1 : width === 2 ? position * 2 : position;
}

/** The positions in the next row that a room leads to: the nearest two, or all three from the middle. */
function neighbours(position: number, width: number, nextWidth: number): number[] {
  const all = Array.from({ length: nextWidth }, (_, next) => next);
  if (nextWidth < 3 || laneOf(position, width) === 1) return all;
  return position === 0 ? all.slice(0, 2) : all.slice(1);
}
