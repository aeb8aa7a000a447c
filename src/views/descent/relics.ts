import { DESCENT } from '../../controls/descent.js';
import type { Catalog } from '../../engine/catalog.js';
import type { Status } from '../../engine/combat/effects.js';
import { piecesHeld } from '../../engine/descent/draft.js';
import { type Floor, type Influence, type Relic, SCALES, SHIFTS } from '../../engine/descent/influence.js';
import { grownTo } from '../../engine/descent/perks.js';
import type { Quest } from '../../engine/quest/state.js';
import { listed, nameOf, t, textOf } from '../../language/say.js';
import { describeAction, describeModifiers, inSentences } from '../describe.js';
import { nextSteps } from '../next-steps.js';
import { menu, pageOf, type Screen, screen } from '../screen.js';
import { dotted, lines, plain } from '../text.js';

const LOOSE_A_PAGE = 10;

/** Worked out from its data, and not escaped. */
export function describeInfluence(influence: Influence, statuses: Status[]): string {
  const { heroes, monsters, bosses, dice, traits, use, grows } = influence;
  const reader = { statuses };
  const traitNames = traits?.map((trait) => t(`trait.${trait}`));
  const rules = [
    dice && (traitNames ? t('relic-dice.some', { dice, traits: listed(traitNames) }) : t('relic-dice', { dice })),
    ...SCALES.map((scale) => {
      const change = (influence[scale] ?? 100) - 100;
      return change && t(`relic-${change > 0 ? 'more' : 'less'}.${scale}`, { amount: Math.abs(change) });
    }),
    ...SHIFTS.map((shift) => {
      const change = influence[shift] ?? 0;
      return change && t(`relic-shift.${shift}`, { amount: Math.abs(change), way: change > 0 ? 'up' : 'down' });
    }),
    grows &&
      t(`relic-grows.${grows.gain}`, { percent: grows.percent, most: grows.most, each: t(`relic-per.${grows.per}`) }),
    heroes &&
      (monsters || bosses
        ? t('relic-heroes', { rules: describeModifiers(heroes, reader) })
        : describeModifiers(heroes, reader)),
    use && t('relic-use', { charges: use.charges, rules: describeAction(use, reader) }),
    monsters && t('relic-monsters', { rules: describeModifiers(monsters, reader) }),
    bosses && t('relic-bosses', { rules: describeModifiers(bosses, reader) }),
  ];
  return inSentences(rules.flatMap((rule) => rule || []));
}

export function titleOf(influence: Influence): string {
  return `${influence.emoji} **${plain(nameOf(influence))}**`;
}

export function ruleLine(influence: Influence, statuses: Status[]): string {
  return `${titleOf(influence)}\n↳ ${plain(describeInfluence(influence, statuses))}`;
}

export function flavourOf(influence: Influence): string {
  return `*${plain(textOf(influence, influence.description))}*`;
}

export function emojiOf(influences: Influence[]): string {
  return influences.map(({ emoji }) => emoji).join('');
}

export function setProgress(set: Relic, held: Relic[]): string {
  return t('relic-set', { set: plain(nameOf(set)), held: piecesHeld(held, set.id), pieces: set.pieces ?? 0 });
}

/** All that bears on a run, what its growing relics have come to, and what its sets still need. */
export function relicsScreen(quest: Quest, { relics, twists, sets }: Floor, isOver: boolean): Screen {
  const entry = (influence: Influence) => {
    const grown = influence.grows && t('relic-grown', { percent: grownTo(quest, influence.grows) });
    return dotted(ruleLine(influence, quest.statuses), grown);
  };
  const begun = sets.filter((set) => piecesHeld(relics, set.id) > 0 && !relics.some(({ id }) => id === set.id));
  const description = lines(
    ...(relics.length > 0 ? relics.map(entry) : [t('relics-none')]),
    twists.length > 0 && `\n${t('relics-heading.twists')}`,
    ...twists.map(entry),
    begun.length > 0 && `\n${t('relics-heading.sets')}`,
    ...begun.map(
      (set) => `${set.emoji} ${setProgress(set, relics)}\n↳ ${plain(describeInfluence(set, quest.statuses))}`,
    ),
  );
  return screen(
    { title: `🏺 ${t('descent-button.relics')}`, description, color: 'purple' },
    nextSteps(isOver ? 'descent' : 'board'),
  );
}

/** Every relic there is, a set to a page. */
export function codexScreen({ relics, statuses }: Catalog, wanted: number): Screen {
  const loose = relics.filter(({ set, pieces }) => !set && !pieces);
  const pages = [
    ...relics
      .filter(({ pieces }) => pieces)
      .map((set) => ({ set, pieces: relics.filter((one) => one.set === set.id) })),
    ...Array.from({ length: Math.ceil(loose.length / LOOSE_A_PAGE) }, (_, index) => ({
      set: undefined,
      pieces: pageOf(loose, index, LOOSE_A_PAGE).entries,
    })),
  ];
  const { entries, index } = pageOf(pages, wanted, 1);
  const { set, pieces = [] } = entries[0] ?? {};
  const choices = pages.map((page, at) => ({
    label: page.set ? nameOf(page.set) : t('relics-loose'),
    emoji: page.set?.emoji,
    value: String(at),
  }));
  const bonus = set && t('relics-bonus', { pieces: set.pieces ?? 0, rules: plain(describeInfluence(set, statuses)) });
  return screen(
    {
      title: set ? `${set.emoji} ${plain(nameOf(set))}` : t('relics-loose'),
      color: 'purple',
      description: lines(set && `${flavourOf(set)}\n${bonus}\n`, ...pieces.map((relic) => ruleLine(relic, statuses))),
    },
    // A menu holds 25, so it moves along with the page.
    menu(DESCENT.codex(), t('relics-another'), choices.slice(Math.max(0, index - 12))),
    nextSteps('descent'),
  );
}
