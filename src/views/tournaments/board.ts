import { TOURNAMENT } from '../../controls/tournaments.js';
import { championOf, seedsIn } from '../../engine/tournaments/bracket.js';
import { awaitsLiveDuel, type Bracket, isSettled, type Pairing } from '../../engine/tournaments/pairing.js';
import { takesLatecomers } from '../../engine/tournaments/swiss.js';
import { swissTable } from '../../engine/tournaments/swiss-table.js';
import type { ShownTournament } from '../../engine/tournaments/tournament.js';
import { t } from '../../language/say.js';
import { loadoutButton } from '../arena/words.js';
import { nextSteps } from '../next-steps.js';
import { button, buttons, menu, pageButtons, pageOf, type Row, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { bracketPicture, pairingLine, roundTitle, seedNames, tableLine } from './lines.js';
import { cancelledScreen, signupScreen } from './signup.js';
import { afterwards, CUP_NEEDS, joinButton, planLine, playButton, refreshButton } from './words.js';

/** A knockout of up to this many rounds is shown whole; a larger one shows what is being played, and has a menu. */
const WHOLE_ROUNDS = 3;
/** What keeps the board to one screen of a phone. */
const ON_THE_BOARD = { pairings: 8, places: 5 };
const LINES_A_PAGE = 16;
/** In place of a round's number. */
export const TABLE = -1;

export function tournamentScreen(tournament: ShownTournament): Screen {
  const { id, status, bracket, pace } = tournament;
  if (status === 'signup') return signupScreen(tournament);
  if (status === 'cancelled' || !bracket) return cancelledScreen(tournament);
  const isOver = status === 'finished';
  const players = seedsIn(bracket).length;
  const opening = isOver
    ? verdictOf(tournament, bracket)
    : lines(`**${planLine(tournament)}**`, t(`tournament-playing.${pace}`));
  const shown = screen(
    {
      title: `${EMOJI.trophy} ${t(isOver ? 'tournament-over.title' : 'tournament-playing.title', { players })}`,
      color: isOver ? 'gold' : 'purple',
      description: [opening, ...(bracket.swiss ? swissParts : knockoutParts)(tournament, bracket)].join('\n\n'),
      footer: bracket.swiss && t('swiss-table.key'),
    },
    isOver
      ? afterwards()
      : buttons(
          playButton(id),
          refreshButton(id),
          loadoutButton({ place: 'tournament', id }),
          takesLatecomers(bracket) && joinButton(id),
          button(t('tournament-button.withdraw'), TOURNAMENT.quit({ id }), { emoji: '🏳️' }),
        ),
    (bracket.swiss || bracket.rounds.length > WHOLE_ROUNDS) && roundMenu(id, bracket),
  );
  return bracket.swiss ? shown : { ...shown, picture: bracketPicture(bracket, seedNames(tournament)) };
}

function knockoutParts(tournament: ShownTournament, bracket: Bracket): string[] {
  const isOpen = (pairing: Pairing) =>
    !isSettled(pairing) && (awaitsLiveDuel(pairing) || pairing.isPlaying || pairing.isSlow);
  const isWhole = bracket.rounds.length <= WHOLE_ROUNDS || tournament.status === 'finished';
  const wanted = isWhole
    ? bracket.rounds.slice(-WHOLE_ROUNDS).flatMap((round) => round.filter(({ seeds }) => seeds.some(Boolean)))
    : bracket.rounds.flat().filter(isOpen);
  return pairingParts(tournament, bracket, wanted);
}

function swissParts(tournament: ShownTournament, bracket: Bracket): string[] {
  const isOver = tournament.status === 'finished';
  const places = tableLines(tournament, bracket).slice(0, ON_THE_BOARD.places * (isOver ? 2 : 1));
  const table = lines(`**${t('swiss-table')}**`, ...places);
  if (isOver) return [table];
  const round = (bracket.rounds.at(-1) ?? []).toSorted((a, b) => Number(isSettled(a)) - Number(isSettled(b)));
  return [...pairingParts(tournament, bracket, round), ...(bracket.rounds.length > 1 ? [table] : [])];
}

/** The first of these pairings, under the titles of their rounds. */
function pairingParts(tournament: ShownTournament, bracket: Bracket, wanted: Pairing[]): string[] {
  const names = seedNames(tournament);
  const shown = wanted.slice(0, ON_THE_BOARD.pairings);
  const parts = bracket.rounds.flatMap((round) => {
    const listed = shown
      .filter((one) => round.includes(one))
      .map((one) => pairingLine(one, names, tournament.originMs));
    return listed.length > 0 ? lines(`**${roundTitle(bracket, round)}**`, ...listed) : [];
  });
  const more = wanted.length - shown.length;
  return more > 0 ? [...parts, t('tournament-playing.more', { more })] : parts;
}

function tableLines(tournament: ShownTournament, bracket: Bracket): string[] {
  const names = seedNames(tournament);
  return swissTable(bracket).map((row, index) => tableLine(row, index + 1, bracket, names));
}

/** A page of one round's pairings, or of a Swiss's table. */
export function roundScreen(tournament: ShownTournament, bracket: Bracket, wanted: number, wantedPage = 0): Screen {
  const { id, originMs } = tournament;
  const isTable = wanted === TABLE && bracket.swiss !== undefined;
  const round = bracket.rounds[wanted] ?? bracket.rounds[0] ?? [];
  const names = seedNames(tournament);
  const all = isTable ? tableLines(tournament, bracket) : round.map((pairing) => pairingLine(pairing, names, originMs));
  const page = pageOf(all, wantedPage, LINES_A_PAGE);
  return screen(
    {
      title: `${EMOJI.trophy} ${isTable ? t('swiss-table') : roundTitle(bracket, round)}`,
      description: lines(...page.entries),
      color: 'purple',
      footer: isTable ? t('swiss-table.key') : undefined,
    },
    roundMenu(id, bracket),
    buttons(...pageButtons(page, (index) => TOURNAMENT.page({ id, round: wanted, page: index }))),
    nextSteps('tournament', 'home'),
  );
}

function verdictOf(tournament: ShownTournament, bracket: Bracket): string {
  const champion = championOf(bracket);
  if (champion === null) return t('tournament-over.unclaimed');
  const name = plain(seedNames(tournament, Number.POSITIVE_INFINITY)(champion));
  return tournament.hasCounted
    ? `👑 ${t('tournament-over.champion', { name })}`
    : t('tournament-over.uncounted', { name, ...CUP_NEEDS });
}

function roundMenu(id: number, bracket: Bracket): Row[] {
  const rounds = bracket.rounds.map((round, index) => ({ label: roundTitle(bracket, round), value: String(index) }));
  const table = bracket.swiss ? [{ label: t('swiss-table'), value: String(TABLE) }] : [];
  return menu(TOURNAMENT.round({ id }), t(`tournament-button.${bracket.swiss ? 'table' : 'rounds'}`), [
    ...table,
    ...rounds,
  ]);
}
