import { PRIZES } from '../engine/honours.js';
import { controlsOf, flag, oneOf } from './declare.js';

export const SETTINGS = controlsOf('settings', {
  open: {},
  clock: {},
  season: {},
  wagers: { isOn: flag },
  pictures: { isOn: flag },
  quiet: { isOn: flag },
  language: {},
  anywhere: {},
  prizes: {},
  unset: { what: oneOf([...PRIZES, 'podium']) },
  here: { isOn: flag },
});

export const PREFERENCES = controlsOf('preferences', {
  open: {},
  calls: {},
  language: {},
  quiet: { isOn: flag },
  unzone: {},
});
