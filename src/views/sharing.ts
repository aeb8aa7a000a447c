import { PLAY } from '../controls/characters.js';
import { t } from '../language/say.js';
import { button, buttons, type Screen } from './screen.js';
import { plain } from './text.js';

const MAX_ROWS = 5;

/** For the result of a match that was played in private. */
export function withShareButton(result: Screen, matchId: number): Screen {
  const share = buttons(button(t('share'), PLAY.share({ matchId }), { emoji: '📣' }));
  return { ...result, components: [...result.components.slice(0, MAX_ROWS - 1), ...share] };
}

export function sharedScreen(result: Screen, playerName: string): Screen {
  return { ...result, content: t('share.by', { player: `**${plain(playerName)}**` }) };
}
