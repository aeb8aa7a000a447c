import { ORDER } from '../../controls/fights.js';
import type { Action } from '../../engine/combat/effects.js';
import { forecastDamage } from '../../engine/combat/forecast.js';
import { actionOf, BASIC_ATTACK, carriedCount, legalMoves } from '../../engine/combat/moves.js';
import { type Fight, type Fighter, fighterAt, type HeroKit, type Move } from '../../engine/combat/state.js';
import { defaultTarget } from '../../engine/combat/targeting.js';
import { isolated } from '../../language/direction.js';
import { actionName } from '../../language/names.js';
import { t } from '../../language/say.js';
import { actionRules, describeCost, describeStatus, inSentences, statusesNamedBy, statusRules } from '../describe.js';
import { type Choice, MENU_SIZE } from '../screen.js';
import { cut, dotted } from '../text.js';
import { boardNames } from './fighters.js';

type Hero = Fighter<HeroKit>;

/** Discord's limit for a label, and for a description. */
const TEXT_LENGTH = 100;
const TARGET_NAME_LENGTH = 44;

/** It names the version of the slots, so that it never casts what was swapped in since. */
export function abilityOrder(hero: Hero, slot: number, target?: string): string {
  return ORDER({ kind: 'ability', which: String(slot + 1), target, version: hero.loadoutVersion || undefined });
}

/** Every move that a hero can make, at every target, with the abilities first. */
export function choicesFor(fight: Fight, hero: Hero, names = boardNames(fight)): Choice[] {
  const legal = legalMoves(fight, hero);
  const all = [...legal.filter(({ kind }) => kind === 'ability'), ...legal.filter(({ kind }) => kind !== 'ability')];
  const wordings = new Map<Action, Wording>();
  return all.flatMap((move) => {
    const action = actionOf(hero, move);
    if (!action) return [];
    // When there are too many, each item is offered once, at its likeliest target. `/use` reaches the rest.
    const isSpare = move.kind === 'item' && move.target !== defaultTarget(fight, hero, action).index;
    if (isSpare && all.length > MENU_SIZE) return [];
    const wording = wordings.get(action) ?? wordingOf(fight, hero.kit, action);
    wordings.set(action, wording);
    const label = labelOf(fight, hero, move, action, names);
    return { value: orderOf(hero, move), emoji: action.emoji, ...fitted(label, wording) };
  });
}

interface Wording {
  rules: string[];
  /** What its status does, which is told if there is room. */
  aside?: string;
  /** The first rule is the damage, which the label has too. */
  opensWithDamage?: boolean;
}

function wordingOf({ statuses }: Fight, kit: HeroKit, action: Action): Wording {
  if (action === BASIC_ATTACK) return { rules: [t(`fight-basic-rule.${kit.damageType}`)] };
  const reader = { statuses, attack: kit.attack };
  const [status] = statusesNamedBy(action.effects, reader);
  if (status && action === kit.defend) return { rules: statusRules(status, reader) };
  return {
    rules: actionRules(action, reader, action.target === 'ally' ? 'friend' : undefined),
    aside: status && t('fight-rule-of', { name: status, rule: describeStatus(status, reader) }),
    opensWithDamage: action.target === 'enemy' && action.effects[0]?.kind === 'damage',
  };
}

/** A rule too long for the description begins in the label. Failing that it stops at a sentence's end, and says so. */
function fitted(label: string, wording: Wording): Pick<Choice, 'label' | 'description'> {
  for (const [head, rest] of splitsOf(wording)) {
    const choice = { label: dotted(label, inSentences(head)), description: inSentences(rest) };
    if ((head.length === 0 || choice.label.length <= TEXT_LENGTH) && choice.description.length <= TEXT_LENGTH)
      return choice;
  }
  return { label };
}

/** What goes in the label and what in the description, best first. */
function* splitsOf({ rules, aside, opensWithDamage }: Wording): Generator<[string[], string[]]> {
  if (aside) yield [[], [...rules, aside]];
  for (const at of rules.keys()) yield [rules.slice(opensWithDamage ? 1 : 0, at), rules.slice(at)];
  for (const at of rules.keys()) yield [[], [...rules.slice(0, -at - 1), t('fight-rule-goes-on')]];
}

function orderOf(hero: Hero, move: Move): string {
  const target = 'target' in move ? `#${move.target}` : undefined;
  if (move.kind === 'ability') return abilityOrder(hero, move.slot, target);
  return ORDER({ kind: move.kind, which: move.kind === 'item' ? move.item : undefined, target });
}

function labelOf(fight: Fight, hero: Hero, move: Move, action: Action, names: string[]): string {
  const name = actionName(hero.kit, action);
  if (!('target' in move)) return name;
  const isAimed = action.target === 'enemy' || action.target === 'ally';
  const amount = action.target === 'enemy' ? forecastDamage(fight, hero, action, fighterAt(fight, move.target)) : 0;
  return dotted(
    isAimed ? `${name} → ${isolated(cut(names[move.target] ?? '', TARGET_NAME_LENGTH))}` : name,
    amount > 0 && t('does-damage', { amount, type: 'own' }),
    move.kind === 'ability' && describeCost(action),
    move.kind === 'item' && t('fight-items-left', { count: carriedCount(hero, move.item) }),
  );
}
