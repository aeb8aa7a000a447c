import { PLAY, SECTIONS } from '../../controls/characters.js';
import type { NextStep } from '../../engine/next-step.js';
import { t } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Screen } from '../screen.js';
import { lines } from '../text.js';
import { screenAbout } from './pinned.js';

type Section = (typeof SECTIONS)[number];

const PLACES = {
  adventure: ['party', 'bosses', 'daily', 'descent', 'raid', 'bounties'],
  arena: ['duel', 'queue', 'slow-duels', 'tournament', 'leaderboard'],
  hero: ['abilities', 'traits', 'upgrades', 'inventory', 'shop', 'forge'],
  table: ['challenge', 'scene'],
  you: ['characters', 'collection', 'bestiary', 'achievements', 'preferences'],
} as const satisfies Record<Section, NextStep[]>;

/** Everything that there is to do, whatever home shows, a section at a time and with a line on each. */
export function placesScreen(character: { id: number }, section: Section): Screen {
  const places = PLACES[section].map((step) => ({ step, way: stepButton(step, 'primary') }));
  return screenAbout(
    character,
    {
      title: `🧭 ${t(`places.${section}`)}`,
      description: lines(
        ...places.map(({ step, way }) => `${way.emoji?.name} **${way.label}**\n-# ${t(`place.${step}`)}`),
        section === 'table' && `🎲 **/roll**\n-# ${t('place.roll')}`,
      ),
    },
    ...[places.slice(0, 3), places.slice(3)].map((row) => buttons(...row.map(({ way }) => way))),
    buttons(
      ...SECTIONS.filter((other) => other !== section).map((other) =>
        button(t(`places.${other}`), PLAY.more({ section: other })),
      ),
      stepButton('home'),
    ),
  );
}
