import { PREFERENCES } from '../../controls/server.js';
import { CALL_WAYS, type Preferences } from '../../engine/preferences.js';
import { currentLanguage, t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';
import { languageMenu, languageName } from './languages.js';

export interface Surroundings {
  nowMs: number;
  /** The tags of the languages that there are. */
  languages: string[];
  /** This server makes everyone's lone play private. */
  isServerQuiet: boolean;
}

/** A zone with the time there, by which a player can tell that it is theirs. */
export function timeZoneLabel(timeZone: string, nowMs: number): string {
  const time = new Intl.DateTimeFormat(currentLanguage().tag, { timeZone, timeStyle: 'short' }).format(nowMs);
  return dotted(timeZone.replaceAll('_', ' '), time);
}

export function preferencesScreen(chosen: Preferences, around: Surroundings, isSaved: boolean): Screen {
  const { calls, isDirectRefused, quiet, language, timeZone } = chosen;
  const lonePlay = quiet ? 'private' : around.isServerQuiet ? 'private-here' : 'public';
  const fields = [
    {
      name: t('preferences-field.calls'),
      value: lines(
        t(`preferences-calls-meaning.${calls}`),
        calls === 'direct' && isDirectRefused && `${EMOJI.warning} ${t('preferences-direct-refused')}`,
      ),
    },
    { name: t('settings-field.quiet'), value: t(`preferences-lone-play.${lonePlay}`) },
    {
      name: t('preferences-field.language'),
      value: language ? languageName(language) : t('preferences-discord-language'),
    },
    {
      name: t('preferences-field.time-zone'),
      value: timeZone ? plain(timeZoneLabel(timeZone, around.nowMs)) : t('preferences-no-time-zone'),
    },
  ];
  const ways = CALL_WAYS.map((way) => ({
    label: t(`preferences-calls-choice.${way}`),
    value: way,
    // A menu sends nothing for the choice that it shows, and a refused one has to be chosen again.
    isSelected: way === calls && !(way === 'direct' && isDirectRefused),
  }));
  return screen(
    {
      title: `🔔 ${t('preferences-panel')}`,
      description: t(isSaved ? 'preferences-panel.saved' : 'preferences-panel.about'),
      color: 'blue',
      fields,
    },
    menu(PREFERENCES.calls(), t('preferences-field.calls'), ways),
    languageMenu(PREFERENCES.language(), around.languages, language, t('preferences-discord-language')),
    buttons(
      button(t(`preferences-button.quiet-${quiet ? 'off' : 'on'}`), PREFERENCES.quiet({ isOn: !quiet })),
      timeZone !== null && button(t('preferences-button.forget-time-zone'), PREFERENCES.unzone()),
      stepButton('home'),
    ),
  );
}
