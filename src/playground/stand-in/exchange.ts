import type { Choice } from './command-line.js';
import type { Message, Shown } from './messages.js';
import type { Modal } from './rules/components.js';
import type { Channel, User } from './world.js';

export const InteractionType = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 } as const;
export const CallbackType = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7, choices: 8, modal: 9 } as const;

/**
 * How an interaction ended for its user. `silent`: a deferred update that nothing followed, which Discord allows.
 * `unanswered`: no acknowledgement in time. `abandoned`: left "thinking". `offline`: no bot on that shard.
 */
export type Outcome = 'answered' | 'silent' | 'unanswered' | 'abandoned' | 'offline';

/** What a user did. */
export interface Act {
  type: (typeof InteractionType)[keyof typeof InteractionType];
  user: User;
  channel: Channel;
  /** The message whose control was used. */
  source?: Message;
  /** The command's name with its subcommands. */
  command?: string;
  /** The type of the option being autocompleted. */
  focusedType?: number;
}

/** One interaction, and all that the bot has done about it so far. */
export interface Exchange extends Act {
  id: string;
  token: string;
  createdAtMs: number;
  callbackType?: number;
  /** What `@original` means for this token. */
  original?: Message;
  /** The message that first answered the user, and what it showed then. */
  answer?: { message: Message; shown: Shown };
  modal?: Modal;
  choices?: Choice[];
  followUps: Message[];
  outcome?: Outcome;
  /** A fault or a second delivery touched it, so a late or repeated answer is not the bot's doing. */
  isDisturbed: boolean;
}

/** The user's handle on an interaction. */
export interface Sent {
  exchange: Exchange;
  /** Resolves, and never rejects, once the exchange has an outcome. */
  done: Promise<Exchange>;
  /** Sends the very same event again. */
  redeliver(): void;
}

export function legalCallbacks({ type, source }: Act): number[] {
  const { reply, deferReply, deferUpdate, update, choices, modal } = CallbackType;
  if (type === InteractionType.autocomplete) return [choices];
  return [
    reply,
    deferReply,
    ...(source ? [deferUpdate, update] : []),
    ...(type === InteractionType.modalSubmit ? [] : [modal]),
  ];
}
