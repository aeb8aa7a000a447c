import { type APIInteraction, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { say } from '../language/say.js';
import type { Picture } from '../pictures/picture.js';
import { databaseAwayScreen } from '../views/notices.js';
import type { Screen } from '../views/screen.js';
import { Answer } from './answer.js';
import { addressing, audienceByLocale, forBoards } from './audience.js';
import type { BoardEditor } from './boards.js';
import { createDecider, type DeciderParts, type Outcome } from './decide.js';
import { deliver } from './deliver.js';
import { DOUBTFUL_AFTER_MS, Lateness } from './lateness.js';
import type { Link } from './link.js';
import { callFailure, type Drawing, withClosingLine } from './message-body.js';
import { nameOf, readRequest } from './read-interaction.js';
import type { Reply } from './reply.js';
import type { Request, Services } from './request.js';
import { findCommand } from './route.js';

/** Discord allows 3 seconds, which the journey there and back has to fit in too. */
const DEFER_AFTER_MS = 2000;
/** A silent database is only given up on when a query times out, which is too long to leave a player waiting. */
const OUTAGE_NOTICE_AFTER_DEFERRAL_MS = 2000;
const REMEMBERED_INTERACTIONS = 5000;

export interface Answered {
  kind: 'command' | 'control' | 'autocomplete';
  /** The command that it belongs to. */
  name: string;
  outcome: Outcome;
  durationMs: number;
}

export interface DispatcherParts extends DeciderParts {
  services: Services;
  link: Link;
  editor: BoardEditor;
  paint(picture: Picture): Promise<Drawing | null>;
  isDatabaseSilent(): boolean;
  onAnswered?(answered: Answered): void;
}

/** Takes every interaction from its arrival to its answer, in time. What it returns never rejects. */
export function createDispatcher(
  parts: DispatcherParts,
): (interaction: APIInteraction, shard: number) => Promise<void> {
  const { services, link, editor, log, now } = parts;
  const { decide, complete } = createDecider(parts);
  const lateness = new Lateness(now);
  // Receipts make a second delivery harmless; this spares it the work, and the refused second answer.
  const seen = new LRUCache<string, true>({ max: REMEMBERED_INTERACTIONS });

  async function drawingFor({ game, caller }: Request, reply: Reply | null): Promise<Drawing | null> {
    if (!reply || reply.kind === 'modal' || !reply.screen.picture) return null;
    const settings = await game.settingsFor(caller.guildId).catch(() => null);
    if (!settings?.pictures) return null;
    const { picture } = reply.screen;
    const { broadcast, lone } = reply;
    return broadcast && !lone ? forBoards(broadcast.boards, () => parts.paint(picture)) : parts.paint(picture);
  }

  async function handle(interaction: APIInteraction, shard: number, releaseToken: () => void): Promise<void> {
    const [startedAt, arrivedAtMs] = [performance.now(), now()];
    const lateMs = lateness.measure(interaction.id);
    const request = readRequest(services, interaction);
    const answer = new Answer(link.api.inAnswer, interaction, arrivedAtMs);
    const command = findCommand(services.commands, nameOf(interaction));
    const report = (kind: Answered['kind'], outcome: Outcome) =>
      parts.onAnswered?.({
        kind,
        name: command?.data.name ?? 'unknown',
        outcome,
        durationMs: performance.now() - startedAt,
      });
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      const [suggestions, outcome] = await complete(request, interaction);
      await answer.suggest(suggestions);
      return report('autocomplete', outcome);
    }

    // Its player may have seen it fail and tried again. It counts only if Discord still takes an answer to it.
    if (lateMs > DOUBTFUL_AFTER_MS || !link.isUp(shard)) {
      if (!(await answer.defer())) return log.info({ lateMs }, 'a dead interaction was dropped');
      lateness.excuse(interaction.id, arrivedAtMs);
    }

    const isCommand = interaction.type === InteractionType.ApplicationCommand;
    const closingLine = isCommand ? command?.closingLine : undefined;
    const closed = (screen: Screen) => (closingLine ? withClosingLine(screen, say(closingLine)) : screen);
    let isToldOfOutage = false;
    const tellOfOutage = () => {
      isToldOfOutage = parts.isDatabaseSilent();
      if (isToldOfOutage)
        addressing(audienceByLocale(request), () => answer.sayMeanwhile(closed(databaseAwayScreen())));
    };
    let patience = setTimeout(() => {
      answer.defer();
      patience = setTimeout(tellOfOutage, OUTAGE_NOTICE_AFTER_DEFERRAL_MS);
    }, DEFER_AFTER_MS - Math.min(lateMs, DOUBTFUL_AFTER_MS));
    const { reply, outcome, audience } = await decide(request, interaction, shard);
    const drawing = await addressing(audience, () => drawingFor(request, reply));
    clearTimeout(patience);
    const onSent = () => {
      releaseToken();
      report(isCommand ? 'command' : 'control', outcome);
    };
    if (!reply) return;
    if (isToldOfOutage && outcome === 'error') return onSent();
    const { board: pressed, guildId } = request.caller;
    await addressing(audience, () =>
      reply.kind === 'modal'
        ? answer.ask(reply.modal).then(onSent)
        : deliver(
            { ...reply, screen: closed(reply.screen) },
            { answer, editor, log, drawing, onSent, pressed, guildId },
          ),
    );
  }

  return async (interaction, shard) => {
    // What cannot be answered must not take effect.
    if (seen.has(interaction.id) || link.isShutOut) return;
    seen.set(interaction.id, true);
    const releaseToken = editor.holdToken(interaction.token);
    await handle(interaction, shard, releaseToken).catch((error: unknown) =>
      log.warn(callFailure(error), 'interaction not answered'),
    );
    releaseToken();
  };
}
