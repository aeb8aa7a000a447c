import { randomBytes } from 'node:crypto';
import { type APIInteraction, InteractionType } from 'discord.js';
import type { Logger } from 'pino';
import { despiteDeadlocks, isDatabaseAway } from '../db/errors.js';
import { Redelivered, Refusal } from '../game/refusal.js';
import { databaseAwayScreen, errorScreen, overloadedScreen, tooFastScreen } from '../views/notices.js';
import {
  type Audience,
  addressing,
  audienceByLocale,
  audienceOf,
  languagesOnShow,
  noteDiscordLanguage,
} from './audience.js';
import { unmuteIfAllowed } from './muted.js';
import { createRateLimit } from './rate-limit.js';
import { type CommandInteraction, nameOf, readOptions, readValues } from './read-interaction.js';
import { type Reply, whisper } from './reply.js';
import type { Request, Suggestion } from './request.js';
import { replyToRefusal, runCommand, runControl, suggest } from './route.js';

/** Past this many at once, a newcomer to the queue would not be reached in time anyway. */
const MAX_AT_WORK = 400;
/** With this many at work, they are waiting on each other, and a picture would take time from them all. */
const CROWD = 8;

export type Outcome = 'ok' | 'refused' | 'error' | 'shed';

export interface Decision {
  /** `null` for an interaction that has been answered before. */
  reply: Reply | null;
  outcome: Outcome;
  audience: Audience;
}

export interface DeciderParts {
  log: Logger;
  now(): number;
  ratePerSecond: number;
  onCrowded?(): void;
  beforePlay(shard: number): Promise<unknown> | undefined;
}

/** Limits, languages, refusals and errors round every handler. Nothing that it returns rejects. */
export function createDecider({ log, now, ratePerSecond, onCrowded, beforePlay }: DeciderParts) {
  const isWithinRate = createRateLimit(ratePerSecond, now);
  let atWork = 0;

  async function decide(request: Request, interaction: APIInteraction, shard: number): Promise<Decision> {
    let audience = audienceByLocale(request);
    const decided = (outcome: Outcome, draw: () => Reply | null) => ({
      reply: addressing(audience, draw),
      outcome,
      audience,
    });
    if (atWork >= MAX_AT_WORK) return decided('shed', () => whisper(overloadedScreen()));
    if (!isWithinRate(request.user.id)) return decided('shed', () => whisper(tooFastScreen()));
    if (++atWork >= CROWD) onCrowded?.();
    try {
      await beforePlay(shard);
      audience = await audienceOf(request);
      await noteDiscordLanguage(request);
      await unmuteIfAllowed(request);
      const reply = await addressing(audience, () => despiteDeadlocks(() => run(request, interaction)));
      return { reply, outcome: 'ok', audience };
    } catch (error) {
      if (error instanceof Redelivered) return decided('refused', () => null);
      const customId = interaction.data && 'custom_id' in interaction.data ? interaction.data.custom_id : null;
      if (error instanceof Refusal) return decided('refused', () => replyToRefusal(request, error, customId));
      const reference = randomBytes(4).toString('hex');
      log.error({ err: error, reference, command: nameOf(interaction) }, 'interaction failed');
      return decided('error', () => whisper(isDatabaseAway(error) ? databaseAwayScreen() : errorScreen(reference)));
    } finally {
      atWork--;
    }
  }

  async function complete(request: Request, interaction: CommandInteraction): Promise<[Suggestion[], Outcome]> {
    if (atWork >= MAX_AT_WORK || !isWithinRate(`typing ${request.user.id}`)) return [[], 'shed'];
    const options = readOptions(interaction);
    const { name } = interaction.data;
    try {
      const audience = await audienceOf(request);
      return [await addressing(audience, () => suggest({ ...request, options }, name, options.focused ?? '')), 'ok'];
    } catch (err) {
      if (err instanceof Refusal) return [[], 'refused'];
      log.error({ err, command: name }, 'autocomplete failed');
      return [[], 'error'];
    }
  }

  return { decide, complete };
}

function run(request: Request, interaction: APIInteraction): Promise<Reply> {
  if (interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit) {
    const { caller } = request;
    const board = caller.board && { ...caller.board, ...languagesOnShow() };
    return runControl(
      { ...request, caller: { ...caller, board } },
      interaction.data.custom_id,
      readValues(interaction),
    );
  }
  const command = interaction as CommandInteraction;
  return runCommand({ ...request, options: readOptions(command) }, command.data.name);
}
