import type { Action } from '../../engine/combat/effects.js';
import { standingHeroes } from '../../engine/combat/fight.js';
import { forecastDamage } from '../../engine/combat/forecast.js';
import { actionOf, BASIC_ATTACK, legalMoves, objectionTo, roundsUntilReady } from '../../engine/combat/moves.js';
import { type Fight, type Fighter, fighterAt, type HeroKit, isHero, type Move } from '../../engine/combat/state.js';
import { defaultTarget, targetsFor } from '../../engine/combat/targeting.js';
import { actionName, fighterName } from '../../language/names.js';
import { describeAction, describeCost, describeStatus, statusesNamedBy } from '../describe.js';
import { type Button, button, buttons, type Choice, controlId, MENU_SIZE, menu, type Row } from '../screen.js';
import { EMOJI } from '../style.js';
import { capitalised, count, cut } from '../text.js';

type Hero = Fighter<HeroKit>;

export interface Turn {
  id: number;
  turn: number;
}

/**
 * Every move is one press or one pick on the board itself. A lone hero gets a button for each ability; with several,
 * the buttons serve whoever presses them and each hero has a menu. `extras` are at most two buttons, such as Flee.
 */
export function fightControls(match: Turn, fight: Fight, extras: Button[]): Row[] {
  const heroes = standingHeroes(fight).filter(({ seat }) => seat !== null);
  const isAlone = fight.fighters.filter((fighter) => isHero(fighter) && fighter.seat !== null).length === 1;
  const lone = isAlone ? heroes[0] : undefined;
  const moveId = (...order: (string | number)[]) => controlId('fight', 'move', match.id, match.turn, ...order);
  const cannotAttack =
    lone && objectionTo(fight, lone, { kind: 'attack', target: defaultTarget(fight, lone, BASIC_ATTACK).index });
  const basics = [
    button('Attack', moveId('all', 'attack'), {
      style: 'danger',
      emoji: EMOJI.attack,
      disabled: Boolean(cannotAttack),
    }),
    button('Defend', moveId('all', 'defend'), { style: 'primary', emoji: EMOJI.defend }),
  ];
  const guide = button('Guide', controlId('fight', 'guide', match.id), { emoji: '📖' });
  const menus = heroes.flatMap((hero) =>
    menu(moveId(hero.index), placeholderFor(fight, hero, isAlone), choicesFor(fight, hero)),
  );
  if (!lone) return [...buttons(...basics, guide, ...extras), ...menus];

  const abilities = lone.kit.slots.map((action, slot) => {
    if (!action) return null;
    const wait = roundsUntilReady(fight, lone, action);
    const cost = wait > 0 ? ` (in ${count(wait, 'round')})` : action.mana ? ` (${action.mana} mana)` : '';
    const objection = objectionTo(fight, lone, {
      kind: 'ability',
      slot,
      target: defaultTarget(fight, lone, action).index,
    });
    return button(`${action.name}${cost}`, moveId('all', 'ability', slot + 1), {
      style: 'success',
      emoji: action.emoji,
      disabled: objection !== null,
    });
  });
  const swap = lone.kit.spares.length > 0 && button('Swap', controlId('setability', 'open'), { emoji: '🔄' });
  return [...buttons(...basics, ...abilities), ...menus, ...buttons(guide, swap, ...extras)];
}

function placeholderFor(fight: Fight, hero: Hero, isAlone: boolean): string {
  if (!isAlone)
    return `${hero.kit.name}: ${'hasPicked' in hero && hero.hasPicked ? 'ready (pick again to change)' : 'pick a move, in secret'}`;
  if (targetsFor(fight, hero, BASIC_ATTACK).length < 2) return 'All moves and items, explained';
  return `Choose a target (buttons aim at ${defaultTarget(fight, hero, BASIC_ATTACK).kit.name})`;
}

function choicesFor(fight: Fight, hero: Hero): Choice[] {
  const all = legalMoves(fight, hero);
  // When there are too many, each item is offered once, at its likeliest target. `/use` reaches the rest.
  const isLikeliest = (move: Move) => {
    const action = actionOf(hero, move);
    return move.kind !== 'item' || !action || defaultTarget(fight, hero, action).index === move.target;
  };
  return (all.length > MENU_SIZE ? all.filter(isLikeliest) : all)
    .map((move) => choiceFor(fight, hero, move))
    .filter((choice) => choice !== null);
}

function choiceFor(fight: Fight, hero: Hero, move: Move): Choice | null {
  const action = actionOf(hero, move);
  if (!action) return null;
  const description = descriptionOf(fight, hero.kit, action);
  if (move.kind === 'defend') return { label: 'Defend', value: 'defend', emoji: EMOJI.defend, description };
  const target = fighterAt(fight, move.target);
  const isAimed = action.target === 'enemy' || action.target === 'ally';
  const damage = action.target === 'enemy' ? forecastDamage(fight, hero, action, target) : 0;
  const notes = [
    damage > 0 && `${damage} damage`,
    move.kind === 'ability' && describeCost(action),
    move.kind === 'item' && `${hero.itemCounts[hero.kit.items.indexOf(action)]} left`,
  ].filter(Boolean);
  const detail = move.kind === 'attack' ? '' : move.kind === 'ability' ? move.slot + 1 : move.item;
  return {
    label: `${actionName(hero.kit, action)}${isAimed ? ` → ${cut(fighterName(fight, target), 32)}` : ''}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`,
    value: `${move.kind}:${detail}:#${move.target}`,
    emoji: action.emoji,
    description,
  };
}

/** A kit never changes in place, so what its actions do is put into words once and not every round. */
const descriptions = new WeakMap<HeroKit, Map<Action, string>>();

function descriptionOf(fight: Fight, kit: HeroKit, action: Action): string {
  const known = descriptions.get(kit) ?? new Map<Action, string>();
  const description = known.get(action) ?? describe(fight, kit, action);
  descriptions.set(kit, known.set(action, description));
  return description;
}

function describe({ statuses }: Fight, kit: HeroKit, action: Action): string {
  if (action === BASIC_ATTACK) return `A basic ${kit.damageType} attack`;
  const reader = { statuses, attack: kit.attack };
  const [status] = statusesNamedBy(action.effects, reader);
  if (!status) return describeAction(action, reader);
  if (action === kit.defend) return capitalised(describeStatus(status, reader));
  return `${describeAction(action, reader)}. ${status.name}: ${describeStatus(status, reader)}`;
}
