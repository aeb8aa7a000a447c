import { MAX_SLOW_DUELS, WARNING_HOURS } from '../../engine/arena/pace.js';
import { CONFIRM_MINUTES } from '../../engine/arena/queue.js';
import type { Catalog } from '../../engine/catalog.js';
import { SLOT_COUNT } from '../../engine/character/class.js';
import { MAX_CUSTOM_FIGURE } from '../../engine/character/dial.js';
import { MAX_STACK_SIZE, MAX_STACKS } from '../../engine/character/items.js';
import { MAX_LEVEL } from '../../engine/character/levels.js';
import { MAX_PLAYER_TRAIT, TRAITS } from '../../engine/character/traits.js';
import { MATCHUP_PERCENT } from '../../engine/combat/damage.js';
import { AWAY_AFTER_TURNS } from '../../engine/combat/fight.js';
import { PRESSURE } from '../../engine/combat/round.js';
import { MAX_SIDE_SIZE } from '../../engine/combat/state.js';
import { MINUTE_MS } from '../../engine/days.js';
import { MAX_ASCENSION, MILESTONE } from '../../engine/descent/terms.js';
import { BOUNTIES_A_WEEK } from '../../engine/goals/bounties.js';
import { LIMITS } from '../../engine/notation/parse.js';
import { MAX_SORTIES_HELD, PRIZE_SORTIES, SORTIES_A_DAY } from '../../engine/raid/raid.js';
import { MUSTER_DAYS } from '../../engine/raid/size.js';
import { RAID_LEVEL, SORTIE_ROUNDS } from '../../engine/raid/sortie.js';
import { SCENE_IDLE_DAYS } from '../../engine/scene/scene.js';
import { READY_MS } from '../../engine/tournaments/pairing.js';
import { t } from '../../language/say.js';
import { describeAction, statusesNamedBy } from '../describe.js';
import { statusEntry } from './pages.js';

/** The rules in brief. Every figure comes from the engine or the content. */
export function rulePages(catalog: Catalog): { id: string; name: string; words: string[]; text: string }[] {
  const guard = statusesNamedBy(catalog.defend.effects, catalog).map((status) => statusEntry(catalog, status));
  const texts = {
    starting: t('rule-starting'),
    rounds: t('rule-rounds', { from: PRESSURE.monsters.from }),
    defend: t('rule-defend', { effects: describeAction(catalog.defend, catalog), statuses: guard.join(' ') }),
    flee: t('rule-flee'),
    health: t('rule-health'),
    mana: t('rule-mana', { slots: SLOT_COUNT }),
    weakness: t('rule-weakness', { weak: MATCHUP_PERCENT.weak, resistant: MATCHUP_PERCENT.resistant }),
    parties: t('rule-parties', { size: MAX_SIDE_SIZE, turns: AWAY_AFTER_TURNS }),
    levels: t('rule-levels', { top: MAX_LEVEL }),
    items: t('rule-items', { kinds: MAX_STACKS, each: MAX_STACK_SIZE }),
    upgrades: t('rule-upgrades'),
    forge: t('rule-forge'),
    bounties: t('rule-bounties', { count: BOUNTIES_A_WEEK }),
    challenges: t('rule-challenges', { max: MAX_PLAYER_TRAIT, traits: TRAITS.map((trait) => t(`trait.${trait}`)) }),
    quests: t('rule-quests'),
    descent: t('rule-descent', { milestone: MILESTONE, levels: MAX_ASCENSION }),
    raids: t('rule-raids', {
      rounds: SORTIE_ROUNDS,
      level: RAID_LEVEL,
      sorties: SORTIES_A_DAY,
      held: MAX_SORTIES_HELD,
      days: MUSTER_DAYS,
      prize: PRIZE_SORTIES,
    }),
    duels: t('rule-duels', { rules: t('duel-rules'), from: PRESSURE.duel.from, turns: AWAY_AFTER_TURNS }),
    slow: t('rule-slow', { most: MAX_SLOW_DUELS, hours: WARNING_HOURS, turns: AWAY_AFTER_TURNS }),
    queue: t('rule-queue', { minutes: CONFIRM_MINUTES }),
    tournaments: t('rule-tournaments', { minutes: READY_MS / MINUTE_MS }),
    dice: t('rule-dice'),
    table: t('rule-table'),
    roll: t('rule-roll', { dice: LIMITS.dice, sides: LIMITS.sides }),
    scenes: t('rule-scenes', { days: SCENE_IDLE_DAYS }),
    custom: t('rule-custom', { max: MAX_CUSTOM_FIGURE }),
  };
  return (Object.keys(texts) as (keyof typeof texts)[]).map((id) => ({
    id,
    name: t(`rule-${id}.name`),
    words: t(`rule-${id}.words`).split(','),
    text: texts[id],
  }));
}
