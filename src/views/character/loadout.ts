import type { Catalog } from '../../engine/catalog.js';
import type { Ability } from '../../engine/character/class.js';
import { type Caster, maxPower, powerOf, tune } from '../../engine/character/dial.js';
import { abilitiesOf, type Build, statsOf } from '../../engine/character/hero.js';
import type { Action } from '../../engine/combat/effects.js';
import { describeAction, describeCost, describeStatus, statusesNamedBy } from '../describe.js';
import { actionLine } from '../fight/guide.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { buttons, type Choice, controlId, MENU_SIZE, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';

/** The settings of a dial that its menu offers, as shares of the cap. */
const DIAL_STOPS = [0.4, 0.55, 0.7, 0.85, 1];

export interface Loadout {
  build: Build;
  /** As they stand: in a fight, the fighter's rather than the character's. */
  slots: (Action | null)[];
  isInFight: boolean;
}

export function loadoutScreen(catalog: Catalog, { build, slots, isInFight }: Loadout, news?: string): Screen {
  const caster = statsOf(catalog, build);
  const reader = { statuses: catalog.statuses, attack: caster.attack };
  const known = abilitiesOf(catalog, build.classId, build.level);
  const spare = known.filter(({ id }) => !slots.some((action) => action?.id === id));
  const locked = abilitiesOf(catalog, build.classId).filter(({ level }) => level > build.level);
  const statuses = statusesNamedBy(
    known.flatMap(({ effects }) => effects),
    reader,
  );
  const choices = known.slice(0, MENU_SIZE - 1).map((ability) => {
    const action = tune(ability, caster, null);
    return {
      label: `${action.name} (${describeCost(action)})`,
      value: action.id,
      emoji: action.emoji,
      description: describeAction(action, reader),
    };
  });
  const dials = slots.flatMap((action, slot) => {
    const ability = known.find(({ id }) => id === action?.id);
    return ability ? dialChoices(ability, caster, slot + 1) : [];
  });
  return screen(
    {
      title: `✨ ${plain(build.name)}'s abilities`,
      color: 'purple',
      description: lines(
        news && `${EMOJI.ready} ${news}\n`,
        isInFight && 'A swap takes no turn, and lasts for this fight.\n',
        ...slots.map((action, slot) => `\`${slot + 1}\` ${action ? actionLine(action, reader) : 'No ability set'}`),
      ),
      fields: [
        spare.length > 0 && {
          name: 'Also known',
          value: lines(...spare.map((ability) => actionLine(tune(ability, caster, null), reader))),
        },
        locked.length > 0 && {
          name: 'To come',
          value: lines(...locked.map(({ name, level }) => `${EMOJI.locked} ${name}, at level ${level}`)),
        },
        statuses.length > 0 && {
          name: 'Statuses',
          value: lines(
            ...statuses.map((status) => `${status.emoji} ${status.name}: ${describeStatus(status, reader)}`),
          ),
        },
      ],
    },
    slots.flatMap((action, slot) =>
      menu(controlId('setability', 'slot', slot + 1), `Slot ${slot + 1}: ${action?.name ?? 'empty'}`, [
        ...choices,
        { label: 'Leave it empty', value: 'none' },
      ]),
    ),
    menu(controlId('setability', 'power'), 'Set a power: more damage for more mana', dials),
    isInFight ? nextSteps('board') : buttons(stepButton('fight', 'primary'), stepButton('home')),
  );
}

/** What a change to a slot came to, in a sentence. */
export function slotNews(catalog: Catalog, build: Build, slot: number): string {
  const setting = build.slots[slot - 1];
  const ability = catalog.abilities.find(({ id }) => id === setting?.ability);
  if (!setting || !ability) return `Slot ${slot} is now empty.`;
  const caster = statsOf(catalog, build);
  const power = ability.dial
    ? ` at power ${powerOf(ability.dial, caster, setting.power)} (up to ${maxPower(ability.dial, caster)})`
    : '';
  return `Slot ${slot} now holds **${ability.name}**${power}.`;
}

function dialChoices(ability: Ability, caster: Caster, slot: number): Choice[] {
  const { dial } = ability;
  if (!dial) return [];
  // A custom character may type any power, but its menu keeps to the ones that mana can tell apart.
  const cap = maxPower(dial, { ...caster, isCustom: false });
  return [...new Set(DIAL_STOPS.map((share) => Math.max(1, Math.round(cap * share))))].map((power) => ({
    label: `${ability.name}: ${dial.kind === 'damage' ? `${power} damage` : `${power}× attack`} for ${tune(ability, caster, power).mana} mana`,
    value: [slot, ability.id, power].join(':'),
    emoji: ability.emoji,
  }));
}
