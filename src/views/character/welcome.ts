import { CHARACTER, CREATE } from '../../controls/characters.js';
import { FIGHT } from '../../controls/fights.js';
import type { Catalog } from '../../engine/catalog.js';
import type { CharacterClass } from '../../engine/character/class.js';
import { type Character, classOf, heroKit } from '../../engine/character/hero.js';
import { MAX_NAME_LENGTH } from '../../engine/character/names.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { suggestName } from '../../language/suggest-name.js';
import { actionLine } from '../fight/guide.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, MENU_SIZE, type Modal, menu, prompt, type Row, type Screen, screen } from '../screen.js';
import { lines, plain } from '../text.js';
import { healthLine, statLines } from './figures.js';
import { screenAbout } from './pinned.js';

const MAX_CLASS_BUTTONS = 9;
const MAX_ID_LENGTH = 100;
const MAX_PENDING_LENGTH = 60;

/** A newcomer's first screen. `wanted` is a control to go on with once they have a character. */
export function welcomeScreen(catalog: Catalog, userId: string, wanted: string | null): Screen {
  const pending = wanted && wanted.length <= MAX_PENDING_LENGTH ? wanted : null;
  return screen(
    {
      title: `🎲 ${t('welcome.title')}`,
      description: lines(
        `${t(pending ? 'welcome.joining' : 'welcome')}\n`,
        classList(catalog, (one) => t('hero-of-class', { name: suggestName(one, userId), class: one })),
      ),
    },
    classControls(catalog, (classId) => CREATE.quick({ classId, pending })),
  );
}

/** For `/create` without a class. */
export function classPickerScreen(catalog: Catalog, idOf: (classId: string) => string): Screen {
  const card = { title: `🎲 ${t('choose-class')}`, description: classList(catalog, nameOf) };
  return screen(card, classControls(catalog, idOf));
}

export function namePrompt(id: string, title: string, suggestion: string): Modal {
  return prompt(id, title, t('name-form'), { value: suggestion, maxLength: MAX_NAME_LENGTH });
}

export function createdScreen(catalog: Catalog, character: Character): Screen {
  const characterClass = classOf(catalog, character);
  const kit = heroKit(catalog, character);
  const reader = { statuses: catalog.statuses, attack: kit.attack };
  const abilities = kit.slots.flatMap((action) => (action ? actionLine(action, reader) : []));
  return screenAbout(
    character,
    {
      title: `${characterClass.emoji} ${t('created.title', { name: plain(character.name), class: characterClass })}`,
      color: 'green',
      description: lines(healthLine(catalog, character), statLines(catalog, character)),
      fields: [
        { name: t('sheet.abilities'), value: lines(...abilities) || t('created.no-abilities') },
        kit.isCustom && { name: t('created-custom.title'), value: t('created-custom') },
      ],
    },
    buttons(
      button(t('created.fight'), FIGHT.start(), { style: 'primary', emoji: '⚔️' }),
      button(t('roster.rename'), CHARACTER.rename({ characterId: character.id }), { emoji: '✏️' }),
      stepButton('home'),
    ),
  );
}

function simplestFirst({ classes }: Catalog): CharacterClass[] {
  const rank = ({ complexity }: CharacterClass) => complexity ?? Number.MAX_SAFE_INTEGER;
  return classes.toSorted((a, b) => rank(a) - rank(b));
}

function classList(catalog: Catalog, headingOf: (one: CharacterClass) => string): string {
  const offered = simplestFirst(catalog).slice(0, MENU_SIZE);
  return lines(...offered.map((one) => `${one.emoji} **${headingOf(one)}**\n-# ${textOf(one, one.description)}`));
}

/** Buttons, three to a row for a phone; or a menu, whose choice then stands in for the class in the id. */
function classControls(catalog: Catalog, idOf: (classId: string) => string): Row[] {
  const classes = simplestFirst(catalog);
  if (classes.length > MAX_CLASS_BUTTONS || classes.some(({ id }) => idOf(id).length > MAX_ID_LENGTH)) {
    const choices = classes.map((one) => ({
      label: nameOf(one),
      value: one.id,
      emoji: one.emoji,
      description: textOf(one, one.description),
    }));
    return menu(idOf(''), t('choose-class'), choices);
  }
  const all = classes.map((one) => button(nameOf(one), idOf(one.id), { style: 'primary', emoji: one.emoji }));
  return [0, 3, 6].flatMap((start) => buttons(...all.slice(start, start + 3)));
}
