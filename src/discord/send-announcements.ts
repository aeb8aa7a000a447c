import { type APIMessage, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { languageFor } from '../content/languages/installed.js';
import type { Shards } from '../game/clock/shards.js';
import type { Game } from '../game/game.js';
import {
  type Announcement,
  MAX_TRIES,
  settleAnnouncement,
  takeDueAnnouncements,
} from '../game/honours/announcements.js';
import { leaderboardOf } from '../game/records/leaderboard.js';
import { noteChannelMuted } from '../game/settings/change.js';
import { findTournament, rememberTournament } from '../game/tournaments/store.js';
import { inLanguage } from '../language/say.js';
import { podiumScreen } from '../views/records/podium.js';
import type { Screen } from '../views/screen.js';
import { tournamentScreen } from '../views/tournaments/board.js';
import { callFailure, sendScreen } from './message-body.js';
import { isRefusal } from './send-calls.js';

/** Posts what is due. One that fails for any reason but a refusal falls due again by itself. */
export async function sendAnnouncements(game: Game, rest: REST, shards: Shards, log: Logger): Promise<void> {
  for (const due of await takeDueAnnouncements(game, shards)) {
    try {
      if (due.tries <= MAX_TRIES) await post(game, rest, due);
    } catch (error) {
      if (!isRefusal(error)) {
        log.warn(callFailure(error), 'announcement not posted');
        continue;
      }
      await noteChannelMuted(game, due.guildId, due.channelId, true);
    }
    await settleAnnouncement(game, due);
  }
}

async function post(game: Game, rest: REST, due: Announcement): Promise<void> {
  const { id, guildId, channelId, about } = due;
  const language = languageFor((await game.settingsFor(guildId)).language ?? due.language);
  const draw = await drawingOf(game, due);
  if (!draw) return;
  const message = (await sendScreen(inLanguage(language, draw), null, ({ body }) =>
    rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce: `post ${id}`, enforce_nonce: true } }),
  )) as APIMessage;
  if (!('tournamentId' in about)) return;
  const languages = { player: language.tag, server: language.tag };
  await rememberTournament(game, about.tournamentId, {
    channelId,
    messageId: message.id,
    token: '',
    tokenAtMs: 0,
    languages,
  });
}

/** `null` when there is nothing to show. */
async function drawingOf(game: Game, { guildId, about }: Announcement): Promise<(() => Screen) | null> {
  const nobody = { guildId, userId: '', interactionId: '', board: null };
  if ('tournamentId' in about) {
    const found = await findTournament(game, nobody, about.tournamentId);
    return found && (() => tournamentScreen(found.tournament));
  }
  const { placings } = await leaderboardOf(game, nobody, { kind: 'rating', page: 0, season: about.season });
  return placings.length > 0 ? () => podiumScreen(game.catalog, about.season, placings) : null;
}
