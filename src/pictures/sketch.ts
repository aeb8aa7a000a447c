import type { BracketPicture, CardPicture, DicePicture, MapPicture, RaidPicture, ScenePicture } from './picture.js';

/** A picture with every word that it shows. It is drawn on another thread, which knows no language. */
export type Sketch = CardPicture | RaidPicture | SceneSketch | DiceSketch | MapSketch | BracketSketch;

export interface SceneSketch extends ScenePicture {
  versus: string;
}

export interface DiceSketch extends DicePicture {
  rows: (DicePicture['rows'][number] & { tally: string })[];
}

export interface MapSketch extends MapPicture {
  legend: { here: string; next: string };
}

export interface BracketSketch extends BracketPicture {
  /** One for each of `rounds`. */
  roundNames: string[];
  bye: string;
  /** The line that names the champion, once there is one. */
  acclaim: string | null;
}
