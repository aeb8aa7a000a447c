import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import type { Seat } from '../protocol.js';
import { type Child, link, make } from './dom.js';
import { timestamp } from './timestamps.js';

type Rule = (typeof rulesExtended)[string];
type Syntax = ReturnType<ReturnType<typeof SimpleMarkdown.parserFor>>[number];

/** What mentions are looked up in. */
export type Names = Pick<Seat, 'people' | 'channels'>;

/** A rule for a whole line, whose pattern captures its marker and its text. The parser has none for lists. */
function lineRule(pattern: RegExp): Rule {
  return {
    order: 0,
    match: (source, { prevCapture }) => (!prevCapture || prevCapture[0].endsWith('\n') ? pattern.exec(source) : null),
    parse: ([, marker, text = ''], parse, state) => ({ marker, content: parse(text, state) }),
  };
}

const RULES: Record<string, Rule> = {
  ...rulesExtended,
  heading: lineRule(/^(#{1,3}) +([^\n]+)\n?/),
  subtext: lineRule(/^(-#) +([^\n]+)\n?/),
  listItem: lineRule(/^( *(?:[-*]|\d+\.)) +([^\n]+)\n?/),
};

function parserWithout(...names: string[]) {
  return SimpleMarkdown.parserFor(Object.fromEntries(Object.entries(RULES).filter(([name]) => !names.includes(name))));
}

/** Discord renders less in some places than in others, and so must we, or the playground would flatter the bot. */
const PARSERS = {
  body: parserWithout(),
  field: parserWithout('heading'),
  title: parserWithout('heading', 'subtext', 'listItem', 'blockQuote', 'link', 'user', 'role', 'channel'),
};

const WRAPPERS = { strong: 'strong', em: 'em', underline: 'u', strikethrough: 's', blockQuote: 'blockquote' } as const;

function render(node: Syntax, names: Names): Child {
  const inner: Child[] = Array.isArray(node.content) ? node.content.map((it) => render(it, names)) : [node.content];
  const mention = (text: string) => make('span', 'mention', text);
  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'twemoji':
      return node.name;
    case 'emoji':
      return `:${node.name}:`;
    case 'inlineCode':
      return make('code', {}, ...inner);
    case 'codeBlock':
      return make('pre', {}, ...inner);
    case 'heading':
      return make('div', `heading level-${node.marker.length}`, ...inner);
    case 'subtext':
      return make('div', 'subtext', ...inner);
    case 'listItem': {
      const marker = make('span', 'marker', node.marker.replace(/[-*]/, '•').replaceAll(' ', '\u2002'));
      return make('div', 'list-item', marker, make('span', {}, ...inner));
    }
    case 'spoiler': {
      const spoiler = make('span', { className: 'spoiler', onclick: () => spoiler.classList.add('shown') }, ...inner);
      return spoiler;
    }
    case 'link':
    case 'url':
    case 'autolink':
      return link(node.target, ...inner);
    case 'timestamp':
      return timestamp(node.timestamp * 1000, node.format);
    case 'user': {
      const person = names.people.find(({ id }) => id === node.id);
      return mention(person ? `@${person.name}` : `<@${node.id}>`);
    }
    case 'channel':
      return mention(`#${names.channels.find(({ id }) => id === node.id)?.name ?? 'unknown'}`);
    case 'role':
      return mention('@unknown-role');
    case 'everyone':
    case 'here':
      return mention(`@${node.type}`);
    case 'slashCommand':
      return mention(`/${node.fullName}`);
    case 'text':
      return node.content;
    default:
      return make(WRAPPERS[node.type as keyof typeof WRAPPERS] ?? 'span', {}, ...inner);
  }
}

export function markdown(text: string, place: keyof typeof PARSERS, names: Names): HTMLElement {
  return make('div', 'markdown', ...PARSERS[place](text, { inline: true }).map((node) => render(node, names)));
}
