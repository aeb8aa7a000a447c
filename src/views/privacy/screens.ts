import { REMOVED_SERVER_DAYS } from '../../engine/server-settings.js';
import { listed } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, lines, plain } from '../text.js';

interface Holdings {
  sinceMs: number;
  characterNames: string[];
  isInMatch: boolean;
}

const exportButton = button('Export my data', controlId('privacy', 'export'), { emoji: '📤' });
const deleteButton = button('Delete my data', controlId('privacy', 'delete'), { emoji: '🗑️', style: 'danger' });
const backButton = (label: string) => button(label, controlId('privacy', 'open'), { emoji: EMOJI.locked });

export function privacyScreen(
  held: Holdings | null,
  links: { privacy?: string; support?: string },
  recordDays: number,
): Screen {
  const description = held
    ? `You have played since <t:${Math.floor(held.sinceMs / 1000)}:D>, and have ${count(held.characterNames.length, 'character')}.`
    : 'Nothing is kept about you. That changes when you create a character.';
  const more = lines(
    links.privacy && `[Privacy policy](${links.privacy})`,
    links.support && `[Report a problem](${links.support})`,
  );
  const fields = [
    {
      name: 'What is kept',
      value:
        'Your Discord user id, the servers you have played in, and your game: characters, items, gold, achievements, matches, ratings, scores and challenges that you wrote. The bot cannot read your messages, and does not store your Discord name or picture.',
    },
    {
      name: 'Why, and who sees it',
      value:
        'Only to run the game. Other players see your characters and results. Whoever runs this bot can see its database. Nothing is sold or used for advertising.',
    },
    {
      name: 'For how long',
      value: `Until you delete it. The record of a match goes after ${recordDays} days, and a server's data ${REMOVED_SERVER_DAYS} days after the bot is removed from it.`,
    },
    more !== '' && { name: 'More', value: more },
  ];
  return screen(
    { title: '🔒 Your data', description, color: 'blue', fields },
    buttons(held && exportButton, held && deleteButton, stepButton('home')),
  );
}

export function exportedScreen(file: { name: string; data: Buffer }): Screen {
  const description =
    'The attached file holds everything that is kept about you. It lists your matches; `/replay` gives the full record of each.';
  return {
    ...screen(
      { title: '📤 Your data, as a file', description, color: 'blue' },
      buttons(backButton('Privacy'), stepButton('home')),
    ),
    files: [file],
  };
}

export function confirmErasureScreen({ sinceMs, characterNames, isInMatch }: Holdings): Screen {
  const description = lines(
    `This deletes ${listed([...characterNames.map((name) => `**${plain(name)}**`), 'all your progress'])}, in every server: gold, items, achievements, ratings and scores. **It cannot be undone.**`,
    isInMatch && 'You leave the match that you are in. In a duel that is a forfeit, and your opponent wins any wager.',
    'Other players keep their own results, without your name. Messages already posted in Discord stay there.',
  );
  return screen(
    { title: `${EMOJI.warning} Delete all your data?`, description, color: 'red' },
    buttons(
      button('Delete everything', controlId('privacy', 'erase', sinceMs), { style: 'danger' }),
      exportButton,
      backButton('Keep it'),
    ),
  );
}

export function erasedScreen(): Screen {
  const description = 'Your data is deleted. Thank you for playing. `/play` starts afresh, whenever you like.';
  return screen({ title: '🗑️ Deleted', description, color: 'slate' }, buttons(stepButton('home')));
}
