import { PLAY } from '../../controls/characters.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Character, classOf, unspentTraitPoints } from '../../engine/character/hero.js';
import { openForks } from '../../engine/character/upgrades.js';
import { type Deeds, isEarned } from '../../engine/goals/achievements.js';
import { type BountyBook, isOwed } from '../../engine/goals/bounties.js';
import type { MatchKind } from '../../engine/matches/match.js';
import type { NextStep } from '../../engine/next-step.js';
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

const SUGGESTIONS = 3;

/** Row by row, the level from which home shows each way on. Nothing is locked: all of them are under More. */
const SHOWN_FROM: [NextStep, level: number][][] = [
  [
    ['party', 1],
    ['daily', 3],
    ['raid', 4],
    ['descent', 5],
  ],
  [
    ['traits', Number.POSITIVE_INFINITY],
    ['upgrades', Number.POSITIVE_INFINITY],
    ['bounties', 4],
    ['forge', 6],
  ],
  [
    ['sheet', 1],
    ['abilities', 2],
    ['inventory', 2],
    ['shop', 2],
  ],
];
const SERVER_ONLY: NextStep[] = ['party', 'daily', 'raid'];

export interface Home {
  character: Character;
  deeds: Deeds;
  bounties: BountyBook;
  open: MatchKind | null;
  isInServer: boolean;
  hasWaitingRun: boolean;
}

export function homeScreen(catalog: Catalog, home: Home): Screen {
  const { character, deeds, open, isInServer } = home;
  const waiting = waitingFor(catalog, home);
  // A point to spend has a line of its own, and without one there is nothing to try.
  const goals = catalog.achievements
    .filter((goal) => !character.custom && !isEarned(goal, deeds) && goal.deed !== 'traits-trained')
    .slice(0, Math.max(1, SUGGESTIONS - waiting.size));
  const suggestions = lines(...waiting.values(), ...goals.map((goal) => `${EMOJI.medal} ${goalText(goal, deeds)}`));
  // A veteran's new character is no beginner.
  const level = Math.max(character.level, deeds.level ?? 1);
  const wayTo = ([step, from]: [NextStep, number]) =>
    waiting.has(step)
      ? stepButton(step, 'success')
      : level >= from && (isInServer || !SERVER_ONLY.includes(step)) && stepButton(step);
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
    ...SHOWN_FROM.map((row) => buttons(...row.map(wayTo))),
    buttons(button(t('home.more'), PLAY.more({ section: 'adventure' }), { emoji: '🧭' }), stepButton('help')),
  );
}

/** What waits for the player, as a line for each place where it does. */
function waitingFor(catalog: Catalog, { character, bounties, hasWaitingRun }: Home): Map<NextStep, string> {
  const points = unspentTraitPoints(character);
  const all: [NextStep, string | false][] = [
    ['descent', hasWaitingRun && `🕳️ ${t('home.waiting-run')}`],
    ['bounties', isOwed(bounties) && `📌 ${t('home.bounty')}`],
    ['upgrades', openForks(catalog, character).some(({ chosen }) => !chosen) && `🌟 ${t('home.upgrade')}`],
    ['traits', points > 0 && `💪 ${t('home-trait-points', { points })}`],
    ['abilities', character.slots.includes(null) && `✨ ${t('home.empty-slot')}`],
  ];
  return new Map(all.flatMap(([step, line]) => (line ? [[step, line]] : [])));
}
