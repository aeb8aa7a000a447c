import type { Action } from '../engine/combat/effects.js';
import { FEINT } from '../engine/combat/moves.js';
import type { HeroKit, Kit } from '../engine/combat/state.js';
import { FORGOTTEN_NAME } from '../engine/matches/rename.js';
import type { Foe } from '../engine/monsters/monster.js';
import { nameOf, t, textOf } from './say.js';

/** A character among others. Its class, where that is known, is the first thing to tell it from a namesake by. */
export type Someone = Pick<HeroKit, 'name'> & Partial<Pick<HeroKit, 'classId' | 'className'>>;
type Cast = { fighters: readonly { kit: Kit }[] };

/** Shortens a name that a screen has no room for. */
type Fit = (name: string, kind: Kit['kind']) => string;

const whole: Fit = (name) => name;
const likenessOf = (name: string) => name.normalize('NFKC').toLowerCase();

/** A name that a match has kept, which for an erased player's character is not a name at all. */
export function characterName(stored: string): string {
  return stored === FORGOTTEN_NAME ? t('forgotten-name') : stored;
}

/** Each one's name as it is shown, in order: "Sam (Mage)" beside another class's Sam, and else "Sam (1)". Not escaped. */
export function toldApart(stored: readonly Someone[]): string[] {
  const names = stored.map(({ name }) => characterName(name));
  const likenesses = names.map(likenessOf);
  if (new Set(likenesses).size === names.length) return names;
  return names.map((name, index) => {
    const namesakes = likenesses.flatMap((likeness, at) => (likeness === likenesses[index] ? at : []));
    if (namesakes.length === 1) return name;
    const { classId, className } = stored[index] ?? {};
    const isOnlyOfClass = namesakes.every((at) => at === index || stored[at]?.classId !== classId);
    const mark = classId && className && isOnlyOfClass ? classNameOf({ classId, className }) : null;
    return t('namesake', { name, mark: mark ?? namesakes.indexOf(index) + 1 });
  });
}

/** Each monster's name with its epithet, and a numeral from the second that would read the same. */
export function foeNames(foes: readonly Foe[], fit: Fit = whole): string[] {
  const names = foes.map((foe) => {
    const name = kindOf(foe);
    const epithet = foe.epithet && textOf({ id: foe.monsterId }, foe.epithet);
    const full = epithet ? t('monster-with-epithet', { name, epithet }) : name;
    return fit(full, 'monster') === full ? full : fit(name, 'monster');
  });
  return names.map((name, index) => {
    const numeral = names.slice(0, index + 1).filter((other) => other === name).length;
    return numeral > 1 ? t('monster-with-numeral', { name, numeral }) : name;
  });
}

/** What every screen calls each fighter, by index. No two read alike, even once `fit` has shortened them. */
export function fighterNames({ fighters }: Cast, fit: Fit = whole): string[] {
  const foes = foeNames(
    fighters.map(({ kit }) => kit).filter((kit) => kit.kind === 'monster'),
    fit,
  );
  const everyone = fighters.map(
    ({ kit }): Someone =>
      kit.kind === 'hero'
        ? { name: fit(heroName(kit), 'hero'), classId: kit.classId, className: kit.className }
        : { name: foes.shift() ?? '' },
  );
  return toldApart(everyone).map((name, at) => (everyone[at]?.classId ? name : (everyone[at]?.name ?? name)));
}

export function fighterName(cast: Cast, { index }: { index: number }): string {
  return fighterNames(cast)[index] ?? '';
}

/** For narration: the Gaunt Dire Wolf is "Dire Wolf", unless that could be someone else. */
export function shortNames(cast: Cast, fit: Fit = whole): string[] {
  const names = fighterNames(cast, (name, kind) => (kind === 'hero' ? fit(name, kind) : name));
  return names.map((name, index) => {
    const kit = cast.fighters[index]?.kit;
    const kind = kit?.kind === 'monster' ? kindOf(kit) : name;
    return names.some((other, at) => at !== index && other.includes(kind)) ? name : kind;
  });
}

export function classNameOf({ classId, className }: Pick<HeroKit, 'classId' | 'className'>): string {
  return nameOf({ id: classId, name: className });
}

/** Any text of an action, which is an entry of its own unless it is a monster's. */
export function actionText(user: Kit, action: Pick<Action, 'id'>, original: string): string {
  return textOf({ id: user.kind === 'monster' ? user.monsterId : action.id }, original);
}

export function actionName(user: Kit, action: Pick<Action, 'id' | 'name'>): string {
  if (action.name !== '') return actionText(user, action, action.name);
  return action.id === FEINT.id ? t('duel-basic.feint') : t('basic-attack');
}

function heroName(kit: HeroKit): string {
  return kit.partner ? t(`arena-partner.${kit.partner}`, { class: classNameOf(kit) }) : characterName(kit.name);
}

function kindOf({ monsterId, name }: Foe): string {
  return nameOf({ id: monsterId, name });
}
