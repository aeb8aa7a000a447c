import type { Actor, Exchange, Message, Sent } from '../../src/playground/stand-in/index.js';
import type { Chance } from './chance.js';
import { CREATE, ERRANDS, type Errand, OPENINGS } from './errands.js';
import { type Control, controlsOn } from './noticeboard.js';
import { ANSWERS } from './slow-play.js';

/** One thing that a player does. Calling it again is a double press. */
export type Deed = () => Sent;

/** What a player knows of their own position, and sees around them. */
export interface Situation {
  hasCharacter: boolean;
  match: { id: number; kind: string; turn: number; seats: number } | null;
  isEntrant: boolean;
  /** The kinds of call that wait for them. */
  calls: string[];
  messagesIn(channel: object): Message[];
  neighbour: { id: string };
  /** The kinds of match that the run still lacks, which players then favour. */
  wanted: string[];
}

const OFFERS = /^(fight:join|duel:accept|tournament:join)/;
const REMEMBERED_CONTROLS = 12;

/** A simulated player, who mostly gets on with their match, and is sometimes careless, curious or absent. */
export class Person {
  #path: RegExp[] = [];
  #screen: Message | undefined;
  #aside: Message | undefined;
  #board: Message | undefined;
  #old: Control[] = [];
  #movedAt = '';
  #awayFor = 0;

  /** `places` are the same user in their usual channel and elsewhere. */
  constructor(
    readonly places: Actor[],
    private readonly chance: Chance,
  ) {}

  get actor() {
    return this.places[0];
  }

  saw({ answer, followUps }: Exchange) {
    this.#screen = answer?.message.isDeleted ? followUps.at(-1) : answer?.message;
    this.#aside = followUps.at(-1);
  }

  decide(situation: Situation): Deed | null {
    const { chance } = this;
    if (this.#awayFor-- > 0) return null;
    if (chance.happens(0.004)) this.#awayFor = chance.upTo(40);
    const step = this.#path.shift();
    const next = step && chance.oneOf([this.#screen, this.#aside].flatMap((message) => controlsOn(message, step)));
    if (next) return this.#use(next);
    this.#path = [];
    if (!situation.hasCharacter) return this.#start(CREATE, situation);
    if (chance.happens(0.04)) return this.#use(chance.oneOf(this.#old));
    if (chance.happens(0.02)) {
      return this.#use(chance.oneOf(controlsOn(chance.oneOf(situation.messagesIn(this.actor.channel)))));
    }
    const answer = ANSWERS[chance.oneOf(situation.calls.filter((kind) => kind in ANSWERS))];
    if (answer && chance.happens(situation.match ? 0.3 : 0.8)) return this.#start(answer, situation);
    if (!situation.match) return this.#findSomethingToDo(situation);
    return chance.happens(0.04) ? this.#start(chance.byWeight(ERRANDS), situation) : this.#playOn(situation);
  }

  #findSomethingToDo(situation: Situation): Deed | null {
    const { chance } = this;
    if (situation.isEntrant && chance.happens(0.85)) {
      return chance.happens(0.4) ? () => this.actor.run('/tournament action:play') : null;
    }
    const offers = situation.messagesIn(this.actor.channel).flatMap((message) => controlsOn(message, OFFERS));
    if (offers.length > 0 && chance.happens(0.5)) return this.#use(chance.oneOf(offers));
    const wanted = chance.happens(0.4) && OPENINGS[chance.oneOf(situation.wanted)];
    return this.#start(wanted || chance.byWeight(ERRANDS), situation);
  }

  #playOn({ match, messagesIn }: Situation): Deed | null {
    const { chance } = this;
    const { id, kind, turn, seats } = match;
    const moves = new RegExp(`^(fight:(move|setout)|quest:move):${id}:`);
    const seen = [this.#board, ...this.places.flatMap(({ channel }) => messagesIn(channel)), this.#screen];
    this.#board = seen.findLast((message) => controlsOn(message, moves).length > 0);
    if (!this.#board) return () => this.actor.run('/play');
    if (chance.happens(0.004)) {
      this.#path = [/^fight:leave/];
      return this.#use(controlsOn(this.#board, /^fight:(quit|leave)/)[0]);
    }
    if (kind === 'lobby' && chance.happens(0.03)) {
      this.#path = [/^fight:bring/];
      return this.#use(controlsOn(this.#board, /^fight:bring/)[0]);
    }
    if (kind === 'lobby' && chance.happens(seats > 1 ? 0.6 : 0.97)) return null;
    if (this.#movedAt === `${id} ${turn}` && seats > 1 && chance.happens(0.8)) return null;
    this.#movedAt = `${id} ${turn}`;
    const [attack] = controlsOn(this.#board, /:all:attack$/);
    if (attack && chance.happens(0.1)) return () => this.actor.run('/attack');
    return this.#use(attack && chance.happens(0.7) ? attack : chance.oneOf(controlsOn(this.#board, moves)));
  }

  #start({ line, values, path = [] }: Errand, { neighbour }: Situation): Deed {
    const actor = this.chance.happens(0.92) ? this.actor : this.chance.oneOf(this.places);
    const given = values?.(this.chance, neighbour) ?? {};
    this.#path = [...path];
    // Time for someone to answer.
    if (line.startsWith('/duel') && !line.includes('spar')) this.#awayFor = 5;
    return () => actor.run(line, given);
  }

  #use(control: Control | undefined): Deed | null {
    if (!control) return null;
    this.#old = [...this.#old, control].slice(-REMEMBERED_CONTROLS);
    const { message, customId, options } = control;
    if (!options) return () => this.actor.press(message, customId);
    // The first is the likeliest to be of use, such as the one ware that a poor player can afford.
    const value = this.chance.happens(0.4) ? options[0] : this.chance.oneOf(options);
    return () => this.actor.pick(message, customId, [value]);
  }
}
