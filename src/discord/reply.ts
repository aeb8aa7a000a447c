import { ComponentType } from 'discord.js';
import type { Board } from '../game/game.js';
import type { Modal, Screen } from '../views/screen.js';

/** What a request came from: a slash command, or a control on a public or a private message. */
export type Origin = 'command' | 'public' | 'private';

/** Something that several messages may show, such as a match, and how to keep them all current. */
export interface Broadcast {
  /** Names the thing; of two broadcasts with one key, the higher version must end up on show. */
  key: string;
  version: number;
  screen: Screen;
  boards: Board[];
  /** An edit drops the picture, unless this names the server whose setting says whether to draw it again. */
  picturedIn?: string;
  /** Called when a new message has been posted for it. The older copies that it returns are retired. */
  remember?(board: Board): Promise<Board[]> | Promise<void>;
}

export interface MessageReply {
  /** A new public message, a new private one, or a change to the message that was pressed. */
  kind: 'post' | 'whisper' | 'update';
  screen: Screen;
  /** Follows in private. It costs a second call, so an ordinary move has none. */
  aside?: Screen;
  broadcast?: Broadcast;
  /** The match of one player that it shows, which they or their server may want kept private. A secret one always is. */
  lone?: { id: number; canShare: boolean; isSecret: boolean; boards: Board[] };
  /** Other things that have changed with it. Their boards are edited where they stand, and none is posted. */
  elsewhere?: Broadcast[];
}

export type Reply = MessageReply | { kind: 'modal'; modal: Modal };

/** Marks a control as one user's. No argument may hold it. */
export const OWNER_MARK = '@';

/** A public message of the caller's own: anyone else who presses its controls is refused. */
export function post({ user }: { user: { id: string } }, screen: Screen): MessageReply {
  const components = screen.components.map((row) => ({
    ...row,
    components: row.components.map((control) =>
      'custom_id' in control && (control.type === ComponentType.Button || control.type === ComponentType.StringSelect)
        ? { ...control, custom_id: `${control.custom_id}${OWNER_MARK}${user.id}` }
        : control,
    ),
  }));
  return { kind: 'post', screen: { ...screen, components } };
}

/** A public message whose controls check for themselves who is pressing. */
export function announce(screen: Screen): MessageReply {
  return { kind: 'post', screen };
}

export function whisper(screen: Screen): MessageReply {
  return { kind: 'whisper', screen };
}

export function update(screen: Screen): MessageReply {
  return { kind: 'update', screen };
}

/** A private screen, in place of the private one that was pressed if there is one. */
export function navigate({ origin }: { origin: Origin }, screen: Screen): MessageReply {
  return origin === 'private' ? update(screen) : whisper(screen);
}

export function ask(modal: Modal): Reply {
  return { kind: 'modal', modal };
}
