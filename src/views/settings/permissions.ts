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

/** What the bot lacks in a channel, and what each lack costs. */
export function permissionReport(granted: bigint, isThread: boolean): string {
  const held = new PermissionsBitField(granted);
  const needed = ['view', isThread ? 'send-in-threads' : 'send', 'embed'] as const;
  const missing = needed.filter((need) => !held.has(NEEDS[need]));
  if (missing.length === 0) return `${EMOJI.ready} ${t('settings-permissions.complete')}`;
  return lines(
    ...missing.map((need) => `${EMOJI.warning} ${t(`settings-missing.${need}`)}`),
    t('settings-permissions.advice'),
  );
}
