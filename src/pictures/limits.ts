import type { Picture } from './picture.js';

/** Throws for data that would draw something untrue, or a canvas of unbounded size. */
export function checkLimits(picture: Picture): void {
  const within = (what: string, value: number, least: number, most: number) => {
    if (Number.isInteger(value) && value >= least && value <= most) return;
    throw new RangeError(`A ${picture.kind} picture's ${what} must be from ${least} to ${most}, not ${value}.`);
  };
  switch (picture.kind) {
    case 'card':
      within('bars', picture.bars.length, 0, 6);
      within('stats', picture.stats.length, 0, 12);
      break;
    case 'scene':
      for (const side of [picture.left, picture.right]) within('figures a side', side.length, 1, 4);
      break;
    case 'dice':
      within('rows', picture.rows.length, 1, 2);
      for (const { faces } of picture.rows) {
        within('dice a row', faces.length, 0, 24);
        for (const face of faces) within('faces', face, 1, 6);
      }
      break;
    case 'raid':
      within('parts', picture.parts.length, 0, 3);
      break;
    case 'map':
      within('rooms', picture.rooms.length, 1, 65);
      within('exits', picture.exits.length, 0, 512);
      for (const { depth, lane } of picture.rooms) {
        within('depths', depth, 0, 12);
        within('lanes', lane, 0, 4);
      }
      break;
    case 'bracket':
      within('rounds', picture.rounds.length, 1, 6);
      for (const round of picture.rounds) within('pairings a round', round.length, 1, 32);
  }
}
