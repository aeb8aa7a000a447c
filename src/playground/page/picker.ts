import { find, make } from './dom.js';
import type { Advice, Suggestion } from './suggestions.js';

/** The list that opens above the command line. */
export class Picker {
  private readonly panel = find('picker');
  private readonly list = find('suggestions');
  private suggestions: Suggestion[] = [];
  private index = -1;

  constructor(
    private readonly input: HTMLInputElement,
    private readonly accept: (suggestion: Suggestion) => void,
  ) {
    // Keeps the focus, and on a phone the keyboard, on the command line.
    this.panel.onmousedown = (event) => event.preventDefault();
  }

  show(advice?: Advice): void {
    this.suggestions = advice?.suggestions ?? [];
    this.panel.hidden = !advice || (this.suggestions.length === 0 && !advice.detail);
    this.input.ariaExpanded = String(!this.panel.hidden);
    find('picker-title').replaceChildren(make('b', {}, advice?.title), make('span', {}, advice?.detail));
    const entries = this.suggestions.map((it, index) =>
      make(
        'div',
        { id: `suggestion-${index}`, role: 'option', onclick: () => this.accept(it) },
        make('span', 'label', it.label),
        it.detail && make('small', {}, it.detail),
      ),
    );
    this.list.replaceChildren(...entries);
    this.list.scrollTop = 0;
    this.highlight(advice?.isUnfinished ? 0 : -1);
  }

  /** Whether the key was the picker's. */
  handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const count = this.suggestions.length;
    const chosen = this.suggestions[key === 'Tab' ? Math.max(this.index, 0) : this.index];
    if (key === 'Escape') this.show();
    else if (key === 'ArrowDown' && count) this.highlight((this.index + 1) % count);
    else if (key === 'ArrowUp' && count) this.highlight(this.index <= 0 ? count - 1 : this.index - 1);
    else if (chosen && (key === 'Enter' || (key === 'Tab' && !shiftKey))) this.accept(chosen);
    else return false;
    return true;
  }

  private highlight(index: number): void {
    this.index = index;
    for (const [at, entry] of [...this.list.children].entries()) entry.ariaSelected = String(at === index);
    this.input.setAttribute('aria-activedescendant', this.list.children[index]?.id ?? '');
    this.list.children[index]?.scrollIntoView({ block: 'nearest' });
  }
}
