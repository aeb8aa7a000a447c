import { SlashCommandBuilder, type SlashCommandStringOption } from 'discord.js';
import { ask, navigate, type Reply, whisper } from '../src/discord/reply.js';
import { type Command, numberArg, type Request } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { isTrait } from '../src/engine/character/traits.js';
import {
  findCharacters,
  listCharacters,
  MAX_FOUND,
  ownCharacter,
  renameCharacter,
  retireCharacter,
  switchCharacter,
} from '../src/game/characters/roster.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { trainTrait } from '../src/game/characters/training.js';
import { NoCharacter, Refusal } from '../src/game/refusal.js';
import { characterChoice, foundScreen, retireScreen, rosterScreen } from '../src/views/character/roster.js';
import { traitsScreen } from '../src/views/character/traits.js';
import { namePrompt } from '../src/views/character/welcome.js';
import { controlId } from '../src/views/screen.js';

const nameOption =
  (description: string, isRequired: boolean, isSuggested: boolean) => (option: SlashCommandStringOption) =>
    option
      .setName('name')
      .setDescription(description)
      .setRequired(isRequired)
      .setAutocomplete(isSuggested)
      .setMaxLength(100);

export const character: Command = {
  data: new SlashCommandBuilder()
    .setName('character')
    .setDescription('Manage your characters')
    .addSubcommand((sub) => sub.setName('list').setDescription('List your characters'))
    .addSubcommand((sub) =>
      sub
        .setName('switch')
        .setDescription('Make another of your characters active')
        .addStringOption(nameOption('Which one', false, true)),
    )
    .addSubcommand((sub) =>
      sub
        .setName('rename')
        .setDescription('Rename your active character')
        .addStringOption(nameOption('The new name', true, false)),
    )
    .addSubcommand((sub) =>
      sub
        .setName('retire')
        .setDescription('Part with a character for good, after confirming')
        .addStringOption(nameOption('Which one; the active one if left out', false, true)),
    )
    .addSubcommand((sub) =>
      sub
        .setName('find')
        .setDescription("Find characters among yours and this server's")
        .addStringOption(nameOption('Any part of the name', true, true)),
    )
    .addSubcommand((sub) => sub.setName('traits').setDescription('See your traits and spend trait points'))
    .toJSON(),

  async execute(request) {
    const { game, caller, options } = request;
    const name = options.text('name');
    switch (options.subcommand) {
      case 'switch':
        return name === null ? roster(request) : switchTo(request, name);
      case 'rename':
        return rename(request, name ?? '');
      case 'retire':
        return confirmRetirement(request, name);
      case 'find':
        return whisper(
          foundScreen(game.catalog, name ?? '', await findCharacters(game, caller, name ?? ''), MAX_FOUND),
        );
      case 'traits':
        return traits(request);
      default:
        return roster(request);
    }
  },

  autocomplete: {
    async name({ game, caller, options }, typed) {
      if (options.subcommand === 'find') {
        const names = new Set((await findCharacters(game, caller, typed)).map(({ name }) => name));
        return [...names].map((name) => ({ name, value: name }));
      }
      const { characters } = await listCharacters(game, caller.userId);
      const choices = characters.map((one) => characterChoice(game.catalog, one));
      const named = choices.map(({ value, label, description = '' }) => ({ id: value, name: label, description }));
      return suggestNames(named, typed, ({ description }) => description);
    },
  },

  controls: {
    list: (press) => roster(press),
    switch: (press) => switchTo(press, press.value ?? ''),
    async rename({ game, user }) {
      const { name } = await activeCharacter(game, user.id);
      return ask(namePrompt(controlId('character', 'renamed'), 'Rename your character', name));
    },
    renamed: (press) => rename(press, press.value ?? ''),
    retire: (press) => confirmRetirement(press, `#${numberArg(press, 0)}`),
    async farewell(press) {
      const { name } = await retireCharacter(press.game, press.caller, numberArg(press, 0));
      return roster(press, `${name} has retired, with thanks for their service.`);
    },
    traits,
    async train(press) {
      const { game, caller, args } = press;
      const trait = args[2] ?? '';
      if (!isTrait(trait)) throw new Refusal('That is not a trait. Choose one from the traits screen.', 'traits');
      const trained = await trainTrait(game, caller, trait, { id: numberArg(press, 0), version: numberArg(press, 1) });
      return navigate(press, traitsScreen(game.catalog, trained));
    },
  },
};

async function roster(request: Request, news?: string): Promise<Reply> {
  const { characters, activeId } = await listCharacters(request.game, request.user.id);
  if (characters.length === 0 && !news) throw new NoCharacter();
  return navigate(request, rosterScreen(request.game.catalog, characters, activeId, news));
}

async function switchTo(request: Request, typed: string): Promise<Reply> {
  const { name } = await switchCharacter(request.game, request.caller, typed);
  return roster(request, `You are now playing ${name}.`);
}

async function rename(request: Request, typed: string): Promise<Reply> {
  const { name } = await renameCharacter(request.game, request.caller, typed);
  return roster(request, `Your character is now called ${name}.`);
}

async function confirmRetirement(request: Request, typed: string | null): Promise<Reply> {
  const { game, user } = request;
  const leaving = typed === null ? await activeCharacter(game, user.id) : await ownCharacter(game, user.id, typed);
  return navigate(request, retireScreen(game.catalog, leaving));
}

async function traits(request: Request): Promise<Reply> {
  return navigate(request, traitsScreen(request.game.catalog, await activeCharacter(request.game, request.user.id)));
}
