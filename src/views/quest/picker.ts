import { QUEST } from '../../controls/quests.js';
import type { Dungeon } from '../../engine/quest/dungeon.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, MENU_SIZE, menu, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { lines, plain } from '../text.js';

export interface DungeonChoice {
  dungeons: Dungeon[];
  recommended: Dungeon;
  chosen: Dungeon;
  /** The character's. */
  level: number;
}

export function levelSpan({ level, topLevel }: Dungeon): string {
  return t(level === topLevel ? 'dungeon-levels.one' : 'dungeon-levels.span', { level, topLevel });
}

export function pickerScreen(choice: DungeonChoice, hasDaily: boolean, wantedPage?: number): Screen {
  const { dungeons, recommended, chosen } = choice;
  const dungeonId = chosen.id;
  const page = pageOf(dungeons, wantedPage ?? Math.floor(dungeons.indexOf(chosen) / MENU_SIZE));
  const options = page.entries.map((dungeon) => ({
    label: nameOf(dungeon),
    value: dungeon.id,
    emoji: dungeon.emoji,
    description: t(dungeon === recommended ? 'dungeon-for.recommended' : 'dungeon-for', { levels: levelSpan(dungeon) }),
  }));
  return screen(
    {
      title: `${chosen.emoji} ${plain(nameOf(chosen))}`,
      description: lines(
        `*${plain(textOf(chosen, chosen.description))}*\n`,
        `${fitText(choice)}\n`,
        t('quest-explained'),
      ),
    },
    buttons(
      button(t('quest-button.start'), QUEST.start({ dungeonId }), { style: 'primary', emoji: '▶️' }),
      button(t('quest-button.gather'), QUEST.gather({ dungeonId }), { emoji: '👥' }),
      hasDaily && button(t('quest-button.daily'), QUEST.daily(), { emoji: '📅' }),
    ),
    menu(QUEST.open(), t('quest-button.another'), options),
    buttons(...pageButtons(page, (index) => QUEST.open({ dungeonId, page: index })), stepButton('home')),
  );
}

function fitText({ chosen, recommended, level }: DungeonChoice): string {
  const { topLevel } = chosen;
  const usual = chosen === recommended ? 'recommended' : 'suits';
  const fit = level < chosen.level ? 'hard' : level > topLevel ? 'easy' : usual;
  return t(`dungeon-fit.${fit}`, { levels: levelSpan(chosen), level, topLevel });
}
