import type { APIEmbedField } from 'discord.js';
import { attackOf, weaknessOf } from '../../engine/combat/damage.js';
import { isAway } from '../../engine/combat/fight.js';
import { forecastDamage } from '../../engine/combat/forecast.js';
import { actionOf, reachOf } from '../../engine/combat/moves.js';
import {
  enemiesOf,
  type Fight,
  type Fighter,
  fighterAt,
  type HeroKit,
  isHero,
  isMonster,
  isStanding,
  type MonsterKit,
  type MonsterMove,
} from '../../engine/combat/state.js';
import { hasFlag, statusOf } from '../../engine/combat/statuses.js';
import { describeEffects, describeStatus, LASTING_ROUNDS } from '../describe.js';
import { EMOJI } from '../style.js';
import { bar, cut, lines, plain } from '../text.js';

const MAX_INTENT_LENGTH = 220;
const MAX_LEGEND_LENGTH = 600;

/** One block for each fighter still up, enemies first, so that the heroes sit next to their controls. */
export function fighterFields(fight: Fight): APIEmbedField[] {
  const standing = fight.fighters.filter(isStanding);
  const isParty = fight.fighters.filter(isHero).length > 1;
  const gone = fight.fighters.filter((fighter) => !isStanding(fighter) && !fighter.isSummoned);
  return [
    ...standing.filter(isMonster).map((monster) => monsterField(fight, monster)),
    ...standing.filter(isHero).map((hero) => heroField(fight, hero, isParty)),
    ...(gone.length > 0 ? [{ name: 'Out of the fight', value: gone.map(goneLine).join(', ') }] : []),
  ];
}

/** Says what each status on the board does, as far as there is room; the guide has them all. */
export function legendField(fight: Fight): APIEmbedField | null {
  const ids = new Set(fight.fighters.filter(isStanding).flatMap(({ statuses }) => statuses.map(({ id }) => id)));
  const entries = [...ids].map((id) => {
    const status = statusOf(fight, id);
    return `${status.emoji} *${plain(status.name)}: ${plain(describeStatus(status, fight))}*`;
  });
  while (entries.join('\n').length > MAX_LEGEND_LENGTH) entries.pop();
  return entries.length > 0 ? { name: 'Statuses', value: entries.join('\n') } : null;
}

export function intentOf(monster: Fighter<MonsterKit>): MonsterMove | undefined {
  return monster.move ? actionOf(monster, monster.move) : undefined;
}

function monsterField(fight: Fight, monster: Fighter<MonsterKit>): APIEmbedField {
  const { kit } = monster;
  const weakness = weaknessOf(kit);
  const notes = [
    weakness && `weak to ${EMOJI[weakness]} ${weakness}`,
    kit.revives > monster.revivesUsed && 'will rise again',
    plain(kit.phases[monster.phase - 1]?.name ?? ''),
  ].filter(Boolean);
  return {
    name: `${kit.emoji} ${plain(kit.name)}${kit.isBoss ? ' · boss' : ''}`,
    value: lines(
      healthLine(monster),
      notes.length > 0 && notes.join(' · '),
      statusLine(fight, monster),
      intentLine(fight, monster),
    ),
  };
}

function heroField(fight: Fight, hero: Fighter<HeroKit>, isParty: boolean): APIEmbedField {
  const { kit } = hero;
  const progress = hero.move ? `${EMOJI.ready} ready` : isAway(hero) ? '💤 away' : `${EMOJI.waiting} choosing`;
  return {
    name: `${kit.emoji} ${plain(kit.name)} · ${isParty && hero.seat !== null ? progress : `level ${kit.level} ${plain(kit.className)}`}`,
    value: lines(
      healthLine(hero),
      `${EMOJI.mana} ${bar(hero.mana, kit.maxMana)} ${hero.mana}/${kit.maxMana}`,
      statusLine(fight, hero),
    ),
  };
}

function healthLine({ health, kit }: Fighter): string {
  return `${EMOJI.health} ${bar(health, kit.maxHealth)} **${health}**/${kit.maxHealth}`;
}

function statusLine(fight: Fight, { statuses }: Fighter): string | null {
  const shown = statuses.map(({ id, rounds, amount }) => {
    const { emoji, name } = statusOf(fight, id);
    const label = statuses.length > 5 ? emoji : `${emoji} ${plain(cut(name, 16))}`;
    return `${label}${amount > 0 ? ` ${amount}` : ''}${rounds < LASTING_ROUNDS ? ` (${rounds})` : ''}`;
  });
  return shown.length > 0 ? shown.join(' · ') : null;
}

function intentLine(fight: Fight, monster: Fighter<MonsterKit>): string | null {
  const { move } = monster;
  const action = intentOf(monster);
  if (!action || !move || move.kind === 'defend') return null;
  if (hasFlag(fight, monster, 'stuns')) return '➜ Stunned: will lose this turn';
  const reach = reachOf(monster, action);
  const target = fighterAt(fight, move.target);
  const victims = reach === 'enemies' ? enemiesOf(fight, monster) : reach === 'enemy' ? [target] : [];
  const figures = victims.map((victim) => forecastDamage(fight, monster, action, victim)).filter(Boolean);
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const others = action.effects.filter((effect) => effect.kind !== 'damage' || (effect.to ?? 'target') !== 'target');
  const whom = {
    enemy: plain(target.kit.name),
    ally: plain(target.kit.name),
    enemies: 'everyone',
    allies: 'its side',
    self: null,
  }[reach];
  const does = [
    figures.length > 0 && `**${least === most ? least : `${least}–${most}`}** damage`,
    others.length > 0 && plain(describeEffects(others, { statuses: fight.statuses, attack: attackOf(monster.kit) })),
  ].filter(Boolean);
  const label = action.heavy
    ? `${EMOJI.warning} **${plain(action.name)}** (heavy)`
    : `${action.emoji} ${plain(action.name)}`;
  return cut(`➜ Intends ${label}${whom ? ` on ${whom}` : ''}: ${does.join(', ')}`, MAX_INTENT_LENGTH);
}

function goneLine({ kit, hasLeft }: Fighter): string {
  return `${hasLeft ? '🏳️' : EMOJI.fallen} ${plain(kit.name)}`;
}
