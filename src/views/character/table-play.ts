import { REST } from '../../controls/characters.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import { powerOf } from '../../engine/character/dial.js';
import { type Character, type Health, heroKit, statsOf } from '../../engine/character/hero.js';
import { healthAtTable, tableAmount } from '../../engine/character/table-play.js';
import type { Action } from '../../engine/combat/effects.js';
import { t, textOf } from '../../language/say.js';
import { titledName } from '../../language/titles.js';
import { describeAction, statusesNamedBy } from '../describe.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { echoed, lines, plain } from '../text.js';
import { healthLine } from './figures.js';
import { statusMeaning } from './loadout.js';
import { screenAbout } from './pinned.js';

const MAX_TARGET_LENGTH = 100;

export function attackLine(catalog: Catalog, character: Character): string {
  const blow = { name: plain(titledName(catalog, character)), damage: statsOf(catalog, character).attack };
  return `${EMOJI.attack} **${t('table-play.attack', blow)}**`;
}

export function tableAttackScreen(catalog: Catalog, character: Character, target: string | null): Screen {
  return tableScreen(character, lines(attackLine(catalog, character), aimLine(target)));
}

export function tableHitScreen(catalog: Catalog, character: Character, amount: number, damage: number): Screen {
  const hit = { name: plain(titledName(catalog, character)), damage, amount };
  return tableScreen(
    character,
    lines(
      `${EMOJI.defend} ${damage < amount ? t('table-play.softened-hit', hit) : t('table-play.hit', hit)}`,
      healthLine(catalog, character),
      healthAtTable(catalog, character).health === 0 && `${EMOJI.fallen} ${t('table-play.down')}`,
    ),
  );
}

export function tableGuardScreen(character: Character): Screen {
  return tableScreen(character, `${EMOJI.defend} ${t('table-play.guard', { name: plain(character.name) })}`);
}

export function restScreen(catalog: Catalog, character: Character): Screen {
  const name = plain(titledName(catalog, character));
  return tableScreen(character, lines(`🏕️ **${t('table-play.rests', { name })}**`, healthLine(catalog, character)));
}

export function restInMatchScreen(catalog: Catalog, character: Character, health: Health): Screen {
  const description = lines(t('rest-in-match'), healthLine(catalog, character, health));
  return screen({ title: `🏕️ ${t('rest-in-match.title')}`, description, color: 'slate' }, nextSteps('board', 'home'));
}

export function tableAbilityScreen(
  catalog: Catalog,
  character: Character,
  slot: number,
  target: string | null,
): Screen {
  const kit = heroKit(catalog, character);
  const action = kit.slots[slot];
  const line = abilityLine(catalog, character, slot);
  if (!action || !line) {
    return tableScreen(
      character,
      lines(`**${t('slot-unset')}**`, t('table-play.empty-slot', { slot: slot + 1 })),
      true,
    );
  }
  const reader = { statuses: catalog.statuses, attack: kit.attack };
  return tableScreen(
    character,
    lines(
      line,
      aimLine(target),
      `*${t('table-play.in-a-fight', { effects: plain(describeAction(action, reader)) })}*`,
      ...statusesNamedBy(action.effects, reader).map((status) => `*${statusMeaning(status, reader)}.*`),
    ),
  );
}

/** `null` for an empty slot. */
export function abilityLine(catalog: Catalog, character: Character, slot: number): string | null {
  const kit = heroKit(catalog, character);
  const [action, setting] = [kit.slots[slot], character.slots[slot]];
  const ability = findById(catalog.abilities, action?.id ?? null);
  if (!action || !setting || !ability) return null;
  const [damage, healing] = [tableAmount(kit, action, 'damage'), tableAmount(kit, action, 'heal')];
  const power = ability.dial ? powerOf(ability.dial, statsOf(catalog, character), setting.power) : damage;
  const line = ability.tableLine
    ? textOf(ability, ability.tableLine).replace('{power}', String(power))
    : usualLine(action, damage, healing);
  return `${action.emoji} **${plain(line)}**`;
}

function usualLine(ability: Action, damage: number, healing: number): string {
  if (damage > 0) return t('table-play.harming-ability', { ability, amount: damage });
  if (healing > 0) return t('table-play.healing-ability', { ability, amount: healing });
  return t('table-play.ability', { ability });
}

function aimLine(target: string | null): string | null {
  if (!target?.trim()) return null;
  return lines(t('table-play.aimed', { target: echoed(target, MAX_TARGET_LENGTH) }), `-# ${t('scene-would-reach')}`);
}

function tableScreen(character: Character, description: string, offersAbilities = false): Screen {
  const title = t('table-play.title', { name: plain(character.name) });
  return screenAbout(
    character,
    { title, description, color: 'purple', footer: t('table-play') },
    buttons(
      offersAbilities && stepButton('abilities', 'primary'),
      stepButton('fight', 'primary'),
      character.tableDamage > 0 &&
        button(t('table-play.rest'), REST.now({ characterId: character.id }), { emoji: '🏕️' }),
      stepButton('home'),
    ),
  );
}
