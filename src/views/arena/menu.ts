import { ComponentType } from 'discord.js';
import { DUEL as CONTROLS, PARTNER } from '../../controls/duels.js';
import { LEADERBOARD } from '../../controls/records.js';
import { STRENGTHS } from '../../engine/arena/duel.js';
import { rankOf, type Standing } from '../../engine/arena/rating-policy.js';
import type { Catalog } from '../../engine/catalog.js';
import type { Character } from '../../engine/character/hero.js';
import { ratedLevel } from '../../engine/policies/builds.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Choice, menu, type Row, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';
import { heldText, ratingText, scoreText, tallyText } from './rating.js';
import { DUEL, historyButton, loadoutButton, PARTNER_EMOJI, SLOW_EMOJI } from './words.js';

/** There is no `standing` in a direct message, where there is nobody to duel either. */
export function duelMenuScreen(catalog: Catalog, character: Character, standing: Standing | null): Screen {
  const level = ratedLevel(catalog);
  const disabled = character.custom !== null;
  return screen(
    {
      title: `${DUEL} ${t('arena-menu.title')}`,
      color: 'purple',
      description: lines(
        t('arena-menu', { level }),
        '',
        standing ? `${EMOJI.hint} ${t('arena-menu.wagers')}` : t('arena-menu.no-server'),
      ),
      fields: [
        standing && {
          name: t('arena-menu.standing', { name: plain(character.name) }),
          value: disabled ? t('arena-menu.custom') : standingLines(standing),
        },
      ],
    },
    standing &&
      buttons(
        button(t('arena-menu.invite'), CONTROLS.invite({ kind: 'friendly' }), { style: 'primary', emoji: DUEL }),
        button(t('arena-menu.invite-rated'), CONTROLS.invite({ kind: 'rated' }), { emoji: '📈', disabled }),
        button(t('arena-menu.invite-series'), CONTROLS.invite({ kind: 'rated', bestOf: 3 }), { emoji: '3️⃣', disabled }),
      ),
    standing &&
      buttons(
        stepButton('queue'),
        button(t('slow-invite.open'), CONTROLS.invite({ kind: 'friendly', pace: 'slow' }), { emoji: SLOW_EMOJI }),
        stepButton('slow-duels'),
      ),
    standing && memberMenu(CONTROLS.member(), t('arena-menu.members')),
    menu(CONTROLS.spar(), t('arena-menu.partners'), partners(level)),
    buttons(
      loadoutButton({ place: 'character', id: character.id }),
      standing && historyButton(),
      standing && stepButton('leaderboard'),
      standing && stepButton('tournament'),
      stepButton('home'),
    ),
  );
}

/** What can be done with one member, who goes by their active character's name. */
export function opponentScreen(opponentId: string, name: string): Screen {
  const invite = (kind: 'friendly' | 'rated', bestOf?: number) => CONTROLS.invite({ kind, opponentId, bestOf });
  return screen(
    {
      title: `${DUEL} ${t('arena-opponent.title')}`,
      color: 'purple',
      description: t('arena-opponent', { name: plain(name) }),
    },
    buttons(
      button(t('arena-opponent.friendly'), invite('friendly'), { style: 'primary', emoji: DUEL }),
      button(t('arena-opponent.rated'), invite('rated'), { emoji: '📈' }),
      button(t('arena-menu.invite-series'), invite('rated', 3), { emoji: '3️⃣' }),
    ),
    buttons(
      ...(['friendly', 'rated'] as const).map((kind) =>
        button(t(`slow-invite.${kind}`), CONTROLS.invite({ kind, opponentId, pace: 'slow' }), { emoji: SLOW_EMOJI }),
      ),
    ),
    buttons(
      button(t('arena-opponent.shadow'), CONTROLS.shadow({ playerId: opponentId }), { emoji: '👤' }),
      button(t('arena-opponent.record'), LEADERBOARD.versus({ rivalId: opponentId }), { emoji: '📜' }),
      stepButton('duel'),
    ),
  );
}

function standingLines(standing: Standing): string {
  const rank = rankOf(standing);
  if (rank.duels === 0) return ratingText(rank);
  const season = t('arena-menu.season', { tally: tallyText(standing) });
  return lines(dotted(ratingText(rank), scoreText(rank)), season, heldText(rank));
}

function partners(level: number): Choice[] {
  return (['own', 'arena'] as const).flatMap((footing) =>
    STRENGTHS.map((strength) => {
      const name = t(`strength-name.${strength}`);
      return {
        label: footing === 'arena' ? t('arena-menu.levelled', { strength: name }) : name,
        value: PARTNER({ strength, footing }),
        emoji: PARTNER_EMOJI[strength],
        description: footing === 'arena' ? t('arena-menu.levelled-means', { level }) : t('arena-menu.own-means'),
      };
    }),
  );
}

function memberMenu(id: string, placeholder: string): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.UserSelect, custom_id: id, placeholder }],
  };
}
