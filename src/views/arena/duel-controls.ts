import { BOUT } from '../../controls/bouts.js';
import { SETABILITY } from '../../controls/characters.js';
import { FIGHT, ORDER } from '../../controls/fights.js';
import { SIDES } from '../../engine/arena/duel.js';
import { TACTICS } from '../../engine/combat/effects.js';
import { legalMoves, roundsUntilReady } from '../../engine/combat/moves.js';
import { tacticOf } from '../../engine/combat/reads.js';
import { duellistAt, type Side } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { nameOf, t } from '../../language/say.js';
import { leaveButton, quitButton } from '../fight/board.js';
import { abilityOrder } from '../fight/choices.js';
import { button, buttons, type Row } from '../screen.js';
import { EMOJI } from '../style.js';
import { SIDE_LOOKS } from './duellist.js';
import { TACTIC_EMOJI } from './reads.js';

/**
 * The three basic moves serve whoever presses them. Below, each player has a row of their own abilities.
 * A copy that is for one seat alone has only theirs.
 */
export function duelControls(match: ShownMatch<'duel'>, ownSeat?: number): Row[] {
  const { id: matchId, turn, state } = match;
  const players = SIDES.map((side) => duellistAt(state.fight, side)).filter(
    ({ seat }) => seat !== null && seat === (ownSeat ?? seat),
  );
  const basics = TACTICS.map((tactic) => {
    const order = ORDER({ kind: tactic === 'guard' ? 'defend' : tactic });
    const look = { emoji: TACTIC_EMOJI[tactic], style: 'danger' } as const;
    return button(t(`duel-basic.${tactic}`), FIGHT.move({ matchId, turn, who: 'all', order }), look);
  });
  const maySwap = players.some(({ kit }) => kit.spares.length > 0);
  return [
    ...buttons(...basics),
    ...players.flatMap(({ side }) => abilityRow(match, side)),
    ...buttons(
      button(t('duel-button.moves'), BOUT.moves({ matchId }), { emoji: '📖' }),
      maySwap &&
        button(t('duel-button.swap'), SETABILITY.open(match.pace === 'slow' ? { matchId } : {}), { emoji: '🔄' }),
      state.terms.kind === 'spar'
        ? leaveButton(matchId, t('duel-button.stop'))
        : quitButton(matchId, t('duel-button.forfeit')),
    ),
  ];
}

function abilityRow({ id: matchId, turn, state: { fight } }: ShownMatch<'duel'>, side: Side): Row[] {
  const hero = duellistAt(fight, side);
  const ready = legalMoves(fight, hero).flatMap((move) => (move.kind === 'ability' ? move.slot : []));
  const abilities = hero.kit.slots.map((action, slot) => {
    if (!action) return null;
    const wait = roundsUntilReady(fight, hero, action);
    const cost = wait > 0 ? ` ⌛${wait}` : action.mana ? ` ${EMOJI.mana}${action.mana}` : '';
    const order = abilityOrder(hero, slot);
    return button(`${nameOf(action)}${cost}`, FIGHT.move({ matchId, turn, who: side, order }), {
      style: SIDE_LOOKS[side].style,
      emoji: TACTIC_EMOJI[tacticOf(action)],
      disabled: !ready.includes(slot),
    });
  });
  return buttons(...abilities);
}
