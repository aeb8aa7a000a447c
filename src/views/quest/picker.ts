import { type DailyBoard, type DailyEntry, SCORE } from '../../engine/quest/daily.js';
import type { Dungeon } from '../../engine/quest/dungeon.js';
import { figure } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, MENU_SIZE, menu, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, fromNow, lines, plain } from '../text.js';
import { ENDINGS } from './words.js';

export interface DungeonChoice {
  dungeons: Dungeon[];
  recommended: Dungeon;
  chosen: Dungeon;
  /** The character's. */
  level: number;
}

export function levelSpan({ level, topLevel }: Dungeon): string {
  return level === topLevel ? `level ${level}` : `levels ${level} to ${topLevel}`;
}

export function pickerScreen(choice: DungeonChoice, hasDaily: boolean, wantedPage?: number): Screen {
  const { dungeons, recommended, chosen } = choice;
  const page = pageOf(dungeons, wantedPage ?? Math.floor(dungeons.indexOf(chosen) / MENU_SIZE));
  const options = page.entries.map((dungeon) => ({
    label: dungeon.name,
    value: dungeon.id,
    emoji: dungeon.emoji,
    description: `For ${levelSpan(dungeon)}${dungeon === recommended ? ' · recommended' : ''}`,
  }));
  return screen(
    {
      title: `${chosen.emoji} ${plain(chosen.name)}`,
      description: lines(
        `*${plain(chosen.description)}*\n`,
        `For ${levelSpan(chosen)}. ${fitText(choice)}\n`,
        'A quest is a string of rooms with a boss at the end, and you choose the way. It takes 10 to 15 minutes, and `/play` picks it up if you stop.',
      ),
    },
    buttons(
      button('Start', controlId('quest', 'start', chosen.id), { style: 'primary', emoji: '▶️' }),
      button('Gather a party', controlId('quest', 'gather', chosen.id), { emoji: '👥' }),
      hasDaily && button('Daily dungeon', controlId('quest', 'daily'), { emoji: '📅' }),
    ),
    menu(controlId('quest', 'open'), 'Another dungeon', options),
    buttons(...pageButtons(page, (index) => controlId('quest', 'open', chosen.id, index)), stepButton('home')),
  );
}

function fitText({ chosen, recommended, level }: DungeonChoice): string {
  if (level < chosen.level)
    return `${EMOJI.warning} **You are level ${level}, and its monsters will not go easy on you.**`;
  if (level > chosen.topLevel)
    return `You are level ${level}, so it will be easy, and pays as for level ${chosen.topLevel}.`;
  return chosen === recommended ? `**Recommended** at your level, ${level}.` : `It suits your level, ${level}.`;
}

export function dailyScreen({ dungeon, endsAtMs, finished, top, own, yesterday }: DailyBoard): Screen {
  const ownEntry = own !== null && own !== 'unfinished' && own.rank > top.length ? [own] : [];
  return screen(
    {
      title: `📅 Daily dungeon: ${plain(dungeon.name)}`,
      color: 'blue',
      description: lines(
        `The same rooms for everyone in this server, with monsters of your own level and dice of your own. A new one opens ${fromNow(endsAtMs)}.\n`,
        own === null
          ? '**Your first run is scored**, however it ends. Custom characters can only practise.'
          : own === 'unfinished'
            ? 'Your scored run is under way.'
            : 'You have had your scored run. Any more are practice, and still pay.',
      ),
      fields: [
        {
          name: `Today: ${count(finished, 'run')}`,
          value:
            [...top, ...ownEntry].map(entryLine).join('\n') ||
            'Nobody has finished yet. First place is there for the taking.',
        },
        yesterday && { name: "Yesterday's best", value: entryLine(yesterday) },
      ],
      footer: `Points: ${SCORE.room} a room, ${SCORE.victory} for the boss and ${SCORE.healthPercent} for each 1% of health left after it, ${SCORE.purse} for each fight's worth of gold kept, less ${-SCORE.round} a round.`,
    },
    buttons(
      own === 'unfinished'
        ? stepButton('board', 'primary')
        : button(own ? 'Practise' : 'Start', controlId('quest', 'start', 'daily'), { style: 'primary', emoji: '▶️' }),
      stepButton('quest'),
      stepButton('home'),
    ),
  );
}

function entryLine({ rank, playerId, score, ending, level, className }: DailyEntry): string {
  return `\`${rank}.\` <@${playerId}> **${figure(score)}** ${ENDINGS[ending].emoji} ${plain(className)} ${level}`;
}
