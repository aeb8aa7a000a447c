import type { FightMatch } from '../../../engine/matches/fight-match.js';
import { upgradeReward } from './entries.js';
import { upgradeFight } from './fight.js';

export function upgradeFightMatch(old: FightMatch): FightMatch {
  const fight = upgradeFight(old.fight);
  const isBoss = fight.fighters.some(({ kit }) => kit.kind === 'monster' && kit.isBoss);
  return { ...old, fight, isLesson: old.isLesson && !isBoss, rewards: old.rewards.map(upgradeReward) };
}
