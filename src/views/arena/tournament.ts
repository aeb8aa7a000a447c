import { type Bracket, championOf, type Pairing } from '../../engine/arena/bracket.js';
import { CHAMPION_TITLE, DEFAULT_PLAN, type ShownTournament } from '../../engine/arena/tournament.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { type Button, button, buttons, controlId, menu, type Row, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, fromNow, lines, plain } from '../text.js';
import { bracketPicture, nameOfSeed, pairingLine, roundTitle } from './bracket.js';
import { calling, DUEL, loadoutButton } from './words.js';

/** A bracket of up to this many rounds is shown whole; a larger one shows what is being played, and has a menu. */
const WHOLE_ROUNDS = 3;
const RULES = `Single elimination, seeded by rating. Everyone fights at one level, with no gear and every ability open. The winner earns the title *${CHAMPION_TITLE}*.`;

export function tournamentScreen(tournament: ShownTournament): Screen {
  const { id, status, bracket } = tournament;
  if (status === 'signup') return signupScreen(tournament);
  if (status === 'cancelled' || !bracket) {
    const description = `${tournament.entrants.length < 2 ? 'It takes two, and too few joined. ' : ''}Anyone can open another.`;
    return screen({ title: `${EMOJI.trophy} Tournament cancelled`, description, color: 'slate' }, waysOn());
  }
  const isOver = status === 'finished';
  const champion = championOf(bracket);
  const isWhole = bracket.rounds.length <= WHOLE_ROUNDS;
  const isOpen = ({ dueMs, isPlaying }: Pairing) => dueMs !== null || isPlaying;
  const rounds = bracket.rounds.slice(isOver ? -WHOLE_ROUNDS : 0).flatMap((round) => {
    const shown = round.filter((pairing) => (isWhole || isOver ? pairing.seeds.some(Boolean) : isOpen(pairing)));
    return shown.length > 0
      ? lines(`**${roundTitle(round)}**`, ...shown.map((one) => pairingLine(tournament, one)))
      : [];
  });
  const verdict =
    champion === null
      ? 'Nobody stayed to claim it, so there is no champion.'
      : `👑 **${plain(nameOfSeed(tournament, champion))}** is the champion, and earns the title *${CHAMPION_TITLE}*!`;
  const howToPlay =
    'When your pairing is open, press **Play my match**. It starts once you both have. If only one has by the time it closes, they go on.';
  const shown = screen(
    {
      title: `${EMOJI.trophy} Tournament${isOver ? ' over' : ''} · ${count(playersIn(bracket), 'player')}`,
      color: isOver ? 'gold' : 'purple',
      description: [isOver ? verdict : howToPlay, ...rounds].join('\n\n'),
    },
    isOver
      ? waysOn()
      : buttons(
          playButton(id),
          refreshButton(id),
          loadoutButton(),
          button('Withdraw', controlId('tournament', 'quit', id), { emoji: '🏳️' }),
        ),
    !isWhole && roundMenu(id, bracket),
  );
  return { ...shown, picture: bracketPicture(tournament, bracket) };
}

/** Every pairing of one round. */
export function roundScreen(tournament: ShownTournament, bracket: Bracket, wanted: number): Screen {
  const round = bracket.rounds[wanted] ?? bracket.rounds[0] ?? [];
  const description = lines(...round.map((pairing) => pairingLine(tournament, pairing)));
  return screen(
    { title: `${EMOJI.trophy} ${roundTitle(round)}`, description, color: 'purple' },
    roundMenu(tournament.id, bracket),
    nextSteps('tournament', 'home'),
  );
}

/** For a server with no tournament under way. `last` is its latest, if it has had one. */
export function noTournamentScreen(last: ShownTournament | null): Screen {
  return screen(
    {
      title: `${EMOJI.trophy} Tournaments`,
      color: 'purple',
      description: lines(
        `None is under way here. Anyone can open one, and it runs by itself.\n`,
        RULES,
        `\nSign-up lasts ${DEFAULT_PLAN.signupMinutes} minutes, for 2 to ${DEFAULT_PLAN.size} players. The options of \`/tournament\` change that.`,
      ),
    },
    buttons(
      openButton('Open sign-up'),
      last?.status === 'finished' && button('Last bracket', controlId('tournament', 'show', last.id), { emoji: '📜' }),
      stepButton('home'),
    ),
  );
}

export interface Call {
  tournamentId: number;
  name: string;
  opponentId: string;
  stage: string;
  dueMs: number;
}

/** Tells an opponent that the other player is ready. */
export function callScreen({ tournamentId, name, opponentId, stage, dueMs }: Call): Screen {
  const description = `**${plain(name)}** is ready, and goes on without a duel ${fromNow(dueMs)} unless it has begun by then. Stay out of other matches meanwhile.`;
  const shown = screen(
    { title: `${EMOJI.trophy} ${stage}`, description, color: 'purple' },
    buttons(playButton(tournamentId), loadoutButton()),
  );
  return calling(opponentId, 'your tournament opponent is waiting.', shown);
}

export function withdrawScreen(id: number): Screen {
  return screen(
    {
      title: 'Withdraw from the tournament?',
      description: 'Your next opponent goes on, and you cannot come back in.',
      color: 'slate',
    },
    buttons(
      button('Yes, withdraw', controlId('tournament', 'leave', id), { style: 'danger', emoji: '🏳️' }),
      stepButton('tournament', 'primary'),
    ),
  );
}

function signupScreen({ id, entrants, size, originMs, signupMinutes, waitMinutes }: ShownTournament): Screen {
  const names = entrants.map(({ name, isHost }) => `${plain(name ?? 'A retired hero')}${isHost ? ' (host)' : ''}`);
  return screen(
    {
      title: `${EMOJI.trophy} Tournament sign-up (${entrants.length}/${size})`,
      color: 'purple',
      description: lines(
        RULES,
        `\n${EMOJI.waiting} It starts ${fromNow(originMs + signupMinutes * 60_000)}, or when it is full. You then have ${count(waitMinutes, 'minute')} to turn up for each duel.`,
        `\n**Entered:** ${names.join(', ') || 'nobody yet'}`,
      ),
    },
    buttons(
      button('Join', controlId('tournament', 'join', id), { style: 'success', emoji: '🙋' }),
      button('Leave', controlId('tournament', 'leave', id), { emoji: '🏳️' }),
      loadoutButton(),
    ),
    buttons(
      button('Start', controlId('tournament', 'start', id), { style: 'primary', emoji: '▶️' }),
      refreshButton(id),
      button('Cancel', controlId('tournament', 'cancel', id)),
    ),
  );
}

function playersIn({ rounds: [first = []] }: Bracket): number {
  return first.flatMap(({ seeds }) => seeds).filter(Boolean).length;
}

function roundMenu(id: number, { rounds }: Bracket): Row[] {
  const choices = rounds.map((round, index) => ({ label: roundTitle(round), value: String(index) }));
  return menu(controlId('tournament', 'round', id), 'Look at a whole round', choices);
}

function waysOn(): Row[] {
  const winners = button('Champions', controlId('leaderboard', 'open', 'tournaments'), { emoji: '📊' });
  return buttons(openButton('New tournament'), winners, stepButton('home'));
}

function openButton(label: string): Button {
  return button(label, controlId('tournament', 'new'), { style: 'primary', emoji: EMOJI.trophy });
}

function playButton(id: number): Button {
  return button('Play my match', controlId('tournament', 'play', id), { style: 'success', emoji: DUEL });
}

function refreshButton(id: number): Button {
  return button('Refresh', controlId('tournament', 'refresh', id), { emoji: '🔄' });
}
