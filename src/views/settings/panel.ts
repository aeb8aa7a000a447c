import { SETTINGS } from '../../controls/server.js';
import type { ServerSettings } from '../../engine/server-settings.js';
import { t } from '../../language/say.js';
import { listButton } from '../packs/shelf.js';
import { button, buttons, menu, type Screen, screen } from '../screen.js';
import { lines } from '../text.js';
import { languageMenu, languageName } from './languages.js';
import { permissionReport } from './permissions.js';

const CLOCKS = [30, 45, 60, 90, 120, 300, 900, 3600];
const SEASONS = [7, 14, 30, 60, 90, 180, 365];

export interface Place {
  channelId: string;
  isThread: boolean;
  appPermissions: bigint;
  isHidden: boolean;
  /** The tags of the languages that there are. */
  languages: string[];
}

const duration = (seconds: number) =>
  seconds >= 120 && seconds % 60 === 0
    ? t('settings-minutes', { count: seconds / 60 })
    : t('settings-seconds', { count: seconds });
const days = (count: number) => t('settings-days', { count });
const channelList = (ids: string[]) => ids.map((id) => `<#${id}>`).join(', ');
const onOrOff = (isOn: boolean) => t(isOn ? 'settings-value.on' : 'settings-value.off');

export function settingsScreen(settings: ServerSettings, place: Place, isSaved = false): Screen {
  const { channelIds, turnSeconds, seasonDays, wagers, pictures, quiet, language, mutedChannelIds } = settings;
  const field = (name: string, value: string) => ({ name, value, inline: true });
  const fields = [
    {
      name: t('settings-field.channels'),
      value: channelList(channelIds) || t('settings-value.anywhere'),
    },
    field(t('settings-field.clock'), duration(turnSeconds)),
    field(t('settings-field.season'), days(seasonDays)),
    field(t('settings-field.wagers'), onOrOff(wagers)),
    field(t('settings-field.pictures'), onOrOff(pictures)),
    field(t('settings-field.quiet'), t(quiet ? 'settings-value.private' : 'settings-value.public')),
    field(t('settings-field.language'), language ? languageName(language) : t('settings-value.discord-language')),
    {
      name: t('settings-field.permissions'),
      value: permissionReport(place.appPermissions, place.isThread, place.isHidden),
    },
    mutedChannelIds.length > 0 && {
      name: t('settings-muted.heading'),
      value: lines(t('settings-muted'), channelList(mutedChannelIds)),
    },
  ];
  const card = {
    title: `⚙️ ${t('settings-panel')}`,
    description: isSaved ? t('settings-panel.saved') : undefined,
    color: 'blue',
    fields,
    footer: t('settings-panel.footer'),
  } as const;
  return screen(card, menus(settings, place), switches(settings, place));
}

function menus({ turnSeconds, seasonDays, language }: ServerSettings, { languages }: Place) {
  const choices = (values: number[], current: number, labelOf: (value: number) => string) =>
    values.map((value) => ({ label: labelOf(value), value: String(value), isSelected: value === current }));
  const clocks = choices(CLOCKS, turnSeconds, (seconds) => t('settings-clock-choice', { length: duration(seconds) }));
  const seasons = choices(SEASONS, seasonDays, (count) => t('settings-season-choice', { length: days(count) }));
  return [
    ...menu(SETTINGS.clock(), t('settings-field.clock'), clocks),
    ...menu(SETTINGS.season(), t('settings-field.season'), seasons),
    ...languageMenu(SETTINGS.language(), languages, language, t('settings-value.discord-language')),
  ];
}

/** Buttons carry the value to set and not "the other one", so a double click does what one does. */
function switches(settings: ServerSettings, { channelId }: Place) {
  const { channelIds } = settings;
  const isHereListed = channelIds.includes(channelId);
  const here = isHereListed ? 'remove-here' : channelIds.length === 0 ? 'only-here' : 'add-here';
  const toggle = (name: 'wagers' | 'pictures' | 'quiet') =>
    button(t(`settings-button.${name}-${settings[name] ? 'off' : 'on'}`), SETTINGS[name]({ isOn: !settings[name] }));
  return [
    ...buttons(
      button(t(`settings-button.${here}`), SETTINGS.here({ isOn: !isHereListed })),
      channelIds.length > 0 && button(t('settings-button.anywhere'), SETTINGS.anywhere()),
      toggle('wagers'),
      toggle('pictures'),
    ),
    ...buttons(
      toggle('quiet'),
      button(t('settings-button.check'), SETTINGS.open(), { emoji: '🔄' }),
      listButton(),
      button(t('honours'), SETTINGS.prizes(), { emoji: '🏆' }),
    ),
  ];
}
