import { TRAITS } from '../engine/character/traits.js';
import { controlsOf, layout, oneOf, optional, rest, text, whole } from './declare.js';

export const PLAY = controlsOf('play', { home: {}, board: {} });
export const STATUS = controlsOf('status', { open: {} });
export const REST = controlsOf('rest', { now: {} });
export const ACHIEVEMENTS = controlsOf('achievements', { open: { page: optional(whole) }, wear: { page: whole } });

/** What has been chosen so far. `had` is how many characters the player had, so that a double click makes one. */
const draft = {
  classId: text,
  had: whole,
  health: optional(whole),
  offense: optional(whole),
  defense: optional(whole),
  name: optional(text),
};

export const CREATE = controlsOf('create', {
  open: {},
  class: draft,
  named: draft,
  quick: { classId: text, pending: optional(rest) },
});

export const CHARACTER = controlsOf('character', {
  list: {},
  switch: {},
  rename: {},
  renamed: {},
  retire: { characterId: whole },
  farewell: { characterId: whole },
  traits: {},
  train: { characterId: whole, version: whole, trait: oneOf(TRAITS) },
});

export const SETABILITY = controlsOf('setability', { open: {}, slot: { slot: whole }, power: {} });

/** A choice in a loadout's menu of powers. */
export const POWER = layout({ slot: whole, type: text, power: whole });
