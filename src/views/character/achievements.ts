import type { Catalog } from '../../engine/catalog.js';
import { type Character, displayName } from '../../engine/character/hero.js';
import { type Deeds, isEarned } from '../../engine/goals/achievements.js';
import { stepButton } from '../next-steps.js';
import { buttons, controlId, MENU_SIZE, menu, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';

const GOALS_A_PAGE = 9;
export const NO_TITLE = '-';

interface Standing {
  character: Character;
  deeds: Deeds;
  titles: string[];
}

export function achievementsScreen(
  { achievements }: Catalog,
  { character, deeds, titles }: Standing,
  wanted: number,
): Screen {
  const goals = pageOf(achievements, wanted, GOALS_A_PAGE);
  const wearable = pageOf(titles, wanted, MENU_SIZE - 1);
  const paging = { index: Math.max(goals.index, wearable.index), total: Math.max(goals.total, wearable.total) };
  const earned = achievements.filter((goal) => isEarned(goal, deeds)).length;
  const choices = wearable.entries.map((title) => ({ label: `${character.name} ${title}`, value: title }));
  return screen(
    {
      title: `${EMOJI.medal} Achievements: ${earned} of ${achievements.length}`,
      description: lines(
        `Each brings a title for any of your characters. You go by **${plain(displayName(character))}**.\n`,
        ...goals.entries.map((goal) => {
          const progress = isEarned(goal, deeds) || goal.count === 1 ? '' : ` (${deeds[goal.deed] ?? 0}/${goal.count})`;
          return `${isEarned(goal, deeds) ? EMOJI.ready : '▫️'} **${goal.name}** · *${goal.title}*\n-# ${goal.description}${progress}`;
        }),
      ),
    },
    menu(
      controlId('achievements', 'wear', paging.index),
      'Wear a title',
      titles.length > 0 ? [...choices, { label: 'No title', value: NO_TITLE }] : [],
    ),
    buttons(...pageButtons(paging, (page) => controlId('achievements', 'open', page)), stepButton('home')),
  );
}
