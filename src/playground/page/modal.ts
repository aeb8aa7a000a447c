import type { Result } from '../protocol.js';
import type { Modal, ModalPart, TextInput } from '../stand-in/rules/components.js';
import { make } from './dom.js';
import { markdown, type Names } from './markdown.js';
import { renderMenu } from './menu.js';

type Fields = Record<string, string | string[]>;

function renderInput(input: TextInput, label: string, fields: Fields): HTMLElement {
  const element = make(input.style === 2 ? 'textarea' : 'input');
  return Object.assign(element, {
    ariaLabel: label,
    value: input.value ?? '',
    placeholder: input.placeholder ?? '',
    required: input.required ?? true,
    maxLength: input.max_length ?? 4000,
    oninput: () => {
      fields[input.custom_id] = element.value;
    },
  });
}

function renderPart(part: ModalPart, names: Names, fields: Fields): HTMLElement {
  if (part.type === 10) return markdown(part.content, 'body', names);
  const input = part.type === 18 ? part.component : part.components[0];
  const label = (part.type === 18 ? part.label : part.components[0].label) ?? '';
  const onPick = (values: string[]) => {
    fields[input.custom_id] = values;
  };
  return make(
    'div',
    'form-field',
    make('strong', {}, label, (input.required ?? true) && make('span', 'error', ' *')),
    part.type === 18 && part.description && make('small', {}, part.description),
    input.type === 4 ? renderInput(input, label, fields) : renderMenu(input, names, onPick),
  );
}

/** Shows the form until it is dismissed or answered. If sending fails, what was typed stays. */
export function openModal(modal: Modal, names: Names, submit: (fields: Fields) => Promise<Result>): void {
  const fields: Fields = {};
  const error = make('div', { className: 'error', role: 'alert' });
  const send = make('button', { type: 'submit', className: 'button style-1' }, 'Submit');
  const cancel = make(
    'button',
    { type: 'button', className: 'button style-2', onclick: () => dialog.close() },
    'Cancel',
  );

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    send.disabled = true;
    const { blocked, failed } = await submit(fields);
    send.disabled = false;
    if (blocked || failed) error.textContent = blocked ?? 'Something went wrong. Try again.';
    else dialog.close();
  }

  const parts = modal.components.map((part) => renderPart(part, names, fields));
  const form = make(
    'form',
    { onsubmit },
    make('h2', {}, modal.title),
    ...parts,
    error,
    make('footer', {}, cancel, send),
  );
  const dialog: HTMLDialogElement = make('dialog', { ariaLabel: modal.title, onclose: () => dialog.remove() }, form);
  document.body.append(dialog);
  dialog.showModal();
}
