import { ACHIEVEMENTS } from '../../controls/characters.js';
import type { Catalog } from '../../engine/catalog.js';
import type { Character } from '../../engine/character/hero.js';
import { type Achievement, type Deeds, isEarned } from '../../engine/goals/achievements.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { titledName, titleText } from '../../language/titles.js';
import { stepButton } from '../next-steps.js';
import { buttons, type Choice, MENU_SIZE, menu, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';

const GOALS_A_PAGE = 9;
export const NO_TITLE = '-';

interface Standing {
  character: Character;
  deeds: Deeds;
  titles: string[];
}

export function achievementsScreen(catalog: Catalog, standing: Standing, wanted: number): Screen {
  const { achievements } = catalog;
  const { character, deeds } = standing;
  const goals = pageOf(achievements, wanted, GOALS_A_PAGE);
  const wearable = pageOf(titleChoices(catalog, standing), wanted, MENU_SIZE - 1);
  const paging = { index: Math.max(goals.index, wearable.index), total: Math.max(goals.total, wearable.total) };
  const earned = achievements.filter((goal) => isEarned(goal, deeds)).length;
  const characterId = character.id;
  return screen(
    {
      title: `${EMOJI.medal} ${t('achievements.title', { earned, total: achievements.length })}`,
      description: lines(
        `${t('achievements', { name: plain(titledName(catalog, character)) })}\n`,
        character.custom && `${EMOJI.warning} ${t('achievements.custom')}\n`,
        ...goals.entries.map((goal) =>
          lines(
            `${isEarned(goal, deeds) ? EMOJI.ready : '▫️'} **${nameOf(goal)}** · *${textOf(goal, goal.title)}*`,
            `-# ${goalText(goal, deeds)}`,
          ),
        ),
      ),
    },
    wearable.entries.length > 0 &&
      menu(ACHIEVEMENTS.wear({ page: paging.index, characterId }), t('achievements.wear'), [
        ...wearable.entries,
        { label: t('achievements.no-title'), value: NO_TITLE },
      ]),
    buttons(...pageButtons(paging, (page) => ACHIEVEMENTS.open({ page, characterId })), stepButton('home')),
  );
}

/** What to do, and how far along the player is. */
export function goalText(goal: Achievement, deeds: Deeds): string {
  const progress = isEarned(goal, deeds) || goal.count === 1 ? '' : ` (${deeds[goal.deed] ?? 0}/${goal.count})`;
  return `${textOf(goal, goal.description)}${progress}`;
}

/** An item and an achievement may give the same words, which are offered once. */
function titleChoices(catalog: Catalog, { character: { name }, titles }: Standing): Choice[] {
  const choices = titles
    .filter((title) => titleText(catalog, title) !== null)
    .map((title) => ({ label: titledName(catalog, { name, title }), value: title }));
  return [...new Map(choices.map((choice) => [choice.label, choice])).values()];
}
