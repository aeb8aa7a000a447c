import { AsyncLocalStorage } from 'node:async_hooks';
import { languageFor } from '../content/languages/installed.js';
import type { Catalog } from '../engine/catalog.js';
import type { Board } from '../game/game.js';
import { storePreferences } from '../game/preferences/change.js';
import { ENGLISH, type Language } from '../language/languages.js';
import { inLanguage } from '../language/say.js';
import type { Request } from './request.js';

/** Who reads an answer. Private screens and lone play are in the player's language, shared ones in the server's. */
export interface Audience {
  player: Language;
  server: Language;
  /** The server's, whose packs may carry translations. */
  catalog?: Catalog;
}

const present = new AsyncLocalStorage<Audience>();
const IN_ENGLISH: Audience = { player: ENGLISH, server: ENGLISH };

/** All that is known without the database. */
export function audienceByLocale({ locale, guildLocale }: Request): Audience {
  return { player: languageFor(locale), server: languageFor(guildLocale ?? locale) };
}

/** The one place where an interaction's languages are chosen. */
export async function audienceOf({ game, caller, locale, guildLocale }: Request): Promise<Audience> {
  const [server, player] = await Promise.all([game.settingsFor(caller.guildId), game.preferencesOf(caller.userId)]);
  const own = player.language ?? locale;
  return audienceIn(await game.catalogFor(caller.guildId), own, server.language ?? guildLocale ?? own);
}

/** For the sweep, which answers nobody: draws with the translations that a server's packs carry. */
export function withPacks<T>(catalog: Catalog, draw: () => T): T {
  return addressing(audienceIn(catalog, ENGLISH.tag, ENGLISH.tag), draw);
}

function audienceIn(catalog: Catalog, playerLocale: string | null, serverLocale: string | null): Audience {
  const [player, server] = [languageFor(playerLocale, catalog), languageFor(serverLocale, catalog)];
  // A board in a third language may still need the packs' translations.
  return player === ENGLISH && server === ENGLISH && !catalog.overlay?.length
    ? IN_ENGLISH
    : { player, server, catalog };
}

/** A call answers no interaction, so the language of a player's Discord has to be known beforehand. */
export async function noteDiscordLanguage({ game, user, locale }: Request): Promise<void> {
  const { tag } = languageFor(locale);
  const { discordLanguage } = await game.preferencesOf(user.id);
  if (tag !== discordLanguage) await storePreferences(game, user.id, { discordLanguage: tag });
}

/** Runs `work` in the player's language, with the server's at hand. */
export function addressing<T>(audience: Audience, work: () => T): T {
  return audience === (present.getStore() ?? IN_ENGLISH)
    ? work()
    : present.run(audience, () => inLanguage(audience.player, work));
}

/** What a board stores of the audience that it is being drawn for. English takes no room. */
export function languagesOnShow(): Pick<Board, 'languages'> {
  const { player, server } = present.getStore() ?? IN_ENGLISH;
  return player === ENGLISH && server === ENGLISH ? {} : { languages: { player: player.tag, server: server.tag } };
}

/** Draws a new message that is meant for the whole channel. */
export function forEveryone<T>(draw: () => T): T {
  return forBoards([], draw);
}

/** Draws something that these boards show, in the language of the newest: whoever or whatever caused the change. */
export function forBoards<T>([newest]: Board[], draw: () => T, isShared = true): T {
  const reader = isShared ? 'server' : 'player';
  const { [reader]: here, catalog } = present.getStore() ?? IN_ENGLISH;
  const tag = newest ? (newest.languages?.[reader] ?? ENGLISH.tag) : here.tag;
  return inLanguage(tag === here.tag ? here : languageFor(tag, catalog), draw);
}
