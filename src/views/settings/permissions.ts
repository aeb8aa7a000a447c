import { PermissionFlagsBits as Permission, PermissionsBitField } from 'discord.js';
import { EMOJI } from '../style.js';
import { lines } from '../text.js';

const NEEDS = [
  {
    flag: Permission.ViewChannel,
    name: 'View Channel',
    or: 'a board left for 15 minutes is not updated when its clock runs out',
  },
  {
    flag: Permission.SendMessages,
    name: 'Send Messages',
    or: 'Discord may refuse those later updates',
  },
  { flag: Permission.EmbedLinks, name: 'Embed Links', or: 'those later updates come out blank' },
  { flag: Permission.AttachFiles, name: 'Attach Files', or: 'those later updates lose their pictures' },
];
const IN_THREADS = { flag: Permission.SendMessagesInThreads, name: 'Send Messages in Threads' };

/** What the bot lacks in a channel, and what each lack costs. */
export function permissionReport(granted: bigint, isThread: boolean): string {
  const held = new PermissionsBitField(granted);
  const missing = NEEDS.map((need) =>
    isThread && need.flag === Permission.SendMessages ? { ...need, ...IN_THREADS } : need,
  ).filter(({ flag }) => !held.has(flag));
  if (missing.length === 0) return `${EMOJI.ready} The bot has every permission that it needs here.`;
  return lines(
    ...missing.map(({ name, or }) => `${EMOJI.warning} Missing **${name}**: ${or}.`),
    "Commands and buttons work regardless. Allow these for the bot's role under Edit Channel, Permissions.",
  );
}
