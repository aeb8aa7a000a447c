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

export const PREFERENCES = controlsOf('preferences', {
  open: {},
  calls: {},
  language: {},
  quiet: { isOn: flag },
  unzone: {},
});
