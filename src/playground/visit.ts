import type { PageMessage, Person, Push, Request, Result } from './protocol.js';
import { type Actor, Blocked, type Exchange, type Message, type Sent, type StandIn } from './stand-in/index.js';

const MANAGER = 'Alice';
const PLAYERS = [MANAGER, 'Bob', 'Carol', 'Dave'];
const HISTORY = 100;

/** Puts the playground's players in the server, so that each can be named in another's command. */
export function gatherPeople(standIn: StandIn): Person[] {
  const players = PLAYERS.map((name): Person => {
    const manager = name === MANAGER;
    const { user } = standIn.actor(name, { manager });
    return { id: user.id, name, role: manager ? 'manager' : 'member' };
  });
  const { id, name } = standIn.world.bot;
  return [...players, { id, name, role: 'bot' }];
}

function forPage({ id, shown, origin, privateTo, isThinking, createdAtMs, editedAtMs }: Message): PageMessage {
  return {
    ...shown,
    id,
    attachments: shown.attachments.map((it) => ({ ...it, url: new URL(it.url).pathname })),
    caller: origin?.command ? { name: origin.user.name, command: origin.command } : undefined,
    createdAtMs,
    isPrivate: Boolean(privateTo),
    isThinking,
    isEdited: editedAtMs !== undefined,
  };
}

/** One open page: whom it is playing, and what that player may see and do. */
export class Visit {
  readonly end: () => void;
  /** The players who have been sent a direct message while this page showed something else. */
  private readonly unread = new Set<string>();
  private seated?: Actor;
  private modalOpener?: Exchange;

  constructor(
    private readonly standIn: StandIn,
    private readonly people: Person[],
    private readonly push: (push: Push) => void,
  ) {
    this.end = standIn.messages.watch((message) => {
      const { recipient } = message.channel;
      if (recipient && !this.canSee(message) && !message.origin) {
        this.unread.add(recipient.id);
        if (recipient === this.seated?.user) push({ kind: 'unread' });
      }
      if (!this.canSee(message)) return;
      push(
        message.isDeleted ? { kind: 'deleted', messageId: message.id } : { kind: 'message', message: forPage(message) },
      );
    });
  }

  async handle(request: Request): Promise<Result> {
    const { violations } = this.standIn;
    const violationsBefore = violations.length;
    try {
      const exchange = await this.act(request)?.done;
      if (!exchange || exchange.outcome === 'silent') return {};
      if (exchange.outcome !== 'answered')
        return { failed: violations.slice(violationsBefore).map((it) => it.message) };
      if (exchange.modal) this.modalOpener = exchange;
      return { modal: exchange.modal, choices: exchange.choices };
    } catch (error) {
      if (error instanceof Blocked) return { blocked: error.message };
      throw error;
    }
  }

  private act(request: Request): Sent | undefined {
    switch (request.kind) {
      case 'sit':
        this.sit(request.player, request.isDm);
        return undefined;
      case 'run': {
        const values = Object.entries(request.values).map(([name, it]) => [
          name,
          typeof it === 'object' ? { name: it.name, data: Buffer.from(it.base64, 'base64') } : it,
        ]);
        return this.actor.run(request.line, Object.fromEntries(values));
      }
      case 'complete':
        return this.actor.complete(request.line);
      case 'press':
        return this.actor.press(this.message(request.messageId), request.customId);
      case 'pick':
        return this.actor.pick(this.message(request.messageId), request.customId, request.values);
      case 'submit':
        if (!this.modalOpener) throw new Blocked('That form has closed. Open it again.');
        return this.actor.submit(this.modalOpener, request.fields);
      case 'dismiss': {
        const message = this.message(request.messageId);
        if (!message.privateTo) throw new Blocked('Only a private message can be dismissed.');
        this.standIn.messages.delete(message);
        return undefined;
      }
    }
  }

  /** An unknown name, as from an old bookmark, gets the first player. */
  private sit(name: string, isDm: boolean): void {
    const { people, standIn } = this;
    const player = people.find((it) => it.name === name && it.role !== 'bot') ?? people[0];
    if (!player) return;
    this.seated = standIn.actor(player.name, { dm: isDm });
    const { channel, commands } = this.seated;
    const messages = standIn.messages
      .in(channel)
      .filter((it) => this.canSee(it))
      .slice(-HISTORY)
      .map(forPage);
    const place = { id: channel.id, name: isDm ? standIn.world.bot.name : channel.name, isDm };
    const channels = [...standIn.world.channels.values()].map(({ id, name }) => ({ id, name }));
    if (isDm) this.unread.delete(player.id);
    const hasUnread = this.unread.has(player.id);
    this.push({ kind: 'seat', seat: { player, people, channel: place, channels, hasUnread, commands, messages } });
  }

  private get actor(): Actor {
    if (!this.seated) throw new Blocked('Choose a player first.');
    return this.seated;
  }

  private message(id: string): Message {
    const message = this.standIn.messages.get(id);
    if (!message || !this.canSee(message)) throw new Blocked('That message is gone.');
    return message;
  }

  private canSee({ channel, privateTo }: Message): boolean {
    return channel === this.seated?.channel && (!privateTo || privateTo === this.seated.user);
  }
}
