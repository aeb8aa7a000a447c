import { TOURNAMENT } from '../../controls/tournaments.js';
import { type Bracket, championOf, type Pairing, seedsIn } from '../../engine/arena/bracket.js';
import type { Stage } from '../../engine/arena/stage.js';
import type { ShownTournament } from '../../engine/arena/tournament.js';
import { t } from '../../language/say.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { type Button, button, buttons, menu, type Row, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { bracketPicture, pairingLine, roundTitle, seedNames } from './bracket.js';
import { afterwards, CUP_NEEDS, cancelledScreen, refreshButton, signupScreen } from './signup.js';
import { calling, DUEL, loadoutButton } from './words.js';

/** A bracket of up to this many rounds is shown whole; a larger one shows what is being played, and has a menu. */
const WHOLE_ROUNDS = 3;

export function tournamentScreen(tournament: ShownTournament): Screen {
  const { id, status, bracket, originMs } = tournament;
  if (status === 'signup') return signupScreen(tournament);
  if (status === 'cancelled' || !bracket) return cancelledScreen(tournament);
  const isOver = status === 'finished';
  const isWhole = bracket.rounds.length <= WHOLE_ROUNDS;
  const isOpen = ({ dueMs, isPlaying }: Pairing) => dueMs !== null || isPlaying;
  const names = seedNames(tournament);
  const rounds = bracket.rounds.slice(isOver ? -WHOLE_ROUNDS : 0).flatMap((round) => {
    const shown = round.filter((pairing) => (isWhole || isOver ? pairing.seeds.some(Boolean) : isOpen(pairing)));
    return shown.length > 0
      ? lines(`**${roundTitle(round)}**`, ...shown.map((one) => pairingLine(one, names, originMs)))
      : [];
  });
  const players = seedsIn(bracket).length;
  const shown = screen(
    {
      title: `${EMOJI.trophy} ${t(isOver ? 'tournament-over.title' : 'tournament-playing.title', { players })}`,
      color: isOver ? 'gold' : 'purple',
      description: [isOver ? verdictOf(tournament, bracket) : t('tournament-playing'), ...rounds].join('\n\n'),
    },
    isOver
      ? afterwards()
      : buttons(
          playButton(id),
          refreshButton(id),
          loadoutButton({ place: 'tournament', id }),
          button(t('tournament-button.withdraw'), TOURNAMENT.quit({ id }), { emoji: '🏳️' }),
        ),
    !isWhole && roundMenu(id, bracket),
  );
  return { ...shown, picture: bracketPicture(bracket, names) };
}

/** Every pairing of one round. */
export function roundScreen(tournament: ShownTournament, bracket: Bracket, wanted: number): Screen {
  const round = bracket.rounds[wanted] ?? bracket.rounds[0] ?? [];
  const names = seedNames(tournament);
  const description = lines(...round.map((pairing) => pairingLine(pairing, names, tournament.originMs)));
  return screen(
    { title: `${EMOJI.trophy} ${roundTitle(round)}`, description, color: 'purple' },
    roundMenu(tournament.id, bracket),
    nextSteps('tournament', 'home'),
  );
}

export interface Call {
  tournamentId: number;
  name: string;
  opponentId: string;
  stage: Stage;
  dueMs: number;
}

/** Tells an opponent that the other player is ready. */
export function callScreen({ tournamentId: id, name, opponentId, stage, dueMs }: Call): Screen {
  const description = t('tournament-call', { name: plain(name), when: fromNow(dueMs) });
  const shown = screen(
    { title: `${EMOJI.trophy} ${t(`stage.${stage}`)}`, description, color: 'purple' },
    buttons(playButton(id), loadoutButton({ place: 'tournament', id })),
  );
  return calling(opponentId, 'tournament-call.waiting', shown);
}

/** `isLate` when the player pressed Leave on a sign-up that had closed. */
export function withdrawScreen(id: number, isLate = false): Screen {
  const description = lines(isLate && t('tournament-withdraw.drawn'), t('tournament-withdraw'));
  return screen(
    { title: t('tournament-withdraw.title'), description, color: 'slate' },
    buttons(
      button(t('tournament-withdraw.confirm'), TOURNAMENT.leave({ id }), { style: 'danger', emoji: '🏳️' }),
      stepButton('tournament', 'primary'),
    ),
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

function roundMenu(id: number, { rounds }: Bracket): Row[] {
  const choices = rounds.map((round, index) => ({ label: roundTitle(round), value: String(index) }));
  return menu(TOURNAMENT.round({ id }), t('tournament-button.rounds'), choices);
}

function playButton(id: number): Button {
  return button(t('tournament-button.play'), TOURNAMENT.play({ id }), { style: 'success', emoji: DUEL });
}
