import type { Catalog } from '../../engine/catalog.js';
import { findById } from '../../engine/catalog.js';
import { powerOf } from '../../engine/character/dial.js';
import { type Character, displayName, heroKit, statsOf } from '../../engine/character/hero.js';
import { tableAmount, tableHealth } from '../../engine/character/table-play.js';
import { describeAction, describeStatus, statusesNamedBy } from '../describe.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { cut, lines, plain } from '../text.js';
import { healthLine } from './sheet.js';

export function tableAttackScreen(catalog: Catalog, character: Character, target: string | null): Screen {
  const line = `${EMOJI.attack} **${plain(displayName(character))} attacks for ${statsOf(catalog, character).attack} damage**`;
  return tableScreen(character, lines(line, aimLine(target)));
}

export function tableHitScreen(catalog: Catalog, character: Character, amount: number, damage: number): Screen {
  const isDown = tableHealth(statsOf(catalog, character).health, character.tableDamage) === 0;
  return tableScreen(
    character,
    lines(
      `${EMOJI.defend} **${plain(displayName(character))} takes ${damage} damage**${damage < amount ? ` from a hit of ${amount}` : ''}`,
      healthLine(catalog, character),
      isDown && `${EMOJI.fallen} Down, until a rest.`,
    ),
  );
}

export function tableGuardScreen(character: Character): Screen {
  const line = `${EMOJI.defend} **${plain(displayName(character))} stands ready.** Give \`/defend\` an \`amount\` to take a hit.`;
  return tableScreen(character, line);
}

export function restScreen(catalog: Catalog, character: Character): Screen {
  return tableScreen(character, lines(`🏕️ **${plain(displayName(character))} rests.**`, healthLine(catalog, character)));
}

export function tableAbilityScreen(
  catalog: Catalog,
  character: Character,
  slot: number,
  target: string | null,
): Screen {
  const kit = heroKit(catalog, character);
  const action = kit.slots[slot];
  const setting = character.slots[slot];
  const ability = findById(catalog.abilities, action?.id ?? null);
  if (!action || !setting || !ability) {
    return tableScreen(character, `**No ability set**\nSlot ${slot + 1} is empty. Fill it with \`/setability\`.`, true);
  }
  const reader = { statuses: catalog.statuses, attack: kit.attack };
  const [damage, healing] = [tableAmount(kit, action, 'damage'), tableAmount(kit, action, 'heal')];
  const power = ability.dial ? powerOf(ability.dial, statsOf(catalog, character), setting.power) : damage;
  const outcome = damage > 0 ? ` for ${damage} damage` : healing > 0 ? ` to heal ${healing}` : '';
  const line = ability.tableLine?.replace('{power}', String(power)) ?? `Uses ${action.name}${outcome}`;
  return tableScreen(
    character,
    lines(
      `${action.emoji} **${plain(line)}**`,
      aimLine(target),
      `*In a fight: ${plain(describeAction(action, reader))}.*`,
      ...statusesNamedBy(action.effects, reader).map(
        (status) => `*${status.name}: ${describeStatus(status, reader)}.*`,
      ),
    ),
  );
}

function aimLine(target: string | null): string | null {
  return target?.trim() ? `Aimed at ${plain(cut(target.replace(/\s+/g, ' '), 100))}` : null;
}

function tableScreen(character: Character, description: string, offersAbilities = false): Screen {
  return screen(
    {
      title: `${plain(character.name)} at the table`,
      description,
      color: 'purple',
      footer: 'Table play: no dice, costs or rewards. Press Fight for the real thing.',
    },
    buttons(
      offersAbilities && stepButton('abilities', 'primary'),
      stepButton('fight', 'primary'),
      character.tableDamage > 0 && button('Rest', controlId('rest', 'now'), { emoji: '🏕️' }),
      stepButton('home'),
    ),
  );
}
