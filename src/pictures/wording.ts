import { t } from '../language/say.js';
import type { Picture } from './picture.js';
import { championOf, type Pairing, succeeds } from './reading.js';
import type { Sketch } from './sketch.js';

/** Adds the picture's own words, in the reader's language. */
export function sketchOf(picture: Picture): Sketch {
  switch (picture.kind) {
    case 'card':
    case 'raid':
      return picture;
    case 'scene':
      return { ...picture, versus: t('picture-versus') };
    case 'dice': {
      const tallyOf = (faces: number[]) => t('picture-successes', { count: faces.filter(succeeds).length });
      return { ...picture, rows: picture.rows.map((row) => ({ ...row, tally: tallyOf(row.faces) })) };
    }
    case 'map':
      return { ...picture, legend: { here: t('picture-here'), next: t('picture-next') } };
    case 'bracket': {
      const name = championOf(picture);
      const acclaim = name === null ? null : t('picture-champion', { name });
      return { ...picture, roundNames: picture.rounds.map(roundName), bye: t('picture-bye'), acclaim };
    }
  }
}

function roundName(round: Pairing[]): string {
  if (round.length > 4) return t('picture-round', { players: 2 * round.length });
  if (round.length > 2) return t('picture-round.quarter-finals');
  return t(round.length === 2 ? 'picture-round.semi-finals' : 'picture-round.final');
}
