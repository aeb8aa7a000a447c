import { type Catalog, findById } from '../../engine/catalog.js';
import { type Character, displayName } from '../../engine/character/hero.js';
import { figure } from '../../language/say.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { button, buttons, type Choice, controlId, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, cut, lines, plain } from '../text.js';

export function characterChoice(catalog: Catalog, character: Character): Choice {
  const emoji = findById(catalog.classes, character.classId)?.emoji;
  return { label: displayName(character), value: `#${character.id}`, emoji, description: caption(catalog, character) };
}

export function rosterScreen(
  catalog: Catalog,
  characters: Character[],
  activeId: number | null,
  news?: string,
): Screen {
  const others = characters.filter(({ id }) => id !== activeId);
  return screen(
    {
      title: '👥 Your characters',
      color: 'blue',
      description: lines(
        news && `${EMOJI.ready} ${plain(news)}\n`,
        ...characters.map(
          (character) => `${rosterLine(catalog, character)}${character.id === activeId ? ' · **active**' : ''}`,
        ),
        characters.length === 0 && 'You have none at the moment.',
      ),
    },
    menu(
      controlId('character', 'switch'),
      'Switch to…',
      others.map((character) => characterChoice(catalog, character)),
    ),
    buttons(
      button('New character', controlId('create', 'open'), { style: 'primary', emoji: '➕' }),
      activeId !== null && button('Rename', controlId('character', 'rename'), { emoji: '✏️' }),
      activeId !== null && button('Retire', controlId('character', 'retire', activeId), { emoji: '🌅' }),
      stepButton('home'),
    ),
  );
}

export function retireScreen(catalog: Catalog, character: Character): Screen {
  return screen(
    {
      title: `Retire ${plain(character.name)}?`,
      color: 'red',
      description: `${rosterLine(catalog, character)}\n\nThis is for good: their levels, items and ${figure(character.gold)} gold go with them. Your achievements and bestiary stay.`,
    },
    buttons(
      button('Retire for good', controlId('character', 'farewell', character.id), { style: 'danger' }),
      button('Keep them', controlId('character', 'list'), { style: 'primary' }),
    ),
  );
}

export function foundScreen(
  catalog: Catalog,
  typed: string,
  found: (Character & { playerId: string })[],
  limit: number,
): Screen {
  const shown = found.slice(0, limit);
  return screen(
    {
      title: `🔎 ${found.length > limit ? `More than ${limit} characters` : count(found.length, 'character')}`,
      color: 'blue',
      description: lines(
        `Names holding “${plain(cut(typed.replace(/\s+/g, ' '), 60))}”, among yours and this server's:\n`,
        ...shown.map((character) => `${rosterLine(catalog, character)} · <@${character.playerId}>`),
        found.length === 0 && 'None. Try a shorter part of the name.',
        found.length > limit && 'Type more of the name to narrow it down.',
      ),
    },
    nextSteps('characters', 'home'),
  );
}

function rosterLine(catalog: Catalog, character: Character): string {
  const emoji = findById(catalog.classes, character.classId)?.emoji ?? EMOJI.locked;
  return `${emoji} **${plain(displayName(character))}** · ${caption(catalog, character)}`;
}

function caption(catalog: Catalog, { level, classId, custom }: Character): string {
  return `Level ${level} ${findById(catalog.classes, classId)?.name ?? classId}${custom ? ' (custom)' : ''}`;
}
