import { PRIVACY } from '../../controls/help.js';
import { REMOVED_SERVER_DAYS } from '../../engine/server-settings.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';

interface Holdings {
  sinceMs: number;
  characterNames: string[];
  isInMatch: boolean;
  slowDuels: number;
}

const exportButton = () => button(t('privacy-button.export'), PRIVACY.export(), { emoji: '📤' });
const backButton = (label: string) => button(label, PRIVACY.open(), { emoji: EMOJI.locked });

export function privacyScreen(
  held: Holdings | null,
  links: { privacy?: string; support?: string },
  recordDays: number,
): Screen {
  const description = held
    ? t('privacy', { date: `<t:${Math.floor(held.sinceMs / 1000)}:D>`, characters: held.characterNames.length })
    : t('privacy.nothing');
  const more = lines(
    links.privacy && `[${t('privacy-link.policy')}](${links.privacy})`,
    links.support && `[${t('privacy-link.support')}](${links.support})`,
  );
  const fields = [
    { name: t('privacy-what.heading'), value: t('privacy-what') },
    { name: t('privacy-why.heading'), value: t('privacy-why') },
    {
      name: t('privacy-how-long.heading'),
      value: t('privacy-how-long', { recordDays, serverDays: REMOVED_SERVER_DAYS }),
    },
    more !== '' && { name: t('privacy.more'), value: more },
  ];
  return screen(
    { title: `${EMOJI.locked} ${t('privacy.title')}`, description, color: 'blue', fields },
    buttons(
      held && exportButton(),
      held && button(t('privacy-button.delete'), PRIVACY.delete(), { emoji: '🗑️', style: 'danger' }),
      stepButton('home'),
    ),
  );
}

export function exportedScreen(file: { name: string; data: Buffer }): Screen {
  return {
    ...screen(
      { title: `📤 ${t('privacy-exported.title')}`, description: t('privacy-exported'), color: 'blue' },
      buttons(backButton(t('privacy-button.back')), stepButton('home')),
    ),
    files: [file],
  };
}

export function confirmErasureScreen({ sinceMs, characterNames, isInMatch, slowDuels }: Holdings): Screen {
  const things = [...characterNames.map((name) => `**${plain(name)}**`), t('erasure.progress')];
  const description = lines(
    t('erasure', { things }),
    isInMatch && t('erasure.in-match'),
    slowDuels > 0 && t('slow-erasure', { count: slowDuels }),
    t('erasure.what-stays'),
  );
  return screen(
    { title: `${EMOJI.warning} ${t('erasure.title')}`, description, color: 'red' },
    buttons(
      button(t('privacy-button.erase'), PRIVACY.erase({ sinceMs }), { style: 'danger' }),
      exportButton(),
      backButton(t('privacy-button.keep')),
    ),
  );
}

export function erasedScreen(): Screen {
  return screen(
    { title: `🗑️ ${t('erased.title')}`, description: t('erased'), color: 'slate' },
    buttons(stepButton('home')),
  );
}
