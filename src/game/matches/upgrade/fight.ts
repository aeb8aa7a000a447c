import type { FightEvent } from '../../../engine/combat/events.js';
import type { Fight, HeroKit, MonsterKit } from '../../../engine/combat/state.js';
import { idFor, withId } from './entries.js';

export function upgradeFight(old: Fight): Fight {
  return {
    ...old,
    mode: old.mode === 'duel' ? 'duel' : 'monsters',
    fighters: old.fighters.map((fighter) => ({
      ...fighter,
      kit: fighter.kit.kind === 'hero' ? upgradeHeroKit(fighter.kit) : upgradeMonsterKit(fighter.kit),
      used: [],
      loadoutVersion: 0,
    })),
    recent: old.recent.map(upgradeEvent),
  };
}

export function upgradeHeroKit(old: HeroKit): HeroKit {
  return { ...old, perks: old.perks.map(withId) };
}

/** It leaves one of today's as it is. */
export function upgradeEvent(event: FightEvent): FightEvent {
  if (event.kind === 'acted' && event.move === 'attack') return { ...event, name: '' };
  return 'cause' in event && event.cause.kind === 'lingering' ? { ...event, cause: withId(event.cause) } : event;
}

/** The name held the epithet and the numeral. Where the id does not show which words those are, it stays whole. */
function upgradeMonsterKit(old: MonsterKit): MonsterKit {
  const words = old.name.replace(/ \d+$/, '').split(' ');
  const from = words.findIndex((_, at) => idFor(words.slice(at).join(' ')) === old.monsterId);
  return {
    ...old,
    ...(from >= 0 && { name: words.slice(from).join(' ') }),
    ...(from > 0 && { epithet: words.slice(0, from).join(' ') }),
    perks: old.perks.map((perk) => ({ ...perk, id: old.monsterId })),
    summons: old.summons.map(upgradeMonsterKit),
  };
}
