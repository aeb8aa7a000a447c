import { controlsOf, flag } from './declare.js';

export const SETTINGS = controlsOf('settings', {
  open: {},
  clock: {},
  season: {},
  wagers: { isOn: flag },
  pictures: { isOn: flag },
  quiet: { isOn: flag },
  language: {},
  anywhere: {},
  here: { isOn: flag },
});
