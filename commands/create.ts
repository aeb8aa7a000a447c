import { SlashCommandBuilder } from 'discord.js';
import { ask, navigate, post, type Reply, update } from '../src/discord/reply.js';
import type { Command, Press, Request } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { MAX_CUSTOM_FIGURE } from '../src/engine/character/dial.js';
import type { BaseStats } from '../src/engine/character/hero.js';
import { suggestName } from '../src/engine/character/suggest-name.js';
import {
  checkedName,
  classNamed,
  createCharacter,
  customStats,
  listCharacters,
} from '../src/game/characters/roster.js';
import { classPickerScreen, createdScreen, namePrompt } from '../src/views/character/welcome.js';
import { controlId } from '../src/views/screen.js';

const STATS = ['health', 'offense', 'defense'] as const;

/** What has been chosen so far. It rides in the controls' ids as `had:health:offense:defense:name`. */
interface Draft extends Partial<BaseStats> {
  had: number;
  name: string | null;
}

const data = new SlashCommandBuilder()
  .setName('create')
  .setDescription('Make a new character, who becomes your active one')
  .addStringOption((option) =>
    option.setName('class').setDescription('Its class').setAutocomplete(true).setMaxLength(100),
  )
  .addStringOption((option) => option.setName('name').setDescription('Its name, in any script').setMaxLength(100));
for (const stat of STATS) {
  data.addIntegerOption((option) =>
    option
      .setName(stat)
      .setDescription(`Its ${stat}. Setting it makes a custom character, which stays out of rankings`)
      .setMinValue(stat === 'defense' ? 0 : 1)
      .setMaxValue(MAX_CUSTOM_FIGURE),
  );
}

export const create: Command = {
  data: data.toJSON(),

  async execute(request) {
    const { game, caller, options } = request;
    const stats = Object.fromEntries(STATS.map((stat) => [stat, options.integer(stat) ?? undefined]));
    const [classId, name] = [options.text('class'), options.text('name')];
    if (classId !== null && name !== null) {
      return post(
        request,
        createdScreen(game.catalog, await createCharacter(game, caller, { ...stats, classId, name })),
      );
    }
    return guide(request, classId, {
      ...customStats(stats),
      had: await countOf(request),
      name: name && checkedName(name),
    });
  },

  autocomplete: {
    class: async ({ game }, typed) => suggestNames(game.catalog.classes, typed, ({ description }) => description),
  },

  controls: {
    open: async (press) => guide(press, null, { had: await countOf(press), name: null }),
    class: (press) => guide(press, press.value ?? press.args[0] ?? '', draftOf(press)),
    named: (press) => guide(press, press.args[0] ?? '', { ...draftOf(press), name: press.value ?? '' }),
    async quick(press) {
      const { game, caller, args, value } = press;
      const characterClass = classNamed(game, value ?? args[0] ?? '');
      const name = suggestName(characterClass, caller.userId, 0);
      const character = await createCharacter(game, caller, { classId: characterClass.id, name, had: 0 });
      const pending = args.slice(1).join(':');
      return pending ? press.forward(pending) : update(createdScreen(game.catalog, character));
    },
  },
};

/** Asks for whichever of class and name is missing, or makes the character when neither is. */
async function guide(request: Request, typedClass: string | null, draft: Draft): Promise<Reply> {
  const { game, caller } = request;
  const carried = [draft.had, ...STATS.map((stat) => draft[stat]), draft.name].map((part) => String(part ?? ''));
  if (typedClass === null) return navigate(request, classPickerScreen(game.catalog, carried));
  const characterClass = classNamed(game, typedClass);
  const { id: classId } = characterClass;
  if (draft.name === null) {
    const suggestion = suggestName(characterClass, caller.userId, draft.had);
    return ask(
      namePrompt(controlId('create', 'named', classId, ...carried), `Name your ${characterClass.name}`, suggestion),
    );
  }
  const character = await createCharacter(game, caller, { ...draft, classId, name: draft.name });
  return navigate(request, createdScreen(game.catalog, character));
}

function draftOf({ args: [, had, health, offense, defense, name] }: Press): Draft {
  const figure = (text: string | undefined) => (text ? Number(text) : undefined);
  return {
    had: Number(had),
    health: figure(health),
    offense: figure(offense),
    defense: figure(defense),
    name: name || null,
  };
}

async function countOf({ game, user }: Request): Promise<number> {
  return (await listCharacters(game, user.id)).characters.length;
}
