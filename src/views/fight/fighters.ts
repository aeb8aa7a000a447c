import type { APIEmbedField } from 'discord.js';
import { weaknessOf } from '../../engine/combat/damage.js';
import { isAway } from '../../engine/combat/fight.js';
import { isInPeril } from '../../engine/combat/forecast.js';
import {
  alliesOf,
  type Fight,
  type Fighter,
  type HeroKit,
  isHero,
  isMonster,
  isStanding,
  type MonsterKit,
  type PublicFight,
} from '../../engine/combat/state.js';
import { classNameOf, fighterNames } from '../../language/names.js';
import { t, textOf } from '../../language/say.js';
import { EMOJI } from '../style.js';
import { bar, cut, dotted, lines, plain } from '../text.js';
import { intentLine } from './intents.js';
import { statusEmoji, statusLine } from './statuses.js';

/** With more standing than this, a phone has room for neither bars nor spelled-out statuses. */
const MAX_ROOMY_FIGHTERS = 3;
const CROWDED_NAME_LENGTH = 10;
/** The letters that a line has left for a hero's name and statuses, of which an emoji takes three. */
const NAME_ROOM = 18;
const MONSTER_EMOJI = 2;
const CROWDED_MONSTER_NAME_LENGTH = 24;

type Hero = Fighter<HeroKit> & { hasPicked: boolean };

/** The names on a board, not escaped. A party's are shortened, so that an intent keeps to its lines. */
export function boardNames(fight: Fight): string[] {
  if (fight.fighters.filter(isHero).length <= 2) return fighterNames(fight);
  return fighterNames(fight, (name, kind) =>
    cut(name, kind === 'hero' ? CROWDED_NAME_LENGTH : CROWDED_MONSTER_NAME_LENGTH),
  );
}

export function isCrowdedFight({ fighters }: Fight): boolean {
  return fighters.filter((fighter) => isHero(fighter) || isStanding(fighter)).length > MAX_ROOMY_FIGHTERS;
}

/** Everyone still up, enemies first, so that the heroes sit next to their controls. `clock` ends the last field. */
export function fighterFields(fight: PublicFight, clock: string | null = null): APIEmbedField[] {
  const names = boardNames(fight).map(plain);
  const standing = fight.fighters.filter(isStanding);
  const heroes = fight.fighters.filter(isHero);
  const isCrowded = isCrowdedFight(fight);
  const monsters = standing.filter(isMonster).map((monster) => monsterField(fight, monster, names, isCrowded));
  const own =
    isCrowded && heroes.length > 1
      ? [{ name: t('fight-party'), value: lines(...heroes.map((hero) => partyLine(fight, hero, names))) }]
      : heroes.map((hero) => heroField(fight, hero, names));
  const last = own.at(-1);
  if (last) last.value = lines(last.value, clock);
  return [...monsters, ...own];
}

function monsterField(fight: Fight, monster: Fighter<MonsterKit>, names: string[], isCrowded: boolean): APIEmbedField {
  const { kit } = monster;
  const weakness = weaknessOf(kit);
  const willRise = kit.revives > monster.revivesUsed;
  const intent = intentLine(fight, monster, names, isCrowded || alliesOf(fight, monster).length > 1);
  const heading = `${kit.isBoss ? '👑' : ''}${kit.emoji} ${names[monster.index]}`;
  if (isCrowded) {
    const marks = `${weakness ? EMOJI[weakness] : ''}${willRise ? '🦴' : ''}${statusEmoji(fight, monster, MONSTER_EMOJI)}`;
    return {
      name: `${heading} ${healthFigure(monster)}`,
      value: `${marks} ${intent ?? ''}`.trim() || '…',
    };
  }
  const phase = kit.phases[monster.phase - 1];
  const notes = [
    weakness && `${EMOJI[weakness]} ${t(`fight-weak-to.${weakness}`)}`,
    willRise && `🦴 ${t('fight-will-rise')}`,
    phase && plain(textOf({ id: kit.monsterId }, phase.name)),
  ].filter(Boolean);
  return {
    name: heading,
    value: lines(healthLine(monster), notes.length > 0 && notes.join(' · '), statusLine(fight, monster), intent),
  };
}

function heroField(fight: Fight, hero: Hero, names: string[]): APIEmbedField {
  const { kit } = hero;
  const isParty = fight.fighters.filter(({ seat }) => seat !== null).length > 1;
  const heading = `${kit.emoji} ${names[hero.index]}`;
  const [mark, progress] = progressOf(hero);
  if (!isStanding(hero)) return { name: heading, value: `${mark} ${progress}` };
  const level = t('fight-level-and-class', { level: kit.level, class: plain(classNameOf(kit)) });
  return {
    name: dotted(heading, isParty ? `${mark} ${progress}` : kit.name.length <= NAME_ROOM && level),
    value: lines(
      `${healthLine(hero)} · ${EMOJI.mana} ${hero.mana}/${kit.maxMana}`,
      statusLine(fight, hero),
      isInPeril(fight, hero) && `${EMOJI.warning} ${t(isParty ? 'fight-peril-of-hero' : 'fight-peril')}`,
    ),
  };
}

function partyLine(fight: Fight, hero: Hero, names: string[]): string {
  const [mark, progress] = progressOf(hero);
  if (!isStanding(hero)) return `${mark} ${names[hero.index]} · ${progress}`;
  const name = names[hero.index] ?? '';
  const statuses = statusEmoji(fight, hero, Math.max(0, Math.floor((NAME_ROOM - name.length) / 3)));
  const health = healthFigure(hero, isInPeril(fight, hero) ? EMOJI.warning : EMOJI.health);
  return `${mark} ${name} ${health} ${EMOJI.mana}${hero.mana} ${statuses}`.trim();
}

function progressOf(hero: Hero): [mark: string, words: string] {
  if (!isStanding(hero))
    return hero.hasLeft ? ['🏳️', t('fight-progress.left')] : [EMOJI.fallen, t('fight-progress.down')];
  if (hero.hasPicked) return [EMOJI.ready, t('fight-progress.ready')];
  return isAway(hero) ? ['💤', t('fight-progress.away')] : [EMOJI.waiting, t('fight-progress.choosing')];
}

export function healthLine({ health, kit }: Fighter): string {
  return `${EMOJI.health} ${bar(health, kit.maxHealth)} **${health}**/${kit.maxHealth}`;
}

function healthFigure({ health, kit }: Fighter, emoji: string = EMOJI.health): string {
  return `${emoji}${health}/${kit.maxHealth}`;
}
