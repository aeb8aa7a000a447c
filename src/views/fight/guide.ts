import { attackOf, weaknessOf } from '../../engine/combat/damage.js';
import type { Action } from '../../engine/combat/effects.js';
import { type Fight, type Fighter, isStanding, type Strategy } from '../../engine/combat/state.js';
import { t } from '../../language/say.js';
import {
  describeAction,
  describeCost,
  describeModifiers,
  describeStatus,
  type Reader,
  statusesNamedBy,
} from '../describe.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';

export const STRATEGIES: Record<Strategy, string> = {
  random: 'Picks its target at random',
  weakest: 'Goes for the weakest',
  strongest: 'Goes for the strongest',
  healer: 'Goes for the healer',
  everyone: 'Attacks everyone at once',
};

/** One fighter's moves and every status that bears on them, with a menu for the others. */
export function guideScreen(matchId: number, fight: Fight, fighter: Fighter): Screen {
  const { kit } = fighter;
  const reader = { statuses: fight.statuses, attack: attackOf(kit) };
  const actions = kit.kind === 'hero' ? [kit.defend, ...kit.slots.flatMap((slot) => slot ?? [])] : kit.moves;
  const named = statusesNamedBy(
    actions.flatMap(({ effects }) => effects),
    reader,
  );
  const statuses = fight.statuses.filter(
    (status) => named.includes(status) || fighter.statuses.some(({ id }) => id === status.id),
  );
  const weakness = kit.kind === 'monster' && weaknessOf(kit);
  const description = lines(
    kit.kind === 'monster' &&
      `Strength ${kit.strength} · Magic ${kit.magic}${weakness ? `, so ${weakness} blows hurt it more and others less` : ''}. ${STRATEGIES[kit.strategy]}.`,
    `${EMOJI.attack} **Attack**\n↳ ${reader.attack} ${kit.damageType} damage`,
    ...actions.map((action) => actionLine(action, kit.kind === 'hero' ? reader : { statuses: fight.statuses })),
    ...kit.perks.map(
      (perk) => `🔸 **${plain(perk.name) || t('quest-blessing.name')}**: ${plain(describeModifiers(perk, reader))}`,
    ),
    statuses.length > 0 && '\n**Statuses**',
    ...statuses.map((status) => `${status.emoji} **${plain(status.name)}**: ${plain(describeStatus(status, reader))}`),
  );
  const others = fight.fighters
    .filter(isStanding)
    .map(({ index, kit: { name, emoji } }) => ({ label: name, emoji, value: String(index) }));
  return screen(
    {
      title: `${kit.emoji} ${plain(kit.name)}`,
      description,
      color: 'blue',
      footer: 'Stances go first, then everyone else by a d20 for initiative.',
    },
    menu(controlId('fight', 'guide', matchId), 'Look at someone else', others),
    buttons(stepButton('board'), stepButton('help')),
  );
}

export function actionLine(action: Action, reader: Reader): string {
  const cost = action.mana ? ` · ${action.mana} mana` : '';
  const cooldown = action.cooldown ? `; ${describeCost({ cooldown: action.cooldown })}` : '';
  return `${action.emoji} **${plain(action.name)}**${cost}\n↳ ${plain(describeAction(action, reader))}${cooldown}`;
}

export function quitScreen(matchId: number, cost: string): Screen {
  return screen(
    { title: '🏳️ Leave this match?', description: cost, color: 'slate' },
    buttons(
      button('Yes, leave', controlId('fight', 'leave', matchId), { style: 'danger', emoji: '🏳️' }),
      stepButton('board', 'primary'),
    ),
  );
}
