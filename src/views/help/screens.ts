import { ButtonStyle, ComponentType } from 'discord.js';
import { stepButton } from '../next-steps.js';
import {
  button,
  buttons,
  controlId,
  MENU_SIZE,
  menu,
  pageButtons,
  pageOf,
  type Row,
  type Screen,
  screen,
} from '../screen.js';
import { capitalised, cut, lines, plain } from '../text.js';
import { SECTIONS, type Section, type Topic } from './topics.js';

/** More topics than this run on, rather than take a line each. */
const MAX_LISTED = 15;

export interface Links {
  privacy?: string;
  support?: string;
}

export function helpScreen(links: Links): Screen {
  const sections = SECTIONS.map((section) => button(capitalised(section), controlId('help', 'section', section)));
  const linked = [
    { label: 'Privacy policy', url: links.privacy },
    { label: 'Report a problem', url: links.support },
  ].flatMap(({ label, url }) =>
    url ? { type: ComponentType.Button as const, style: ButtonStyle.Link as const, label, url } : [],
  );
  const linkRow: Row[] = linked.length > 0 ? [{ type: ComponentType.ActionRow, components: linked }] : [];
  return screen(
    {
      title: '❓ How to play',
      color: 'blue',
      description: lines(
        '`/play` is home. It has a button for everything, and brings back any match you are in.\n',
        '⚔️ **Fight** monsters who show what they intend, alone or with friends.',
        '🗺️ **Quest** through dungeons, with the odds of every roll on the table.',
        '🤺 **Duel** other players, for fun, gold or a rating.\n',
        'Browse below, or search: `/help topic:defend`',
        '`/privacy` shows, exports or deletes what is kept about you.',
        !links.support && 'To report a problem, tell whoever runs this bot.',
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
    { title: `❓ ${capitalised(section)}`, color: 'blue', description },
    topicMenu(page.entries),
    buttons(
      ...pageButtons(page, (index) => controlId('help', 'section', section, index)),
      stepButton('help'),
      stepButton('home'),
    ),
  );
}

export function topicScreen(topic: Topic, related: Topic[] = []): Screen {
  return screen(
    { title: labelOf(topic), color: 'blue', description: topic.text },
    topicMenu(related, 'Other matches'),
    buttons(
      button(capitalised(topic.section), controlId('help', 'section', topic.section)),
      stepButton('help'),
      stepButton('home'),
    ),
  );
}

export function nothingFoundScreen(typed: string): Screen {
  const description = `Nothing mentions “${plain(cut(typed.replace(/\s+/g, ' '), 60))}”. Try one word of it, or browse.`;
  return screen(
    { title: '❓ No such topic', color: 'slate', description },
    buttons(stepButton('help', 'primary'), stepButton('home')),
  );
}

function topicMenu(topics: Topic[], placeholder = 'Read about…'): Row[] {
  const choices = topics.slice(0, MENU_SIZE).map(({ id, name, emoji }) => ({ label: name, value: id, emoji }));
  return menu(controlId('help', 'topic'), placeholder, choices);
}

function labelOf({ emoji, name }: Topic): string {
  return emoji ? `${emoji} ${name}` : name;
}
