import type { FightEvent } from '../../engine/combat/events.js';
import { listed, t, textOf, varied } from '../../language/say.js';
import { readLine } from '../arena/reads.js';
import { EMOJI } from '../style.js';
import { plain } from '../text.js';
import { tellAction, tellDamage, tellHealing, tellRoll, tellStatuses } from './blows.js';
import { type Cast, Telling } from './telling.js';

/** A round in words, in at most `maxLength` characters: in full, or tersely, or at worst with its start left out. */
export function narrate(cast: Cast, events: FightEvent[], maxLength: number): string {
  const full = linesOf(new Telling(cast, events, false)).join('\n');
  if (full.length <= maxLength) return full;
  const terse = linesOf(new Telling(cast, events, true));
  if (terse.join('\n').length <= maxLength) return terse.join('\n');
  const omission = t('told-omission');
  while (terse.length > 0 && terse.join('\n').length + omission.length >= maxLength) terse.shift();
  return [omission, ...terse].join('\n');
}

function linesOf(told: Telling): string[] {
  for (const [position, event] of told.events.entries()) tell(told, event, position);
  return told.lines;
}

function tell(told: Telling, event: FightEvent, position: number): void {
  const actor = 'actor' in event ? told.name(event.actor) : '';
  const name = 'target' in event ? told.name(event.target) : actor;
  switch (event.kind) {
    case 'round':
      told.round = event.round;
      break;
    case 'acted':
      tellAction(told, event, position);
      break;
    case 'rolled':
      tellRoll(told, event);
      break;
    case 'damaged':
      tellDamage(told, event, position);
      break;
    case 'healed':
      tellHealing(told, event);
      break;
    case 'afflicted':
      tellStatuses(told, event, position);
      break;
    case 'mana': {
      const mana = Math.abs(event.amount);
      if (event.amount < 0) told.add(t('told-mana-lost', { name, mana }));
      else if (told.opening?.move === 'defend') told.add(t('told-mana-from-defending', { mana }));
      else told.add(t('told-mana-gained', { name, mana }));
      break;
    }
    case 'resisted':
      told.add(t('told-resisted', { name, status: told.status(event.status) }));
      break;
    case 'cleared': {
      const statuses = event.statuses.map((id) => told.status(id));
      told.add(t('told-cleared', { name, statuses: listed(statuses, 'disjunction') }));
      break;
    }
    case 'intercepted':
      told.add(t('told-intercepted', { name: actor, target: name }));
      break;
    case 'hindered':
      told.start(`💫 ${t(`told-hindered.${event.by}`, { name })}`);
      break;
    case 'fell':
      told.start(`${EMOJI.fallen} ${varied('told-fell', told.turn(event.target + position), { name })}`);
      break;
    case 'revived':
      told.start(`🦴 ${t('told-revived', { name, left: event.left })}`);
      break;
    case 'phased': {
      const kit = told.cast.fighters[event.target]?.kit;
      const phase = kit?.kind === 'monster' && kit.phases[event.phase - 1];
      if (!phase) break;
      const shown = (text: string) => plain(textOf({ id: kit.monsterId }, text));
      told.start(`🌩️ ${t('told-phased', { phase: shown(phase.name), text: shown(phase.text) })}`);
      break;
    }
    case 'summoned':
      told.add(t('told-summoned', { name }));
      break;
    case 'turned':
      told.add(t('told-turned', { name: actor, target: name }));
      break;
    case 'revealed':
    case 'riposted':
    case 'shaken':
      told.start(readLine(event, (index) => told.name(index)));
      break;
    case 'defaulted':
      told.start(`${EMOJI.waiting} ${t('told-defaulted', { name })}`);
      break;
    case 'left':
      told.start(`🏳️ ${t(`told-left.${event.why}`, { name })}`);
      break;
  }
}
