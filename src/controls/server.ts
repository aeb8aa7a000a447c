import { controlsOf, flag } from './declare.js';

export const SETTINGS = controlsOf('settings', {
  open: {},
  clock: {},
  season: {},
  wagers: { isOn: flag },
  pictures: { isOn: flag },
  anywhere: {},
  here: { isOn: flag },
});
