import { ButtonStyle, ComponentType } from 'discord.js';
import { HELP } from '../../controls/help.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, MENU_SIZE, menu, pageButtons, pageOf, type Row, type Screen, screen } from '../screen.js';
import { echoed, lines } from '../text.js';
import { SECTIONS, type Section, type Topic } from './topics.js';

/** More topics than this run on, rather than take a line each. */
const MAX_LISTED = 15;

export interface Links {
  privacy?: string;
  support?: string;
}

export function helpScreen(links: Links): Screen {
  const sections = SECTIONS.map(sectionButton);
  const linked = [
    { label: t('privacy-link.policy'), url: links.privacy },
    { label: t('privacy-link.support'), url: links.support },
  ].flatMap(({ label, url }) =>
    url ? { type: ComponentType.Button as const, style: ButtonStyle.Link as const, label, url } : [],
  );
  const linkRow: Row[] = linked.length > 0 ? [{ type: ComponentType.ActionRow, components: linked }] : [];
  return screen(
    {
      title: `❓ ${t('help.title')}`,
      color: 'blue',
      description: lines(
        `${t('help')}\n`,
        `⚔️ ${t('help.fight')}`,
        `🗺️ ${t('help.quest')}`,
        `🤺 ${t('help.duel')}\n`,
        t('help.search'),
        t('help.privacy'),
        !links.support && t('help.report'),
      ),
    },
    buttons(...sections.slice(0, 3)),
    buttons(...sections.slice(3)),
    buttons(stepButton('home', 'primary')),
    linkRow,
  );
}

export function sectionScreen(topics: Topic[], section: Section, wanted: number): Screen {
  const page = pageOf(
    topics.filter((topic) => topic.section === section),
    wanted,
  );
  const description = page.entries.map(labelOf).join(page.entries.length > MAX_LISTED ? ' · ' : '\n');
  return screen(
    { title: `❓ ${t(`help-section.${section}`)}`, color: 'blue', description },
    topicMenu(page.entries, t('help.menu')),
    buttons(
      ...pageButtons(page, (index) => HELP.section({ section, page: index })),
      stepButton('help'),
      stepButton('home'),
    ),
  );
}

export function topicScreen(topic: Topic, related: Topic[] = []): Screen {
  return screen(
    { title: labelOf(topic), color: 'blue', description: topic.text },
    topicMenu(related, t('help.other-matches')),
    buttons(sectionButton(topic.section), stepButton('help'), stepButton('home')),
  );
}

export function nothingFoundScreen(typed: string): Screen {
  const description = t('help-nothing', { typed: t('quoted', { text: echoed(typed) }) });
  return screen(
    { title: `❓ ${t('help-nothing.title')}`, color: 'slate', description },
    buttons(stepButton('help', 'primary'), stepButton('home')),
  );
}

function sectionButton(section: Section) {
  return button(t(`help-section.${section}`), HELP.section({ section }));
}

function topicMenu(topics: Topic[], placeholder: string): Row[] {
  const choices = topics.slice(0, MENU_SIZE).map(({ id, name, emoji }) => ({ label: name, value: id, emoji }));
  return menu(HELP.topic(), placeholder, choices);
}

function labelOf({ emoji, name }: Topic): string {
  return emoji ? `${emoji} ${name}` : name;
}
