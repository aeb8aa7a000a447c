import type { Catalog } from '../../engine/catalog.js';
import { type Character, classOf, displayName, unspentTraitPoints } from '../../engine/character/hero.js';
import { type Deeds, isEarned } from '../../engine/goals/achievements.js';
import type { MatchKind } from '../../engine/matches/match.js';
import { figure } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { experienceLine } from '../rewards.js';
import { button, buttons, controlId, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, lines, plain } from '../text.js';

const SUGGESTED_GOALS = 3;

export function homeScreen(catalog: Catalog, character: Character, deeds: Deeds, open: MatchKind | null): Screen {
  const { emoji, name: className } = classOf(catalog, character);
  const points = unspentTraitPoints(character);
  // A point to spend has a line of its own, and without one there is nothing to try.
  const goals = catalog.achievements
    .filter((goal) => !isEarned(goal, deeds) && goal.deed !== 'traits-trained')
    .slice(0, SUGGESTED_GOALS);
  const suggestions = lines(
    points > 0 && `💪 You have ${count(points, 'trait point')} to spend.`,
    character.slots.includes(null) && '✨ An ability slot is empty.',
    ...goals.map(
      ({ description, deed, count: needed }) =>
        `${EMOJI.medal} ${description}${needed > 1 ? ` (${deeds[deed] ?? 0}/${needed})` : ''}`,
    ),
  );
  return screen(
    {
      title: `🏠 ${plain(displayName(character))}`,
      description: lines(
        `${emoji} Level ${character.level} ${className}${character.custom ? ' (custom)' : ''} · ${EMOJI.gold} ${figure(character.gold)} gold`,
        `${EMOJI.experience} ${experienceLine(character.experience)}`,
        open && `\n↩️ **You have a ${open === 'lobby' ? 'party gathering' : `${open} under way`}.**`,
      ),
      fields: [suggestions !== '' && { name: 'What to try next', value: suggestions }],
    },
    buttons(
      open && stepButton('board', 'success'),
      stepButton('fight', 'primary'),
      stepButton('quest', 'primary'),
      stepButton('duel', 'primary'),
    ),
    buttons(
      button('Party fight', controlId('fight', 'gather'), { emoji: '👥' }),
      button('Bosses', controlId('bestiary', 'bosses'), { emoji: '👑' }),
      stepButton('challenge'),
      stepButton('tournament'),
    ),
    buttons(stepButton('sheet'), stepButton('abilities'), stepButton('traits', points > 0 ? 'success' : 'secondary')),
    buttons(stepButton('inventory'), stepButton('shop'), stepButton('characters'), stepButton('bestiary')),
    buttons(stepButton('achievements'), stepButton('leaderboard'), stepButton('help')),
  );
}
