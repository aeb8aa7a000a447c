import { CallbackType } from '../../src/playground/stand-in/exchange.js';
import type { Actor, Message, Sent } from '../../src/playground/stand-in/index.js';
import type { Bot } from './bots.js';

const CLASSES = ['warrior', 'mage', 'archer', 'assassin', 'knight', 'wizard'];
const PLAYERS_A_SERVER = 4;
const MOVE = /^(fight|quest):move:/;
const GO_AGAIN = /^(fight|quest):start\b/;

/** One interaction, once it has been answered. */
export interface Played {
  /** A `move` changed the board that was pressed, a `start` posted a new one, and a `look` is any other command. */
  kind: 'move' | 'start' | 'look' | 'refusal' | 'unanswered';
  hasPicture: boolean;
}

export interface Player {
  next(): Promise<Played>;
}

export function serverNames(players: number): string[] {
  return Array.from({ length: Math.ceil(players / PLAYERS_A_SERVER) }, (_, index) => `Server ${index}`);
}

/** The servers take the locales in turn, and their members share them. */
export function actorsOf({ standIn }: Bot, players: number, locales = ['en-US']): Actor[] {
  const servers = serverNames(players);
  return Array.from({ length: players }, (_, index) => {
    const server = index % servers.length;
    const locale = locales[server % locales.length];
    return standIn.actor(`Player ${index}`, { guild: servers[server], locale, guildLocale: locale });
  });
}

export async function createCharacters(actors: Actor[]): Promise<void> {
  for (const [index, actor] of actors.entries())
    await actor.run(`/create class:${CLASSES[index % CLASSES.length]} name:Hero ${index}`).done;
}

export async function played(kind: Played['kind'], sent: Sent): Promise<Played> {
  const { outcome, answer, callbackType } = await sent.done;
  if (outcome !== 'answered') return { kind: 'unanswered', hasPicture: false };
  // An answer that had to be deferred begins in private too.
  const isRefused =
    kind !== 'look' && callbackType !== CallbackType.deferReply && answer?.message.privateTo !== undefined;
  return { kind: isRefused ? 'refusal' : kind, hasPicture: Boolean(answer?.shown.attachments.length) };
}

/** Plays match after match from the board alone: any move that a button offers, and at the end the one to go again. */
export function adventurer(actor: Actor, opening = '/fight'): Player {
  let board: Message | undefined;
  let presses = 0;
  async function start(sent: Sent): Promise<Played> {
    const result = await played('start', sent);
    if (result.kind === 'start') board = sent.exchange.answer?.message;
    return result;
  }
  return {
    next() {
      if (!board) return start(actor.run(opening));
      const offered = board.shown.components
        .flatMap(({ components }) => components)
        .flatMap((control) => (control.type === 2 && !control.disabled ? (control.custom_id ?? []) : []));
      // Defending draws a fight out, which would make the costly starts and endings rarer than they are.
      const moves = offered.filter((id) => MOVE.test(id) && !id.endsWith(':defend'));
      const again = offered.find((id) => GO_AGAIN.test(id));
      if (again) return start(actor.press(board, again));
      const id = moves[presses++ % moves.length] ?? offered.find((one) => MOVE.test(one));
      // A deferred answer is only a placeholder, and a copy of the board that has been replaced only leads to the new one.
      if (offered.every((one) => one === 'play:board')) return start(actor.run('/play'));
      if (!id) throw new Error(`A board offers no way on: ${offered.join(', ')}`);
      return played('move', actor.press(board, id));
    },
  };
}

const LOOKS = [
  (actor: Actor) => actor.run('/status'),
  (actor: Actor) => actor.run('/inventory'),
  (actor: Actor) => actor.complete('/fight monster:gob'),
  (actor: Actor) => actor.run('/challenge trait:strong difficulty:2'),
  (actor: Actor) => actor.run('/shop'),
  (actor: Actor) => actor.run('/leaderboard board:level'),
];
/** The places in `LOOKS` of those that come with a picture. */
const PICTURED_LOOKS = [0, 3];

export interface Mixed extends Played {
  wantsPicture: boolean;
}

export const MIXED_LOCALES = ['en-US', 'pt-BR', 'es-ES', 'fr'];

export const MIX =
  'Of every five players three fight, one goes on quests, and one goes round /status, /inventory, an autocompletion, /challenge, /shop and /leaderboard, in four languages.';

export function mixedPlayer(actor: Actor, index: number): { next(): Promise<Mixed> } {
  if (index % 5 < 4) {
    const player = adventurer(actor, index % 5 < 3 ? '/fight' : '/quest dungeon:warrens');
    return { next: () => player.next().then((result) => ({ ...result, wantsPicture: result.kind === 'start' })) };
  }
  let turn = index;
  return {
    async next() {
      const which = turn++ % LOOKS.length;
      const result = await played('look', (LOOKS[which] as (typeof LOOKS)[number])(actor));
      return { ...result, wantsPicture: PICTURED_LOOKS.includes(which) };
    },
  };
}
