import { controlsOf, optional, whole } from './declare.js';

export const RAID = controlsOf('raid', {
  open: {},
  /** These two are for whichever raid the server has when they are pressed. */
  fight: {},
  squad: {},
  chronicle: { number: whole, page: optional(whole) },
});
