import { SlashCommandBuilder } from 'discord.js';
import { HELP } from '../src/controls/help.js';
import { defineCommand, definitionsAsWorded, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import type { Catalog } from '../src/engine/catalog.js';
import type { Language } from '../src/language/languages.js';
import { currentLanguage, t } from '../src/language/say.js';
import { helpScreen, nothingFoundScreen, sectionScreen, topicScreen } from '../src/views/help/screens.js';
import { helpTopics, SECTIONS, searchTopics, type Topic } from '../src/views/help/topics.js';
import { dotted } from '../src/views/text.js';

export const help = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('help')
      .setDescription(t('command-help'))
      .addStringOption((option) =>
        option.setName('topic').setDescription(t('command-help.topic')).setAutocomplete(true).setMaxLength(100),
      ),
  worksAnywhere: true,

  async execute(request) {
    const typed = request.options.text('topic');
    return typed === null ? navigate(request, helpScreen(request.links)) : lookUp(request, typed);
  },

  autocomplete: {
    topic: async (request, typed) =>
      searchTopics(topicsOf(request), typed).map(({ id, name, section }) => ({
        name: dotted(name, t(`help-section.${section}`)),
        value: id,
      })),
  },

  controls: handle(HELP, {
    open: async (press) => navigate(press, helpScreen(press.links)),
    async section(press, { section, page }) {
      const known = SECTIONS.find((one) => one === section) ?? 'rules';
      return navigate(press, sectionScreen(topicsOf(press), known, page ?? 0));
    },
    topic: async (press) => lookUp(press, press.value ?? ''),
  }),
});

function lookUp(request: Request, typed: string): Reply {
  const topics = topicsOf(request);
  const exact = topics.find(({ id }) => id === typed);
  const [best, ...others] = exact ? [exact] : searchTopics(topics, typed);
  return navigate(request, best ? topicScreen(best, others) : nothingFoundScreen(typed));
}

const written = new WeakMap<Language, { catalog: Catalog; topics: Topic[] }>();

function topicsOf({ game: { catalog }, commands }: Request): Topic[] {
  const kept = written.get(currentLanguage());
  if (kept?.catalog === catalog) return kept.topics;
  const topics = helpTopics(catalog, definitionsAsWorded(commands));
  written.set(currentLanguage(), { catalog, topics });
  return topics;
}
