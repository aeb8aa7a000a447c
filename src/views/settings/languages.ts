import { t } from '../../language/say.js';
import { menu, type Row } from '../screen.js';

/** A menu's value for having chosen no language. */
export const AS_IN_DISCORD = 'discord';

/** What a language calls itself, so that whoever needs it can find it. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
  return name?.replace(/^./u, (first) => first.toLocaleUpperCase(tag)) ?? tag;
}

export function languageMenu(id: string, tags: string[], chosen: string | null, unchosenName: string): Row[] {
  const choices = [null, ...tags].map((tag) => ({
    label: t('settings-language-choice', { language: tag ? languageName(tag) : unchosenName }),
    value: tag ?? AS_IN_DISCORD,
    isSelected: tag === chosen,
  }));
  return menu(id, t('settings-language-choice', { language: unchosenName }), choices);
}
