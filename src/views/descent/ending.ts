import { DESCENT } from '../../controls/descent.js';
import type { Floor } from '../../engine/descent/influence.js';
import { restedPercent } from '../../engine/descent/landing.js';
import { MAX_ASCENSION, MILESTONE } from '../../engine/descent/terms.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { endingOf } from '../../engine/quest/endings.js';
import { keptPercent, shareOf } from '../../engine/quest/pay.js';
import { t } from '../../language/say.js';
import { diceFooter, replayButton } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { stepButton } from '../next-steps.js';
import { rollNews } from '../quest/news.js';
import { ENDING_EMOJI, memberName } from '../quest/words.js';
import { rewardField } from '../rewards.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';
import { landingPanel } from './landing.js';
import { emojiOf } from './relics.js';
import { DESCENT_EMOJI, runName } from './words.js';

const LAST_ROUND_LENGTH = 500;

/** A floor that is over: the landing below it, or the end of the run. */
export function floorEndScreen(match: ShownMatch<'quest'>, floor: Floor): Screen {
  const quest = match.state;
  const { fight, members } = quest;
  const { number, ascension, week, relics } = floor;
  const ending = endingOf(quest);
  const rewards = members.flatMap(({ reward, hasLeft }) => (reward && !hasLeft ? rewardField(reward) : []));
  const lastRound = fight && ending !== 'fled' && `${narrate(fight, fight.recent, LAST_ROUND_LENGTH)}\n`;
  const footer = diceFooter(match);
  if (ending !== 'victory') {
    const again = DESCENT[members.length > 1 ? 'gather' : 'start']({ ascension, week });
    const description = lines(
      lastRound,
      t(`descent-ended.${ending}`, { floor: number, percent: keptPercent(quest, ending) }),
      t('descent-cleared', { floors: number - 1 }),
      relics.length > 0 && t('landing-held', { relics: emojiOf(relics) }),
    );
    const title = `${ENDING_EMOJI[ending]} ${dotted(t(`quest-ending.${ending}`), runName(floor))}`;
    return screen(
      { title, description, color: 'slate', fields: [...rollNews(quest), ...rewards], footer },
      buttons(
        button(t('descent-button.again'), again, { style: 'primary', emoji: DESCENT_EMOJI }),
        week === null ? stepButton('descent') : button(t('descent-button.weekly'), DESCENT.weekly(), { emoji: '📅' }),
        stepButton('home'),
        replayButton(match.id),
      ),
    );
  }
  const cleared = members.filter((member) => member.ending === 'victory');
  const delvers = cleared.map((member) => ({
    name: plain(memberName(quest, member)),
    gold: shareOf(quest, member),
    healthPercent: restedPercent(quest, member),
  }));
  const { fields, rows } = landingPanel({ ...floor, depth: number }, quest.statuses, delvers);
  const isMilestone = number === MILESTONE && week === null && !members.some(({ kit }) => kit.isCustom);
  const milestone = t(ascension < MAX_ASCENSION ? 'descent-milestone' : 'descent-milestone.last', {
    next: ascension + 1,
  });
  return screen(
    {
      title: `${EMOJI.trophy} ${dotted(t('landing-title', { floor: number }), runName(floor))}`,
      color: 'green',
      description: lines(lastRound, isMilestone && `${EMOJI.medal} ${milestone}`),
      fields: [...rewards, ...fields],
      footer,
    },
    rows,
    buttons(
      relics.length + floor.twists.length > 0 &&
        button(t('descent-button.relics'), DESCENT.relics({ matchId: match.id }), { emoji: '🏺' }),
      stepButton('home'),
      replayButton(match.id),
    ),
  );
}
