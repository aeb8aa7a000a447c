import { FIGHT } from '../controls/fights.js';
import { MAX_SIDE_SIZE } from '../engine/combat/state.js';
import { type Destination, isOneEach } from '../engine/matches/lobby.js';
import type { ShownMatch } from '../engine/matches/match.js';
import type { NextStep } from '../engine/next-step.js';
import { classNameOf, toldApart } from '../language/names.js';
import { nameOf, t } from '../language/say.js';
import { diceFooter, leaveButton } from './fight/board.js';
import { nextSteps } from './next-steps.js';
import { button, buttons, type Choice, menu, type Screen, screen } from './screen.js';
import { EMOJI } from './style.js';
import { fromNow, lines, plain } from './text.js';

/** What one kind of lobby shows in place of the usual. Its text is already escaped. */
interface LobbyLook {
  bound?: string;
  terms?: string;
  size?: number;
  closed?: { text: string; next: NextStep };
}

export function lobbyScreen(match: ShownMatch<'lobby'>, look: LobbyLook = {}): Screen {
  const { size = MAX_SIDE_SIZE, closed = { text: t('lobby-closed'), next: 'home' } } = look;
  const { id: matchId, state, turn } = match;
  const { members, destination, plan } = state;
  if (state.isClosed) {
    const title = `👥 ${t('lobby-closed.title')}`;
    return screen({ title, description: closed.text, color: 'slate' }, nextSteps(closed.next));
  }
  const names = toldApart(members);
  const roster = members.map((member, index) => {
    const who = { name: plain(names[index] ?? ''), level: member.level, class: plain(classNameOf(member)) };
    const line = t(member.isCustom ? 'lobby-custom-member' : 'lobby-member', who);
    return `${member.emoji} ${line}${index === 0 ? ` · ${t('lobby-leader')}` : ''}`;
  });
  const isFull = members.length >= size;
  return screen(
    {
      title: `👥 ${t(`lobby-title.${plan.kind}`, { size: members.length, max: size })}`,
      color: 'blue',
      description: lines(
        `${look.bound ?? boundFor(destination)}\n`,
        ...roster,
        '',
        members.some(({ isCustom }) => isCustom)
          ? `${EMOJI.warning} ${t('lobby-has-custom')}`
          : (look.terms ?? t('lobby-terms')),
        match.deadlineMs !== null && t('lobby-clock', { when: fromNow(match.deadlineMs) }),
      ),
      footer: diceFooter(match),
    },
    buttons(
      button(t('lobby-button.join'), FIGHT.join({ matchId }), {
        style: 'success',
        emoji: '🙋',
        disabled: isFull,
      }),
      button(t('lobby-button.start'), FIGHT.setout({ matchId, turn }), {
        style: 'primary',
        emoji: '▶️',
      }),
      !isOneEach(plan) && button(t('lobby-button.bring'), FIGHT.bring({ matchId }), { emoji: '👥', disabled: isFull }),
      leaveButton(matchId, t('lobby-button.leave')),
    ),
  );
}

export function bringScreen(matchId: number, candidates: Choice[]): Screen {
  const description = t(candidates.length > 0 ? 'lobby-bring' : 'lobby-bring.nobody');
  return screen(
    { title: `👥 ${t('lobby-bring.title')}`, description, color: 'blue' },
    menu(FIGHT.bring({ matchId }), t('lobby-bring.menu'), candidates),
    nextSteps('board', 'characters'),
  );
}

function boundFor(destination: Destination | null): string {
  if (!destination) return t('lobby-bound-anywhere');
  const place = `${destination.emoji} ${plain(nameOf(destination))}`;
  const [from, to] = destination.levels ?? [];
  return from && to ? t('lobby-bound-for-levels', { place, from, to }) : t('lobby-bound', { place });
}
