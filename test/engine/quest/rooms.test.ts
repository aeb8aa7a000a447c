import { describe, expect, test } from 'vitest';
import { requireById } from '../../../src/engine/catalog.js';
import { poolSize } from '../../../src/engine/challenge/pool.js';
import { leave } from '../../../src/engine/quest/act.js';
import { oddsOf } from '../../../src/engine/quest/odds.js';
import { eventHealth, outfit } from '../../../src/engine/quest/party.js';
import { payOf } from '../../../src/engine/quest/pay.js';
import { areExitsOpen, COMPANION, here, type Quest } from '../../../src/engine/quest/state.js';
import { catalog, loaded, play, questAt, standBefore } from './corridor.js';

const GO = { kind: 'go', option: 0 } as const;
const TRY = { kind: 'try', option: 0 } as const;
const healthOf = ({ members }: Quest) => members.map(({ health }) => health);
const share = (quest: Quest, percent: number, member = 0) =>
  Math.floor((quest.members[member].kit.maxHealth * percent) / 100);

describe('a barred exit', () => {
  test('keeps the party in, costs health for each failure, and can be tried until it opens', () => {
    const quest = questAt('Gatehouse');
    const [before] = healthOf(quest);
    expect(play(quest, GO)).toEqual({ reason: 'barred' });
    play(quest, TRY, loaded(1, 1));
    play(quest, { kind: 'accept' });
    expect(healthOf(quest)).toEqual([before - share(quest, 10)]);
    expect(play(quest, GO)).toEqual({ reason: 'barred' });
    expect(poolSize(oddsOf(quest)[0].pool)).toBe(3);
    play(quest, TRY, loaded(4, 5, 1));
    expect(areExitsOpen(quest)).toBe(true);
  });

  test('never needs more successes than the best pool at hand can make, even after its owner leaves', () => {
    const quest = questAt('Gatehouse', ['warrior', 'mage']);
    quest.members[0].roller.traits = { strong: 4 };
    expect(oddsOf(quest)[0]).toMatchObject({ trier: 0, against: 3 });
    leave({ quest, dice: loaded(), events: [] }, 0);
    expect(oddsOf(quest)[0]).toMatchObject({ trier: 1, against: 2, chance: 0.25 });
  });

  test('a push rerolls only the failures, once, for a price', () => {
    const quest = questAt('Gatehouse');
    const [before] = healthOf(quest);
    play(quest, TRY, loaded(5, 2));
    play(quest, { kind: 'push' }, loaded(3));
    expect(quest.news).toContainEqual(
      expect.objectContaining({
        roll: expect.objectContaining({ faces: [5, 3] }),
        outcome: { id: 'test-door', text: 'The door holds.' },
      }),
    );
    expect(healthOf(quest)).toEqual([before - share(quest, 4) - share(quest, 10)]);
    expect(play(quest, { kind: 'push' })).toEqual({ reason: 'not-now' });
  });

  test('trying again does not dodge the price of the roll on the table', () => {
    const quest = questAt('Gatehouse');
    const [before] = healthOf(quest);
    play(quest, TRY, loaded(1, 1));
    play(quest, TRY);
    expect([healthOf(quest), areExitsOpen(quest)]).toEqual([[before - share(quest, 10)], true]);
  });

  test('an ally lends one die and shares the cost, and the party may name who tries', () => {
    const quest = questAt('Gatehouse', ['warrior', 'mage', 'archer']);
    const before = healthOf(quest);
    play(quest, { kind: 'appoint', trier: 1 });
    expect(play(quest, { kind: 'lend' }, loaded(), 1)).toEqual({ reason: 'own-roll' });
    expect(play(quest, { kind: 'lend' }, loaded(), 2)).toBeNull();
    expect(play(quest, { kind: 'lend' }, loaded(), 0)).toEqual({ reason: 'already-lent' });
    expect(oddsOf(quest)[0]).toMatchObject({ trier: 1, chance: 0.5 });
    play(quest, TRY, loaded(1, 1, 1));
    play(quest, { kind: 'accept' });
    expect(healthOf(quest)).toEqual([before[0], before[1] - share(quest, 10, 1), before[2] - share(quest, 5, 2)]);
  });

  test('can be the end of a party on its last legs', () => {
    const quest = questAt('Gatehouse');
    quest.members[0].health = 1;
    play(quest, TRY, loaded(1, 1));
    expect([quest.stage, quest.members[0].ending]).toEqual(['over', 'defeat']);
  });
});

describe('the printed chance', () => {
  /** Plays every way that the dice can fall, and adds up the chance of those that succeed. */
  function played(quest: Quest, isPushing: boolean, faces: number[] = []): number {
    const copy = structuredClone(quest);
    const dice = { count: 0, roll: () => faces[dice.count++] ?? 1 };
    play(copy, TRY, dice);
    if (copy.visit.pending) play(copy, { kind: isPushing ? 'push' : 'accept' }, dice);
    if (dice.count > faces.length)
      return (played(quest, isPushing, [...faces, 3]) + played(quest, isPushing, [...faces, 4])) / 2;
    return Number(copy.members[0].deeds['challenges-won'] === 1);
  }

  test.each([
    ['Gatehouse', 0, 0],
    ['Gatehouse', 2, 1],
    ['Pantry', 1, 1],
    ['Bridge', 0, 0],
  ])('is what playing every roll comes to: %s, trait %i, luck %i', (room, strong, luck) => {
    const quest = questAt(room);
    if (quest.stage === 'event') play(quest, { kind: 'answer', option: 1 });
    const { npc } = here(quest).contents;
    if (npc) here(quest).contents.npc = { ...npc, traits: { strong: 1 } };
    Object.assign(quest, {
      luck,
      rooms: quest.rooms.map((one) => (one === here(quest) ? one : { ...one, contents: {} })),
      statuses: [],
    });
    quest.members[0].roller.traits = { strong };
    const [{ chance, chancePushing }] = oddsOf(quest);
    expect([played(quest, false), played(quest, true)]).toEqual([chance, chancePushing]);
  });
});

