import { SETTINGS } from '../controls/server.js';
import type { NextStep } from '../engine/next-step.js';
import { series } from '../language/message.js';
import { t } from '../language/say.js';
import { nextSteps, stepButton } from './next-steps.js';
import { button, buttons, type Row, type Screen, screen } from './screen.js';
import { EMOJI } from './style.js';
import { lines, plain } from './text.js';

/** A command that is only ever called with a subcommand takes the next word with it. */
const COMMAND = /(?<=^|\s)\/(?:(?:character|moderate|pack|scene) )?[a-z]+( [a-z]+:[a-z]+)?/g;

/** Plain sentences, with the commands in them set as code. */
export function sentences(text: string): string {
  return plain(text).replace(COMMAND, '`$&`');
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
  return noticeScreen(t('notice-error.title'), t('notice-error', { reference }));
}

export function databaseAwayScreen(): Screen {
  return noticeScreen(t('notice-database-away.title'), t('notice-database-away'));
}

export function overloadedScreen(): Screen {
  return noticeScreen(t('notice-overloaded.title'), t('notice-overloaded'));
}

export function tooFastScreen(): Screen {
  return noticeScreen(t('notice-too-fast.title'), t('notice-too-fast'));
}

export function wrongChannelScreen(channelIds: string[], isManager: boolean): Screen {
  const where = t('notice-wrong-channel', { channels: series(channelIds.map((id) => `<#${id}>`)) });
  const description = lines(where, t('notice-wrong-channel.way-out'));
  return screen(
    { title: t('notice-wrong-channel.title'), description, color: 'slate' },
    buttons(stepButton('help', 'primary'), isManager && button(t('settings-open'), SETTINGS.open(), { emoji: '⚙️' })),
  );
}

/** All that is left of a message once a newer copy has taken over. */
export function movedScreen(link: string): Screen {
  return screen({ description: t('notice-moved', { link }), color: 'slate' });
}
