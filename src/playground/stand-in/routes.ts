import { z } from 'zod';
import type { Command } from './command-line.js';
import { stableId } from './ids.js';
import type { Interactions } from './interactions.js';
import type { Draft, Message, Messages } from './messages.js';
import { channelPayload, guildPayload, memberPayload, messagePayload, userPayload } from './payloads.js';
import { Recent } from './recent.js';
import { Refusal } from './refusal.js';
import { reachGuild, reachMember, setRole } from './roles.js';
import { check } from './rules/check.js';
import { commandList } from './rules/commands.js';
import { messageBody } from './rules/message.js';
import { bitsOf, botPermissions, type Channel, type Permission, type World } from './world.js';

const REMEMBERED_NONCES = 1000;
const COMMANDS = '/applications/{application_id}/commands';
const GUILD_COMMANDS = '/applications/{application_id}/guilds/{guild_id}/commands';
const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';
const MEMBER = '/guilds/{guild_id}/members/{user_id}';
const MESSAGES = '/channels/{channel_id}/messages';

/** Every route that is modelled, by the name under which it is counted and faulted. */
export const ROUTES = {
  callback: 'POST /interactions/{interaction_id}/{interaction_token}/callback',
  followUp: `POST ${WEBHOOK}`,
  getReply: `GET ${WEBHOOK}/messages/{message_id}`,
  editReply: `PATCH ${WEBHOOK}/messages/{message_id}`,
  deleteReply: `DELETE ${WEBHOOK}/messages/{message_id}`,
  postMessage: `POST ${MESSAGES}`,
  getMessage: `GET ${MESSAGES}/{message_id}`,
  editMessage: `PATCH ${MESSAGES}/{message_id}`,
  deleteMessage: `DELETE ${MESSAGES}/{message_id}`,
  getChannel: 'GET /channels/{channel_id}',
  getGuild: 'GET /guilds/{guild_id}',
  getGuildChannels: 'GET /guilds/{guild_id}/channels',
  getMember: `GET ${MEMBER}`,
  giveRole: `PUT ${MEMBER}/roles/{role_id}`,
  takeRole: `DELETE ${MEMBER}/roles/{role_id}`,
  openDm: 'POST /users/@me/channels',
  getUser: 'GET /users/{user_id}',
  getCommands: `GET ${COMMANDS}`,
  putCommands: `PUT ${COMMANDS}`,
  getGuildCommands: `GET ${GUILD_COMMANDS}`,
  putGuildCommands: `PUT ${GUILD_COMMANDS}`,
  getApplication: 'GET /applications/@me',
  getOauthApplication: 'GET /oauth2/applications/@me',
  getGateway: 'GET /gateway/bot',
} as const;

export type RouteName = keyof typeof ROUTES;

export interface Call {
  /** The path's variables, in order. */
  params: string[];
  query: string;
  body: unknown;
  uploads: Draft['uploads'];
}

/** Each returns the JSON to answer with, or nothing for a 204. */
export type Handlers = Record<RouteName, (call: Call) => unknown>;

interface Needs {
  world: World;
  messages: Messages;
  interactions: Interactions;
  /** By server id, with the global ones under the empty string. */
  commands: Map<string, Command[]>;
  gatewayUrl: string;
  shardCount: number;
}

const dmRequest = z.object({ recipient_id: z.string() });
const draftOf = ({ body, uploads }: Call): Draft => ({ body: check(messageBody, body), uploads });

function permit(channel: Channel, { body, uploads }: Draft, isPost: boolean): void {
  const needed: Permission[] = [];
  if (isPost) needed.push(channel.thread ? 'SendMessagesInThreads' : 'SendMessages');
  if (isPost && body.embeds?.length) needed.push('EmbedLinks');
  if (uploads.size > 0) needed.push('AttachFiles');
  if (bitsOf(needed) & ~botPermissions(channel)) throw new Refusal('missingPermissions');
  if (isPost && channel.recipient?.refusesDms) throw new Refusal('dmRefused');
  if (isPost && channel.thread?.isLocked) throw new Refusal('threadLocked');
  if (!isPost && channel.thread?.isArchived) throw new Refusal('threadArchived');
}

