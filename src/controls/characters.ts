import { TRAITS } from '../engine/character/traits.js';
import { controlsOf, flag, layout, oneOf, optional, rest, text, whole } from './declare.js';

/** The character that the screen showed. Buttons from release 0.1.0 lack it, and go to the active one. */
export const shown = { characterId: optional(whole) };

export const SECTIONS = ['adventure', 'arena', 'hero', 'table', 'you'] as const;

export const PLAY = controlsOf('play', {
  home: {},
  more: { section: oneOf(SECTIONS) },
  board: {},
  share: { matchId: whole },
});
export const STATUS = controlsOf('status', { open: {} });
export const REST = controlsOf('rest', { now: shown });
export const ACHIEVEMENTS = controlsOf('achievements', {
  open: { page: optional(whole), ...shown },
  wear: { page: whole, ...shown },
});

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

/** Another control, for one character. */
const onward = { characterId: whole, next: rest };

export const CHARACTER = controlsOf('character', {
  list: {},
  switch: {},
  rename: shown,
  renamed: shown,
  retire: shown,
  farewell: { characterId: whole },
  found: {},
  traits: {},
  train: { characterId: whole, version: whole, trait: oneOf(TRAITS) },
  as: onward,
  become: onward,
});

/** Left out, a swap goes to the match that its player is seated in. */
const slowDuel = { matchId: optional(whole) };
/** A swap lasts for one fight and a setting for good, so a menu says which it offered. */
const loadout = { ...shown, isSwap: optional(flag), ...slowDuel };

export const SETABILITY = controlsOf('setability', {
  open: slowDuel,
  slot: { slot: whole, ...loadout },
  power: loadout,
  upgrades: { page: optional(whole), ...shown },
  /** With no upgrade, the ability goes back to its plain form. */
  upgrade: { characterId: whole, level: whole, upgradeId: optional(text) },
});

/** A choice in a loadout's menu of powers. */
export const POWER = layout({ slot: whole, type: text, power: whole });
