import { duelsIn } from '../../engine/arena/rating-policy.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import { displayName } from '../../engine/character/hero.js';
import { LEADERBOARDS, type Leaderboard, type LeaderboardKind, type Placing } from '../../engine/records/standings.js';
import { figure } from '../../language/say.js';
import { ratingText, shortTally } from '../arena/words.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, MENU_SIZE, menu, pageButtons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, fromNow, lines, plain } from '../text.js';

export const BOARD_LOOKS = {
  rating: { label: 'Rating', emoji: '📈', step: 'duel', wayIn: 'Play a rated duel' },
  level: { label: 'Level', emoji: EMOJI.experience, step: 'fight', wayIn: 'Play here with a standard character' },
  enemies: {
    label: 'Enemies defeated',
    emoji: EMOJI.fallen,
    step: 'fight',
    wayIn: 'Win a fight with a standard character',
  },
  tournaments: { label: 'Tournament wins', emoji: EMOJI.trophy, step: 'tournament', wayIn: 'Win a tournament' },
} as const satisfies Record<LeaderboardKind, object>;

export function leaderboardScreen(catalog: Catalog, board: Leaderboard): Screen {
  const { kind, placings, own, ownPage, page, season, totals, size } = board;
  const { label, emoji, step, wayIn } = BOARD_LOOKS[kind];
  const line = (placing: Placing) => placingLine(catalog, kind, placing);
  const pageId = (wanted: number | 'own') => controlId('leaderboard', 'page', kind, season?.number ?? '', wanted);
  const numbers = Array.from(
    { length: Math.min(MENU_SIZE, season?.latest ?? 0) },
    (_, back) => (season?.latest ?? 0) - back,
  );
  return screen(
    {
      title: `${emoji} Leaderboard · ${label}`,
      description: lines(
        season && `**Season ${season.number}** ${season.isOver ? 'ended' : 'ends'} ${fromNow(season.endsAtMs)}.`,
        season?.isOver && season.number === season.latest && 'The next begins with the next rated duel.',
        totals &&
          `**${figure(totals.server)}** defeated in this server, and **${figure(totals.game)}** in the whole game.`,
        (season || totals) && '',
        ...(placings.length > 0 ? placings.map(line) : ['Nobody is here yet, so first place is free.']),
      ),
      fields: [
        {
          name: 'Your place',
          value: own
            ? `**${figure(own.place)}** of ${figure(size)} · ${scoreOf(kind, own)}`
            : `None${season?.isOver ? '.' : ` yet. ${wayIn} to get one.`}`,
        },
      ],
      footer: board.isCached ? 'A board this large is ranked every two minutes.' : undefined,
    },
    menu(
      controlId('leaderboard', 'board'),
      'Another board',
      LEADERBOARDS.map((value) => ({ ...BOARD_LOOKS[value], value, isSelected: value === kind })),
    ),
    numbers.length > 1 &&
      menu(
        controlId('leaderboard', 'season'),
        'Another season',
        numbers.map((number) => ({ label: `Season ${number}`, value: String(number) })),
      ),
    buttons(
      ...pageButtons(page, pageId),
      ownPage !== null && ownPage !== page.index && button('My page', pageId('own'), { emoji: '📍' }),
    ),
    buttons(
      stepButton(step, 'primary'),
      button('My duels', controlId('leaderboard', 'history'), { emoji: '📜' }),
      stepButton('home'),
    ),
  );
}

function placingLine({ classes }: Catalog, kind: LeaderboardKind, placing: Placing): string {
  const { place, name, title, classId, isOwn, tally } = placing;
  const who = `${findById(classes, classId)?.emoji ?? '👤'} ${plain(displayName({ name: name ?? 'A retired hero', title }))}`;
  const score = scoreOf(kind, placing);
  return `\`${place}.\` ${isOwn ? `**${who}** (you)` : who}${tally ? `\n↳ ${score} · ${shortTally(tally)}` : ` · ${score}`}`;
}

function scoreOf(kind: LeaderboardKind, { figure: amount, tally }: Placing): string {
  if (tally) return ratingText(amount, duelsIn(tally));
  return kind === 'level'
    ? `level ${amount}`
    : kind === 'enemies'
      ? `${figure(amount)} defeated`
      : count(amount, 'win');
}
