import type { APIEmbedField } from 'discord.js';
import { MAX_LEVEL, progressOf, traitPointsAt } from '../engine/character/levels.js';
import type { Find, Reward } from '../engine/matches/reward.js';
import { characterName } from '../language/names.js';
import { nameOf, t, textOf } from '../language/say.js';
import { EMOJI } from './style.js';
import { bar, lines, plain } from './text.js';

export function rewardField(reward: Reward): APIEmbedField {
  const { unlocked, gold, experience, levelBefore } = reward;
  const { level } = progressOf(reward.totalExperience);
  const points = traitPointsGained(reward);
  const isGrowing = levelBefore < MAX_LEVEL;
  const pay = [
    isGrowing && `${EMOJI.experience} ${t('reward-experience', { experience })}`,
    (gold > 0 || !isGrowing) && `${EMOJI.gold} ${t('reward-gold', { gold })}`,
  ];
  return {
    name: plain(characterName(reward.name)),
    value: lines(
      pay.filter(Boolean).join(' · '),
      isGrowing && experienceLine(reward.totalExperience),
      level > levelBefore && `🎉 ${t('reward-level', { level })}`,
      points > 0 && `💪 ${t('reward-trait-points', { points })}`,
      unlocked.length > 0 && `✨ ${t('reward-learned', { abilities: unlocked.map((one) => plain(nameOf(one))) })}`,
      reward.hasNewUpgrade && `🌟 ${t('reward-upgrade')}`,
      ...reward.finds.map(findLine),
      reward.hasBounty && `📌 ${t('reward-bounty')}`,
      ...reward.achievements.map(achievementLine),
    ),
  };
}

export function achievementLine(achievement: Reward['achievements'][number]): string {
  const [name, title] = [plain(nameOf(achievement)), plain(textOf(achievement, achievement.title))];
  return `${EMOJI.medal} ${t('reward-achievement', { name, title })}`;
}

export function traitPointsGained({ totalExperience, levelBefore }: Reward): number {
  return traitPointsAt(progressOf(totalExperience).level) - traitPointsAt(levelBefore);
}

export function experienceLine(experience: number): string {
  const { level, gained, needed } = progressOf(experience);
  if (needed === null) return t('reward-highest-level', { level });
  return `${bar(gained, needed)} ${t('reward-progress', { gained, needed, level: level + 1 })}`;
}

export function findLine({ item, fate, soldFor = 0 }: Find): string {
  const { kind, rarity, bonus, title } = item;
  const name = `**${plain(nameOf(item))}**`;
  const graded = bonus > 0 ? t('reward-graded', { name, kind, rarity, bonus }) : name;
  return lines(
    `${item.emoji} ${t('reward-found', { item: graded, fate, gold: soldFor })}`,
    title ? `${EMOJI.medal} ${t('reward-item-title', { title: plain(textOf(item, title)) })}` : null,
  );
}
