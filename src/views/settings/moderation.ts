import { MODERATE } from '../../controls/moderation.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { t } from '../../language/say.js';
import { duelTitle, progressOf } from '../arena/duel-title.js';
import { duellistName } from '../arena/duellist.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Choice, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';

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

/** With slow duels, a player may be in several matches. */
export function chooseEndScreen(player: Member, open: ShownMatch[]): Screen {
  const listed = open.map((match) => {
    const number = String(match.id);
    if (match.kind !== 'duel') return t('moderate-choose.other', { match: number, kind: match.kind });
    const { fight, terms } = match.state;
    const names = { first: duellistName(fight, 0), second: duellistName(fight, 1) };
    return dotted(t('moderate-choose.duel', { match: number, ...names }), duelTitle(terms), progressOf(match.state));
  });
  const end = ({ id }: ShownMatch) =>
    button(t('moderate-choose.end', { match: String(id) }), MODERATE.end({ matchId: id }), { style: 'danger' });
  return screen(
    {
      title: `${EMOJI.warning} ${t('moderate-choose.title')}`,
      description: lines(t('moderate-choose', { player: plain(player.name) }), '', ...listed),
      color: 'red',
    },
    buttons(...open.map(end), stepButton('home')),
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
