import { findById } from '../../engine/catalog.js';
import type { Action } from '../../engine/combat/effects.js';
import type { Cause, FightEvent } from '../../engine/combat/events.js';
import { type Fight, fighterAt, isMonster } from '../../engine/combat/state.js';
import { shortNames } from '../../language/names.js';
import { EMOJI } from '../style.js';
import { cut, plain, signed } from '../text.js';
import { Telling } from './telling.js';

type Cast = Pick<Fight, 'fighters' | 'statuses'>;
type Event<K extends FightEvent['kind']> = Extract<FightEvent, { kind: K }>;

const HITS = {
  glancing: ['Only just.', 'Not pretty, but it lands.', 'A scrappy one.', 'It finds a gap.'],
  solid: ['A solid hit.', 'Square on.', 'That connects.', 'No mistake there.', 'Honest work.'],
  fine: ['Beautifully done.', 'Textbook.', 'Right on the mark.', 'That one will be remembered.'],
};
const MISSES = [
  'A miss! Only the air is hurt.',
  'A miss, and not a near one.',
  'Missed! The scenery takes it well.',
  'A miss. Nobody mentions it.',
];
const DODGES = ['Missed by a hair.', 'A miss: nothing is there.', 'It misses, sliding past.'];
const CRITICALS = [
  '**Critical!** It echoes.',
  '**Critical!** Perfectly placed.',
  '**Critical!** Onlookers wince.',
  '**Critical!** One for the songs.',
];
const FALLS = ['falls!', 'is down!', 'crumples!', 'hits the ground!', 'is out of the fight!'];
const HINDRANCES = {
  stun: 'is stunned and loses the turn',
  silence: 'is silenced and loses the turn',
  mana: 'has no mana left for it',
};
const TERSE_NAME_LENGTH = 14;
/** With more fighters than this, an ordinary hit goes without comment. */
const MAX_CHATTY_FIGHTERS = 3;

/** A round in words, in at most `maxLength` characters: in full, or tersely, or at worst with its start left out. */
export function narrate(cast: Cast, events: FightEvent[], maxLength: number): string {
  const full = tell(cast, events, false).join('\n');
  if (full.length <= maxLength) return full;
  const terse = tell(cast, events, true);
  const omission = '… (the replay has the whole round)';
  if (terse.join('\n').length <= maxLength) return terse.join('\n');
  while (terse.length > 0 && terse.join('\n').length + omission.length >= maxLength) terse.shift();
  return [omission, ...terse].join('\n');
}