export function createHandlers({ world, messages, interactions, commands, gatewayUrl, shardCount }: Needs): Handlers {
  const { bot } = world;
  const byNonce = new Recent<Message>(REMEMBERED_NONCES);
  const show = (message: Message) => messagePayload(message, bot);
  const getApplication = () => ({ id: bot.id, name: bot.name, bot: userPayload(bot), bot_public: true, flags: 0 });

  function tokenOf({ params: [applicationId, token = ''] }: Call): string {
    if (applicationId !== bot.id) throw new Refusal('unknownWebhook');
    return token;
  }

  function channelMessage({ params: [channelId = '', messageId = ''] }: Call): Message {
    const channel = world.reach(channelId);
    const message = messages.get(messageId);
    if (message?.privateTo) {
      throw new Refusal('unknownMessage', { isBug: true, detail: 'only its token reaches a private message' });
    }
    if (!message || message.isDeleted || message.channel !== channel) throw new Refusal('unknownMessage');
    return message;
  }

  function scopeOf({ params: [applicationId, guildId = ''] }: Call): string {
    if (applicationId !== bot.id) throw new Refusal('wrongApplication');
    if (guildId && ![...world.guilds.values()].some(({ id }) => id === guildId)) throw new Refusal('unknownGuild');
    return guildId;
  }

  const getCommands = (call: Call) => commands.get(scopeOf(call)) ?? [];
  function putCommands(call: Call): Command[] {
    const scope = scopeOf(call);
    const stored = check(commandList, call.body).map((command) => ({
      default_member_permissions: null,
      // A new application can be installed by users as well as servers.
      integration_types: [0, 1],
      ...command,
      id: stableId(`command ${scope} ${command.name}`),
      application_id: bot.id,
      guild_id: scope || undefined,
      version: '1',
    }));
    commands.set(scope, stored);
    return stored;
  }

  return {
    callback({ params: [id = '', token = ''], query, body, uploads }) {
      const { type, callbackType, original } = interactions.acknowledge(id, token, body, uploads);
      if (!query.includes('with_response=true')) return undefined;
      const interaction = {
        id,
        type,
        response_message_id: original?.id,
        response_message_loading: original?.isThinking,
        response_message_ephemeral: original && Boolean(original.privateTo),
      };
      return { interaction, resource: { type: callbackType, message: original && show(original) } };
    },
    followUp: (call) => show(interactions.followUp(tokenOf(call), draftOf(call))),
    getReply: (call) => show(interactions.message(tokenOf(call), call.params[2] ?? '')),
    editReply: (call) => show(interactions.edit(tokenOf(call), call.params[2] ?? '', draftOf(call))),
    deleteReply: (call) => messages.delete(interactions.message(tokenOf(call), call.params[2] ?? '')),
    postMessage(call) {
      const channel = world.reach(call.params[0] ?? '');
      const draft = draftOf(call);
      permit(channel, draft, true);
      if (channel.thread) channel.thread.isArchived = false;
      const { nonce, enforce_nonce: isEnforced } = draft.body;
      const key = `${channel.id} ${nonce}`;
      const message = (isEnforced && byNonce.get(key)) || messages.post(channel, draft);
      if (nonce) byNonce.set(key, message);
      return show(message);
    },
    getMessage: (call) => show(channelMessage(call)),
    editMessage(call) {
      const message = channelMessage(call);
      const draft = draftOf(call);
      permit(message.channel, draft, false);
      return show(messages.edit(message, draft));
    },
    deleteMessage: (call) => messages.delete(channelMessage(call)),
    getChannel: ({ params: [id = ''] }) => channelPayload(world.reach(id), bot),
    getGuild: ({ params: [id = ''] }) => guildPayload(reachGuild(world, id), bot),
    getGuildChannels: ({ params: [id = ''] }) => guildPayload(reachGuild(world, id), bot).channels,
    getMember({ params: [guildId = '', userId = ''] }) {
      const guild = reachGuild(world, guildId);
      const user = reachMember(world, guild, userId);
      return { ...memberPayload(guild, user), user: userPayload(user) };
    },
    giveRole: ({ params }) => setRole(world, params, true),
    takeRole: ({ params }) => setRole(world, params, false),
    openDm({ body }) {
      const user = world.users.get(check(dmRequest, body).recipient_id);
      if (!user) throw new Refusal('unknownUser');
      return channelPayload(world.dm(user), bot);
    },
    getUser({ params: [id = ''] }) {
      const user = id === '@me' ? bot : world.users.get(id);
      if (!user) throw new Refusal('unknownUser');
      return userPayload(user);
    },
    getCommands,
    putCommands,
    getGuildCommands: getCommands,
    putGuildCommands: putCommands,
    getApplication,
    getOauthApplication: getApplication,
    getGateway: () => ({
      url: gatewayUrl,
      shards: shardCount,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
    }),
  };
}
