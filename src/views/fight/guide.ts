import { FIGHT } from '../../controls/fights.js';
import { attackOf, weaknessOf } from '../../engine/combat/damage.js';
import type { Action } from '../../engine/combat/effects.js';
import { roundsUntilReady } from '../../engine/combat/moves.js';
import {
  type Fight,
  type Fighter,
  isHero,
  isStanding,
  type Kit,
  type MonsterKit,
  type Perk,
} from '../../engine/combat/state.js';
import { statusOf } from '../../engine/combat/statuses.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { actionName, fighterNames } from '../../language/names.js';
import { nameOf, t } from '../../language/say.js';
import { describeAction, describeCost, describeModifiers, type Reader, statusesNamedBy } from '../describe.js';
import { boardButton, stepButton } from '../next-steps.js';
import { describeSpan } from '../rules-text/effects.js';
import { button, buttons, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { choicesFor } from './choices.js';
import { moveId } from './controls.js';
import { legendLine } from './statuses.js';

/** One fighter's moves in full, and every status that bears on them. A player in company can pick from their own. */
export function guideScreen(match: ShownMatch, fight: Fight, fighter: Fighter, seat: number): Screen {
  const { kit } = fighter;
  const names = fighterNames(fight);
  const reader = { statuses: fight.statuses, attack: kit.kind === 'hero' ? kit.attack : undefined };
  const actions = kit.kind === 'hero' ? [...kit.slots.flatMap((slot) => slot ?? []), kit.defend] : kit.moves;
  const held = fighter.statuses.map(({ id, rounds, amount }) => ({ status: statusOf(fight, id), rounds, amount }));
  const effects = actions.flatMap((action) => action.effects);
  const statuses = [...new Set([...held.map(({ status }) => status), ...statusesNamedBy(effects, reader)])];
  const readiness = (action: Action) => {
    const rounds = kit.kind === 'hero' ? roundsUntilReady(fight, fighter, action) : 0;
    return rounds > 0 && `${EMOJI.waiting} ${t('guide-ready-in', { rounds })}`;
  };
  const description = lines(
    kit.kind === 'monster' && natureOf(kit),
    ...held.map(({ status, rounds, amount }) => `${status.emoji} ${plain(describeSpan(status, rounds, amount))}`),
    ...actions.flatMap((action) => [actionLine(action, reader, kit), readiness(action)]),
    `${EMOJI.attack} **${t('basic-attack')}**`,
    `↳ ${t('does-deals', { who: 'target', damage: t('does-damage', { amount: attackOf(kit), type: kit.damageType }) })}`,
    ...kit.perks.map((perk) => perkLine(perk, reader)),
    statuses.length > 0 && `\n**${t('guide-statuses')}**`,
    ...statuses.map((status) => legendLine(status, reader)),
  );
  const everyone = fight.fighters
    .filter(isStanding)
    .map(({ index, kit: { emoji } }) => ({ label: names[index] ?? '', emoji, value: String(index) }));
  const isInCompany = fight.fighters.some((other) => other.seat !== null && other !== fighter);
  const mayPick = isHero(fighter) && fighter.seat === seat && isInCompany;
  return screen(
    {
      title: `${kit.emoji} ${plain(names[fighter.index] ?? '')}`,
      description,
      color: 'blue',
      footer: lines(t('guide-order'), t('guide-hash', { hash: match.seedHash })),
    },
    mayPick && menu(moveId(match, fighter.index), t('guide-pick'), choicesFor(fight, fighter)),
    menu(FIGHT.guide({ matchId: match.id }), t('guide-others'), everyone),
    buttons(stepButton('board'), stepButton('help')),
  );
}

/** A monster's strengths, its weakness and whom it goes for. */
export function natureOf(kit: MonsterKit): string {
  const { strength, magic, strategy } = kit;
  return lines(
    t('guide-nature', { strength, magic, weakness: weaknessOf(kit) ?? 'none' }),
    t(`guide-strategy.${strategy}`),
  );
}

/** `user` is needed only for a monster's move, which is no entry of its own. */
export function actionLine(action: Action, reader: Reader, user?: Kit): string {
  const name = plain(user ? actionName(user, action) : nameOf(action));
  const cost = action.mana || action.cooldown ? ` · ${describeCost(action)}` : '';
  return `${action.emoji} **${name}**${cost}\n↳ ${plain(describeAction(action, reader))}`;
}

export function perkLine(perk: Perk, reader: Reader): string | null {
  const name = `**${plain(nameOf(perk)) || t('quest-blessing.name')}**`;
  const rule = plain(describeModifiers(perk, reader));
  return rule ? `🔸 ${t('fight-rule-of', { name, rule })}` : null;
}

export function quitScreen(match: ShownMatch, cost: string): Screen {
  return screen(
    { title: `🏳️ ${t('fight-quit')}`, description: cost, color: 'slate' },
    buttons(
      button(t('fight-quit.yes'), FIGHT.leave({ matchId: match.id }), { style: 'danger', emoji: '🏳️' }),
      boardButton(match, 'primary'),
    ),
  );
}
