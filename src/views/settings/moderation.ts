import { MODERATE } from '../../controls/moderation.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Choice, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { plain } from '../text.js';

interface Member {
  id: string;
  name: string;
}

export function confirmEndScreen(player: Member, { id, kind }: Pick<ShownMatch, 'id' | 'kind'>): Screen {
  return screen(
    {
      title: `${EMOJI.warning} ${t('moderate-end.title', { kind })}`,
      description: t('moderate-end', { kind, player: plain(player.name) }),
      color: 'red',
    },
    buttons(
      button(t('moderate-end.confirm', { kind }), MODERATE.end({ matchId: id }), { style: 'danger' }),
      stepButton('home'),
    ),
  );
}

export function chooseNameScreen(player: Member, characters: Choice[]): Screen {
  return screen(
    {
      title: t('moderate-name.title'),
      description: t('moderate-name', { player: plain(player.name) }),
      color: 'slate',
    },
    menu(MODERATE.name({ playerId: player.id }), t('moderate-name.menu'), characters),
    buttons(stepButton('home')),
  );
}
