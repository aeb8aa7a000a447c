import { BESTIARY, FIGHT } from '../../controls/fights.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Character, classOf, unspentTraitPoints } from '../../engine/character/hero.js';
import { type Deeds, isEarned } from '../../engine/goals/achievements.js';
import type { MatchKind } from '../../engine/matches/match.js';
import { t } from '../../language/say.js';
import { titledName } from '../../language/titles.js';
import { stepButton } from '../next-steps.js';
import { experienceLine } from '../rewards.js';
import { button, buttons, type Screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';
import { goalText } from './achievements.js';
import { captionOf } from './figures.js';
import { screenAbout } from './pinned.js';

const SUGGESTED_GOALS = 3;

export function homeScreen(catalog: Catalog, character: Character, deeds: Deeds, open: MatchKind | null): Screen {
  const points = unspentTraitPoints(character);
  // A point to spend has a line of its own, and without one there is nothing to try.
  const goals = catalog.achievements
    .filter((goal) => !character.custom && !isEarned(goal, deeds) && goal.deed !== 'traits-trained')
    .slice(0, SUGGESTED_GOALS);
  const suggestions = lines(
    points > 0 && `💪 ${t('home-trait-points', { points })}`,
    character.slots.includes(null) && `✨ ${t('home.empty-slot')}`,
    ...goals.map((goal) => `${EMOJI.medal} ${goalText(goal, deeds)}`),
  );
  return screenAbout(
    character,
    {
      title: `🏠 ${plain(titledName(catalog, character))}`,
      description: lines(
        dotted(
          `${classOf(catalog, character).emoji} ${captionOf(catalog, character)}`,
          `${EMOJI.gold} ${t('hero-gold', { gold: character.gold })}`,
        ),
        `${EMOJI.experience} ${experienceLine(character.experience)}`,
        open && `\n↩️ **${t('home-open-match', { kind: open })}**`,
      ),
      fields: [suggestions !== '' && { name: t('home.suggestions'), value: suggestions }],
    },
    buttons(
      open && stepButton('board', 'success'),
      stepButton('fight', 'primary'),
      stepButton('quest', 'primary'),
      stepButton('duel', 'primary'),
    ),
    buttons(
      button(t('home.party'), FIGHT.gather(), { emoji: '👥' }),
      button(t('home.bosses'), BESTIARY.bosses(), { emoji: '👑' }),
      stepButton('challenge'),
      stepButton('tournament'),
    ),
    buttons(stepButton('sheet'), stepButton('abilities'), stepButton('traits', points > 0 ? 'success' : 'secondary')),
    buttons(stepButton('inventory'), stepButton('shop'), stepButton('characters'), stepButton('bestiary')),
    buttons(stepButton('achievements'), stepButton('leaderboard'), stepButton('help')),
  );
}
