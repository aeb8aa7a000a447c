import { LEADERBOARD } from '../../controls/records.js';
import { duelsIn } from '../../engine/arena/tally.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import {
  type ClassRecord,
  LEADERBOARDS,
  type Leaderboard,
  type LeaderboardKind,
  type Placing,
} from '../../engine/records/standings.js';
import { msg } from '../../language/message.js';
import { toldApart } from '../../language/names.js';
import { t } from '../../language/say.js';
import { titledName } from '../../language/titles.js';
import { heldText, ratingText, scoreText, shortTally } from '../arena/rating.js';
import { historyButton } from '../arena/words.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, MENU_SIZE, menu, pageButtons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines, plain } from '../text.js';

const LOOKS = {
  rating: { emoji: '📈', step: 'duel' },
  level: { emoji: EMOJI.experience, step: 'fight' },
  enemies: { emoji: EMOJI.fallen, step: 'fight' },
  tournaments: { emoji: EMOJI.trophy, step: 'tournament' },
} as const satisfies Record<LeaderboardKind, object>;

export function leaderboardScreen(catalog: Catalog, board: Leaderboard): Screen {
  const { kind, placings, ownPage, page, season, totals } = board;
  const pageId = (wanted: number | 'own') => LEADERBOARD.page({ kind, season: season?.number, page: wanted });
  const latest = season?.latest ?? 0;
  const seasons = Array.from({ length: Math.min(MENU_SIZE, latest) }, (_, back) => latest - back);
  const classes = classLines(catalog, board.classes);
  return screen(
    {
      title: `${LOOKS[kind].emoji} ${t('leaderboard.title', { board: msg(`leaderboard-name.${kind}`) })}`,
      description: lines(
        season &&
          t(`leaderboard.season-${season.isOver ? 'ended' : 'ends'}`, {
            season: season.number,
            when: fromNow(season.endsAtMs),
          }),
        season?.isOver && season.number === latest && t('leaderboard.next-season'),
        totals && t('leaderboard.totals', totals),
        (season || totals) && '',
        placings.length > 0 ? placingLines(catalog, kind, placings) : t('leaderboard.empty'),
      ),
      fields: [
        { name: t('leaderboard.your-place'), value: ownPlace(board) },
        classes !== '' && { name: t('leaderboard.classes'), value: classes },
      ],
      footer: lines(season && t('leaderboard.by-score'), board.isCached && t('leaderboard.cached')),
    },
    menu(
      LEADERBOARD.board(),
      t('leaderboard.boards'),
      LEADERBOARDS.map((value) => ({
        value,
        label: t(`leaderboard-name.${value}`),
        emoji: LOOKS[value].emoji,
        isSelected: value === kind,
      })),
    ),
    seasons.length > 1 &&
      menu(
        LEADERBOARD.season(),
        t('leaderboard.seasons'),
        seasons.map((number) => ({ label: t('leaderboard.season', { season: number }), value: String(number) })),
      ),
    buttons(
      ...pageButtons(page, pageId),
      ownPage !== null && ownPage !== page.index && button(t('leaderboard.my-page'), pageId('own'), { emoji: '📍' }),
    ),
    buttons(stepButton(LOOKS[kind].step, 'primary'), historyButton(), stepButton('home')),
  );
}

function placingLines(catalog: Catalog, kind: LeaderboardKind, placings: Placing[]): string {
  const classes = placings.map(({ classId }) => findById(catalog.classes, classId));
  const names = toldApart(
    placings.map(({ name }, at) => ({
      name: name ?? t('retired-hero'),
      classId: classes[at]?.id,
      className: classes[at]?.name,
    })),
  );
  const line = (placing: Placing, at: number) => {
    const { place, title, isOwn, ladder } = placing;
    const name = plain(titledName(catalog, { name: names[at] ?? '', title }));
    const who = `\`${place}.\` ${classes[at]?.emoji ?? '👤'} ${isOwn ? t('leaderboard.you', { name }) : name}`;
    const figure = `${who} · ${figureOf(kind, placing)}`;
    return ladder ? `${figure}\n↳ ${dotted(ratingText(ladder.rank), shortTally(ladder.tally))}` : figure;
  };
  return lines(...placings.map(line));
}

function ownPlace({ kind, own, size, season }: Leaderboard): string {
  if (own === null) return t(`leaderboard-way-in.${season?.isOver ? 'over' : kind}`);
  if (own === 'removed') return t('leaderboard-way-in.removed');
  const rank = own.ladder?.rank;
  return lines(
    dotted(t('leaderboard.place', { place: own.place, size }), figureOf(kind, own), rank && ratingText(rank)),
    rank && !season?.isOver && heldText(rank),
  );
}

function figureOf(kind: LeaderboardKind, { figure, ladder }: Placing): string | null {
  return kind === 'rating' ? ladder && scoreText(ladder.rank) : t(`leaderboard-figure.${kind}`, { figure });
}

function classLines(catalog: Catalog, records: ClassRecord[]): string {
  const allPicks = records.reduce((sum, record) => sum + duelsIn(record), 0);
  const line = (record: ClassRecord) => {
    const picked = findById(catalog.classes, record.classId);
    const picks = duelsIn(record);
    const [share, won] = [Math.round((100 * picks) / allPicks), Math.round((100 * record.wins) / picks)];
    return picked && `${picked.emoji} ${t('leaderboard.class', { class: picked, picks, share, won })}`;
  };
  return lines(...records.map(line));
}
