import { SlashCommandBuilder } from 'discord.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import { type Command, numberArg, type Request } from '../src/discord/request.js';
import type { Catalog } from '../src/engine/catalog.js';
import { helpScreen, nothingFoundScreen, sectionScreen, topicScreen } from '../src/views/help/screens.js';
import { helpTopics, SECTIONS, searchTopics, type Topic } from '../src/views/help/topics.js';

export const help: Command = {
  data: new SlashCommandBuilder()
    .setName('help')
    .setDescription('How to play, and a search of the rules, classes, abilities, statuses and items')
    .addStringOption((option) =>
      option.setName('topic').setDescription('What to look up').setAutocomplete(true).setMaxLength(100),
    )
    .toJSON(),
  worksAnywhere: true,

  async execute(request) {
    const typed = request.options.text('topic');
    return typed === null ? navigate(request, helpScreen(request.links)) : lookUp(request, typed);
  },

  autocomplete: {
    topic: async (request, typed) =>
      searchTopics(topicsOf(request), typed).map(({ id, name, section }) => ({
        name: `${name} · ${section}`,
        value: id,
      })),
  },

  controls: {
    open: async (press) => navigate(press, helpScreen(press.links)),
    async section(press) {
      const section = SECTIONS.find((known) => known === press.args[0]) ?? 'rules';
      return navigate(press, sectionScreen(topicsOf(press), section, numberArg(press, 1)));
    },
    topic: async (press) => lookUp(press, press.value ?? ''),
  },
};

function lookUp(request: Request, typed: string): Reply {
  const topics = topicsOf(request);
  const exact = topics.find(({ id }) => id === typed);
  const [best, ...others] = exact ? [exact] : searchTopics(topics, typed);
  return navigate(request, best ? topicScreen(best, others) : nothingFoundScreen(typed));
}

const written = new WeakMap<Catalog, Topic[]>();

function topicsOf({ game: { catalog }, commands }: Request): Topic[] {
  const topics =
    written.get(catalog) ??
    helpTopics(
      catalog,
      commands.map(({ data }) => data),
    );
  written.set(catalog, topics);
  return topics;
}
