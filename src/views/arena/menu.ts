import { ComponentType } from 'discord.js';
import { STRENGTHS } from '../../engine/arena/duel.js';
import { duelsIn, type Standing } from '../../engine/arena/rating-policy.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Build, type Character, heroKit } from '../../engine/character/hero.js';
import { ratedBuild } from '../../engine/policies/builds.js';
import { loadoutScreen } from '../character/loadout.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, menu, type Row, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { capitalised, lines, plain } from '../text.js';
import { DUEL, loadoutButton, PARTNER_EMOJI, ratingText, tallyText } from './words.js';

/** There is no `standing` in a direct message, where there is nobody to duel either. */
export function duelMenuScreen(catalog: Catalog, character: Character, standing: Standing | null): Screen {
  const { level } = ratedBuild(catalog, character);
  const isRatable = character.custom === null;
  const partners = (['own', 'arena'] as const).flatMap((footing) =>
    STRENGTHS.map((strength) => ({
      label: `${capitalised(strength)}${footing === 'arena' ? ', as in a rated duel' : ''}`,
      value: `${strength}:${footing}`,
      emoji: PARTNER_EMOJI[strength],
      description:
        footing === 'arena' ? `Level ${level}, with your arena loadout` : 'At your own level, with your gear',
    })),
  );
  return screen(
    {
      title: `${DUEL} The arena`,
      color: 'purple',
      description: lines(
        'Both pick in secret each round, so a duel is won by reading the other player.\n',
        '**Friendly**: characters as they are, nothing at stake.',
        `**Rated**: both at level ${level}, with no gear and every ability open.`,
        '**Sparring**: against the game, at once, and unrated.',
        standing
          ? `\n${EMOJI.hint} \`/duel\` also takes a wager of gold.`
          : '\nTo duel other players, use `/duel` in a server.',
      ),
      fields: [
        standing && {
          name: `${plain(character.name)} in this server`,
          value: isRatable
            ? lines(
                `Rating ${ratingText(standing.rating, duelsIn(standing))}`,
                duelsIn(standing) > 0 && `${tallyText(standing)} this season`,
              )
            : 'A custom character stays out of ratings, wagers and tournaments.',
        },
      ],
    },
    standing &&
      buttons(
        button('Invite anyone', controlId('duel', 'invite', 'friendly'), { style: 'primary', emoji: DUEL }),
        button('Invite anyone, rated', controlId('duel', 'invite', 'rated'), { emoji: '📈', disabled: !isRatable }),
      ),
    standing && memberMenu(controlId('duel', 'member'), 'Invite a member, or spar with their build'),
    menu(controlId('duel', 'spar'), 'Spar now: choose a partner', partners),
    buttons(
      loadoutButton(),
      standing && button('My duels', controlId('leaderboard', 'history'), { emoji: '📜' }),
      standing && stepButton('leaderboard'),
      standing && stepButton('tournament'),
      stepButton('home'),
    ),
  );
}

/** What can be done with one member. */
export function opponentScreen(userId: string): Screen {
  return screen(
    {
      title: `${DUEL} Choose your duel`,
      color: 'purple',
      description: `Challenge <@${userId}>, who has five minutes to accept. Or spar at once against their shadow: the game playing their arena build.`,
    },
    buttons(
      button('Friendly', controlId('duel', 'invite', 'friendly', userId), { style: 'primary', emoji: DUEL }),
      button('Rated', controlId('duel', 'invite', 'rated', userId), { emoji: '📈' }),
      button('Spar with their shadow', controlId('duel', 'shadow', userId), { emoji: '👤' }),
    ),
    buttons(button('Head to head', controlId('leaderboard', 'versus', userId), { emoji: '📜' }), stepButton('duel')),
  );
}

/** The screen of `/setability`, with its menus sent to the arena loadout instead. */
export function arenaLoadoutScreen(catalog: Catalog, build: Build, news?: string): Screen {
  const { embeds, components } = loadoutScreen(
    catalog,
    { build, slots: heroKit(catalog, build).slots, isInFight: false },
    news,
  );
  const menus = components.flatMap((row): Row[] => {
    const [control] = row.components;
    if (control?.type !== ComponentType.StringSelect) return [];
    return [{ ...row, components: [{ ...control, custom_id: control.custom_id.replace(/^\w+/, 'duel') }] }];
  });
  const footer = {
    text: `For rated duels and tournaments, at level ${build.level}. Your everyday slots stay as they are.`,
  };
  const tryIt = button('Try it out', controlId('duel', 'spar', 'normal', 'arena'), {
    style: 'primary',
    emoji: PARTNER_EMOJI.normal,
  });
  return {
    embeds: embeds.map((embed) => ({ ...embed, title: `✨ ${plain(build.name)}'s arena loadout`, footer })),
    components: [...menus, ...buttons(tryIt, stepButton('duel'))],
  };
}

function memberMenu(id: string, placeholder: string): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.UserSelect, custom_id: id, placeholder }],
  };
}
