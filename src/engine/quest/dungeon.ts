export const ROOM_KINDS = [
  'entrance',
  'fight',
  'challenge',
  'treasure',
  'shrine',
  'camp',
  'merchant',
  'character',
  'boss',
] as const;

export type RoomKind = (typeof ROOM_KINDS)[number];

/** The most steps from the entrance to the boss, and the most rooms side by side. */
export const MAX_DEPTH = 12;
export const MAX_LANES = 4;
export const MAX_EXITS = 3;

/** A place that a generated room of this kind may be. */
export interface Place {
  kind: RoomKind;
  name: string;
  description?: string;
}

/** A room laid out by hand. Whatever it leaves out is drawn as for a generated one. */
export interface LaidRoom extends Place {
  id: string;
  /** Ids of the rooms it leads to. The way is always onward: no exit leads back. */
  exits: string[];
  /** For a `fight`: what its monsters are drawn from. */
  monsters?: string[];
  /** What bars the exits of a `challenge` room, or guards a `treasure`. */
  challenge?: string;
  /** Who is met in a `character` room. */
  npc?: string;
  /** What always happens on the way in. */
  event?: string;
}

export interface Dungeon {
  /** Also the theme that challenges, events and characters are tagged with. */
  id: string;
  name: string;
  emoji: string;
  description: string;
  /** Its monsters match the party from `level` up to `topLevel`, and stay there for a party outside that span. */
  level: number;
  topLevel: number;
  /** Ids of what its fights are drawn from; any ordinary monster of the level when empty. */
  monsters: string[];
  boss: string;
  /** Ids of what stands with the boss. */
  guards: string[];
  /** Scales its ordinary fights, and the last one. */
  strengthPercent: number;
  bossStrengthPercent: number;
  /** Steps from the entrance to the boss in a generated layout. */
  depth: number;
  places: Place[];
  /** The layout, entrance first; generated when left out. */
  rooms?: LaidRoom[];
  /** The last words of a won quest. */
  victory?: string;
}

export function inOrder(dungeons: Dungeon[]): Dungeon[] {
  return dungeons.toSorted((a, b) => a.level - b.level);
}

/** The hardest dungeon that a character of this level is ready for. */
export function recommendedFor(dungeons: Dungeon[], level: number): Dungeon {
  const ordered = inOrder(dungeons);
  const found = ordered.findLast((dungeon) => dungeon.level <= level) ?? ordered[0];
  if (!found) throw new RangeError('The content has no dungeon');
  return found;
}

export interface LayoutFault {
  /** An index into the rooms. */
  room: number;
  fault:
    | 'twin'
    | 'no-entrance'
    | 'unknown-exit'
    | 'dead-end'
    | 'exit-from-boss'
    | 'loop'
    | 'unreachable'
    | 'too-deep'
    | 'too-wide';
}

/** Each room's distance from the first by the longest way; -1 where no way leads. In a loop it outgrows the list. */
export function depthsOf(rooms: Pick<LaidRoom, 'id' | 'exits'>[]): number[] {
  const indexes = new Map(rooms.map(({ id }, index) => [id, index]));
  const depths = rooms.map((_, index): number => (index === 0 ? 0 : -1));
  for (const _pass of rooms) {
    for (const [from, { exits }] of rooms.entries()) {
      const depth = depths[from] ?? -1;
      if (depth < 0) continue;
      for (const to of exits.flatMap((id) => indexes.get(id) ?? [])) depths[to] = Math.max(depths[to] ?? -1, depth + 1);
    }
  }
  return depths;
}

/** With no faults, every way through the rooms ends at a boss. */
export function layoutFaults(rooms: LaidRoom[]): LayoutFault[] {
  const depths = depthsOf(rooms);
  const ids = rooms.map(({ id }) => id);
  const looped = rooms.findIndex((room) => leadsTo(rooms, room, room.id));
  return rooms.flatMap(({ id, kind, exits }, room) => {
    const depth = depths[room] ?? -1;
    const lane = depths.slice(0, room).filter((other) => other === depth).length;
    const checks: [LayoutFault['fault'], boolean][] = [
      ['twin', ids.indexOf(id) !== room],
      ['no-entrance', (kind === 'entrance') !== (room === 0)],
      ['unknown-exit', exits.some((exit) => !ids.includes(exit))],
      ['dead-end', kind !== 'boss' && exits.length === 0],
      ['exit-from-boss', kind === 'boss' && exits.length > 0],
      ['loop', room === looped],
      ['unreachable', depth < 0],
      ['too-deep', looped < 0 && depth === MAX_DEPTH + 1],
      ['too-wide', looped < 0 && depth >= 0 && lane === MAX_LANES],
    ];
    return checks.filter(([, isFound]) => isFound).map(([fault]) => ({ room, fault }));
  });
}

function leadsTo(rooms: LaidRoom[], start: LaidRoom, goal: string): boolean {
  const reached = new Set(start.exits);
  for (const id of reached) for (const exit of rooms.find((room) => room.id === id)?.exits ?? []) reached.add(exit);
  return reached.has(goal);
}
