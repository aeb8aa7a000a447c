import type { Catalog } from '../engine/catalog.js';
import { weaknessOf } from '../engine/combat/damage.js';
import { kitOf, type Monster } from '../engine/monsters/monster.js';
import { describeModifiers } from './describe.js';
import { actionLine, STRATEGIES } from './fight/guide.js';
import { stepButton } from './next-steps.js';
import { button, buttons, type Choice, controlId, menu, pageButtons, pageOf, type Screen, screen } from './screen.js';
import { EMOJI } from './style.js';
import { lines, plain } from './text.js';

/** For each monster met, how many have been defeated. */
type Sightings = Record<string, number>;

const defeatsOf = (sightings: Sightings, { id }: Monster) => (Object.hasOwn(sightings, id) ? sightings[id] : undefined);
const byLevel = (monsters: Monster[]) => monsters.toSorted((a, b) => a.level - b.level);

export function bestiaryScreen({ monsters }: Catalog, sightings: Sightings, wanted: number): Screen {
  const met = byLevel(monsters).filter((monster) => defeatsOf(sightings, monster) !== undefined);
  const page = pageOf(met, wanted);
  return screen(
    {
      title: `📖 Bestiary: ${met.length} of ${monsters.length} met`,
      color: 'blue',
      description:
        lines(
          ...page.entries.map(
            (monster) => `${monster.emoji} **${monster.name}** · ${defeatsOf(sightings, monster)} defeated`,
          ),
        ) || 'Its pages are blank. Every monster you fight is written in, with a tip on how to beat it.',
    },
    menu(controlId('bestiary', 'entry'), 'Read an entry', page.entries.map(choiceOf)),
    buttons(
      ...pageButtons(page, (index) => controlId('bestiary', 'open', index)),
      stepButton('fight', 'primary'),
      stepButton('home'),
    ),
  );
}

export function bossesScreen({ monsters }: Catalog, level: number, wanted: number): Screen {
  const page = pageOf(
    byLevel(monsters).filter(({ rank }) => rank === 'boss'),
    wanted,
    10,
  );
  const line = (boss: Monster) =>
    `${boss.emoji} **${plain(boss.name)}** · level ${boss.level}${boss.level > level ? ` ${EMOJI.warning}` : ''}`;
  return screen(
    {
      title: '👑 Bosses',
      color: 'red',
      description: lines(
        'They change tactics as they weaken, and pay three times as well. Attacking every round will not do.\n',
        ...page.entries.map(line),
        page.entries.some((boss) => boss.level > level) && `-# ${EMOJI.warning} Above your level, ${level}.`,
      ),
    },
    menu(controlId('bestiary', 'entry'), 'Size one up', page.entries.map(choiceOf)),
    buttons(...pageButtons(page, (index) => controlId('bestiary', 'bosses', index)), stepButton('home')),
  );
}

/** What a player has not met yet, they know only by hearsay. */
export function monsterScreen(catalog: Catalog, monster: Monster, sightings: Sightings, heroLevel: number): Screen {
  const defeats = defeatsOf(sightings, monster);
  const kit = kitOf(monster, { level: monster.rank === 'boss' ? Math.max(heroLevel, monster.level) : heroLevel });
  const weakness = weaknessOf(kit);
  const reader = { statuses: catalog.statuses };
  const facts = lines(
    `At level ${kit.level}: about ${kit.maxHealth} health, Strength ${kit.strength}, Magic ${kit.magic}.`,
    weakness
      ? `Weak to ${EMOJI[weakness]} ${weakness} blows, and resists the other kind.`
      : 'Takes physical and magical blows alike.',
    `${STRATEGIES[kit.strategy]}.`,
    kit.revives > 0 && 'Returns at full health when it falls.',
    ...kit.perks.map((perk) => `🔸 **${plain(perk.name)}**: ${plain(describeModifiers(perk, reader))}`),
    ...kit.phases.map(({ name, belowPercent }) => `🌩️ Under ${belowPercent}% health: **${plain(name)}**`),
  );
  const known = [
    { name: `You have defeated ${defeats}`, value: facts },
    kit.moves.length > 0 && { name: 'Moves', value: lines(...kit.moves.map((move) => actionLine(move, reader))) },
    monster.tip ? { name: `${EMOJI.hint} Tip`, value: plain(monster.tip) } : null,
  ];
  return screen(
    {
      title: `${monster.emoji} ${plain(monster.name)} · level ${monster.level}${monster.rank === 'boss' ? ' boss' : ' and up'}`,
      color: 'blue',
      description: `*${plain(monster.description)}*`,
      fields:
        defeats === undefined
          ? [{ name: 'Not met yet', value: 'Fight it once, win or lose, to learn its ways.' }]
          : known,
    },
    buttons(
      button('Fight it', controlId('fight', 'start', monster.id), { style: 'primary', emoji: EMOJI.attack }),
      button('With a party', controlId('fight', 'gather', monster.id), { emoji: '👥' }),
      stepButton('bestiary'),
      stepButton('home'),
    ),
  );
}

function choiceOf({ id, name, emoji, description }: Monster): Choice {
  return { label: name, value: id, emoji, description };
}
