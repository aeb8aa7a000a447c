import type { Message, StandIn } from '../../src/playground/stand-in/index.js';

const KEPT = 40;

export interface Control {
  message: Message;
  customId: string;
  /** A menu's values. */
  options?: string[];
}

/** The buttons and text menus of a message that can be used. */
export function controlsOn(message: Message | undefined, fitting = /./): Control[] {
  if (!message || message.isDeleted) return [];
  return message.shown.components
    .flatMap((row) => row.components)
    .filter((it) => !it.disabled && [2, 3].includes(it.type) && fitting.test(it.custom_id ?? ''))
    .map((it) => ({ message, customId: it.custom_id, options: it.options?.map(({ value }) => value) }));
}

/** What a player finds by scrolling up: the latest public messages of a channel, oldest first. */
export function watchChannels(standIn: StandIn) {
  const latest = new Map<object, Message[]>();
  standIn.messages.watch((message) => {
    const known = latest.get(message.channel) ?? [];
    if (!message.privateTo && !known.includes(message)) latest.set(message.channel, [...known, message].slice(-KEPT));
  });
  return (channel: object) => (latest.get(channel) ?? []).filter(({ isDeleted }) => !isDeleted);
}
