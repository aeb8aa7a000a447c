import { SETABILITY } from '../../controls/characters.js';
import { type Catalog, requireById } from '../../engine/catalog.js';
import type { Ability } from '../../engine/character/class.js';
import { tune } from '../../engine/character/dial.js';
import { type Character, statsOf } from '../../engine/character/hero.js';
import { forksOf, upgraded } from '../../engine/character/upgrades.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { describeAction, describeCost } from '../describe.js';
import { actionLine } from '../fight/guide.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { button, buttons, pageButtons, pageOf, type Screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';
import { screenAbout } from './pinned.js';

/** Three rows of buttons, with the one for neither. */
const MAX_OPTIONS = 14;

/** One level's choice a page. With no page it opens at the first that is still to be made. */
export function upgradesScreen(catalog: Catalog, character: Character, wanted: number | null, news?: string): Screen {
  const forks = forksOf(catalog, character);
  const page = pageOf(forks, wanted ?? forks.findIndex(({ chosen, level }) => !chosen && level <= character.level), 1);
  const [fork] = page.entries;
  if (!fork) return screenAbout(character, { description: t('upgrades.none') }, nextSteps('abilities', 'home'));
  const { level, chosen } = fork;
  const characterId = character.id;
  const isLocked = level > character.level;
  const options = fork.options.slice(0, MAX_OPTIONS);
  const caster = statsOf(catalog, character);
  const reader = { statuses: catalog.statuses, attack: caster.attack };
  const slotOf = ({ id }: Ability) => character.slots.find((slot) => slot?.ability === id);
  const tuned = (ability: Ability) => tune(ability, caster, slotOf(ability)?.power ?? null);
  const abilities = [...new Set(options.map(({ ability }) => requireById(catalog.abilities, ability)))];
  const fields = options.map((upgrade) => {
    const action = tuned(upgraded(requireById(catalog.abilities, upgrade.ability), upgrade));
    return {
      name: dotted(
        `${upgrade === chosen ? EMOJI.ready : action.emoji} ${plain(nameOf(upgrade))}`,
        describeCost(action),
      ),
      value: lines(`*${plain(textOf(upgrade, upgrade.description))}*`, plain(describeAction(action, reader))),
    };
  });
  const choose = (label: string, upgradeId: string | null) => {
    const isHeld = upgradeId === (chosen?.id ?? null);
    const look = { style: upgradeId === null ? 'secondary' : 'success', disabled: isLocked || isHeld } as const;
    return button(label, SETABILITY.upgrade({ characterId, level, upgradeId }), look);
  };
  return screenAbout(
    character,
    {
      title: `🌟 ${t('upgrades.title', { name: plain(character.name), level })}`,
      color: 'purple',
      description: lines(
        news && `${EMOJI.ready} ${news}\n`,
        `${isLocked ? `${EMOJI.locked} ${t('upgrade-locked', { level })}` : t('upgrades')}\n`,
        ...abilities.map((ability) =>
          lines(actionLine(tuned(ability), reader), !slotOf(ability) && `-# ${t('upgrades.no-slot')}`),
        ),
      ),
      fields,
    },
    buttons(
      ...options.map((upgrade) => choose(nameOf(upgrade), upgrade.id)),
      chosen && choose(t('upgrades.neither'), null),
    ),
    buttons(
      ...pageButtons(page, (index) => SETABILITY.upgrades({ page: index, characterId })),
      stepButton('abilities'),
      stepButton('home'),
    ),
  );
}

export function chosenScreen(catalog: Catalog, character: Character, level: number): Screen {
  const forks = forksOf(catalog, character);
  const page = forks.findIndex((fork) => fork.level === level);
  const chosen = forks[page]?.chosen;
  const news = chosen ? t('upgrades.chosen', { upgrade: plain(nameOf(chosen)) }) : t('upgrades.undone');
  return upgradesScreen(catalog, character, page, news);
}
