import { SETTINGS } from '../../controls/server.js';
import { PRIZES, type RoleTrouble, type ShownHonours } from '../../engine/honours.js';
import { type Message, msg } from '../../language/message.js';
import { say, t } from '../../language/say.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';

/** Plain text, with the way out. `giver` is whoever cannot hand the role out. */
export function troubleMessage(trouble: RoleTrouble, role: string, giver: 'bot' | 'manager'): Message {
  if (trouble.kind === 'powers') {
    return msg('role-trouble.powers', { role, powers: trouble.powers.map((power) => msg(`power.${power}`)) });
  }
  if (trouble.kind === 'too-high') return msg(`role-too-high.${giver}`, { role, highest: trouble.highest });
  return trouble.kind === 'no-permission'
    ? msg(`role-no-permission.${giver}`)
    : msg(`role-trouble.${trouble.kind}`, { role });
}

export function honoursScreen({ roles, podium }: ShownHonours, isSaved: boolean): Screen {
  const warning = (text: string) => `${EMOJI.warning} ${text}`;
  const roleFields = PRIZES.map((prize) => {
    const set = roles.find((one) => one.prize === prize);
    const role = set?.name ?? '';
    const state = set?.trouble
      ? warning(plain(say(troubleMessage(set.trouble, role, 'bot'))))
      : `${EMOJI.ready} ${plain(role)}`;
    return {
      name: t(`honours-name.${prize}`),
      value: lines(t(`honours-about.${prize}`), set ? state : t(`honours-unset.${prize}`)),
    };
  });
  const channel = `<#${podium?.channelId}>`;
  const podiumState = podium?.trouble
    ? warning(t(`podium-trouble.${podium.trouble}`, { channel }))
    : `${EMOJI.ready} ${channel}`;
  const podiumField = {
    name: t('honours-name.podium'),
    value: lines(t('honours-about.podium'), podium ? podiumState : t('honours-unset.podium')),
  };
  const clearable = [...roles.map(({ prize }) => prize), ...(podium ? ['podium' as const] : [])];
  return screen(
    {
      title: `${EMOJI.trophy} ${t('honours')}`,
      description: isSaved ? t('honours.saved') : undefined,
      color: 'blue',
      fields: [...roleFields, podiumField],
    },
    buttons(...clearable.map((what) => button(t(`honours-clear.${what}`), SETTINGS.unset({ what })))),
    buttons(
      button(t('honours.check'), SETTINGS.prizes(), { emoji: '🔄' }),
      button(t('settings-open'), SETTINGS.open(), { emoji: '⚙️' }),
    ),
  );
}
