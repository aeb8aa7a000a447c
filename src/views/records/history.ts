import { LEADERBOARD } from '../../controls/records.js';
import { REPLAY } from '../../controls/replays.js';
import { duelsIn } from '../../engine/arena/tally.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import type { History, Opponent, PastDuel } from '../../engine/records/standings.js';
import { toldApart } from '../../language/names.js';
import { t } from '../../language/say.js';
import { tallyText } from '../arena/rating.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, menu, pageButtons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines, plain, signed } from '../text.js';

const MARKS = { won: '✅', lost: '❌', drawn: '🤝' };

export function historyScreen(catalog: Catalog, history: History): Screen {
  const { player, rival, tally, duels, page, rivals } = history;
  const { playerId } = player;
  const nameOf = namesAmong([player, ...rivals, ...(rival ? [rival] : []), ...duels.map(({ opponent }) => opponent)]);
  const opponentIn = ({ opponent, opponentClassId }: PastDuel) => {
    if (opponent.name !== null) return nameOf(opponent);
    const known = findById(catalog.classes, opponentClassId);
    return known ? t('history.retired', { class: known }) : t('history.retired-hero');
  };
  const verdict = ({ result }: PastDuel, opponent: string) =>
    `${MARKS[result]} ${t(`history.${result}`, { opponent })}`;
  const name = plain(nameOf(player));
  const alone = player.name === null ? t('history.title-unnamed') : t('history.title', { name });
  return screen(
    {
      title: `📜 ${rival ? t('history.title-versus', { name, rival: plain(nameOf(rival)) }) : alone}`,
      color: 'purple',
      description:
        duelsIn(tally) === 0
          ? t('history.none')
          : lines(
              `${t('history.tally', { tally: tallyText(tally) })}\n`,
              ...duels.map((duel) => `${verdict(duel, `**${plain(opponentIn(duel))}**`)}\n↳ ${notesOn(duel)}`),
            ),
    },
    menu(
      LEADERBOARD.rival({ playerId }),
      t('history.rivals'),
      rivals.map((one) => ({ label: nameOf(one), value: one.playerId, description: tallyText(one.tally) })),
    ),
    menu(
      REPLAY.open(),
      t('history.replays'),
      duels
        .filter(({ hasRecord }) => hasRecord)
        .map((duel) => ({
          label: verdict(duel, opponentIn(duel)),
          value: String(duel.matchId),
          description: t('history.match', { match: String(duel.matchId) }),
        })),
    ),
    buttons(...pageButtons(page, (index) => LEADERBOARD.history({ playerId, rivalId: rival?.playerId, page: index }))),
    buttons(
      stepButton('duel', 'primary'),
      rival && button(t('history.all'), LEADERBOARD.history({ playerId }), { emoji: '📜' }),
      stepButton('leaderboard'),
    ),
  );
}

/** One player goes by one name throughout the screen, and no two by the same. Not escaped. */
function namesAmong(everyone: Opponent[]): (one: Opponent) => string {
  const isSame = (a: Opponent) => (b: Opponent) => a.playerId === b.playerId && a.name === b.name;
  const distinct = everyone.filter((one, at) => everyone.findIndex(isSame(one)) === at);
  const names = toldApart(distinct.map(({ name }) => ({ name: name ?? t('retired-hero') })));
  return (one) => names[distinct.findIndex(isSame(one))] ?? '';
}

function notesOn({ result, kind, ending, ratingChange, isVoid, wager, atMs }: PastDuel): string {
  return dotted(
    isVoid ? t('history.annulled') : t(`history.${kind}`, { change: signed(ratingChange ?? 0) }),
    wager > 0 && result !== 'drawn' && `${EMOJI.gold} ${signed(result === 'won' ? wager : -wager)}`,
    (ending === 'forfeit' || ending === 'silence') && t('history.forfeit'),
    fromNow(atMs),
  );
}
