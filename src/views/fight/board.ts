import { FIGHT } from '../../controls/fights.js';
import { REPLAY } from '../../controls/replays.js';
import { isInPeril } from '../../engine/combat/forecast.js';
import { PRESSURE, pressurePercent } from '../../engine/combat/round.js';
import { type Fight, type Fighter, isHero, isStanding, type PublicFight, seatsIn } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { classNameOf, fighterNames } from '../../language/names.js';
import { nameOf, t } from '../../language/say.js';
import type { ScenePicture } from '../../pictures/picture.js';
import { type Button, button, type Card, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { fightControls } from './controls.js';
import { boardNames, fighterFields, isCrowdedFight } from './fighters.js';
import { narrate } from './narration.js';
import { legend } from './statuses.js';

/** What the embed's 6000 characters leave for the fighters, the notes and the narration together. */
const BOARD_LENGTH = 5400;
const MAX_NARRATION_LENGTH = 2400;
const LOW_HEALTH_PERCENT = 35;
/** 96 bits of the seed's hash, which is one line on a phone. */
export const SHOWN_HASH_DIGITS = 24;

type AnyMatch = Pick<ShownMatch, 'id' | 'turn' | 'deadlineMs' | 'seedHash' | 'seed'>;

export interface BoardLook {
  /** Goes before the round number. Already escaped, as is all text here. */
  title: string;
  color?: Card['color'];
  /** Shown until there is a round to narrate. */
  opening(): string;
  hint?: string | null;
  /** If time runs out with no pick, the fight is called off. */
  isLastCall?: boolean;
  /** At most two, or three for a lone hero, and one should be a way out. */
  extras: Button[];
}

/** The board of a fight under way. What may scroll away comes first, and what a pick rests on sits by the controls. */
export function fightBoard(match: AnyMatch, fight: PublicFight, look: BoardLook): Screen {
  const fields = fighterFields(fight, clockLine(match, fight, look));
  const notes = lines(
    look.hint && `${EMOJI.hint} ${look.hint}`,
    potionHint(fight),
    pressureLine(fight),
    legend(fight, isCrowdedFight(fight) ? boardNames(fight) : []),
  );
  const taken = fields.reduce((total, { name, value }) => total + name.length + value.length, notes.length);
  const story = narrate(fight, fight.recent, Math.min(MAX_NARRATION_LENGTH, BOARD_LENGTH - taken)) || look.opening();
  return screen(
    {
      title: roundTitle(look.title, fight),
      color: look.color ?? 'red',
      description: `${story}\n\n${notes.trim()}`.trim(),
      fields,
      footer: diceFooter(match),
    },
    fightControls(match, fight, look.extras),
  );
}

export function roundTitle(title: string, { round }: Fight): string {
  return `${title} · ${t('fight-round', { round })}`;
}

/** The start of the seed's hash is on show throughout, and the seed only at the end. */
export function diceFooter({ id, seedHash, seed }: Pick<ShownMatch, 'id' | 'seedHash' | 'seed'>): string {
  const commitment = t('fight-footer', { match: String(id), hash: seedHash.slice(0, SHOWN_HASH_DIGITS) });
  return lines(commitment, seed && t('fight-footer-seed', { seed }));
}

/** Leaves at once. Use `quitButton` where leaving costs something. */
export function leaveButton(matchId: number, label: string): Button {
  return button(label, FIGHT.leave({ matchId }), { emoji: '🏳️' });
}

/** Asks in private before leaving. */
export function quitButton(matchId: number, label: string): Button {
  return button(label, FIGHT.quit({ matchId }), { emoji: '🏳️' });
}

export function replayButton(matchId: number): Button {
  return button(t('fight-button.replay'), REPLAY.open({ matchId }), { emoji: '🎞️' });
}

export function scenePicture(fight: Fight, title: string): ScenePicture {
  const names = fighterNames(fight);
  const figure = ({ kit, index }: Fighter) => ({
    name: names[index] ?? '',
    icon: kit.icon,
    caption:
      kit.kind === 'hero'
        ? t('fight-caption-of-hero', { level: kit.level, class: classNameOf(kit) })
        : t('fight-health', { health: kit.maxHealth }),
  });
  const hasBoss = fight.fighters.some(({ kit }) => kit.kind === 'monster' && kit.isBoss);
  const side = (wanted: number) => fight.fighters.filter((fighter) => fighter.side === wanted).map(figure);
  return {
    kind: 'scene',
    title,
    mood: fight.fighters.every(isHero) ? 'duel' : hasBoss ? 'boss' : 'fight',
    left: side(0),
    right: side(1),
  };
}

function clockLine({ deadlineMs }: AnyMatch, fight: Fight, { isLastCall }: BoardLook): string | null {
  if (deadlineMs === null || seatsIn(fight.fighters).length < 2) return null;
  return t(isLastCall ? 'fight-last-call' : 'fight-clock', { when: fromNow(deadlineMs) });
}

/** The buttons leave a lone hero's potions in the menu. */
function potionHint(fight: Fight): string | null {
  const [hero, ...others] = fight.fighters.filter(isHero);
  if (!hero || others.length > 0 || !isStanding(hero)) return null;
  if (hero.health * 100 > hero.kit.maxHealth * LOW_HEALTH_PERCENT && !isInPeril(fight, hero)) return null;
  const potion = hero.kit.items.find(
    ({ effects }, index) => hero.itemCounts[index] && effects.some(({ kind }) => kind === 'heal'),
  );
  if (!potion || hero.health === hero.kit.maxHealth) return null;
  return `${potion.emoji} ${t('fight-potion-hint', { potion: plain(nameOf(potion)) })}`;
}

function pressureLine(fight: Fight): string | null {
  const percent = pressurePercent(fight);
  const { from } = PRESSURE[fight.mode];
  if (percent > 0) return `⌛ ${t('fight-exhaustion', { percent })}`;
  return fight.round >= from - 2 ? `⌛ ${t('fight-exhaustion-ahead', { round: from })}` : null;
}
