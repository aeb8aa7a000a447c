// What the page and its server say to each other. The page imports only the types.
import { z } from 'zod';
import type { Choice, Command } from './stand-in/command-line.js';
import type { Shown } from './stand-in/messages.js';
import type { Modal } from './stand-in/rules/components.js';

const MAX_LINE_LENGTH = 8000;

const line = z.string().max(MAX_LINE_LENGTH, `A command can be at most ${MAX_LINE_LENGTH} characters.`);
const short = z.string().max(200);
const picks = z.array(short).max(25);
const file = z.object({ name: z.string().max(1024), base64: z.string() });

export const request = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sit'), player: short, isDm: z.boolean() }),
  z.object({ kind: z.literal('run'), line, values: z.record(short, z.union([short, z.number(), file])) }),
  z.object({ kind: z.literal('complete'), line }),
  z.object({ kind: z.literal('press'), messageId: short, customId: short }),
  z.object({ kind: z.literal('pick'), messageId: short, customId: short, values: picks }),
  z.object({ kind: z.literal('submit'), fields: z.record(short, z.union([z.string(), picks])) }),
  z.object({ kind: z.literal('dismiss'), messageId: short }),
]);

export type Request = z.output<typeof request>;

export interface Person {
  id: string;
  name: string;
  role: 'manager' | 'member' | 'bot';
}

export interface PageMessage extends Shown {
  id: string;
  /** Who used which command to get it. */
  caller?: { name: string; command: string };
  createdAtMs: number;
  isPrivate: boolean;
  isThinking: boolean;
  isEdited: boolean;
}

/** All that one player sees in one channel. */
export interface Seat {
  player: Person;
  people: Person[];
  channel: { id: string; name: string; isDm: boolean };
  /** What a mention of a channel can name. */
  channels: { id: string; name: string }[];
  /** A direct message has come since the player last looked. */
  hasUnread: boolean;
  commands: Command[];
  messages: PageMessage[];
}

export interface Result {
  /** Why nothing was sent to the bot. */
  blocked?: string;
  /** It was sent and never answered; this holds what the stand-in refused meanwhile, if anything. */
  failed?: string[];
  modal?: Modal;
  choices?: Choice[];
}

export type Push =
  | { kind: 'seat'; seat: Seat }
  | { kind: 'message'; message: PageMessage }
  | { kind: 'unread' }
  | { kind: 'deleted'; messageId: string }
  | { kind: 'result'; id: number; result: Result };
