import { otherSide } from '../../engine/arena/duel.js';
import type { Action } from '../../engine/combat/effects.js';
import { tacticOf } from '../../engine/combat/reads.js';
import { duellistAt, type Side } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { classNameOf } from '../../language/names.js';
import { t } from '../../language/say.js';
import { type Reader, statusesNamedBy } from '../describe.js';
import { actionLine } from '../fight/guide.js';
import { legendLine } from '../fight/statuses.js';
import { boardButton, stepButton } from '../next-steps.js';
import { buttons, type Screen, screen } from '../screen.js';
import { dotted, lines, plain } from '../text.js';
import { duellistName, SIDE_LOOKS } from './duellist.js';
import { cycleLine } from './reads.js';

/** An ability of the arena, with its tactic, its cost and its whole rule. */
export function duelMoveLine(action: Action, reader: Reader): string {
  return actionLine({ ...action, tactic: tacticOf(action), stance: false }, reader);
}

/** The rules of a round and every move of both sides, the reader's own first. */
export function movesScreen({ id, pace, state: { fight }, seedHash }: ShownMatch<'duel'>, own: Side): Screen {
  const sides = [own, otherSide(own)];
  const heroes = sides.map((side) => duellistAt(fight, side));
  const effects = heroes.flatMap(({ kit }) => kit.slots.flatMap((action) => action?.effects ?? []));
  const named = statusesNamedBy(effects, fight);
  const statuses = fight.statuses.filter(
    (status) => named.includes(status) || heroes.some((hero) => hero.statuses.some(({ id }) => id === status.id)),
  );
  const fields = heroes.map(({ side, kit }) => ({
    name: dotted(`${SIDE_LOOKS[side].mark} ${duellistName(fight, side)}`, plain(classNameOf(kit))),
    value:
      lines(
        ...kit.slots.map((action) => action && duelMoveLine(action, { statuses: fight.statuses, attack: kit.attack })),
        kit.spares.length > 0 && `🔄 ${t('duel-moves-swaps')}`,
      ) || t('slot-unset'),
  }));
  const meanings = statuses.map((status) => legendLine(status, fight));
  return screen(
    {
      title: cycleLine(),
      color: 'blue',
      description: lines(t('duel-rules'), t('duel-moves-defend')),
      fields: [...fields, meanings.length > 0 && { name: t('duel-moves-statuses'), value: lines(...meanings) }],
      footer: lines(t('duel-moves-figures'), t('guide-hash', { hash: seedHash })),
    },
    buttons(boardButton({ id, pace }, 'primary'), stepButton('help')),
  );
}
