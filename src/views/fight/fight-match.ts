import { isLastCall } from '../../engine/combat/fight.js';
import { type Fight, isMonster, isStanding, seatsIn } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { fighterName } from '../../language/names.js';
import { t, varied } from '../../language/say.js';
import type { Screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { plain } from '../text.js';
import { fightBoard, leaveButton, quitButton, scenePicture } from './board.js';
import { coachingFor, lessonFor } from './lesson.js';
import { resultScreen } from './result.js';

/** A picture sits between the fighters and the controls, where a bigger brawl than this leaves it no room on a phone. */
const MAX_PICTURED_FIGHTERS = 4;

export function fightMatchScreen(match: ShownMatch<'fight'>, isOpening: boolean): Screen {
  const { fight, isLesson } = match.state;
  if (fight.outcome) return resultScreen(match);
  const monsters = fight.fighters.filter(isMonster);
  const foes = () => monsters.map((monster) => `**${plain(fighterName(fight, monster))}**`);
  const isBoss = monsters.some(({ kit }) => kit.isBoss);
  const flee = seatsIn(fight.fighters).length > 1 ? quitButton : leaveButton;
  const board = fightBoard(match, fight, {
    title: isBoss
      ? `👑 ${t('fight-title.boss')}`
      : `${EMOJI.attack} ${t(isLesson ? 'fight-title.first' : 'fight-title')}`,
    opening: () => varied('fight-arrival', match.id, { foes: foes() }),
    hint: isLesson ? lessonFor(fight) : coachingFor(fight),
    isLastCall: isLastCall(fight) && !fight.fighters.some(({ seat, hasPicked }) => seat !== null && hasPicked),
    extras: [flee(match.id, t('fight-button.flee'))],
  });
  if (!isOpening || (monsters.length > 1 && fight.fighters.length > MAX_PICTURED_FIGHTERS)) return board;
  return { ...board, picture: scenePicture(fight, t(isLesson ? 'fight-scene.first' : 'fight-scene')) };
}

export function costOfFleeing({ fighters }: Fight, seat: number): string {
  const standing = seatsIn(fighters.filter(isStanding));
  if (!standing.includes(seat)) return t('fight-fleeing.down');
  return t(standing.length > 1 ? 'fight-fleeing' : 'fight-fleeing.last');
}
