import { MAX_SIDE_SIZE } from '../engine/combat/state.js';
import type { ShownMatch } from '../engine/matches/match.js';
import { diceFooter, leaveButton } from './fight/board.js';
import { nextSteps } from './next-steps.js';
import { button, buttons, type Choice, controlId, menu, type Screen, screen } from './screen.js';
import { EMOJI } from './style.js';
import { fromNow, lines, plain } from './text.js';

export function lobbyScreen(match: ShownMatch<'lobby'>): Screen {
  const { id, state } = match;
  const { members, destination, plan } = state;
  if (state.isClosed) {
    const description = 'This party broke up before it set out. Gather another whenever you like.';
    return screen({ title: '👥 Party disbanded', description, color: 'slate' }, nextSteps('home'));
  }
  const hasCustom = members.some(({ isCustom }) => isCustom);
  const roster = members.map(
    (member, index) =>
      `${member.emoji} **${plain(member.name)}**, level ${member.level} ${plain(member.className)}${member.isCustom ? ' (custom)' : ''}${index === 0 ? ' · leader' : ''}`,
  );
  const isFull = members.length >= MAX_SIDE_SIZE;
  return screen(
    {
      title: `👥 A party gathers for a ${plan.kind} (${members.length}/${MAX_SIDE_SIZE})`,
      color: 'blue',
      description: lines(
        `Bound for **${plain(destination ? `${destination.emoji} ${destination.name}` : 'whatever is out there')}**.\n`,
        ...roster,
        '',
        hasCustom
          ? `${EMOJI.warning} **This party holds a custom character, so its standard members earn nothing.**`
          : "Everyone is raised to the party's highest level, and is rewarded at their own. If a custom character joins, standard ones earn nothing.",
        match.deadlineMs !== null &&
          `The leader presses Start. Otherwise the party breaks up ${fromNow(match.deadlineMs)}.`,
      ),
      footer: diceFooter(match),
    },
    buttons(
      button('Join', controlId('fight', 'join', id), { style: 'success', emoji: '🙋', disabled: isFull }),
      button('Start', controlId('fight', 'setout', id, match.turn), { style: 'primary', emoji: '▶️' }),
      button('Bring another', controlId('fight', 'bring', id), { emoji: '👥', disabled: isFull }),
      leaveButton(id, 'Leave'),
    ),
  );
}

export function bringScreen(matchId: number, candidates: Choice[]): Screen {
  const description =
    candidates.length > 0
      ? 'You control every character you bring, and each earns its own reward.'
      : 'You have no other character to bring. Make one, then press Bring another again.';
  return screen(
    { title: '👥 Bring another character', description, color: 'blue' },
    menu(controlId('fight', 'bring', matchId), 'Who comes along?', candidates),
    nextSteps('board', 'characters'),
  );
}
