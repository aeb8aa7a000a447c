import { randomBytes } from 'node:crypto';
import { type APIInteraction, InteractionType, type REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { despiteDeadlocks, isDatabaseAway } from '../db/errors.js';
import { Redelivered, Refusal } from '../game/refusal.js';
import { say } from '../language/say.js';
import type { Picture } from '../pictures/picture.js';
import { databaseAwayScreen, errorScreen, overloadedScreen, tooFastScreen } from '../views/notices.js';
import type { Screen } from '../views/screen.js';
import { Answer } from './answer.js';
import type { BoardEditor } from './boards.js';
import { deliver } from './deliver.js';
import { callFailure, type Drawing, withClosingLine } from './message-body.js';
import { createRateLimit } from './rate-limit.js';
import { type CommandInteraction, readOptions, readRequest, readValues } from './read-interaction.js';
import { type Reply, whisper } from './reply.js';
import type { Request, Services } from './request.js';
import { findCommand, replyToRefusal, runCommand, runControl, suggest } from './route.js';

/** Discord allows 3 seconds, which the journey there and back has to fit in too. */
const DEFER_AFTER_MS = 2000;
/** A silent database is only given up on when a query times out, which is too long to leave a player waiting. */
const OUTAGE_NOTICE_AFTER_MS = 4000;
/** Past this many at once, a newcomer to the queue would not be reached in time anyway. */
const MAX_AT_WORK = 400;
/** With this many at work, they are waiting on each other, and a picture would take time from them all. */
const CROWD = 8;
const REMEMBERED_INTERACTIONS = 5000;

type Outcome = 'ok' | 'refused' | 'error' | 'shed';

export interface Answered {
  kind: 'command' | 'control' | 'autocomplete';
  /** The command that it belongs to. */
  name: string;
  outcome: Outcome;
  durationMs: number;
}

export interface DispatcherParts {
  services: Services;
  rest: REST;
  editor: BoardEditor;
  log: Logger;
  ratePerSecond: number;
  paint(picture: Picture): Promise<Drawing | null>;
  onCrowded?(): void;
  isDatabaseSilent(): boolean;
  beforePlay(shard: number): Promise<unknown> | undefined;
  onAnswered?(answered: Answered): void;
}

/** Routing, limits, deferral, refusals and errors for every interaction. What it returns never rejects. */
export function createDispatcher(
  parts: DispatcherParts,
): (interaction: APIInteraction, shard: number) => Promise<void> {
  const { services, rest, editor, log } = parts;
  const { game } = services;
  const isWithinRate = createRateLimit(parts.ratePerSecond, game.now);
  // Receipts make a second delivery harmless; this spares it the work, and the refused second answer.
  const seen = new LRUCache<string, true>({ max: REMEMBERED_INTERACTIONS });
  let atWork = 0;

  async function decide(
    request: Request,
    interaction: APIInteraction,
    shard: number,
  ): Promise<[Reply | null, Outcome]> {
    if (atWork >= MAX_AT_WORK) return [whisper(overloadedScreen()), 'shed'];
    if (!isWithinRate(request.user.id)) return [whisper(tooFastScreen()), 'shed'];
    const isControl =
      interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit;
    if (++atWork >= CROWD) parts.onCrowded?.();
    try {
      await parts.beforePlay(shard);
      const command = interaction as CommandInteraction;
      const run = isControl
        ? () => runControl(request, interaction.data.custom_id, readValues(interaction))
        : () => runCommand({ options: readOptions(command), ...request }, command.data.name);
      return [await despiteDeadlocks(run), 'ok'];
    } catch (error) {
      if (error instanceof Redelivered) return [null, 'refused'];
      if (error instanceof Refusal)
        return [replyToRefusal(request, error, isControl ? interaction.data.custom_id : null), 'refused'];
      const reference = randomBytes(4).toString('hex');
      log.error({ err: error, reference, command: nameOf(interaction) }, 'interaction failed');
      return [whisper(isDatabaseAway(error) ? databaseAwayScreen() : errorScreen(reference)), 'error'];
    } finally {
      atWork--;
    }
  }

  async function complete(request: Request, interaction: CommandInteraction, answer: Answer): Promise<Outcome> {
    const options = readOptions(interaction);
    const isShed = atWork >= MAX_AT_WORK || !isWithinRate(`typing ${request.user.id}`);
    let outcome: Outcome = isShed ? 'shed' : 'ok';
    const failed = (err: unknown) => {
      outcome = err instanceof Refusal ? 'refused' : 'error';
      if (outcome === 'error') log.error({ err, command: interaction.data.name }, 'autocomplete failed');
      return [];
    };
    await answer.suggest(
      isShed ? [] : await suggest({ options, ...request }, interaction.data.name, options.focused ?? '').catch(failed),
    );
    return outcome;
  }

  async function drawingFor({ caller }: Request, reply: Reply | null): Promise<Drawing | null> {
    if (!reply || reply.kind === 'modal' || !reply.screen.picture) return null;
    const settings = await game.settingsFor(caller.guildId).catch(() => null);
    return settings?.pictures ? parts.paint(reply.screen.picture) : null;
  }

  async function handle(interaction: APIInteraction, shard: number, releaseToken: () => void): Promise<void> {
    const startedAt = performance.now();
    const request = readRequest(services, interaction);
    const answer = new Answer(rest, interaction, game.now());
    const command = findCommand(services.commands, nameOf(interaction));
    const report = (kind: Answered['kind'], outcome: Outcome) =>
      parts.onAnswered?.({
        kind,
        name: command?.data.name ?? 'unknown',
        outcome,
        durationMs: performance.now() - startedAt,
      });
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return report('autocomplete', await complete(request, interaction, answer));
    }

    const isCommand = interaction.type === InteractionType.ApplicationCommand;
    const closingLine = isCommand ? command?.closingLine : undefined;
    const closed = (screen: Screen) =>
      closingLine ? withClosingLine(screen, typeof closingLine === 'string' ? closingLine : say(closingLine)) : screen;
    let isToldOfOutage = false;
    const tellOfOutage = () => {
      isToldOfOutage = parts.isDatabaseSilent();
      if (isToldOfOutage) answer.sayMeanwhile(closed(databaseAwayScreen()));
    };
    let patience = setTimeout(() => {
      answer.defer();
      patience = setTimeout(tellOfOutage, OUTAGE_NOTICE_AFTER_MS - DEFER_AFTER_MS);
    }, DEFER_AFTER_MS);
    const [reply, outcome] = await decide(request, interaction, shard);
    const drawing = await drawingFor(request, reply);
    clearTimeout(patience);
    const onSent = () => {
      releaseToken();
      report(isCommand ? 'command' : 'control', outcome);
    };
    if (!reply) return;
    if (isToldOfOutage && outcome === 'error') return onSent();
    if (reply.kind === 'modal') return answer.ask(reply.modal).then(onSent);
    const screen = closed(reply.screen);
    await deliver({ ...reply, screen }, { answer, editor, log, drawing, onSent, pressed: request.caller.board });
  }

  return async (interaction, shard) => {
    if (seen.has(interaction.id)) return;
    seen.set(interaction.id, true);
    const releaseToken = editor.holdToken(interaction.token);
    await handle(interaction, shard, releaseToken).catch((error: unknown) =>
      log.warn(callFailure(error), 'interaction not answered'),
    );
    releaseToken();
  };
}

function nameOf({ data }: APIInteraction): string | undefined {
  return data && ('name' in data ? data.name : data.custom_id.split(':')[0]);
}
