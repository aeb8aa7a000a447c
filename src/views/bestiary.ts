import { BESTIARY, FIGHT } from '../controls/fights.js';
import type { Catalog } from '../engine/catalog.js';
import { kitOf, type Monster } from '../engine/monsters/monster.js';
import { nameOf, t, textOf } from '../language/say.js';
import { actionLine, natureOf, perkLine } from './fight/guide.js';
import { stepButton } from './next-steps.js';
import { button, buttons, type Choice, menu, pageButtons, pageOf, type Screen, screen } from './screen.js';
import { EMOJI } from './style.js';
import { lines, plain } from './text.js';

/** For each monster met, how many have been defeated. */
type Sightings = Record<string, number>;

const BOSSES_A_PAGE = 10;

const defeatsOf = (sightings: Sightings, { id }: Monster) => (Object.hasOwn(sightings, id) ? sightings[id] : undefined);
const byLevel = (monsters: Monster[]) => monsters.toSorted((a, b) => a.level - b.level);
const headingOf = (monster: Monster) => `${monster.emoji} **${plain(nameOf(monster))}**`;

export function bestiaryScreen({ monsters }: Catalog, sightings: Sightings, wanted: number): Screen {
  const met = byLevel(monsters).filter((monster) => defeatsOf(sightings, monster) !== undefined);
  const page = pageOf(met, wanted);
  const line = (monster: Monster) =>
    `${headingOf(monster)} · ${t('bestiary-defeated', { count: defeatsOf(sightings, monster) ?? 0 })}`;
  return screen(
    {
      title: `📖 ${t('bestiary-title', { met: met.length, total: monsters.length })}`,
      color: 'blue',
      description: lines(...page.entries.map(line)) || t('bestiary-blank'),
    },
    menu(BESTIARY.entry(), t('bestiary-menu'), page.entries.map(choiceOf)),
    buttons(
      ...pageButtons(page, (index) => BESTIARY.open({ page: index })),
      stepButton('fight', 'primary'),
      stepButton('home'),
    ),
  );
}

export function bossesScreen({ monsters }: Catalog, level: number, wanted: number): Screen {
  const bosses = byLevel(monsters).filter(({ rank }) => rank === 'boss');
  const page = pageOf(bosses, wanted, BOSSES_A_PAGE);
  const line = (boss: Monster) =>
    `${headingOf(boss)} · ${t('bestiary-level', { level: boss.level })}${boss.level > level ? ` ${EMOJI.warning}` : ''}`;
  return screen(
    {
      title: `👑 ${t('bestiary-bosses.title')}`,
      color: 'red',
      description: lines(
        `${t('bestiary-bosses')}\n`,
        ...page.entries.map(line),
        page.entries.some((boss) => boss.level > level) && `-# ${EMOJI.warning} ${t('bestiary-above', { level })}`,
      ),
    },
    menu(BESTIARY.entry(), t('bestiary-bosses.menu'), page.entries.map(choiceOf)),
    buttons(...pageButtons(page, (index) => BESTIARY.bosses({ page: index })), stepButton('home')),
  );
}

/** What a player has not met yet, they know only by hearsay. */
export function monsterScreen(catalog: Catalog, monster: Monster, sightings: Sightings, heroLevel: number): Screen {
  const defeats = defeatsOf(sightings, monster);
  const kit = kitOf(monster, { level: monster.rank === 'boss' ? Math.max(heroLevel, monster.level) : heroLevel });
  const reader = { statuses: catalog.statuses };
  const shown = (text: string) => plain(textOf(monster, text));
  const facts = lines(
    t('bestiary-health', { level: kit.level, health: kit.maxHealth }),
    natureOf(kit),
    kit.revives > 0 && t('bestiary-revives'),
    ...kit.perks.map((perk) => perkLine(perk, reader)),
    ...kit.phases.map(
      ({ name, belowPercent }) => `🌩️ ${t('bestiary-phase', { percent: belowPercent, phase: shown(name) })}`,
    ),
  );
  const known = [
    { name: t('bestiary-your-tally', { count: defeats ?? 0 }), value: facts },
    ...kit.moves.map((move) => {
      const [name = '', value = ''] = actionLine(move, reader, kit).split('\n');
      return { name, value };
    }),
    monster.tip ? { name: `${EMOJI.hint} ${t('bestiary-tip')}`, value: shown(monster.tip) } : null,
  ];
  return screen(
    {
      title: `${monster.emoji} ${plain(nameOf(monster))} · ${levelsOf(monster)}`,
      color: 'blue',
      description: `*${shown(monster.description)}*`,
      fields: defeats === undefined ? [{ name: t('bestiary-unmet.title'), value: t('bestiary-unmet') }] : known,
    },
    buttons(
      button(t('bestiary-fight'), FIGHT.start({ monsterId: monster.id }), { style: 'primary', emoji: EMOJI.attack }),
      button(t('bestiary-fight.party'), FIGHT.gather({ monsterId: monster.id }), { emoji: '👥' }),
      stepButton('bestiary'),
      stepButton('home'),
    ),
  );
}

export function levelsOf({ level, rank }: Monster): string {
  return t('bestiary-levels', { level, rank });
}

function choiceOf(monster: Monster): Choice {
  return {
    label: nameOf(monster),
    value: monster.id,
    emoji: monster.emoji,
    description: textOf(monster, monster.description),
  };
}
