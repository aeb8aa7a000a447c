import type { APIEmbedField } from 'discord.js';
import { type Duel, otherSide } from '../../engine/arena/duel.js';
import { scoreOf } from '../../engine/arena/series.js';
import { stakeOf } from '../../engine/arena/stakes.js';
import { TACTICS, type Tactic } from '../../engine/combat/effects.js';
import { actionOf, BASIC_ATTACK, legalMoves } from '../../engine/combat/moves.js';
import { tacticOf } from '../../engine/combat/reads.js';
import { duellistAt, type Fight, type Move, type PublicFight, type Side } from '../../engine/combat/state.js';
import { statusOf } from '../../engine/combat/statuses.js';
import { classNameOf, fighterName, fighterNames } from '../../language/names.js';
import { nameOf, t } from '../../language/say.js';
import { EMOJI } from '../style.js';
import { bar, cut, dotted, lines, plain } from '../text.js';
import { SHAKEN_EMOJI, TACTIC_EMOJI } from './reads.js';

/** Each side's mark goes with the colour of its buttons, which also stand in the same order. */
export const SIDE_LOOKS = [
  { mark: '🟦', style: 'primary' },
  { mark: '🟩', style: 'success' },
] as const;

const HABITS_SHOWN = 6;
const HEADING_NAME_LENGTH = 16;

export function duellistName(fight: Fight, side: Side): string {
  return plain(fighterName(fight, { index: side }));
}

/** One side of the board: its resources, then a line for each tactic with what its playable moves would do. */
export function duellistField(duel: Duel & { fight: PublicFight }, side: Side): APIEmbedField {
  const fight: PublicFight = duel.fight;
  const { kit, health, mana, seat, hasPicked, statuses, tactics = [] } = duellistAt(fight, side);
  const progress = hasPicked ? `${EMOJI.ready} ${t('duel-ready')}` : `${EMOJI.waiting} ${t('duel-choosing')}`;
  const held = statuses.map(({ id, amount }) => {
    const status = statusOf(fight, id);
    return `${status.emoji} ${plain(nameOf(status))}${amount > 0 ? ` ${amount}` : ''}`;
  });
  const habits = tactics.slice(-HABITS_SHOWN).map((tactic) => (tactic ? TACTIC_EMOJI[tactic] : '💤'));
  const notes = dotted(
    habits.length > 0 && t('duel-habits', { picks: habits.join('') }),
    kit.spares.length > 0 && seat !== null && `🔄 ${t('duel-may-swap')}`,
  );
  return {
    name: dotted(
      `${SIDE_LOOKS[side].mark} ${plain(fighterNames(fight, (name) => cut(name, HEADING_NAME_LENGTH))[side] ?? '')}`,
      '⭐'.repeat(scoreOf(duel)[side]),
      plain(classNameOf(kit)),
      seat !== null && progress,
    ),
    value: lines(
      `${EMOJI.health} ${bar(health, kit.maxHealth)} **${health}**/${kit.maxHealth} · ${EMOJI.mana} ${mana}`,
      held.length > 0 && dotted(...held),
      ...TACTICS.map((tactic) => tacticLine(fight, side, tactic)),
      notes !== '' && notes,
    ),
  };
}

function tacticLine(fight: Fight, side: Side, tactic: Tactic): string | false {
  const hero = duellistAt(fight, side);
  if (hero.shaken === tactic) return `${TACTIC_EMOJI[tactic]} ${SHAKEN_EMOJI} *${t('duel-line-shaken')}*`;
  const moves = legalMoves(fight, hero).filter((move) => tacticOf(actionOf(hero, move) ?? BASIC_ATTACK) === tactic);
  return (
    moves.length > 0 &&
    `${TACTIC_EMOJI[tactic]} ${dotted(...moves.map((move) => stakeText(fight, side, move, tactic)))}`
  );
}

function stakeText(fight: Fight, side: Side, move: Move, tactic: Tactic): string {
  const { damage, healing, statuses } = stakeOf(fight, side, move);
  const ability = move.kind === 'ability' && actionOf(duellistAt(fight, side), move);
  return [
    ability ? plain(nameOf(ability)) : t(`duel-basic.${tactic}`),
    damage > 0 && `**${damage}**${damage >= duellistAt(fight, otherSide(side)).health ? EMOJI.fallen : ''}`,
    healing > 0 && `+${healing}${EMOJI.health}`,
    statuses.map((id) => statusOf(fight, id).emoji).join(''),
  ]
    .filter(Boolean)
    .join(' ');
}
