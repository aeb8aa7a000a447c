import type { ServerSettings } from '../../engine/server-settings.js';
import { listButton } from '../packs/shelf.js';
import { button, buttons, controlId, menu, type Screen, screen } from '../screen.js';
import { count } from '../text.js';
import { permissionReport } from './permissions.js';

const CLOCKS = [30, 45, 60, 90, 120, 300, 900, 3600];
const SEASONS = [7, 14, 30, 60, 90, 180, 365];

export interface Place {
  channelId: string;
  isThread: boolean;
  appPermissions: bigint;
}

const duration = (seconds: number) =>
  seconds >= 120 && seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
const onOrOff = (isOn: boolean) => (isOn ? 'On' : 'Off');

/** Buttons carry the value to set and not "the other one", so a double click does what one does. */
export function settingsScreen(settings: ServerSettings, place: Place, isSaved = false): Screen {
  const { channelIds, turnSeconds, seasonDays, wagers, pictures } = settings;
  const isHereListed = channelIds.includes(place.channelId);
  const choices = (values: number[], current: number, labelOf: (value: number) => string) =>
    values.map((value) => ({ label: labelOf(value), value: String(value), isSelected: value === current }));
  const toggle = (name: string, isOn: boolean) =>
    button(`Turn ${name} ${isOn ? 'off' : 'on'}`, controlId('settings', name, Number(!isOn)));
  const addLabel = channelIds.length === 0 ? 'Only this channel' : 'Add this channel';
  const fields = [
    { name: 'Channels', value: channelIds.map((id) => `<#${id}>`).join(', ') || 'Anywhere' },
    { name: 'Turn clock', value: duration(turnSeconds), inline: true },
    { name: 'Season length', value: count(seasonDays, 'day'), inline: true },
    { name: 'Wagers', value: onOrOff(wagers), inline: true },
    { name: 'Pictures', value: onOrOff(pictures), inline: true },
    { name: 'Permissions in this channel', value: permissionReport(place.appPermissions, place.isThread) },
  ];
  return screen(
    {
      title: '⚙️ Server settings',
      description: isSaved ? 'Saved. Matches under way keep their clock and their stakes.' : undefined,
      color: 'blue',
      fields,
      footer:
        'The options of /settings take any figure, and several channels at once. /moderate ends a match or resets a name.',
    },
    menu(
      controlId('settings', 'clock'),
      'Turn clock',
      choices(CLOCKS, turnSeconds, (seconds) => `Turn clock: ${duration(seconds)}`),
    ),
    menu(
      controlId('settings', 'season'),
      'Season length',
      choices(SEASONS, seasonDays, (days) => `Season: ${count(days, 'day')}`),
    ),
    buttons(
      button(isHereListed ? 'Remove this channel' : addLabel, controlId('settings', 'here', Number(!isHereListed))),
      channelIds.length > 0 && button('Play anywhere', controlId('settings', 'anywhere')),
      toggle('wagers', wagers),
      toggle('pictures', pictures),
    ),
    buttons(button('Check permissions again', controlId('settings', 'open'), { emoji: '🔄' }), listButton),
  );
}
