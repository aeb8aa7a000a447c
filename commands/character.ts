import { SlashCommandBuilder, type SlashCommandSubcommandBuilder } from 'discord.js';
import { CHARACTER } from '../src/controls/characters.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { ask, type MessageReply, navigate, type Reply, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { boardsShowing } from '../src/discord/show-scene.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { findCharacters, foundCharacter, MAX_FOUND } from '../src/game/characters/find.js';
import { sheetOf } from '../src/game/characters/profile.js';
import {
  charactersCalled,
  listCharacters,
  renameCharacter,
  retireCharacter,
  shownCharacter,
  switchCharacter,
} from '../src/game/characters/roster.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { trainTrait } from '../src/game/characters/training.js';
import { unbankedGold } from '../src/game/descent/runs.js';
import { NoCharacter } from '../src/game/refusal.js';
import { t } from '../src/language/say.js';
import { captionOf } from '../src/views/character/figures.js';
import {
  foundScreen,
  nameAmong,
  otherCharacterScreen,
  retireScreen,
  rosterScreen,
  whichScreen,
} from '../src/views/character/roster.js';
import { sheetScreen } from '../src/views/character/sheet.js';
import { traitsScreen } from '../src/views/character/traits.js';
import { namePrompt } from '../src/views/character/welcome.js';

const withName = (name: 'switch' | 'rename' | 'retire' | 'find') => (sub: SlashCommandSubcommandBuilder) =>
  sub
    .setName(name)
    .setDescription(t(`command-character.${name}`))
    .addStringOption((option) =>
      option
        .setName('name')
        .setDescription(t(`command-character.${name}-name`))
        .setRequired(name === 'rename' || name === 'find')
        .setAutocomplete(name !== 'rename')
        .setMaxLength(100),
    );

export const character = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('character')
      .setDescription(t('command-character'))
      .addSubcommand((sub) => sub.setName('list').setDescription(t('command-character.list')))
      .addSubcommand(withName('switch'))
      .addSubcommand(withName('rename'))
      .addSubcommand(withName('retire'))
      .addSubcommand(withName('find'))
      .addSubcommand((sub) => sub.setName('traits').setDescription(t('command-character.traits'))),

  async execute(request) {
    const { game, caller, options } = request;
    const name = options.text('name');
    switch (options.subcommand) {
      case 'switch':
        return name === null ? roster(request) : withTyped(request, name, 'switch');
      case 'rename':
        return rename(request, name ?? '', null);
      case 'retire':
        return name === null ? confirmRetirement(request, null) : withTyped(request, name, 'retire');
      case 'find': {
        const typed = name ?? '';
        const found = await findCharacters(game, caller, typed);
        return whisper(foundScreen(game.catalog, { typed, found, seekerId: caller.userId, limit: MAX_FOUND }));
      }
      case 'traits':
        return traits(request);
      default:
        return roster(request);
    }
  },

  autocomplete: {
    async name({ game, caller, options }, typed) {
      if (options.subcommand === 'find') {
        const found = typed.trim() === '' ? [] : await findCharacters(game, caller, typed);
        return [...new Set(found.map(({ name }) => name))].map((name) => ({ name, value: name }));
      }
      const { characters } = await listCharacters(game, caller.userId);
      const named = characters.map((one) => ({
        id: `#${one.id}`,
        name: nameAmong(game.catalog, one, characters),
        one,
      }));
      return suggestNames(named, typed, ({ one }) => captionOf(game.catalog, one));
    },
  },

  controls: handle(CHARACTER, {
    list: (press) => roster(press),
    switch: (press) => withTyped(press, press.value ?? '', 'switch'),
    async rename({ game, user }, { characterId }) {
      const { id, name } = await shownCharacter(game, user.id, characterId);
      return ask(namePrompt(CHARACTER.renamed({ characterId: id }), t('name-form.rename'), name));
    },
    renamed: (press, { characterId }) => rename(press, press.value ?? '', characterId),
    retire: (press, { characterId }) =>
      press.value === null ? confirmRetirement(press, characterId) : withTyped(press, press.value, 'retire'),
    async farewell(press, { characterId }) {
      const { name } = await retireCharacter(press.game, press.caller, characterId);
      return rosterAfter(press, t('roster.retired', { name }));
    },
    async found({ game, caller, value }) {
      const found = await foundCharacter(game, caller, Number(value));
      const sheet = sheetScreen(game.catalog, await sheetOf(game, found), false);
      // Discord names a mentioned member above an embed, and often not inside one.
      return whisper({ ...sheet, content: t('found.player', { player: `<@${found.playerId}>` }) });
    },
    traits,
    async train(press, { characterId, version, trait }) {
      const trained = await trainTrait(press.game, press.caller, trait, { id: characterId, version });
      return navigate(press, traitsScreen(press.game.catalog, trained));
    },
    async as(press, { characterId, next }) {
      const { game, user } = press;
      const active = await activeCharacter(game, user.id);
      if (active.id === characterId) return press.forward(next);
      return whisper(
        otherCharacterScreen(game.catalog, await shownCharacter(game, user.id, characterId), active, next),
      );
    },
    async become(press, { characterId, next }) {
      await switchCharacter(press.game, press.caller, characterId);
      return press.forward(next);
    },
  }),
});

async function roster(request: Request, news?: string): Promise<MessageReply> {
  const { characters, activeId } = await listCharacters(request.game, request.user.id);
  if (characters.length === 0 && !news) throw new NoCharacter();
  return navigate(request, rosterScreen(request.game.catalog, characters, activeId, news));
}

/** For a change that shows on the boards of the player's scenes too. */
async function rosterAfter(request: Request, news: string): Promise<Reply> {
  return { ...(await roster(request, news)), elsewhere: await boardsShowing(request.game, request.user.id) };
}

/** Goes on with the one character that the text means, or asks which. */
async function withTyped(request: Request, typed: string, wish: 'switch' | 'retire'): Promise<Reply> {
  const { game, caller } = request;
  const meant = await charactersCalled(game, caller.userId, typed);
  if (meant.length > 1) return navigate(request, whichScreen(game.catalog, typed, meant, wish));
  if (wish === 'retire') return confirmRetirement(request, meant[0].id);
  const { name } = await switchCharacter(game, caller, meant[0].id);
  return roster(request, t('roster.switched', { name }));
}

async function rename(request: Request, typed: string, characterId: number | null): Promise<Reply> {
  const { name } = await renameCharacter(request.game, request.caller, typed, characterId);
  return rosterAfter(request, t('roster.renamed', { name }));
}

async function confirmRetirement(request: Request, characterId: number | null): Promise<Reply> {
  const { game, user } = request;
  const leaving = await shownCharacter(game, user.id, characterId);
  const gold = leaving.gold + (await unbankedGold(game, leaving));
  const { characters } = await listCharacters(game, user.id);
  return navigate(request, retireScreen(game.catalog, { ...leaving, gold }, characters));
}

async function traits(request: Request): Promise<Reply> {
  return navigate(request, traitsScreen(request.game.catalog, await activeCharacter(request.game, request.user.id)));
}
