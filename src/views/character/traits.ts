import { CHARACTER } from '../../controls/characters.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Character, traitsOf, unspentTraitPoints } from '../../engine/character/hero.js';
import { MAX_LEVEL } from '../../engine/character/levels.js';
import { MAX_PLAYER_TRAIT, TRAITS, type Trait } from '../../engine/character/traits.js';
import { t } from '../../language/say.js';
import { nextSteps } from '../next-steps.js';
import { button, buttons, type Screen } from '../screen.js';
import { lines, plain } from '../text.js';
import { screenAbout } from './pinned.js';

export function traitsScreen(catalog: Catalog, character: Character & { version: number }): Screen {
  const { id: characterId, version, level } = character;
  const traits = traitsOf(catalog, character);
  const points = unspentTraitPoints(character);
  const train = TRAITS.map((trait) =>
    button(`${t(`trait-name.${trait}`)} +1`, CHARACTER.train({ characterId, version, trait }), {
      style: 'success',
      disabled: (traits[trait] ?? 0) >= MAX_PLAYER_TRAIT,
    }),
  );
  return screenAbout(
    character,
    {
      title: `💪 ${t('traits.title', { name: plain(character.name) })}`,
      color: 'blue',
      description: lines(
        `${t('traits')}\n`,
        ...TRAITS.map((trait) => traitLines(trait, traits[trait] ?? 0)),
        '',
        points > 0
          ? `**${t('traits-points.sentence', { points })}** ${t('traits.final')}`
          : t(level < MAX_LEVEL ? 'traits.more-to-come' : 'traits.all-spent'),
      ),
    },
    points > 0 && [...buttons(...train.slice(0, 3)), ...buttons(...train.slice(3))],
    nextSteps('fight', 'challenge', 'home'),
  );
}

function traitLines(trait: Trait, level: number): string {
  const pips = '●'.repeat(level).padEnd(MAX_PLAYER_TRAIT, '○');
  return lines(`${pips} **${t(`trait-name.${trait}`)} ${level}**`, `-# ${t(`trait-use.${trait}`)}`);
}
