import type { NextStep } from '../engine/next-step.js';
import { nextSteps } from './next-steps.js';
import { type Row, type Screen, screen } from './screen.js';
import { EMOJI } from './style.js';
import { plain } from './text.js';

/** Plain sentences, with the commands in them set as code. */
export function sentences(text: string): string {
  return plain(text).replace(/(?<=^|\s)\/[a-z]+( [a-z]+:[a-z]+)?/g, '`$&`');
}

export function noticeScreen(title: string, text: string, ...next: NextStep[]): Screen {
  return screen({ title, description: sentences(text), color: 'slate' }, waysOn(next));
}

export function refusalScreen(message: string, next: NextStep[] = []): Screen {
  return screen({ description: `${EMOJI.warning} ${sentences(message)}`, color: 'slate' }, waysOn(next));
}

/** Confirms what a player did away from the message that shows it. */
export function doneScreen(text: string, ...next: NextStep[]): Screen {
  return screen({ description: `${EMOJI.ready} ${sentences(text)}`, color: 'green' }, waysOn(next));
}

function waysOn(next: NextStep[]): Row[] {
  return nextSteps(...(next.length > 0 ? next : ['home' as const]));
}

export function errorScreen(reference: string): Screen {
  const text = `That went wrong on our side. Your game is saved: /play picks it up. If it happens again, report it with the reference ${reference}.`;
  return noticeScreen('Something broke', text);
}

export function databaseAwayScreen(): Screen {
  const text =
    'The game cannot reach its database, so that may not have gone through. Everything before it is saved, and turn clocks are stopped. Try again in a minute.';
  return noticeScreen('Back shortly', text);
}

export function overloadedScreen(): Screen {
  return noticeScreen(
    'Very busy',
    'The game has more to do than it can keep up with, so nothing was done. Try again in a moment.',
  );
}

export function tooFastScreen(): Screen {
  return noticeScreen('Slow down', 'That is quicker than anyone plays, so nothing was done. Wait a second and go on.');
}

export function wrongChannelScreen(channelIds: string[]): Screen {
  const description = `In this server the game is played in ${channelIds.map((id) => `<#${id}>`).join(', ')}. Use \`/play\` there.`;
  return screen({ title: 'Not in this channel', description, color: 'slate' }, nextSteps('help'));
}
