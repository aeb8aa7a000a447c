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
  type PublicFight,
} from '../../engine/combat/state.js';
import { hasFlag, statusOf } from '../../engine/combat/statuses.js';
import { actionName, fighterName } from '../../language/names.js';
import { listed } from '../../language/say.js';
import { describeEffects, describeSpan, describeStatus } from '../describe.js';
import { EMOJI } from '../style.js';
import { bar, cut, lines, plain } from '../text.js';

const MAX_INTENT_LENGTH = 220;
const MAX_LEGEND_LENGTH = 600;
/** Past these, a fighter's statuses go by name alone, and then by emoji alone. */
const MAX_SPELLED_STATUSES = 3;
const MAX_NAMED_STATUSES = 8;
/** Past this, a hero's mana shares the line of their health. */
const MAX_ROOMY_HEROES = 2;

/** One block for each fighter still up, enemies first, so that the heroes sit next to their controls. */
export function fighterFields(fight: PublicFight): APIEmbedField[] {
  const standing = fight.fighters.filter(isStanding);
  const gone = fight.fighters.filter((fighter) => !isStanding(fighter) && !fighter.isSummoned);
  return [
    ...standing.filter(isMonster).map((monster) => monsterField(fight, monster)),
    ...standing.filter(isHero).map((hero) => heroField(fight, hero)),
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
    weakness && `${EMOJI[weakness]} Weak to ${weakness} blows`,
    kit.revives > monster.revivesUsed && '🦴 Will rise again',
    plain(kit.phases[monster.phase - 1]?.name ?? ''),
  ].filter(Boolean);
  return {
    name: `${kit.emoji} ${plain(fighterName(fight, monster))}${kit.isBoss ? ' · boss' : ''}`,
    value: lines(
      healthLine(monster),
      notes.length > 0 && notes.join(' · '),
      statusLine(fight, monster),
      intentLine(fight, monster),
    ),
  };
}

function heroField(fight: Fight, hero: Fighter<HeroKit> & { hasPicked: boolean }): APIEmbedField {
  const { kit } = hero;
  const heroes = fight.fighters.filter(isHero);
  const isParty = heroes.filter(({ seat }) => seat !== null).length > 1;
  const progress = hero.hasPicked ? `${EMOJI.ready} ready` : isAway(hero) ? '💤 away' : `${EMOJI.waiting} choosing`;
  return {
    name: `${kit.emoji} ${plain(kit.name)} · ${isParty && hero.seat !== null ? progress : `level ${kit.level} ${plain(kit.className)}`}`,
    value: lines(
      heroes.length > MAX_ROOMY_HEROES
        ? `${healthLine(hero)} · ${EMOJI.mana} ${hero.mana}`
        : `${healthLine(hero)}\n${EMOJI.mana} ${bar(hero.mana, kit.maxMana)} ${hero.mana}/${kit.maxMana}`,
      statusLine(fight, hero),
    ),
  };
}

function healthLine({ health, kit }: Fighter): string {
  return `${EMOJI.health} ${bar(health, kit.maxHealth)} **${health}**/${kit.maxHealth}`;
}

function statusLine(fight: Fight, { statuses }: Fighter): string | null {
  const isSpelled = statuses.length <= MAX_SPELLED_STATUSES;
  const shown = statuses.map(({ id, rounds, amount }) => {
    const status = statusOf(fight, id);
    if (statuses.length > MAX_NAMED_STATUSES) return status.emoji;
    const span = isSpelled ? describeSpan(status, rounds, amount > 0 ? String(amount) : null) : '';
    return `${status.emoji} ${plain(cut(status.name, 16))}${span}`;
  });
  return shown.length > 0 ? shown.join(isSpelled ? '\n' : ' · ') : null;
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
  const isLone = fight.fighters.filter(isHero).length === 1;
  const doomed = victims.filter((victim) => forecastDamage(fight, monster, action, victim) >= victim.health);
  const whom = {
    enemy: isLone ? null : plain(target.kit.name),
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
    ? `${EMOJI.warning} **${plain(actionName(monster.kit, action))}** (heavy)`
    : `${action.emoji} ${plain(actionName(monster.kit, action))}`;
  const intent = `➜ Intends ${label}${whom ? ` on ${whom}` : ''}: ${does.join(', ')}`;
  const warning = `${EMOJI.fallen} **Enough to fell ${isLone ? 'you' : listed(doomed.map(({ kit }) => plain(kit.name)))}**`;
  return cut(lines(intent, doomed.length > 0 && warning), MAX_INTENT_LENGTH);
}

function goneLine({ kit, hasLeft }: Fighter): string {
  return `${hasLeft ? '🏳️' : EMOJI.fallen} ${plain(kit.name)}`;
}
