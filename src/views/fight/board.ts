import type { APIEmbedField } from 'discord.js';
import { PRESSURE, pressurePercent } from '../../engine/combat/round.js';
import { type Fight, type Fighter, isHero, type PublicFight, seatsIn } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import type { ScenePicture } from '../../pictures/picture.js';
import { type Button, button, type Card, controlId, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { fightControls } from './controls.js';
import { fighterFields, legendField } from './fighters.js';
import { narrate } from './narration.js';

/** What the embed's 6000 characters leave for the fighters and the narration together. */
const BOARD_LENGTH = 5400;
const MAX_NARRATION_LENGTH = 2400;
const LOW_HEALTH_PERCENT = 35;

type AnyMatch = Pick<ShownMatch, 'id' | 'turn' | 'deadlineMs' | 'seedHash' | 'seed'>;

export interface BoardLook {
  /** Goes before the round number. Already escaped, as is all text here. */
  title: string;
  color?: Card['color'];
  /** Shown until there is a round to narrate. */
  opening: string;
  hint?: string | null;
  /** At most two, and one should be a way out. */
  extras: Button[];
}

/** The board of any fight under way: against monsters, inside a quest, or a duel. It never shows a hero's pick. */
export function fightBoard(match: AnyMatch, fight: PublicFight, look: BoardLook): Screen {
  const notes = lines(
    look.hint && `${EMOJI.hint} ${look.hint}`,
    menuHint(fight),
    pressureLine(fight),
    seatsIn(fight.fighters).length > 1 &&
      match.deadlineMs !== null &&
      `${EMOJI.waiting} The round resolves when all have picked, or ${fromNow(match.deadlineMs)}.`,
  ).trim();
  const fields = [...fighterFields(fight), legendField(fight), notes !== '' && { name: 'Your move', value: notes }];
  const room = Math.min(MAX_NARRATION_LENGTH, BOARD_LENGTH - lengthOf(fields));
  return screen(
    {
      title: `${look.title} · Round ${fight.round}`,
      color: look.color ?? 'red',
      description: narrate(fight, fight.recent, room) || look.opening,
      fields,
      footer: diceFooter(match),
    },
    fightControls(match, fight, look.extras),
  );
}

/** The seed's hash is on show from the start, and the seed only at the end. */
export function diceFooter({ id, seedHash, seed }: AnyMatch): string {
  return lines(`Match ${id} · seed hash ${seedHash}`, seed && `Seed ${seed}`);
}

/** Leaves at once. Use `quitButton` where leaving costs something. */
export function leaveButton(matchId: number, label: string): Button {
  return button(label, controlId('fight', 'leave', matchId), { emoji: '🏳️' });
}

/** Asks in private before leaving. */
export function quitButton(matchId: number, label: string): Button {
  return button(label, controlId('fight', 'quit', matchId), { emoji: '🏳️' });
}

export function replayButton(matchId: number): Button {
  return button('Replay', controlId('replay', 'open', matchId), { emoji: '🎞️' });
}

export function scenePicture(fight: Fight, title: string): ScenePicture {
  const figure = ({ kit }: Fighter) => ({
    name: kit.name,
    icon: kit.icon,
    caption: kit.kind === 'hero' ? `Level ${kit.level} ${kit.className}` : `${kit.maxHealth} health`,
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

/** Points at what the buttons leave in a menu: a party's abilities as it sets out, a lone hero's potion when hurt. */
function menuHint(fight: Fight): string | null {
  const heroes = fight.fighters.filter(isHero);
  const [hero] = heroes;
  if (fight.mode === 'duel' || !hero) return null;
  if (heroes.length > 1)
    return fight.round === 1 ? `${EMOJI.hint} Abilities, items and targets are in each hero's own menu.` : null;
  if (hero.health * 100 > hero.kit.maxHealth * LOW_HEALTH_PERCENT) return null;
  const potion = hero.kit.items.find(
    ({ effects }, index) => hero.itemCounts[index] && effects.some(({ kind }) => kind === 'heal'),
  );
  return potion ? `${potion.emoji} Low on health? Your **${plain(potion.name)}** is in the menu below.` : null;
}

function pressureLine(fight: Fight): string | null {
  const percent = pressurePercent(fight);
  if (percent > 0)
    return `⌛ Exhaustion takes ${percent}% of each hero's maximum health this round, and more each round.`;
  return fight.round >= PRESSURE[fight.mode].from - 2
    ? `⌛ Exhaustion sets in from round ${PRESSURE[fight.mode].from}.`
    : null;
}

function lengthOf(fields: (APIEmbedField | false | null)[]): number {
  return fields.reduce((total, field) => total + (field ? field.name.length + field.value.length : 0), 0);
}
