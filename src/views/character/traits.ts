import type { Catalog } from '../../engine/catalog.js';
import { type Character, traitsOf, unspentTraitPoints } from '../../engine/character/hero.js';
import { MAX_PLAYER_TRAIT, TRAITS, type Trait } from '../../engine/character/traits.js';
import { nextSteps } from '../next-steps.js';
import { button, buttons, controlId, type Screen, screen } from '../screen.js';
import { capitalised, count, lines, plain } from '../text.js';

const TRAIT_USES: Record<Trait, string> = {
  strong: 'lifting, breaking and holding on',
  agile: 'leaping, balancing and slipping past',
  clever: 'riddles, locks and plans',
  perceptive: 'noticing what is hidden',
  charming: 'talking your way through',
  arcane: 'wards, runes and strange things',
};

export function traitsScreen(catalog: Catalog, character: Character & { version: number }): Screen {
  const traits = traitsOf(catalog, character);
  const points = unspentTraitPoints(character);
  const levelOf = (trait: Trait) => traits[trait] ?? 0;
  const train = TRAITS.map((trait) =>
    button(`${capitalised(trait)} +1`, controlId('character', 'train', character.id, character.version, trait), {
      style: 'success',
      disabled: levelOf(trait) >= MAX_PLAYER_TRAIT,
    }),
  );
  return screen(
    {
      title: `💪 ${plain(character.name)}'s traits`,
      color: 'blue',
      description: lines(
        'A challenge starts with 2 dice, and each level of its trait adds one.\n',
        ...TRAITS.map(
          (trait) =>
            `${'●'.repeat(levelOf(trait))}${'○'.repeat(Math.max(0, MAX_PLAYER_TRAIT - levelOf(trait)))} **${capitalised(trait)} ${levelOf(trait)}**\n-# ${capitalised(TRAIT_USES[trait])}`,
        ),
        points > 0
          ? `\n**${count(points, 'point')} to spend.** The choice cannot be undone.`
          : '\nEvery even level brings a point to spend.',
      ),
    },
    points > 0 && [...buttons(...train.slice(0, 3)), ...buttons(...train.slice(3))],
    nextSteps('fight', 'challenge', 'home'),
  );
}
