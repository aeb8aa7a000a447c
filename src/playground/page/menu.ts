import type { Menu } from '../stand-in/rules/components.js';
import { make } from './dom.js';
import type { Names } from './markdown.js';

const LIST_HEIGHT_PX = 320;
const GAP_PX = 4;

type Option = Extract<Menu, { type: 3 }>['options'][number];

function place(list: HTMLElement, face: HTMLElement): void {
  const { left, top, bottom, width } = face.getBoundingClientRect();
  const below = innerHeight - bottom;
  const opensDown = below >= LIST_HEIGHT_PX || below > top;
  Object.assign(list.style, {
    left: `${left}px`,
    width: `${width}px`,
    top: opensDown ? `${bottom + GAP_PX}px` : 'auto',
    bottom: opensDown ? 'auto' : `${innerHeight - top + GAP_PX}px`,
    maxHeight: `${Math.min(LIST_HEIGHT_PX, (opensDown ? below : top) - 2 * GAP_PX)}px`,
  });
}

function moveFocus(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const next = { ArrowDown: from.nextElementSibling, ArrowUp: from.previousElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/** A select menu. `onPick` hears of a single choice at once, and of several when the player is done. */
export function renderMenu(
  menu: Menu,
  names: Names,
  onPick: (values: string[], face: HTMLElement) => void,
): HTMLElement {
  const options: Option[] =
    menu.type === 3 ? menu.options : names.people.map(({ id, name }) => ({ label: name, value: id }));
  const [min, max] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const picked = new Set(options.filter((it) => it.default));
  const list = make('div', { className: 'menu-list', popover: 'auto', role: 'listbox', onkeydown: moveFocus });
  const face: HTMLButtonElement = make('button', {
    type: 'button',
    className: 'menu-face',
    disabled: Boolean(menu.disabled),
    ariaHasPopup: 'listbox',
    popoverTargetElement: list,
    onclick: () => place(list, face),
  });
  const done = make('button', { type: 'button', className: 'button style-1', onclick: finish }, 'Done');

  const entries = options.map((option, index) => {
    const { emoji, label, description } = option;
    const text = make('span', {}, make('span', 'label', label), description && make('small', {}, description));
    const onclick = () => choose(option);
    const properties = { type: 'button', role: 'option', autofocus: index === 0, onclick } as const;
    return { option, element: make('button', properties, emoji && make('span', 'emoji', emoji.name), text) };
  });

  function refresh(): void {
    const labels = [...picked].map(({ emoji, label }) => (emoji ? `${emoji.name} ${label}` : label));
    face.replaceChildren(
      make('span', labels.length ? '' : 'placeholder', labels.join(', ') || menu.placeholder || 'Make a selection'),
    );
    for (const { option, element } of entries) element.ariaSelected = String(picked.has(option));
    done.disabled = picked.size < min || picked.size > max;
  }

  function choose(option: Option): void {
    if (max === 1) picked.clear();
    if (!picked.delete(option)) picked.add(option);
    refresh();
    if (max === 1) finish();
  }

  function finish(): void {
    list.hidePopover();
    onPick(
      [...picked].map(({ value }) => value),
      face,
    );
  }

  list.append(...entries.map(({ element }) => element), ...(max > 1 ? [done] : []));
  refresh();
  return make('div', 'menu', face, list);
}
