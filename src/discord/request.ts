import type { APIApplicationCommandOptionChoice, RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Caller, Game } from '../game/game.js';
import type { Message } from '../language/message.js';
import type { Channels } from './channels.js';
import type { Origin, Reply } from './reply.js';
import type { Roles } from './roles.js';

export interface User {
  id: string;
  /** As the server shows it. It is players' text. */
  name: string;
  isBot: boolean;
}

export interface Attachment {
  name: string;
  url: string;
  sizeBytes: number;
}

/** What was typed. Discord checks types, but an autocompleted option can hold anything. */
export interface Options {
  subcommand: string | null;
  /** The option that is being typed, while suggestions are asked for. */
  focused: string | null;
  text(name: string): string | null;
  integer(name: string): number | null;
  flag(name: string): boolean | null;
  user(name: string): User | null;
  attachment(name: string): Attachment | null;
}

/** What is the same for every request. */
export interface Services {
  game: Game;
  commands: Command[];
  links: { privacy?: string; support?: string };
  apiUrl: string;
  channels: Channels;
  roles: Roles;
}

export interface Request extends Services {
  caller: Caller;
  user: User;
  channelId: string;
  /** The channel and its parent. */
  places: string[];
  /** The member's permissions here, and the bot's. Both are 0 in a direct message. */
  permissions: bigint;
  appPermissions: bigint;
  isThread: boolean;
  origin: Origin;
  /** The languages that the user's Discord and the server are set to. */
  locale: string | null;
  guildLocale: string | null;
}

export interface CommandRequest extends Request {
  options: Options;
}

/** A button, a menu or a form. */
export interface Press extends Request {
  /** Without the mark of its owner. */
  customId: string;
  /** A menu's choice, or a form's first field. */
  value: string | null;
  values: string[];
  /** Goes on as if this control had been pressed instead. */
  forward(customId: string): Promise<Reply>;
}

export type Suggestion = APIApplicationCommandOptionChoice<string>;

export interface Command {
  data: RESTPostAPIChatInputApplicationCommandsJSONBody;
  /** Builds `data` in the current language. */
  define(): { toJSON(): Command['data'] };
  execute(request: CommandRequest): Promise<Reply>;
  /** By the name of the option being typed. The first 25 suggestions are shown. */
  autocomplete?: Record<string, (request: CommandRequest, typed: string) => Promise<Suggestion[]>>;
  /** By the second part of the custom id. Once released, a control and its arguments are kept for good. */
  controls?: Record<string, (press: Press) => Promise<Reply>>;
  /** It works outside the channels that a server keeps the game to. */
  worksAnywhere?: boolean;
  /** Ends every reply to the command, refusals included. */
  closingLine?: Message;
}
