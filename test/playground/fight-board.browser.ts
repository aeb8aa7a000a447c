import { expect, test } from 'vitest';
import { languageFor } from '../../src/content/languages/installed.js';
import { choose, standingHeroes } from '../../src/engine/combat/fight.js';
import { startFloor } from '../../src/engine/descent/floor.js';
import { SeededDice } from '../../src/engine/dice.js';
import { publicState } from '../../src/engine/matches/match.js';
import { beginFight } from '../../src/engine/quest/fights.js';
import { typicalAdventurer } from '../../src/engine/quest/loan.js';
import { startQuest } from '../../src/engine/quest/start.js';
import { newRaid } from '../../src/engine/raid/raid.js';
import { startSortie, statusesOfBoss } from '../../src/engine/raid/sortie.js';
import { inLanguage } from '../../src/language/say.js';
import { matchScreen } from '../../src/views/match.js';
import { boardOf, catalog, fightOf } from '../support/boards.js';
import { SHIPPED_TRANSLATIONS } from '../support/languages.js';
import { PHONE } from './browser.js';
import { measureBoards } from './heights.js';

const HEIGHT = 750;
/** Two lines of text, kept for a longer language. */
const SPARE = 38;
const CLASSES = ['mage', 'knight', 'wizard', 'archer'];
const PARTY = CLASSES.map((classId, at) => [classId, ['Ysolde', 'Aldous', 'Sam', 'Sam'][at]]);
const LONG_PARTY = CLASSES.map((classId) => [classId, 'Wilhelmina Mordaunt-Wolverhampto']);
const HORDE = ['forge-colossus', 'drowned-corsair', 'goblin-hexer', 'drowned-corsair'];

function afterARound(fight) {
  const dice = new SeededDice('phone');
  for (const hero of standingHeroes(fight))
    choose(fight, hero, { kind: 'attack', target: fight.fighters.length - 1 }, dice);
  return fight;
}

/** Everyone is close to falling and holds `count` statuses, and every monster intends its wordiest move. */
function atItsWorst(fight, count) {
  const harmless = catalog.statuses.filter(({ stuns, silences, covers }) => !stuns && !silences && !covers);
  const statuses = harmless.toSorted((a, b) => Number(b.amountIs === 'damage') - Number(a.amountIs === 'damage'));
  for (const fighter of fight.fighters) {
    fighter.statuses = statuses.slice(0, count).map(({ id }) => ({ id, rounds: 3, amount: 25, source: 0 }));
    const { moves } = fighter.kit;
    if (!moves) fighter.health = 40;
    const wordiness = ({ name, heavy, effects }) => name.length + 10 * (effects.length + Number(Boolean(heavy)));
    const [move] = moves?.toSorted((a, b) => wordiness(b) - wordiness(a)) ?? [];
    if (move) fighter.move = { kind: 'ability', slot: moves.indexOf(move), target: 0 };
  }
  return fight;
}

const adventurers = (size) =>
  LONG_PARTY.slice(0, size).map(([classId, name], seat) => {
    const { character, stacks } = typicalAdventurer(catalog, classId, 30, seat);
    return { seat, stacks, character: { ...character, name } };
  });

function worstBoardOf(kind, state) {
  atItsWorst(Object.assign(state.fight, { statuses: catalog.statuses }), 20);
  const match = { id: 123_456, kind, turn: 1, deadlineMs: Date.now() + 50_000, seedHash: 'd0'.repeat(32), seed: null };
  return matchScreen({ ...match, state: publicState(state) });
}

function beforeTheBoss(quest) {
  quest.path.push(quest.rooms.length - 1);
  beginFight({ quest, dice: new SeededDice('phone'), events: [] }, 'fight');
  return worstBoardOf('quest', quest);
}

/** The last fight of the dungeon with the most guards, of a deep floor at the last ascension, and of every raid. */
function adventureBoards(who, size) {
  const [party, dice] = [adventurers(size), new SeededDice('phone')];
  const [dungeon] = catalog.dungeons.toSorted((a, b) => b.guards.length - a.guards.length);
  const floor = { runId: 1, seed: 'phone', number: 12, ascension: 10, week: null, party, from: null };
  const squad = party.map((one) => ({ ...one, practice: null, held: 0, found: [0, 1] }));
  const sorties = catalog.raids.map((boss) => {
    const raid = newRaid({ boss, statuses: statusesOfBoss(catalog, boss), temper: 100, expected: 0 });
    return [`${who} against ${boss.id}`, worstBoardOf('sortie', startSortie(catalog, { ...raid, id: 1 }, squad, dice))];
  });
  return {
    [`${who} on a quest`]: beforeTheBoss(startQuest(catalog, { dungeon, party }, dice)),
    [`${who} on a descent`]: beforeTheBoss(startFloor(catalog, floor, dice)),
    ...Object.fromEntries(sorties),
  };
}

const drawBoards = () => ({
  'a first fight': boardOf(fightOf([['warrior', 'Brannoc']], ['goblin']), { isOpening: true, isLesson: true }),
  'a lone round': boardOf(afterARound(fightOf([PARTY[0]], ['dire-wolf'], 2))),
  'a lone opening against three': boardOf(atItsWorst(fightOf([LONG_PARTY[0]], HORDE.slice(1), 30), 0), {
    isOpening: true,
  }),
  'a lone opening against two': boardOf(atItsWorst(fightOf([LONG_PARTY[0]], HORDE.slice(2), 30), 0), {
    isOpening: true,
  }),
  'two monsters, spelled out': boardOf(atItsWorst(fightOf([LONG_PARTY[0]], HORDE.slice(0, 2), 30), 2)),
  'a pair against one': boardOf(atItsWorst(fightOf(LONG_PARTY.slice(2), HORDE.slice(0, 1), 30), 2)),
  'alone against four': boardOf(atItsWorst(fightOf([LONG_PARTY[0]], HORDE, 30), 20)),
  'a party round': boardOf(afterARound(fightOf(PARTY, ['goblin', 'dire-wolf', 'goblin-hexer', 'skeleton'], 8))),
  'a party opening': boardOf(atItsWorst(fightOf(LONG_PARTY, ['forge-colossus'], 30), 0), { isOpening: true }),
  'a pair opening': boardOf(atItsWorst(fightOf(LONG_PARTY.slice(2), HORDE.slice(1), 30), 0), { isOpening: true }),
  'a pair opening against two': boardOf(atItsWorst(fightOf(LONG_PARTY.slice(2), HORDE.slice(2), 30), 0), {
    isOpening: true,
  }),
  'a party at its worst': boardOf(atItsWorst(fightOf(LONG_PARTY, HORDE, 30), 20)),
  ...adventureBoards('alone', 1),
  ...adventureBoards('a pair', 2),
  ...adventureBoards('four', 4),
});

test.each(['en', ...SHIPPED_TRANSLATIONS])(
  'on a phone, fighters, intents and controls are in view in %s',
  async (tag) => {
    const { heights, page } = await measureBoards(inLanguage(languageFor(tag), drawBoards), PHONE, tag);
    expect(heights.filter(([, height]) => height > HEIGHT - (tag === 'en' ? SPARE : 0))).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(PHONE.viewport.width);
  },
);
