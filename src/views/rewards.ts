import type { APIEmbedField } from 'discord.js';
import { progressOf, traitPointsAt } from '../engine/character/levels.js';
import type { Find, Reward } from '../engine/matches/reward.js';
import { figure, listed, nameOf } from '../language/say.js';
import { EMOJI } from './style.js';
import { bar, count, lines, plain } from './text.js';

export function rewardField(reward: Reward): APIEmbedField {
  const { level } = progressOf(reward.totalExperience);
  const points = traitPointsGained(reward);
  const { unlocked, gold } = reward;
  return {
    name: plain(reward.name),
    value: lines(
      `${EMOJI.experience} +${figure(reward.experience)} experience${gold > 0 ? ` · ${EMOJI.gold} +${figure(gold)} gold` : ''}`,
      experienceLine(reward.totalExperience),
      level > reward.levelBefore && `🎉 **Level ${level}!**`,
      points > 0 && `💪 ${count(points, 'trait point')} to spend`,
      unlocked.length > 0 && `✨ Learned **${plain(listed(unlocked.map(nameOf)))}**: choose a slot in Abilities`,
      ...reward.finds.map(findLine),
      ...reward.achievements.map(achievementLine),
    ),
  };
}

export function achievementLine({ name, title }: { name: string; title: string }): string {
  return `${EMOJI.medal} **${plain(name)}** · new title: *${plain(title)}*`;
}

export function traitPointsGained({ totalExperience, levelBefore }: Reward): number {
  return traitPointsAt(progressOf(totalExperience).level) - traitPointsAt(levelBefore);
}

export function experienceLine(experience: number): string {
  const { level, gained, needed } = progressOf(experience);
  return needed === null
    ? `Level ${level}, the highest`
    : `${bar(gained, needed)} ${gained}/${needed} to level ${level + 1}`;
}

export function findLine({ item, fate, soldFor }: Find): string {
  const grade = item.bonus > 0 ? ` (${item.rarity} ${item.kind} +${item.bonus})` : '';
  const outcome = {
    kept: '',
    equipped: ', now equipped',
    sold: `: no room in the bag, so it was sold for ${soldFor} gold`,
  }[fate];
  const title = item.title ? `. It carries the title *${plain(item.title)}*` : '';
  return `${item.emoji} Found **${plain(item.name)}**${grade}${outcome}${title}`;
}
