import type { PageMessage, Seat } from '../protocol.js';
import type { Attachment } from '../stand-in/files.js';
import type { Button, Menu } from '../stand-in/rules/components.js';
import type { Ask } from './connection.js';
import { avatar, type Child, link, make } from './dom.js';
import { picture, renderEmbed } from './embed.js';
import { markdown } from './markdown.js';
import { renderMenu } from './menu.js';
import { timestamp } from './timestamps.js';

function renderFile(file: Attachment): HTMLElement {
  if (file.contentType.startsWith('image/')) return picture(file, 'image');
  const size = `${(file.sizeBytes / 1024).toFixed(2)} KB`;
  const download = make('a', { href: file.url, download: file.name }, file.name);
  return make('div', 'file', make('span', 'emoji', '📄'), make('span', {}, download, make('small', {}, size)));
}

function renderControls({ id: messageId, components }: PageMessage, seat: Seat, ask: Ask): HTMLElement {
  const error = make('div', { className: 'error', role: 'alert' });

  async function use(control: HTMLElement, request: Parameters<Ask>[0]): Promise<void> {
    control.classList.add('waiting');
    error.textContent = '';
    const { blocked, failed } = await ask(request);
    control.classList.remove('waiting');
    error.textContent = blocked ?? (failed ? ['This interaction failed.', ...failed].join(' ') : '');
  }

  function renderControl(control: Button | Menu): HTMLElement {
    const customId = control.custom_id ?? '';
    if (control.type !== 2) {
      return renderMenu(control, seat, (values, face) => use(face, { kind: 'pick', messageId, customId, values }));
    }
    const face = [
      control.emoji && make('span', 'emoji', control.emoji.name),
      control.label && make('span', 'label', control.label),
    ];
    const className = `button style-${control.style}`;
    if (control.url && !control.disabled) return Object.assign(link(control.url, ...face, '↗'), { className });
    const onclick = () => use(button, { kind: 'press', messageId, customId });
    const button = make('button', { type: 'button', className, disabled: Boolean(control.disabled), onclick }, ...face);
    return button;
  }

  return make(
    'div',
    'controls',
    ...components.map((row) => make('div', 'row', ...row.components.map(renderControl))),
    error,
  );
}

/** The frame that every message of the bot's has. With `onDismiss` it is a private one. */
function frame(seat: Seat, about: Pick<PageMessage, 'caller' | 'createdAtMs'>, body: Child[], onDismiss?: () => void) {
  const { caller, createdAtMs } = about;
  const callerIndex = seat.people.findIndex(({ name }) => name === caller?.name);
  const dismiss = make('button', { type: 'button', onclick: onDismiss }, 'Dismiss message');
  return make(
    'article',
    onDismiss ? 'message private' : 'message',
    caller &&
      make(
        'div',
        'caller',
        avatar(caller.name, callerIndex),
        make('b', {}, caller.name),
        ' used ',
        make('span', 'mention', `/${caller.command}`),
      ),
    make('img', { className: 'avatar', src: '/icon.svg', alt: '' }),
    make(
      'div',
      'body',
      make('div', 'byline', make('b', {}, 'Dicehold'), make('span', 'badge', 'APP'), timestamp(createdAtMs, 't')),
      ...body,
      onDismiss && make('div', 'only-you', 'Only you can see this • ', dismiss),
    ),
  );
}

export function renderMessage(message: PageMessage, seat: Seat, ask: Ask): HTMLElement {
  const { id, content, embeds, attachments, components, pings } = message;
  const embedded = embeds.flatMap((it) => [it.image?.url, it.thumbnail?.url, it.author?.icon_url, it.footer?.icon_url]);
  const text = content && markdown(content, 'body', seat);
  if (text && message.isEdited) text.append(make('small', 'edited', ' (edited)'));
  const body = [
    message.isThinking && make('div', 'thinking', 'Dicehold is thinking…'),
    text,
    ...attachments.filter(({ name }) => !embedded.includes(`attachment://${name}`)).map(renderFile),
    // Most viewers have not loaded a user whom an embed mentions, and see the raw id.
    ...embeds.map((embed) => renderEmbed(embed, attachments, { ...seat, people: [] })),
    components.length > 0 && renderControls(message, seat, ask),
  ];
  const onDismiss = message.isPrivate ? () => ask({ kind: 'dismiss', messageId: id }) : undefined;
  const element = frame(seat, message, body, onDismiss);
  element.id = `message-${id}`;
  element.classList.toggle(
    'pinged',
    pings.some((it) => it.startsWith('@') || it.includes(seat.player.id)),
  );
  return element;
}

/** What Discord shows, to the caller alone, for a command that got no answer. */
export function renderNoAnswer(seat: Seat, reasons: string[]): HTMLElement {
  const error = make('div', 'error', ['The application did not respond.', ...reasons].join(' '));
  const element = frame(seat, { createdAtMs: Date.now() }, [error], () => element.remove());
  return element;
}
