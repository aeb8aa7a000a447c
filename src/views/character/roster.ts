import { CHARACTER, CREATE } from '../../controls/characters.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import type { Character } from '../../engine/character/hero.js';
import { isolated } from '../../language/direction.js';
import { t } from '../../language/say.js';
import { titledName } from '../../language/titles.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { button, buttons, type Choice, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, echoed, lines, plain } from '../text.js';
import { captionOf } from './figures.js';

/** Its name and title. Among namesakes it has a number too, counted from the oldest. Not escaped. */
export function nameAmong(catalog: Catalog, character: Character, among: Character[]): string {
  const namesakes = among.filter(({ name }) => name === character.name);
  const name = isolated(titledName(catalog, character));
  return namesakes.length > 1 ? `${name} (${namesakes.filter(({ id }) => id <= character.id).length})` : name;
}

/** `among` is all of its player's characters. */
export function characterChoice(catalog: Catalog, character: Character, among: Character[] = []): Choice {
  return {
    label: nameAmong(catalog, character, among),
    value: `#${character.id}`,
    emoji: findById(catalog.classes, character.classId)?.emoji,
    description: captionOf(catalog, character),
  };
}

export function rosterScreen(catalog: Catalog, all: Character[], activeId: number | null, news?: string): Screen {
  const others = all.filter(({ id }) => id !== activeId);
  const active = { characterId: activeId };
  return screen(
    {
      title: `👥 ${t('roster.title')}`,
      color: 'blue',
      description: lines(
        news && `${EMOJI.ready} ${plain(news)}\n`,
        ...all.map((one) => dotted(rosterLine(catalog, one, all), one.id === activeId && `**${t('roster.active')}**`)),
        all.length === 0 && t('roster.empty'),
      ),
    },
    menu(
      CHARACTER.switch(),
      t('roster.switch'),
      others.map((one) => characterChoice(catalog, one, all)),
    ),
    buttons(
      button(t('roster.new'), CREATE.open(), { style: 'primary', emoji: '➕' }),
      activeId !== null && button(t('roster.rename'), CHARACTER.rename(active), { emoji: '✏️' }),
      activeId !== null && button(t('roster.retire'), CHARACTER.retire(active), { emoji: '🌅' }),
      stepButton('home'),
    ),
  );
}

/** For typed text that fits several of a player's characters equally well. */
export function whichScreen(catalog: Catalog, typed: string, tied: Character[], wish: 'switch' | 'retire'): Screen {
  return screen(
    {
      title: `👥 ${t('which-character.title')}`,
      color: 'blue',
      description: lines(
        `${t('which-character', { typed: t('quoted', { text: echoed(typed) }) })}\n`,
        ...tied.map((one) => dotted(rosterLine(catalog, one, tied), t('hero-gold', { gold: one.gold }))),
      ),
    },
    menu(
      CHARACTER[wish](),
      t(wish === 'switch' ? 'roster.switch' : 'which-character.retire'),
      tied.map((one) => characterChoice(catalog, one, tied)),
    ),
    nextSteps('characters', 'home'),
  );
}

/** For a button on the screen of a character that is not the active one. `next` is what the button would do. */
export function otherCharacterScreen(catalog: Catalog, shown: Character, active: Character, next: string): Screen {
  const [shownName, activeName] = [
    nameAmong(catalog, shown, [shown, active]),
    nameAmong(catalog, active, [shown, active]),
  ];
  const why = t('other-character.named', { shown: plain(shownName), active: plain(activeName) });
  return screen(
    { description: `${EMOJI.warning} ${why}`, color: 'slate' },
    buttons(
      button(t('other-character.switch', { shown: shownName }), CHARACTER.become({ characterId: shown.id, next }), {
        style: 'primary',
      }),
      stepButton('home'),
    ),
  );
}

export function retireScreen(catalog: Catalog, character: Character, all: Character[]): Screen {
  return screen(
    {
      title: t('retire.title', { name: plain(character.name) }),
      color: 'red',
      description: `${rosterLine(catalog, character, all)}\n\n${t('retire', { gold: character.gold })}`,
    },
    buttons(
      button(t('retire.confirm'), CHARACTER.farewell({ characterId: character.id }), { style: 'danger' }),
      button(t('retire.keep'), CHARACTER.list(), { style: 'primary' }),
    ),
  );
}

interface Search {
  typed: string;
  seekerId: string;
  found: (Character & { playerId: string })[];
  limit: number;
}

export function foundScreen(catalog: Catalog, { typed, seekerId, found, limit }: Search): Screen {
  const shown = found.slice(0, limit);
  const hasMore = found.length > limit;
  return screen(
    {
      title: `🔎 ${t(hasMore ? 'found.title-many' : 'found.title', { count: shown.length })}`,
      color: 'blue',
      description: lines(
        `${t('found', { typed: t('quoted', { text: echoed(typed) }) })}\n`,
        ...shown.map((one) => dotted(rosterLine(catalog, one, shown), one.playerId === seekerId && t('found.yours'))),
        found.length === 0 && t('found.none'),
        hasMore && t('found.narrow'),
      ),
    },
    menu(
      CHARACTER.found(),
      t('found.menu'),
      shown.map((one) => ({ ...characterChoice(catalog, one, shown), value: String(one.id) })),
    ),
    nextSteps('characters', 'home'),
  );
}

function rosterLine(catalog: Catalog, character: Character, among: Character[]): string {
  const emoji = findById(catalog.classes, character.classId)?.emoji ?? EMOJI.locked;
  return dotted(`${emoji} **${plain(nameAmong(catalog, character, among))}**`, captionOf(catalog, character));
}
