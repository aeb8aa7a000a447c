import { MINUTE_MS } from '../../engine/days.js';
import { type DescentPlan, STRAGGLER_MS, WEEKLY_LEVEL } from '../../engine/descent/terms.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { nameOf, t } from '../../language/say.js';
import { lobbyScreen } from '../lobby.js';
import type { Screen } from '../screen.js';
import { lines, plain } from '../text.js';
import { DESCENT_EMOJI, runName } from './words.js';

export function descentLobbyScreen(match: ShownMatch<'lobby'>, plan: DescentPlan): Screen {
  const { state } = match;
  const { onward, week } = plan;
  const bound = lines(
    t('lobby-bound', { place: `${DESCENT_EMOJI} ${runName(plan)}` }),
    onward?.relic && t('descent-lobby.relic', { relic: plain(nameOf(onward.relic)) }),
    onward && t('descent-lobby.onward', { floor: onward.depth + 1, minutes: STRAGGLER_MS / MINUTE_MS }),
  );
  if (state.isClosed && onward)
    return lobbyScreen(match, { closed: { text: t('descent-lobby.closed'), next: 'descent' } });
  return lobbyScreen(match, {
    bound,
    terms: onward
      ? t('descent-lobby.stake')
      : week === null
        ? undefined
        : t('descent-lobby.weekly', { level: WEEKLY_LEVEL }),
    size: onward?.heroes,
  });
}