function tell(cast: Cast, events: FightEvent[], isTerse: boolean): string[] {
  const told = new Telling();
  const names = shortNames(cast);
  const fighter = (index: number) => fighterAt(cast as Fight, index);
  const name = (index: number) => plain(isTerse ? cut(names[index] ?? '', TERSE_NAME_LENGTH) : (names[index] ?? ''));
  const status = (id: string) => {
    const known = findById(cast.statuses, id);
    return known ? `${known.emoji} ${plain(known.name)}` : id;
  };
  const start = (line: string) => told.start(line);
  const add = (words: string) => told.add(words);
  const say = (index: number, predicate: string) => told.say(name(index), predicate);
  const detail = (words: string) => (isTerse ? add(words) : start(`↳ ${words}`));
  // Wording is varied by the facts themselves, so a redrawn board reads the same.
  let round = 0;
  const vary = (options: string[], salt: number) => options[(round * 7 + salt) % options.length] ?? '';
  let opening: Event<'acted'> | null = null;

  for (const [position, event] of events.entries()) {
    switch (event.kind) {
      case 'round':
        round = event.round;
        break;
      case 'acted': {
        opening = event;
        const action = actionNamed(cast, event);
        const target = events.slice(position).find((later) => later.kind === 'rolled');
        const flavour = isTerse ? '' : plain(vary(action?.lines ?? [], position));
        const actor = `**${name(event.actor)}**`;
        if (event.move === 'attack') start(`${EMOJI.attack} ${actor} attacked ${target ? name(target.target) : ''}!`);
        else if (flavour)
          start(`${action?.emoji} ${actor} ${flavour}${event.move === 'defend' ? '.' : ` (${plain(event.name)}).`}`);
        else if (event.move === 'defend') start(`${EMOJI.defend} ${actor} defends.`);
        else start(`${action?.emoji ?? EMOJI.magical} ${actor} used ${plain(event.name)}!`);
        break;
      }
      case 'rolled': {
        const isRemarked = event.result !== 'hit' || (opening !== null && cast.fighters.length <= MAX_CHATTY_FIGHTERS);
        const verdict = isTerse
          ? { miss: 'miss', hit: '', critical: 'critical!' }[event.result]
          : isRemarked && vary(verdicts(event), event.rollNumber);
        const whom = event.result === 'miss' && opening?.move !== 'attack' && `at ${name(event.target)}.`;
        detail([`${EMOJI.die}${event.d20}`, whom, verdict || (!isTerse && '·')].filter(Boolean).join(' '));
        opening = null;
        break;
      }
      case 'damaged': {
        const who = name(event.target);
        const words = isTerse
          ? `${who} −${event.amount} → ${event.left}.`
          : [`${who} took **${event.amount}** damage!`, ...remarksOn(event)].join(' ');
        if (event.cause.kind !== 'action') start(`${causeOf(event.cause, cast)}: ${words}`);
        else if (events[position - 1]?.kind === 'rolled') add(words);
        else detail(words);
        if (!isTerse && event.left > 0) say(event.target, `has ${event.left} health`);
        break;
      }
      case 'healed': {
        const words = `${name(event.target)} healed **${event.amount}** and has ${event.left} health.`;
        if (event.amount === 0) {
          if (opening && event.cause.kind === 'action') say(event.target, 'has no wound to heal');
        } else if (event.cause.kind === 'action') detail(words);
        else start(`${causeOf(event.cause, cast)}: ${words}`);
        break;
      }
      case 'mana':
        if (opening?.move === 'defend') add(`${signed(event.amount)} mana.`);
        else say(event.target, `${event.amount < 0 ? 'loses' : 'gains'} ${Math.abs(event.amount)} mana`);
        break;
      case 'afflicted':
        // Defend's own status goes without saying.
        if (opening?.move !== 'defend') say(event.target, `is ${status(event.status)}`);
        break;
      case 'resisted':
        say(event.target, `shrugs off ${status(event.status)}`);
        break;
      case 'cleared':
        say(event.target, `is no longer ${event.statuses.map(status).join(' or ')}`);
        break;
      case 'intercepted':
        add(`${name(event.actor)} steps in front of ${name(event.target)}!`);
        break;
      case 'hindered':
        start(`💫 **${name(event.actor)}** ${HINDRANCES[event.by]}.`);
        break;
      case 'fell':
        start(`${EMOJI.fallen} **${name(event.target)}** ${vary(FALLS, event.target + position)}`);
        break;
      case 'revived':
        start(`🦴 **${name(event.target)}** falls… and gets back up with ${event.left} health!`);
        break;
      case 'phased': {
        const monster = fighter(event.target);
        const phase = isMonster(monster) ? monster.kit.phases[event.phase - 1] : undefined;
        if (phase) start(`🌩️ **${plain(phase.name)}.** ${plain(phase.text)}`);
        break;
      }
      case 'summoned':
        add(`${name(event.target)} joins the fight!`);
        break;
      case 'defaulted':
        start(`${EMOJI.waiting} **${name(event.actor)}** did not choose, and acts on instinct.`);
        break;
      case 'left':
        start(`🏳️ **${name(event.actor)}** ${event.why === 'chose' ? 'left the fight' : 'went silent and forfeits'}.`);
        break;
    }
  }
  return told.lines;
}

function remarksOn({ isCombo, matchup, absorbed }: Event<'damaged'>): string[] {
  return [
    isCombo && '*A combination!*',
    matchup === 'weak' && '*A weak spot.*',
    matchup === 'resistant' && '*Partly resisted.*',
    absorbed && `*A shield soaks up ${absorbed}.*`,
  ].filter((remark) => typeof remark === 'string');
}

function verdicts({ result, d20 }: Event<'rolled'>): string[] {
  if (result === 'miss') return d20 === 1 ? MISSES : DODGES;
  if (result === 'critical') return CRITICALS;
  return d20 <= 6 ? HITS.glancing : d20 <= 15 ? HITS.solid : HITS.fine;
}

function actionNamed(cast: Cast, { actor, id, move }: Event<'acted'>): Action | undefined {
  const kit = cast.fighters[actor]?.kit;
  if (!kit || kit.kind === 'monster') return findById(kit?.moves ?? [], id);
  if (move === 'defend') return kit.defend;
  return move === 'item'
    ? findById(kit.items, id)
    : (kit.slots.find((slot) => slot?.id === id) ?? findById(kit.spares, id));
}

function causeOf(cause: Cause, { statuses }: Cast): string {
  if (cause.kind !== 'lingering') return '⌛ Exhaustion';
  return `${statuses.find(({ id }) => id === cause.id)?.emoji ?? EMOJI.magical} ${plain(cause.name)}`;
}
