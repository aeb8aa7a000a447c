import type { Quest } from '../../../engine/quest/state.js';
import { foeFor, upgradeReward } from './entries.js';
import { upgradeFight, upgradeHeroKit } from './fight.js';

export function upgradeQuest(old: Quest): Quest {
  return {
    ...old,
    fight: old.fight && upgradeFight(old.fight),
    members: old.members.map((member) => ({
      ...member,
      kit: upgradeHeroKit(member.kit),
      reward: member.reward && upgradeReward(member.reward),
    })),
    story: old.story.map((beat) => (beat.kind === 'fought' ? { ...beat, foes: beat.foes.map(foeFor) } : beat)),
  };
}
