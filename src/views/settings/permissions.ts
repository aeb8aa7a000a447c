import { PermissionFlagsBits as Permission, PermissionsBitField } from 'discord.js';
import { t } from '../../language/say.js';
import { EMOJI } from '../style.js';
import { lines } from '../text.js';

const NEEDS = {
  view: Permission.ViewChannel,
  send: Permission.SendMessages,
  'send-in-threads': Permission.SendMessagesInThreads,
  embed: Permission.EmbedLinks,
};

function lacking(granted: bigint, isThread: boolean) {
  const needed = ['view', isThread ? 'send-in-threads' : 'send', 'embed'] as const;
  return needed.filter((need) => !new PermissionsBitField(granted).has(NEEDS[need]));
}

export function canCallWith(granted: bigint, isThread: boolean): boolean {
  return lacking(granted, isThread).every((need) => need === 'embed');
}

/** What the bot lacks in a channel, and what each lack costs. `isHidden`: Discord would not show it the channel. */
export function permissionReport(granted: bigint, isThread: boolean, isHidden: boolean): string {
  const lacks = lacking(granted, isThread).map((need) => t(`settings-missing.${need}`));
  if (lacks.length > 0) return lines(...lacks.map(warning), t('settings-permissions.advice'));
  return isHidden ? warning(t('settings-permissions.outside')) : `${EMOJI.ready} ${t('settings-permissions.complete')}`;
}

const warning = (text: string) => `${EMOJI.warning} ${text}`;
