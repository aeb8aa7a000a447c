import { type Fight, isHero, isMonster } from '../../engine/combat/state.js';
import { defeatedMonsters } from '../../engine/matches/fight-match.js';
import { earnsRewards } from '../../engine/matches/lobby.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { listed } from '../../language/say.js';
import { stepButton } from '../next-steps.js';
import { rewardField, traitPointsGained } from '../rewards.js';
import { button, buttons, type Card, controlId, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, plain } from '../text.js';
import { diceFooter, fightBoard, leaveButton, replayButton, scenePicture } from './board.js';
import { coachingFor, lessonFor } from './lesson.js';
import { narrate } from './narration.js';

const RESULT_NARRATION_LENGTH = 1800;
const ARRIVALS = [
  'Blocking the road:',
  'Something stirs ahead:',
  'You are not alone here:',
  'Trouble finds you:',
  'Out of the gloom:',
];

export function fightMatchScreen(match: ShownMatch<'fight'>, isOpening: boolean): Screen {
  const { fight, isLesson } = match.state;
  if (fight.outcome) return resultScreen(match);
  const monsters = fight.fighters.filter(isMonster);
  const foes = monsters.map(({ kit }) => `**${plain(kit.name)}**`);
  const title = monsters.some(({ kit }) => kit.isBoss) ? '👑 Boss fight' : `${EMOJI.attack} Fight`;
  const board = fightBoard(match, fight, {
    title: isLesson ? `${EMOJI.attack} First fight` : title,
    opening: `${ARRIVALS[match.id % ARRIVALS.length]} ${listed(foes)}.`,
    hint: isLesson ? lessonFor(fight) : coachingFor(fight),
    extras: [leaveButton(match.id, 'Flee')],
  });
  return isOpening ? { picture: scenePicture(fight, isLesson ? 'Your first fight' : 'To arms'), ...board } : board;
}

function resultScreen(match: ShownMatch<'fight'>): Screen {
  const { fight, rewards, isHomemade, monsterId } = match.state;
  const { title, color, summary, isDefeat } = endingOf(fight);
  const party = fight.fighters.filter(isHero).map(({ kit }) => kit);
  const unpaid = color === 'green' ? party.filter((kit) => !earnsRewards(kit, party)) : [];
  const again = controlId('fight', party.length > 1 ? 'gather' : 'start', ...(monsterId ? [monsterId] : []));
  return screen(
    {
      title: `${title} · Round ${fight.round}`,
      color,
      description: `${narrate(fight, fight.recent, RESULT_NARRATION_LENGTH)}\n\n${summary}`.trim(),
      fields: [
        ...rewards.map(rewardField),
        isHomemade &&
          rewards.length > 0 && {
            name: "This server's own monsters",
            value: 'They pay by the round. A quick victory may bring no prize, and then adds to no tally.',
          },
        unpaid.length > 0 && {
          name: plain(listed(unpaid.map(({ name }) => name))),
          value: 'Standard characters earn nothing in a party with a custom one.',
        },
      ],
      footer: diceFooter(match),
    },
    buttons(
      button('Fight again', again, { style: 'primary', emoji: EMOJI.attack }),
      rewards.some((reward) => traitPointsGained(reward) > 0) && stepButton('traits', 'success'),
      rewards.some(({ unlocked }) => unlocked.length > 0) && stepButton('abilities', 'success'),
      rewards.some(({ finds }) => finds.length > 0) && stepButton('inventory'),
      ...(isDefeat ? [stepButton('bestiary'), stepButton('shop')] : []),
    ),
    buttons(stepButton('home'), replayButton(match.id)),
  );
}

function endingOf(fight: Fight): { title: string; color: Card['color']; summary: string; isDefeat?: boolean } {
  const { outcome } = fight;
  if (outcome?.kind === 'won' && outcome.side === 0) {
    const summary = `${count(defeatedMonsters(fight).length, 'enemy', 'enemies')} defeated.`;
    return { title: `${EMOJI.trophy} Victory!`, color: 'green', summary };
  }
  if (outcome?.kind === 'abandoned') {
    return {
      title: 'The fight is over',
      color: 'slate',
      summary: 'Nobody fought on, so the monsters wandered off. Nothing was lost.',
    };
  }
  if (fight.fighters.filter(isHero).every(({ hasLeft }) => hasLeft)) {
    return { title: '🏳️ You got away', color: 'slate', summary: 'Nothing gained, nothing lost.' };
  }
  const summary =
    'Only pride was lost: the next fight starts at full health. The bestiary has a tip for each monster you have met, and the shop has potions.';
  return { title: `${EMOJI.fallen} Defeat`, color: 'slate', summary, isDefeat: true };
}
