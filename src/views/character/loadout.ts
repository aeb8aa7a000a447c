import { POWER, SETABILITY } from '../../controls/characters.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import { type Ability, NO_ABILITY } from '../../engine/character/class.js';
import { type Caster, maxPower, powerOf, tune } from '../../engine/character/dial.js';
import { abilitiesOf, type Build, classOf, knownAbilities, statsOf } from '../../engine/character/hero.js';
import { openForks } from '../../engine/character/upgrades.js';
import type { Action, Status } from '../../engine/combat/effects.js';
import { nameOf, t } from '../../language/say.js';
import { describeAction, describeCost, describeStatus, type Reader, statusesNamedBy } from '../describe.js';
import { actionLine } from '../fight/guide.js';
import { boardButton, nextSteps, stepButton } from '../next-steps.js';
import { buttons, type Choice, MENU_SIZE, menu, type Row, type Screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { screenAbout } from './pinned.js';

/** The settings of a dial that its menu offers, as shares of the cap. */
const DIAL_STOPS = [0.4, 0.55, 0.7, 0.85, 1];

export interface Loadout {
  build: Build;
  /** As they stand: in a fight, the fighter's rather than the character's. */
  slots: (Action | null)[];
  isInFight: boolean;
  slowDuelId?: number;
}

export function loadoutScreen(catalog: Catalog, loadout: Loadout, news?: string): Screen {
  const { build, slots, isInFight, slowDuelId } = loadout;
  const characterClass = classOf(catalog, build);
  const mayChange = !isInFight || characterClass.swapsInFight;
  const caster = statsOf(catalog, build);
  const reader = { statuses: catalog.statuses, attack: caster.attack };
  const known = knownAbilities(catalog, build);
  const spare = known.filter(({ id }) => !slots.some((action) => action?.id === id));
  const locked = abilitiesOf(catalog, build.classId).filter(({ level }) => level > build.level);
  const statuses = statusesNamedBy(
    known.flatMap(({ effects }) => effects),
    reader,
  );
  const drawnFor = { characterId: build.id, isSwap: isInFight, matchId: slowDuelId };
  const back = slowDuelId ? boardButton({ id: slowDuelId, pace: 'slow' }, 'primary') : stepButton('board', 'primary');
  const field = (name: string, entries: string[]) => entries.length > 0 && { name, value: lines(...entries) };
  return screenAbout(
    build,
    {
      title: `✨ ${t('loadout.title', { name: plain(build.name) })}`,
      color: 'purple',
      description: lines(
        news && `${EMOJI.ready} ${news}\n`,
        isInFight && `${mayChange ? t('loadout.swap') : t('loadout.fixed', { class: characterClass })}\n`,
        slotLines(slots, reader),
      ),
      fields: [
        field(
          t('loadout.spare'),
          spare.map((ability) => actionLine(tune(ability, caster, null), reader)),
        ),
        field(
          t('loadout.locked'),
          locked.map((ability) => `${EMOJI.locked} ${t('loadout.opens-at', { ability, level: ability.level })}`),
        ),
        field(
          t('loadout.statuses'),
          statuses.map((status) => `${status.emoji} ${statusMeaning(status, reader)}`),
        ),
      ],
    },
    mayChange &&
      loadoutMenus(catalog, loadout, {
        slot: (slot) => SETABILITY.slot({ slot, ...drawnFor }),
        power: SETABILITY.power(drawnFor),
      }),
    isInFight ? buttons(back) : nextSteps('fight', openForks(catalog, build).length > 0 && 'upgrades', 'home'),
  );
}

export function slotLines(slots: (Action | null)[], reader: Reader): string {
  return lines(
    ...slots.map((action, slot) => `\`${slot + 1}\` ${action ? actionLine(action, reader) : t('slot-unset')}`),
  );
}

/** Not escaped. */
export function statusMeaning(status: Status, reader: Reader): string {
  return t('status-meaning', { status, meaning: describeStatus(status, reader) });
}

/** What a change to a slot came to, in a sentence. */
export function slotNews(catalog: Catalog, build: Build, slot: number): string {
  const setting = build.slots[slot - 1];
  const ability = findById(catalog.abilities, setting?.ability ?? null);
  if (!setting || !ability) return t('slot-set.empty', { slot });
  if (!ability.dial) return t('slot-set', { slot, ability });
  const caster = statsOf(catalog, build);
  const [power, max] = [powerOf(ability.dial, caster, setting.power), maxPower(ability.dial, caster)];
  return t('slot-set.power', { slot, ability, power, max });
}

/** A menu for each slot and one for powers, under these custom ids. */
export function loadoutMenus(
  catalog: Catalog,
  { build, slots }: Pick<Loadout, 'build' | 'slots'>,
  ids: { slot(slot: number): string; power: string },
): Row[] {
  const caster = statsOf(catalog, build);
  const reader = { statuses: catalog.statuses, attack: caster.attack };
  const known = knownAbilities(catalog, build);
  const choices: Choice[] = known.slice(0, MENU_SIZE - 1).map((ability) => {
    const action = tune(ability, caster, null);
    const label = `${nameOf(action)} (${describeCost(action)})`;
    return { label, value: action.id, emoji: action.emoji, description: describeAction(action, reader) };
  });
  choices.push({ label: t('loadout.leave-empty'), value: NO_ABILITY });
  const slotMenus = slots.flatMap((ability, index) => {
    const slot = index + 1;
    const placeholder = ability ? t('loadout.slot', { slot, ability }) : t('loadout.empty-slot', { slot });
    return menu(ids.slot(slot), placeholder, choices);
  });
  const powers = slots.flatMap((action, index) => {
    const ability = findById(known, action?.id ?? null);
    return ability ? powerChoices(ability, caster, index + 1) : [];
  });
  return [...slotMenus, ...menu(ids.power, t('loadout.powers'), powers)];
}

function powerChoices(ability: Ability, caster: Caster, slot: number): Choice[] {
  const { dial } = ability;
  if (!dial) return [];
  // A custom character may type any power, but its menu keeps to the ones that mana can tell apart.
  const cap = maxPower(dial, { ...caster, isCustom: false });
  return [...new Set(DIAL_STOPS.map((share) => Math.max(1, Math.round(cap * share))))].map((power) => ({
    label: t(`loadout.${dial.kind}`, { ability, power, mana: tune(ability, caster, power).mana ?? 0 }),
    value: POWER({ slot, type: ability.id, power }),
    emoji: ability.emoji,
  }));
}
