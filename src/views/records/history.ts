import { duelsIn } from '../../engine/arena/rating-policy.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import type { History, PastDuel } from '../../engine/records/standings.js';
import { figure } from '../../language/say.js';
import { tallyText } from '../arena/words.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, menu, pageButtons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain, signed } from '../text.js';

const VERBS = { won: '✅ Beat', lost: '❌ Lost to', drawn: '🤝 Drew with' };

export function historyScreen(
  catalog: Catalog,
  history: History,
  whose: { playerId: string; rivalId: string | null },
): Screen {
  const { name, rivalName, tally, duels, page, rivals } = history;
  const pageId = (index: number) => controlId('leaderboard', 'history', whose.playerId, whose.rivalId ?? '', index);
  const opponent = ({ opponentName, opponentClassId }: PastDuel) =>
    opponentName ?? `a retired ${findById(catalog.classes, opponentClassId)?.name ?? 'hero'}`;
  return screen(
    {
      title: rivalName === null ? `📜 ${plain(name)}'s duels` : `📜 ${plain(name)} against ${plain(rivalName)}`,
      color: 'purple',
      description:
        duelsIn(tally) === 0
          ? 'No duels in this server yet. Sparring is not counted.'
          : lines(`**${tallyText(tally)}** in this server\n`, ...duels.map((duel) => duelLines(duel, opponent(duel)))),
    },
    menu(
      controlId('leaderboard', 'rival', whose.playerId),
      'Head to head with…',
      rivals.map((rival) => ({ label: rival.name, value: rival.playerId, description: tallyText(rival.tally) })),
    ),
    menu(
      controlId('replay', 'open'),
      'Replay a duel',
      duels
        .filter(({ hasRecord }) => hasRecord)
        .map((duel) => ({
          label: `${VERBS[duel.result]} ${opponent(duel)}`,
          value: String(duel.matchId),
          description: `Match ${duel.matchId}`,
        })),
    ),
    buttons(...pageButtons(page, pageId)),
    buttons(
      stepButton('duel', 'primary'),
      rivalName !== null && button('All duels', controlId('leaderboard', 'history', whose.playerId), { emoji: '📜' }),
      stepButton('leaderboard'),
    ),
  );
}

function duelLines({ result, kind, ending, ratingChange, wager, atMs }: PastDuel, opponent: string): string {
  const notes = [
    ratingChange === null ? kind : `rated ${signed(ratingChange)}`,
    wager > 0 && result !== 'drawn' && `${EMOJI.gold} ${result === 'won' ? '+' : '−'}${figure(wager)}`,
    (ending === 'forfeit' || ending === 'silence') && 'by forfeit',
    fromNow(atMs),
  ];
  return `${VERBS[result]} **${plain(opponent)}**\n↳ ${notes.filter(Boolean).join(' · ')}`;
}
