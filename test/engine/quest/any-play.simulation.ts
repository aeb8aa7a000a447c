import { expect, test } from 'vitest';
import { languageFor } from '../../../src/content/languages/installed.js';
import { awaited, choose, standingHeroes } from '../../../src/engine/combat/fight.js';
import { type Dice, pickOne } from '../../../src/engine/dice.js';
import { pickMove, quickDice, randomPolicy } from '../../../src/engine/policies/index.js';
import {
  act,
  afterFightMove,
  expireQuest,
  hurry,
  isOnTheClock,
  leave,
  type QuestMove,
} from '../../../src/engine/quest/act.js';
import { typicalAdventurer } from '../../../src/engine/quest/loan.js';
import { startQuest } from '../../../src/engine/quest/start.js';
import { openFight, partyOf, type Quest } from '../../../src/engine/quest/state.js';
import { joinState, splitState } from '../../../src/game/matches/stored-state.js';
import { inLanguage, t } from '../../../src/language/say.js';
import { questScreen } from '../../../src/views/quest/board.js';
import { mapScreen } from '../../../src/views/quest/map.js';
import type { Screen } from '../../../src/views/screen.js';
import { frozen } from '../../support/frozen.js';
import { SHIPPED_TRANSLATIONS } from '../../support/languages.js';
import { catalog } from './corridor.js';

/** A match that is kept in memory shares its content with the catalog, so play must change none of it. */
const content = frozen(structuredClone(catalog));
const LONG_NAME = '_'.repeat(32);
const potions = catalog.items.filter(({ use }) => use).map((item) => ({ item, count: 1 }));

function boardOf(quest: Quest): Screen {
  return questScreen(
    { id: 2 ** 40, kind: 'quest', state: quest, turn: 999, deadlineMs: 0, seedHash: 'f'.repeat(64), seed: null },
    false,
  );
}

function controlsOf({ components }: Screen) {
  return components.flatMap((row) => row.components) as {
    custom_id: string;
    disabled?: boolean;
    options?: { value: string }[];
  }[];
}

/** Every move that the board's own controls offer. */
function movesOn(board: Screen): QuestMove[] {
  return controlsOf(board).flatMap(({ custom_id: id, disabled, options }) => {
    const [, control, , , kind, option] = id.split(':');
    if (control !== 'move' || disabled) return [];
    if (!options) return { kind, option: Number(option) };
    return options.map(({ value }) => ({ kind, item: value, trier: value === 'best' ? null : Number(value) }));
  }) as QuestMove[];
}

