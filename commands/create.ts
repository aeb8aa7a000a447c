import { SlashCommandBuilder } from 'discord.js';
import { CREATE } from '../src/controls/characters.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { ask, navigate, post, type Reply, update } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { MAX_CUSTOM_FIGURE } from '../src/engine/character/dial.js';
import { BASE_STATS } from '../src/engine/character/hero.js';
import { checkedName, classNamed, createCharacter, customStats } from '../src/game/characters/creation.js';
import { listCharacters } from '../src/game/characters/roster.js';
import { t, textOf } from '../src/language/say.js';
import { suggestName } from '../src/language/suggest-name.js';
import { classPickerScreen, createdScreen, namePrompt } from '../src/views/character/welcome.js';

/** What has been chosen so far. The class is empty until it is. */
type Draft = ReturnType<typeof CREATE.class.read>;

export const create = defineCommand({
  define() {
    const builder = new SlashCommandBuilder()
      .setName('create')
      .setDescription(t('command-create'))
      .addStringOption((option) =>
        option.setName('class').setDescription(t('command-create.class')).setAutocomplete(true).setMaxLength(100),
      )
      .addStringOption((option) => option.setName('name').setDescription(t('command-create.name')).setMaxLength(100));
    for (const stat of BASE_STATS) {
      builder.addIntegerOption((option) =>
        option
          .setName(stat)
          .setDescription(t(`command-create.${stat}`))
          .setMinValue(stat === 'defense' ? 0 : 1)
          .setMaxValue(MAX_CUSTOM_FIGURE),
      );
    }
    return builder;
  },

  async execute(request) {
    const { game, caller, options } = request;
    const [classId, name] = [options.text('class'), options.text('name')];
    const stats = {
      health: options.integer('health'),
      offense: options.integer('offense'),
      defense: options.integer('defense'),
    };
    if (classId !== null && name !== null) {
      const character = await createCharacter(game, caller, { ...stats, classId, name });
      return post(request, createdScreen(game.catalog, character));
    }
    // What cannot be used is refused before anything more is asked.
    customStats(stats);
    const draft = { ...(await newDraft(request)), ...stats, classId: classId ?? '' };
    return guide(request, { ...draft, name: name && checkedName(name) });
  },

  autocomplete: {
    class: async ({ game }, typed) => suggestNames(game.catalog.classes, typed, (one) => textOf(one, one.description)),
  },

  controls: handle(CREATE, {
    open: async (press) => guide(press, await newDraft(press)),
    class: (press, draft) => guide(press, { ...draft, classId: press.value ?? draft.classId }),
    named: (press, draft) => guide(press, { ...draft, name: press.value ?? '' }),
    async quick(press, { classId, pending }) {
      const { game, caller, value } = press;
      const characterClass = classNamed(game, value ?? classId);
      const name = suggestName(characterClass, caller.userId);
      const character = await createCharacter(game, caller, { classId: characterClass.id, name, had: 0 });
      return pending ? press.forward(pending) : update(createdScreen(game.catalog, character));
    },
  }),
});

/** Asks for whichever of class and name is missing, or makes the character when neither is. */
async function guide(request: Request, draft: Draft): Promise<Reply> {
  const { game, caller } = request;
  if (draft.classId === '') {
    const picker = classPickerScreen(game.catalog, (classId) => CREATE.class({ ...draft, classId }));
    return navigate(request, picker);
  }
  const characterClass = classNamed(game, draft.classId);
  const chosen = { ...draft, classId: characterClass.id };
  if (draft.name === null) {
    const suggestion = suggestName(characterClass, caller.userId, await namesTaken(request));
    return ask(namePrompt(CREATE.named(chosen), t('name-form.new', { class: characterClass }), suggestion));
  }
  const character = await createCharacter(game, caller, { ...chosen, name: draft.name });
  return navigate(request, createdScreen(game.catalog, character));
}

async function newDraft(request: Request): Promise<Draft> {
  const had = (await namesTaken(request)).length;
  return { classId: '', had, health: null, offense: null, defense: null, name: null };
}

async function namesTaken({ game, user }: Request): Promise<string[]> {
  return (await listCharacters(game, user.id)).characters.map(({ name }) => name);
}
