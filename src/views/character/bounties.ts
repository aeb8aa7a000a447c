import { BOUNTIES } from '../../controls/growth.js';
import type { Catalog } from '../../engine/catalog.js';
import type { Character } from '../../engine/character/hero.js';
import { endOfWeekMs } from '../../engine/days.js';
import type { Deeds } from '../../engine/goals/achievements.js';
import {
  type BountyBook,
  type BountyPay,
  bountiesOf,
  bountyPay,
  isOwed,
  tasksOf,
} from '../../engine/goals/bounties.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, type Screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { fromNow, lines, plain } from '../text.js';
import { screenAbout } from './pinned.js';

interface Hunter {
  character: Character;
  deeds: Deeds;
  /** Of this week. */
  bounties: BountyBook;
}

export function bountiesScreen(
  catalog: Catalog,
  { character, deeds, bounties: book }: Hunter,
  paid?: BountyPay,
): Screen {
  const { week = 0, done = [], owed } = book;
  const bounties = bountiesOf(catalog.bounties, week);
  const name = plain(character.name);
  return screenAbout(
    character,
    {
      title: `📌 ${t('bounties.title')}`,
      description: lines(
        paid && `${EMOJI.gold} ${t('bounties.paid', { name, ...paid })}\n`,
        t('bounties', { ...bountyPay(deeds), when: fromNow(endOfWeekMs(week)) }),
        character.custom && `${EMOJI.warning} ${t('bounties.custom')}`,
        owed && isOwed(book) && `\n**${t('bounties.owed', { name, ...owed })}**`,
      ),
      fields: bounties.map((bounty) => ({
        name: `${done.includes(bounty.id) ? EMOJI.ready : '▫️'} ${plain(nameOf(bounty))}`,
        value: done.includes(bounty.id)
          ? t('bounties.done')
          : lines(
              ...tasksOf(bounty).map(
                ({ description, deed, count }) =>
                  `${plain(textOf(bounty, description))} (${book.deeds?.[deed] ?? 0}/${count})`,
              ),
            ),
      })),
    },
    buttons(
      isOwed(book) &&
        button(t('bounties.collect'), BOUNTIES.collect({ characterId: character.id }), {
          style: 'success',
          emoji: EMOJI.gold,
        }),
      ...bounties.map(({ id, part }) => !done.includes(id) && stepButton(part, 'primary')),
    ),
    buttons(stepButton('forge'), stepButton('home')),
  );
}
