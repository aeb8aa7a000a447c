import { hash } from 'node:crypto';
import { type APIChannel, RESTJSONErrorCodes as Code, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { type Destination, noteRefusal, settleCalls, stillWanted, takeDueCalls } from '../game/calls/outbox.js';
import type { Shards } from '../game/clock/shards.js';
import type { Game } from '../game/game.js';
import { type Bundle, bundleScreen, gatherCalls } from './gather-calls.js';
import { callFailure, discordCode, sendScreen } from './message-body.js';

const NO_SHARED_SERVER = 50278;
const MAX_NONCE = 25;
/** Trying again would get the same answer, and Discord bans an address that is refused too often. */
const REFUSALS: unknown[] = [
  Code.UnknownChannel,
  Code.UnknownUser,
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.CannotSendMessagesToThisUser,
  Code.ThreadLocked,
  NO_SHARED_SERVER,
];

export const isRefusal = (error: unknown) => REFUSALS.includes(discordCode(error));

/** Sends the calls that are due. One that fails for any reason but a refusal falls due again by itself. */
export async function sendCalls(game: Game, rest: REST, shards: Shards, log: Logger): Promise<void> {
  async function sendInTurn(bundles: Bundle[]): Promise<void> {
    for (const [at, bundle] of bundles.entries()) {
      // A busy channel's rate limit can hold a message back for long enough that its players have moved.
      const [first, ...others] = await stillWanted(game, bundle);
      if (!first) continue;
      try {
        await post(rest, [first, ...others]);
      } catch (error) {
        if (isRefusal(error)) return noteRefusal(game, first.to, bundles.slice(at).flat());
        return log.warn(callFailure(error), 'call not sent');
      }
      await settleCalls(game, bundle);
    }
  }
  await Promise.all(gatherCalls(await takeDueCalls(game, shards)).map(sendInTurn));
}

async function post(rest: REST, bundle: Bundle): Promise<void> {
  const route = Routes.channelMessages(await channelOf(rest, bundle[0].to));
  // Discord drops a second message with the same nonce, so a lost answer does not ring twice.
  const nonce = hash('sha256', `${route} ${bundle.map(({ id }) => id)}`).slice(0, MAX_NONCE);
  await sendScreen(bundleScreen(bundle), null, ({ body }) =>
    rest.post(route, { body: { ...body, nonce, enforce_nonce: true } }),
  );
}

async function channelOf(rest: REST, to: Destination): Promise<string> {
  if ('channelId' in to) return to.channelId;
  return ((await rest.post(Routes.userChannels(), { body: { recipient_id: to.playerId } })) as APIChannel).id;
}
