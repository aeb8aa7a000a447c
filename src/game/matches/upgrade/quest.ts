import type { Pool } from '../../../engine/challenge/pool.js';
import type { PoolRoll } from '../../../engine/challenge/roll.js';
import type { HeroKit } from '../../../engine/combat/state.js';
import type { Beat, News, Trier } from '../../../engine/quest/news.js';
import type { Member, Quest } from '../../../engine/quest/state.js';
import { entryFor, foeFor, upgradeReward, withId } from './entries.js';
import { upgradeFight, upgradeHeroKit } from './fight.js';

/** What format 1 held in a piece of news or a beat, where today's has ids. */
interface Names {
  name: string;
  text?: string;
  npc: string;
  item?: string;
}

export function upgradeQuest(old: Quest): Quest {
  const { pending } = old.visit;
  const fight = old.fight && upgradeFight(old.fight);
  for (const fighter of fight?.fighters ?? []) fighter.kit = withBlessingsUnnamed(old, fighter.kit);
  return {
    ...old,
    fight,
    members: old.members.map((member) => upgradeMember(old, member)),
    visit: { ...old.visit, pending: pending && { ...pending, roll: upgradeRoll(pending.roll) } },
    metEvents: [],
    news: old.news.map((news) => upgradeNews(old, news)),
    story: old.story.map((beat) => upgradeBeat(old, beat)),
  };
}

function upgradeMember(quest: Quest, old: Member): Member {
  const { weapon, armor } = old.gear;
  return {
    ...old,
    kit: withBlessingsUnnamed(quest, upgradeHeroKit(old.kit)),
    gear: { weapon: weapon && withId(weapon), armor: armor && withId(armor) },
    roller: { ...old.roller, items: old.roller.items.map(withId) },
    owned: [],
    reward: old.reward && upgradeReward(old.reward),
  };
}

/** A blessing's id stood as its name. */
function withBlessingsUnnamed<K extends Pick<HeroKit, 'perks'>>({ blessings }: Quest, kit: K): K {
  const isBlessing = (name: string) => blessings.some((id) => id === name);
  return { ...kit, perks: kit.perks.map((perk) => (isBlessing(perk.name) ? { ...perk, name: '' } : perk)) };
}

/** Luck and practice were helpers of those names. */
function upgradeRoll(roll: PoolRoll): PoolRoll {
  const sources = roll.pool.sources.map((source): Pool['sources'][number] => {
    if (source.kind === 'ally' && source.name === 'Luck') return { kind: 'luck', dice: source.dice };
    return source.kind === 'ally' && source.name === 'Practice' ? { kind: 'practice', dice: source.dice } : source;
  });
  return { ...roll, pool: { ...roll.pool, sources } };
}

function trierNamed({ members }: Quest, name: string): Trier {
  const member = members.findIndex(({ kit }) => kit.name === name);
  return member < 0 ? entryFor(name) : { member };
}

/** Texts without an id are shown as they were written. */
function upgradeNews(quest: Quest, news: News): News {
  const { name, text } = news as unknown as Names;
  switch (news.kind) {
    case 'happened':
    case 'afterwards':
      return { ...news, id: '' };
    case 'said':
    case 'parted':
      return withId(news);
    case 'won':
      return { ...news, item: withId(news.item) };
    case 'rolled': {
      const outcome = text === undefined ? undefined : { id: '', text };
      return { kind: 'rolled', by: trierNamed(quest, name), roll: upgradeRoll(news.roll), outcome };
    }
    default:
      return news;
  }
}

function upgradeBeat(quest: Quest, beat: Beat): Beat {
  const { name, npc, item, ...rest } = beat as unknown as Names & Pick<Beat, 'room' | 'kind'>;
  if (beat.kind === 'fought') return { ...beat, foes: beat.foes.map(foeFor) };
  if (beat.kind === 'took') return { ...rest, subject: name ? entryFor(name) : undefined } as Beat;
  if (beat.kind === 'chest') return beat;
  return { ...rest, by: trierNamed(quest, name), npc: npc && entryFor(npc), item: item && entryFor(item) } as Beat;
}
