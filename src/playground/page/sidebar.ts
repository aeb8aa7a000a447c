import type { Seat } from '../protocol.js';
import { avatar, type Child, find, make } from './dom.js';

function entry(label: string, isCurrent: boolean, onclick: () => void, ...face: Child[]): HTMLElement {
  return make('button', { type: 'button', ariaLabel: label, ariaPressed: String(isCurrent), onclick }, ...face);
}

/** The switches between players, and between the server's channel and a DM with the bot. */
export function renderSidebar(
  { player, people, channel, hasUnread }: Seat,
  sit: (player: string, isDm: boolean) => void,
): void {
  const players = people
    .filter(({ role }) => role !== 'bot')
    .map(({ name, role }, index) =>
      entry(
        name,
        name === player.name,
        () => sit(name, channel.isDm),
        avatar(name, index),
        make('span', 'label', name),
        role === 'manager' && make('small', { title: 'May manage the server' }, 'manager'),
      ),
    );
  find('players').replaceChildren(...players);

  const place = (sign: string, label: string, isDm: boolean) =>
    entry(
      label,
      isDm === channel.isDm,
      () => sit(player.name, isDm),
      make('span', 'sign', sign),
      make('span', 'label', label),
      isDm && hasUnread && make('span', { className: 'unread', title: 'A new message' }),
    );
  find('places').replaceChildren(place('#', 'Server channel', false), place('@', 'Direct message', true));
  find('heading').replaceChildren(
    make('span', 'sign', channel.isDm ? '@' : '#'),
    make('b', {}, channel.name),
    make('small', {}, `Playing as ${player.name}`),
  );
}