function breaches(board: Screen): string[] {
  const [{ title, description = '', fields = [], footer }] = board.embeds;
  const ids = controlsOf(board).map(({ custom_id: id }) => id);
  const texts = [title, description, footer?.text ?? '', ...fields.flatMap(({ name, value }) => [name, value])];
  return [
    board.components.length > 5 && 'rows',
    texts.join('').length > 6000 && 'length',
    new Set(ids).size < ids.length && 'twin ids',
    fields.some(({ value }) => value === '') && 'an empty field',
    /undefined|NaN|\[object/.test(texts.join()) && 'a hole in the text',
  ].filter(Boolean);
}

/** One player does something: mostly a move, and now and then nothing at all, or leaving. */
function step(quest: Quest, board: Screen, dice: Dice, chance: Dice): void {
  const run = { quest, dice, events: [] };
  const { seat } = pickOne(partyOf(quest), chance);
  const fight = openFight(quest);
  const whim = chance.roll(150);
  if (whim === 1) leave(run, seat);
  else if (whim < 25 && isOnTheClock(quest)) expireQuest(run);
  else if (fight && awaited(fight).length === 0) hurry(run);
  else if (fight) {
    const hero = pickOne(standingHeroes(fight), chance);
    const events = choose(fight, hero, pickMove(fight, hero, randomPolicy, chance), dice);
    afterFightMove({ ...run, events: events as [] }, fight);
  } else {
    const before = JSON.stringify(quest);
    const move = pickOne(movesOn(board), chance);
    const objection = act(run, seat, move);
    if (!objection) return;
    // These two depend on who presses; every other control that is lit must work.
    expect(['lend', 'drink']).toContain(move.kind);
    expect(JSON.stringify(quest)).toBe(before);
  }
}

test('whatever is pressed, a quest ends, every board fits, and a reloaded quest plays as one that never stopped', () => {
  const endings = new Set();
  for (let seed = 0; seed < 72; seed++) {
    // Most are made easy, so that play at random gets to the end of them.
    const ease = seed % 5 < 3 ? { strengthPercent: 40, bossStrengthPercent: 50 } : {};
    const dungeon = { ...catalog.dungeons[seed % catalog.dungeons.length], ...ease };
    const lots = quickDice(seed);
    const party = Array.from({ length: 1 + (seed % 4) }, (_, place) => {
      const adventurer = typicalAdventurer(
        catalog,
        pickOne(catalog.classes, lots).id,
        dungeon.level,
        seed % 7 ? place : place >> 1,
      );
      return {
        ...adventurer,
        character: { ...adventurer.character, name: LONG_NAME },
        stacks: seed % 3 ? [] : potions,
      };
    });
    const [kept, reloaded] = [false, true].map((isReloaded) => {
      const [dice, chance] = [quickDice(seed + 100), quickDice(seed + 200)];
      let quest = startQuest(content, { dungeon: content.dungeons.find(({ id }) => id === dungeon.id), party }, dice);
      for (let moves = 0; ; moves++) {
        const board = isReloaded || !openFight(quest) ? boardOf(quest) : null;
        const faults = isReloaded ? [...breaches(board), ...(moves > 2000 ? ['no end'] : [])] : [];
        if (faults.length > 0) expect({ seed, faults, board }).toEqual({ seed, faults: [] });
        if (quest.stage === 'over') return quest;
        frozen(splitState(quest).lineup);
        step(quest, board, dice, chance);
        const stored = isReloaded && JSON.parse(JSON.stringify(splitState(quest)));
        if (stored) quest = joinState(stored.state, stored.lineup);
      }
    });
    expect(reloaded).toEqual(JSON.parse(JSON.stringify(kept)));
    expect(breaches(mapScreen(kept))).toEqual([]);
    for (const { ending } of kept.members) endings.add(ending);
  }
  expect(endings).toEqual(new Set(['victory', 'retreat', 'fled', 'defeat']));
}, 120_000);

function failedRollWithLongestTexts(): Quest {
  const [text, long] = [
    (length: number) => 'word '.repeat(length / 5),
    catalog.dungeons.find(({ id }) => id === 'corridor'),
  ];
  const challenges = catalog.challenges.map((one) => ({
    ...one,
    description: text(500),
    failure: text(500),
    second: { trait: 'agile' as const },
  }));
  const party = [0, 1, 2, 3].map((seat) => {
    const adventurer = typicalAdventurer(catalog, 'warrior', 30, seat);
    const tools = catalog.items.filter(({ kind }) => kind === 'tool').map((item) => ({ item, count: 1 }));
    return { ...adventurer, character: { ...adventurer.character, name: LONG_NAME }, stacks: [...tools, ...potions] };
  });
  const quest = startQuest({ ...catalog, challenges }, { dungeon: long, party }, quickDice(1));
  const run = {
    quest: Object.assign(quest, { path: [0, 1, 2], ways: [] }),
    dice: { count: 0, roll: () => 1 },
    events: [],
  };
  for (const move of [{ kind: 'go', option: 0 }, { kind: 'try', option: 0 }, { kind: 'push' }] as const)
    act(run, 0, move);
  return quest;
}

test.each(['en', ...SHIPPED_TRANSLATIONS])(
  'with the longest texts that a pack may hold, a failed roll still shows its odds, its exits and the party (%s)',
  (tag) =>
    inLanguage(languageFor(tag), () => {
      const board = boardOf(failedRollWithLongestTexts());
      expect(breaches(board)).toEqual([]);
      expect(board.embeds[0].fields.map(({ name }) => name)).toEqual(
        expect.arrayContaining([
          `❌ ${t('roll-outcome.failure')}`,
          t('try-stakes.title'),
          t('room-exits', { exits: 1 }),
          t('quest-party', { size: 4 }),
        ]),
      );
    }),
);
