import type { Catalog } from '../../engine/catalog.js';
import type { CharacterClass } from '../../engine/character/class.js';
import { type Character, classOf, heroKit, statsOf } from '../../engine/character/hero.js';
import { MAX_NAME_LENGTH } from '../../engine/character/names.js';
import { suggestName } from '../../engine/character/suggest-name.js';
import { actionLine } from '../fight/guide.js';
import { stepButton } from '../next-steps.js';
import {
  button,
  buttons,
  controlId,
  MENU_SIZE,
  type Modal,
  menu,
  prompt,
  type Row,
  type Screen,
  screen,
} from '../screen.js';
import { lines, plain } from '../text.js';
import { healthLine, statLine } from './sheet.js';

const MAX_CLASS_BUTTONS = 9;
const MAX_ID_LENGTH = 100;

/** A newcomer's first screen. `pending` is a control to go on with once they have a character. */
export function welcomeScreen(catalog: Catalog, userId: string, pending: string | null): Screen {
  const resumed = pending && pending.length <= 60 ? pending : '';
  const nameOf = (characterClass: CharacterClass) => suggestName(characterClass, userId, 0);
  return screen(
    {
      title: '🎲 Welcome to Dicehold',
      description: lines(
        `Choose who you will be${resumed ? ', and you are in' : '. Your first fight is one press after that'}. The simplest to play come first. You can change the name later, and keep several characters.\n`,
        ...simplestFirst(catalog)
          .slice(0, MENU_SIZE)
          .map((one) => `${one.emoji} **${nameOf(one)} the ${one.name}**\n-# ${one.description}`),
      ),
    },
    classControls(catalog, (classId) => controlId('create', 'quick', classId, resumed)),
  );
}

/** For `/create` without a class. `carried` is what has been given so far. */
export function classPickerScreen(catalog: Catalog, carried: string[]): Screen {
  return screen(
    {
      title: '🎲 Choose a class',
      description: lines(
        ...simplestFirst(catalog)
          .slice(0, MENU_SIZE)
          .map((one) => `${one.emoji} **${one.name}**\n-# ${one.description}`),
      ),
    },
    classControls(catalog, (classId) => controlId('create', 'class', classId, ...carried)),
  );
}

export function namePrompt(id: string, title: string, suggestion: string): Modal {
  return prompt(id, title, 'Name', { value: suggestion, maxLength: MAX_NAME_LENGTH });
}

export function createdScreen(catalog: Catalog, character: Character): Screen {
  const characterClass = classOf(catalog, character);
  const kit = heroKit(catalog, character);
  const reader = { statuses: catalog.statuses, attack: statsOf(catalog, character).attack };
  const abilities = kit.slots.flatMap((action) => (action ? actionLine(action, reader) : []));
  return screen(
    {
      title: `${characterClass.emoji} ${plain(character.name)} the ${characterClass.name} is ready`,
      color: 'green',
      description: lines(healthLine(catalog, character), statLine(catalog, character)),
      fields: [
        { name: 'Abilities', value: lines(...abilities) || 'No ability set. Choose some with `/setability`.' },
        kit.isCustom && {
          name: 'A custom character',
          value:
            'It plays everything, but stays out of ratings, wagers, tournaments and leaderboards, and standard characters in its party earn nothing.',
        },
      ],
    },
    buttons(
      button('Fight!', controlId('fight', 'start'), { style: 'primary', emoji: '⚔️' }),
      button('Rename', controlId('character', 'rename'), { emoji: '✏️' }),
      stepButton('home'),
    ),
  );
}

function simplestFirst({ classes }: Catalog): CharacterClass[] {
  const rank = ({ complexity }: CharacterClass) => complexity ?? Number.MAX_SAFE_INTEGER;
  return classes.toSorted((a, b) => rank(a) - rank(b));
}

/** Buttons, three to a row for a phone; or a menu, whose choice then stands in for the class in the id. */
function classControls(catalog: Catalog, idOf: (classId: string) => string): Row[] {
  const classes = simplestFirst(catalog);
  if (classes.length > MAX_CLASS_BUTTONS || classes.some(({ id }) => idOf(id).length > MAX_ID_LENGTH)) {
    const choices = classes.map(({ id, name, emoji, description }) => ({ label: name, value: id, emoji, description }));
    return menu(idOf(''), 'Choose a class', choices);
  }
  const all = classes.map(({ id, name, emoji }) => button(name, idOf(id), { style: 'primary', emoji }));
  return [0, 3, 6].flatMap((start) => buttons(...all.slice(start, start + 3)));
}