describe('a reward challenge', () => {
  test('may be walked past, pays once, and then shows its afterwards text', () => {
    const quest = questAt('Pantry');
    expect(areExitsOpen(quest)).toBe(true);
    play(quest, TRY);
    const paid = structuredClone({ ...quest, news: [], decisions: 0 });
    expect(quest.members[0].parcels).toEqual([{ itemId: 'test-medal', change: 1 }]);
    play(quest, TRY);
    expect(quest.news).toEqual([{ kind: 'afterwards', id: 'test-shelf', text: 'The shelf is bare.' }]);
    expect({ ...quest, news: [], decisions: 0 }).toEqual(paid);
  });

  test('gear that is won replaces worse gear for the run, and never better', () => {
    const [member] = questAt('Pantry').members;
    const { attack } = member.kit;
    const sword = (bonus: number) => ({
      ...requireById(catalog.items, 'test-medal'),
      kind: 'weapon' as const,
      name: `Sword ${bonus}`,
      bonus,
    });
    expect([3, 5, 4].map((bonus) => outfit(member, sword(bonus)))).toEqual([true, true, false]);
    expect([member.kit.attack, member.roller.items.map(({ name }) => name)]).toEqual([attack + 5, ['Sword 5']]);
  });
});

describe('events', () => {
  test('change health as written at level 1, by more at higher levels, and never fell anyone', () => {
    const quest = questAt('Gatehouse');
    expect(healthOf(quest)).toEqual([quest.members[0].kit.maxHealth - 5]);
    expect(eventHealth({ ...quest, level: 30 }, -5)).toBe(-20);
    const weak = standBefore(questAt('Barn'), 'Gatehouse');
    weak.members[0].health = 3;
    play(weak, GO);
    expect(healthOf(weak)).toEqual([1]);
  });

  test('a risk comes up exactly as often as it says', () => {
    const texts = [50, 51].map((face) => {
      const quest = questAt('Bridge');
      play(quest, { kind: 'answer', option: 0 }, loaded(face));
      return quest.news[0];
    });
    expect(texts).toMatchObject([{ text: 'You lose.' }, { text: 'You win.' }]);
  });
});

describe('characters', () => {
  test('an opponent is contested once, or paid off, and the party passes either way', () => {
    const [lost, paid] = [questAt('Bridge'), questAt('Bridge')];
    for (const quest of [lost, paid]) play(quest, { kind: 'answer', option: 1 });
    play(lost, TRY);
    expect([healthOf(lost), areExitsOpen(lost)]).toEqual([[lost.members[0].kit.maxHealth - share(lost, 10)], true]);
    expect(play(paid, { kind: 'take', option: 0 })).toMatchObject({ reason: 'gold' });
    paid.purse = 100;
    play(paid, { kind: 'take', option: 0 });
    expect([paid.purse < 100, areExitsOpen(paid)]).toEqual([true, true]);
  });

  test('a companion rolls with its own pool or lends a die, and stays out of the last fight', () => {
    const joined = questAt('Bench');
    play(joined, { kind: 'take', option: 0 });
    const quest = { ...questAt('Gatehouse'), companion: joined.companion };
    expect([oddsOf(quest)[0].trier, poolSize(oddsOf(quest)[0].pool)]).toEqual([COMPANION, 9]);
    play(quest, { kind: 'appoint', trier: 0 });
    expect(oddsOf(quest)[0].pool.sources.at(-1)).toEqual({ kind: 'ally', id: 'test-friend', name: 'Friend', dice: 1 });
    play(standBefore(joined, 'Loft'), GO);
    expect([joined.stage, joined.companion]).toEqual(['fight', null]);
  });
});

test('a camp gives one thing, and a merchant sells each thing once', () => {
  const camp = questAt('Tent');
  expect([play(camp, { kind: 'take', option: 1 }), play(camp, { kind: 'take', option: 0 })]).toEqual([
    null,
    { reason: 'not-now' },
  ]);
  expect(camp.members[0].kit.perks).toContainEqual({ id: 'sharpen', name: '', dealtPercent: 110 });
  const stall = Object.assign(questAt('Stall'), { purse: 1000 });
  const [, ware] = here(stall).contents.offers;
  play(stall, { kind: 'take', option: 1 });
  expect([stall.purse, here(stall).contents.offers.includes(ware)]).toEqual([1000 - ware.item.price, false]);
});

test('each ending keeps its share', () => {
  const quest = Object.assign(questAt('Tent'), { purse: 100, worth: 100 });
  const [member] = quest.members;
  member.finds.push({ id: 'x', name: 'X', emoji: '🎁' });
  const kept = (['victory', 'retreat', 'fled', 'defeat'] as const).map((ending) => payOf(quest, member, ending));
  expect(kept.map(({ gold, finds, experience }) => [gold, finds.length, experience])).toEqual([
    [100, 1, 20],
    [50, 1, 20],
    [25, 0, 20],
    [0, 0, 20],
  ]);
});
