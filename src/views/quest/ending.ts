import { QUEST } from '../../controls/quests.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { endingOf } from '../../engine/quest/endings.js';
import type { Beat, Ending, Trier } from '../../engine/quest/news.js';
import { keptPercent } from '../../engine/quest/pay.js';
import { here, type Quest, roomAt } from '../../engine/quest/state.js';
import { foeNames } from '../../language/names.js';
import { listed, nameOf, t, textOf } from '../../language/say.js';
import { diceFooter, replayButton } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { stepButton } from '../next-steps.js';
import { rewardField, traitPointsGained } from '../rewards.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { cut, lines, plain } from '../text.js';
import { scoreField } from './daily.js';
import { rollNews } from './news.js';
import { ENDING_EMOJI, memberName, ROOMS, roomName, trierName } from './words.js';

const LAST_ROUND_LENGTH = 700;
const STORY_LENGTH = 2200;

export function endingScreen(match: ShownMatch<'quest'>): Screen {
  const quest = match.state;
  const { dungeon, fight, daily, members } = quest;
  const ending = endingOf(quest);
  const rewards = members.flatMap(({ reward, hasLeft }) => (reward && !hasLeft ? reward : []));
  const unpaid = members.filter(({ isPaid }) => !isPaid).map((member) => memberName(quest, member));
  const lastRound = fight && ending !== 'fled' ? narrate(fight, fight.recent, LAST_ROUND_LENGTH) : '';
  const again = daily ? QUEST.daily() : QUEST[members.length > 1 ? 'gather' : 'start']({ dungeonId: dungeon.id });
  return screen(
    {
      title: `${ENDING_EMOJI[ending]} ${t(`quest-ending.${ending}`)} · ${plain(nameOf(dungeon))}`,
      color: ending === 'victory' ? 'green' : 'slate',
      description: [lastRound, lastWords(quest, ending), storyOf(quest)].filter(Boolean).join('\n\n'),
      fields: [
        ...rollNews(quest),
        ...rewards.map(rewardField),
        unpaid.length > 0 && {
          name: plain(listed(unpaid)),
          value: t('quest-unpaid'),
        },
        daily && scoreField(daily),
      ],
      footer: diceFooter(match),
    },
    buttons(
      button(t(daily ? 'daily-button.board' : 'quest-button.again'), again, {
        style: 'primary',
        emoji: daily ? '📅' : dungeon.emoji,
      }),
      daily?.isScored && button(t('daily-button.share'), QUEST.share({ matchId: match.id }), { emoji: '📣' }),
      rewards.some((reward) => traitPointsGained(reward) > 0) && stepButton('traits', 'success'),
      rewards.some(({ unlocked }) => unlocked.length > 0) && stepButton('abilities', 'success'),
      rewards.some(({ finds }) => finds.length > 0) && stepButton('inventory'),
    ),
    buttons(button(t('quest-button.others'), QUEST.open(), { emoji: '🗺️' }), stepButton('home'), replayButton(match.id)),
  );
}

function lastWords(quest: Quest, ending: Ending): string {
  const { dungeon, purse } = quest;
  const place = `**${plain(roomName(quest, here(quest)))}**`;
  if (ending === 'victory')
    return `*${dungeon.victory ? plain(textOf(dungeon, dungeon.victory)) : t('quest-last-words.victory')}*`;
  if (ending === 'defeat' || purse === 0) return t(`quest-last-words.${ending}`, { place });
  return t(`quest-last-words-kept.${ending}`, { place, percent: keptPercent(quest, ending) });
}

/** A line for each room in which something happened. When it is too long, the beginning goes. */
function storyOf(quest: Quest): string {
  const told = quest.path.flatMap((index) => {
    const room = roomAt(quest, index);
    const beats = quest.story.filter((beat) => beat.room === index).map((beat) => beatText(quest, beat));
    const line = `${ROOMS[room.kind].emoji} **${plain(roomName(quest, room))}.** ${beats.join(' ')}`;
    return beats.length > 0 ? cut(line, STORY_LENGTH / 4) : [];
  });
  while (told.join('\n').length > STORY_LENGTH) told.shift();
  return told.length > 0 ? lines(t('story'), ...told) : '';
}

function beatText(quest: Quest, beat: Beat): string {
  const shown = (one: Trier) => plain(trierName(quest, one));
  switch (beat.kind) {
    case 'fought': {
      const outcome = beat.outcome === 'retreat' ? 'fled' : beat.outcome;
      const values = { foes: foeNames(beat.foes).map(plain), rounds: beat.rounds };
      return t(`story-${beat.isAmbush ? 'ambushed' : 'fought'}.${outcome}`, values);
    }
    case 'passed': {
      const how = beat.failures > 0 ? 'later' : beat.wasPushed ? 'pushed' : 'first';
      const values = { name: shown(beat.by), try: beat.failures + 1 };
      return beat.item
        ? t(`story-won.${how}`, { ...values, item: shown(beat.item) })
        : t(`story-passed.${how}`, values);
    }
    case 'contested':
      return t(`story-contested.${beat.isWon ? 'won' : 'lost'}`, { name: shown(beat.by), npc: shown(beat.npc) });
    case 'took':
      return t(`bargain-${beat.offer}.story`, { name: beat.subject ? shown(beat.subject) : t('story-stranger') });
    case 'chest':
      return t('story-chest');
    case 'left':
      return t('story-left', { name: shown(beat.by) });
  }
}
