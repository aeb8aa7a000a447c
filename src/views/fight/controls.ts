import { SETABILITY } from '../../controls/characters.js';
import { FIGHT, ORDER } from '../../controls/fights.js';
import { BASIC_ATTACK, objectionTo, roundsUntilReady } from '../../engine/combat/moves.js';
import {
  type Fight,
  type Fighter,
  type HeroKit,
  isHero,
  isStanding,
  type PublicFight,
} from '../../engine/combat/state.js';
import { defaultTarget, targetsFor } from '../../engine/combat/targeting.js';
import { nameOf, t } from '../../language/say.js';
import { type Button, button, buttons, menu, type Row } from '../screen.js';
import { EMOJI } from '../style.js';
import { abilityOrder, choicesFor } from './choices.js';
import { boardNames } from './fighters.js';

type Hero = Fighter<HeroKit>;

export interface Turn {
  id: number;
  turn: number;
}

/** The id of a control that gives `order` for the presser's heroes, or of one hero's menu. */
export function moveId({ id, turn }: Turn, who: number | 'all', order?: string): string {
  return FIGHT.move({ matchId: id, turn, who, order });
}

/**
 * Every move is one press or one pick on the board itself. A lone hero gets a button for each ability; with several,
 * the buttons serve whoever presses them and each hero has a menu. `extras` are at most two buttons, such as Flee.
 */
export function fightControls(match: Turn, fight: PublicFight, extras: Button[]): Row[] {
  const players = fight.fighters.filter(isHero).filter(({ seat }) => seat !== null);
  const lone = players.length === 1 ? players.find(isStanding) : undefined;
  const names = boardNames(fight);
  const aim = lone && defaultTarget(fight, lone, BASIC_ATTACK).index;
  const basics = [
    button(t('basic-attack'), moveId(match, 'all', ORDER({ kind: 'attack' })), {
      style: 'danger',
      emoji: EMOJI.attack,
      disabled: lone && objectionTo(fight, lone, { kind: 'attack', target: aim ?? 0 }) !== null,
    }),
    button(t('fight-button.defend'), moveId(match, 'all', ORDER({ kind: 'defend' })), {
      style: 'primary',
      emoji: EMOJI.defend,
    }),
  ];
  const guideId = FIGHT.guide({ matchId: match.id });
  if (!lone) {
    const own = button(t('fight-button.own'), guideId, { style: 'success', emoji: EMOJI.magical });
    const menus = players.filter(isStanding).flatMap((hero) => {
      const placeholder = t(hero.hasPicked ? 'fight-menu-picked' : 'fight-menu-of', { name: names[hero.index] ?? '' });
      return menu(moveId(match, hero.index), `${hero.kit.emoji} ${placeholder}`, choicesFor(fight, hero, names));
    });
    return [...buttons(...basics, own, ...extras), ...menus];
  }
  const hasChoice = targetsFor(fight, lone, BASIC_ATTACK).length > 1;
  const placeholder = hasChoice ? t('fight-menu-of-targets', { target: names[aim ?? 0] ?? '' }) : t('fight-menu');
  const swap = lone.kit.spares.length > 0 && button(t('fight-button.swap'), SETABILITY.open(), { emoji: '🔄' });
  return [
    ...buttons(...basics, ...abilityButtons(match, fight, lone)),
    ...menu(moveId(match, lone.index), placeholder, choicesFor(fight, lone, names)),
    ...buttons(button(t('fight-button.guide'), guideId, { emoji: '📖' }), swap, ...extras),
  ];
}

function abilityButtons(match: Turn, fight: Fight, hero: Hero): Button[] {
  return hero.kit.slots.flatMap((action, slot) => {
    if (!action) return [];
    const name = nameOf(action);
    const rounds = roundsUntilReady(fight, hero, action);
    const priced = action.mana ? t('fight-ability-priced', { name, mana: action.mana }) : name;
    const target = defaultTarget(fight, hero, action).index;
    return button(
      rounds > 0 ? t('fight-ability-resting', { name, rounds }) : priced,
      moveId(match, 'all', abilityOrder(hero, slot)),
      {
        style: 'success',
        emoji: action.emoji,
        disabled: objectionTo(fight, hero, { kind: 'ability', slot, target }) !== null,
      },
    );
  });
}
