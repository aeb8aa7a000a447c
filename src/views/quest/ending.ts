import type { ShownMatch } from '../../engine/matches/match.js';
import { endingOf } from '../../engine/quest/endings.js';
import type { Beat } from '../../engine/quest/news.js';
import { keptPercent } from '../../engine/quest/pay.js';
import { type Ending, here, type Quest, roomAt } from '../../engine/quest/state.js';
import { foeNames } from '../../language/names.js';
import { figure, listed } from '../../language/say.js';
import { diceFooter, replayButton } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { stepButton } from '../next-steps.js';
import { rewardField, traitPointsGained } from '../rewards.js';
import { button, buttons, controlId, type Screen, screen } from '../screen.js';
import { capitalised, count, cut, lines, plain } from '../text.js';
import { rollNews } from './news.js';
import { ENDINGS, OFFERS, ROOMS, roomName } from './words.js';

const LAST_ROUND_LENGTH = 700;
const STORY_LENGTH = 2200;

export function endingScreen(match: ShownMatch<'quest'>): Screen {
  const quest = match.state;
  const { dungeon, fight, daily, members } = quest;
  const ending = endingOf(quest);
  const rewards = members.flatMap(({ reward, hasLeft }) => (reward && !hasLeft ? reward : []));
  const unpaid = members.filter(({ isPaid }) => !isPaid).map(({ kit }) => kit.name);
  const lastRound = fight && ending !== 'fled' ? narrate(fight, fight.recent, LAST_ROUND_LENGTH) : '';
  const again = daily
    ? controlId('quest', 'daily')
    : controlId('quest', members.length > 1 ? 'gather' : 'start', dungeon.id);
  return screen(
    {
      title: `${ENDINGS[ending].emoji} ${ENDINGS[ending].title}${ending === 'victory' ? '!' : ''} · ${plain(dungeon.name)}`,
      color: ending === 'victory' ? 'green' : 'slate',
      description: [lastRound, lastWords(quest, ending), storyOf(quest)].filter(Boolean).join('\n\n'),
      fields: [
        ...rollNews(quest),
        ...rewards.map(rewardField),
        unpaid.length > 0 && {
          name: plain(listed(unpaid)),
          value: 'Standard characters earn nothing in a party with a custom one.',
        },
        daily?.score !== undefined && {
          name: `📅 ${figure(daily.score)} points`,
          value: daily.rank
            ? `That is number ${daily.rank} in this server so far.`
            : 'A practice run, so it is not on the board.',
        },
      ],
      footer: diceFooter(match),
    },
    buttons(
      button(daily ? "Today's board" : 'Quest again', again, { style: 'primary', emoji: daily ? '📅' : dungeon.emoji }),
      rewards.some((reward) => traitPointsGained(reward) > 0) && stepButton('traits', 'success'),
      rewards.some(({ unlocked }) => unlocked.length > 0) && stepButton('abilities', 'success'),
      rewards.some(({ finds }) => finds.length > 0) && stepButton('inventory'),
    ),
    buttons(
      button('Other dungeons', controlId('quest', 'open'), { emoji: '🗺️' }),
      stepButton('home'),
      replayButton(match.id),
    ),
  );
}

function lastWords(quest: Quest, ending: Ending): string {
  const place = `**${plain(roomName(here(quest)))}**`;
  const kept = quest.purse > 0 ? `, with ${keptPercent(quest, ending)}% of the purse` : '';
  switch (ending) {
    case 'victory':
      return `*${plain(quest.dungeon.victory ?? 'The dungeon falls quiet, and the way out is all downhill.')}*`;
    case 'retreat':
      return `You turned back at ${place}${kept}.`;
    case 'fled':
      return `You ran from the fight at ${place}${kept}.`;
    case 'defeat':
      return `It ended at ${place}. You wake outside, wiser and without the loot. The next quest starts at full health.`;
  }
}

/** A line for each room in which something happened. When it is too long, the beginning goes. */
function storyOf(quest: Quest): string {
  const told = quest.path.flatMap((index) => {
    const room = roomAt(quest, index);
    const beats = quest.story.filter((beat) => beat.room === index).map(beatText);
    const line = `${ROOMS[room.kind].emoji} **${plain(roomName(room))}.** ${capitalised(beats.join('; '))}.`;
    return beats.length > 0 ? cut(line, STORY_LENGTH / 4) : [];
  });
  while (told.join('\n').length > STORY_LENGTH) told.shift();
  return told.length > 0 ? lines('**The story**', ...told) : '';
}

function beatText(beat: Beat): string {
  switch (beat.kind) {
    case 'fought': {
      const foes = plain(listed(foeNames(beat.foes)));
      const rounds = count(beat.rounds, 'round');
      const fought = {
        victory: `beat ${foes} in ${rounds}`,
        defeat: `fell to ${foes} after ${rounds}`,
        fled: `ran from ${foes}`,
        retreat: '',
      };
      return `${beat.isAmbush ? 'ambushed on the way, and ' : ''}${fought[beat.outcome]}`;
    }
    case 'passed': {
      const how =
        beat.failures > 0 ? `on try ${beat.failures + 1}` : beat.wasPushed ? 'with a push' : 'at the first try';
      return `${plain(beat.name)} ${beat.item ? `won ${plain(beat.item)}` : 'found a way through'} ${how}`;
    }
    case 'contested':
      return `${plain(beat.name)} ${beat.isWon ? 'got the better of' : 'was outdone by'} ${plain(beat.npc)}`;
    case 'took':
      return OFFERS[beat.offer].story.replace('{name}', () => plain(beat.name ?? 'a stranger'));
    case 'chest':
      return 'left it emptier';
    case 'left':
      return `${plain(beat.name)} turned back`;
  }
}
