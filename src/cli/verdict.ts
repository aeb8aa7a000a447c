import { RULES_EDITION } from '../engine/matches/input.js';
import type { DiceFlaw } from '../engine/records/dice-flaws.js';
import type { MatchRecord } from '../engine/records/record.js';
import type { RulesFlaw } from '../game/records/play-again.js';

/** What was copied from Discord, to hold the file against. */
export interface Given {
  hash?: string;
  seal?: string;
}

export function isReplayable(record: MatchRecord): boolean {
  return record.format === 2 && record.rules === RULES_EDITION;
}

/** What a record with no flaws has been shown to be, and what it has not. */
export function verdictOn(record: MatchRecord, { hash, seal }: Given): string {
  const title = `Match ${record.match} (${record.kind})`;
  const dice = `all ${record.rollCount} rolls follow from its seed`;
  const toCompare = [
    hash === undefined && `Compare its seed hash with the one shown during play: ${record.seedHash}`,
    seal === undefined && record.format === 2 && `Compare its seal with the one that /replay shows: ${record.seal}`,
  ].filter((line) => line !== false);
  if (record.format === 1 || !isReplayable(record)) {
    return [
      `${title} has its dice verified, and only those: ${dice}, and each die shown is one of them.`,
      'NOT checked: who fought, the moves, the damage, the outcome, and whether the match is all here.',
      record.format === 1
        ? 'A record of format 1 holds too little for that. A match gets one if it began under an earlier release.'
        : 'It was played under earlier rules. The release that it was played on can check the rest.',
      ...toCompare,
    ].join('\n');
  }
  return [
    `${title} is verified: ${dice}, and its moves, played again by the rules, give every event and this outcome:`,
    ...record.outcome.map(({ name, result, health }) => `  ${printable(name)}: ${result}, with ${health} health`),
    'Taken from the file, under its seal: the fighters as they began, and the moves chosen. NOT checked: pay and prizes.',
    ...toCompare,
  ].join('\n');
}

const printable = (name: string) => name.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e]/gu, ' ').slice(0, 100);

export function describeFlaw(flaw: DiceFlaw | RulesFlaw): string {
  switch (flaw.kind) {
    case 'hash':
      return `The seed's hash is ${flaw.actual}, not the one in the record.`;
    case 'gap':
      return `A step begins at roll ${flaw.found}, where roll ${flaw.expected} is next.`;
    case 'roll':
      return `Roll ${flaw.number} (d${flaw.sides}) is recorded as ${flaw.recorded}, but the seed gives ${flaw.actual}.`;
    case 'shown':
      return `Step ${flaw.step} shows a d20 of ${flaw.d20 ?? 'nothing'}, which is not its own roll ${flaw.rollNumber ?? '(no number)'}.`;
    case 'pool':
      return `Step ${flaw.step} shows challenge dice that are not its own rolls.`;
    case 'count':
      return `The match made ${flaw.expected} rolls, but the record ends at roll ${flaw.found}.`;
    case 'illegal':
      return `Step ${flaw.step} holds a move that the rules do not allow there.`;
    case 'unplayable':
      return `The rules cannot play step ${flaw.step}: the beginning or a move is not one that the game makes.`;
    case 'dice-used':
      return `Step ${flaw.step} does not hold the rolls that its moves call for.`;
    case 'differs':
      return `Step ${flaw.step} has other ${flaw.field === 'pool' ? 'challenge dice' : flaw.field} than the rules give.`;
    case 'unfinished':
      return 'The record stops before the match is over.';
    case 'outcome':
      return 'The outcome is not the one that the rules give.';
  }
}
