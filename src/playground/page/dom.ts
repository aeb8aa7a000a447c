export type Child = Node | string | false | null | undefined;

type Tags = HTMLElementTagNameMap;

/** Makes an element. Strings only ever become text nodes, which is why nobody's text can turn into markup. */
export function make<Tag extends keyof Tags>(
  tag: Tag,
  classOrProperties: string | Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const properties = typeof classOrProperties === 'string' ? { className: classOrProperties } : classOrProperties;
  const element: Tags[Tag] = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function find<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const element = document.querySelector<Type>(`#${id}`);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

export function link(href: string, ...children: Child[]): HTMLElement {
  if (!/^https?:\/\//.test(href)) return make('span', {}, ...children);
  const [, messageId] = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)$/.exec(href) ?? [];
  if (messageId) return make('a', { href: `#message-${messageId}` }, ...children);
  return make('a', { href, target: '_blank', rel: 'noreferrer', title: href }, ...children);
}

export function avatar(name: string, index: number): HTMLElement {
  return make('span', { className: `avatar hue-${index}`, ariaHidden: 'true' }, name.slice(0, 1));
}
