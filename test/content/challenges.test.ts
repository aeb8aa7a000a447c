import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../../src/content/load.js';
import { approachesOf, hasReward } from '../../src/engine/challenge/challenge.js';
import { NPC_ROLES } from '../../src/engine/challenge/npc.js';
import { drawTrial, trialChance } from '../../src/engine/challenge/trial.js';
import { TRAITS } from '../../src/engine/character/traits.js';
import { SeededDice } from '../../src/engine/dice.js';

const { challenges, events, characters, dungeons, items, classes } = loadCatalog();
const rewarding = challenges.filter(hasReward);
const approaches = challenges.flatMap(approachesOf);

describe('the adventure content', () => {
  it('has 104 challenges, 15 with rewards, 145 events and 12 characters', () => {
    expect(challenges.length).toBeGreaterThanOrEqual(104);
    expect(rewarding.length).toBeGreaterThanOrEqual(15);
    expect(events.length).toBeGreaterThanOrEqual(145);
    expect(characters.length).toBeGreaterThanOrEqual(12);
    expect(new Set(characters.map(({ role }) => role))).toEqual(new Set(NPC_ROLES));
  });

  it('mostly offers two approaches, and gives every trait at least a tenth of them', () => {
    expect(challenges.filter(({ second }) => second).length).toBeGreaterThan(challenges.length * 0.8);
    for (const trait of TRAITS) {
      expect(approaches.filter((one) => one.trait === trait).length, trait).toBeGreaterThan(approaches.length / 10);
    }
  });

  it.each(dungeons.map(({ id }) => id))('gives %s its own challenges, rewards, events and characters', (id) => {
    const own = (entries) => entries.filter(({ themes }) => themes.includes(id)).length;
    expect(Math.min(own(challenges), own(events))).toBeGreaterThanOrEqual(10);
    expect(Math.min(own(rewarding), own(characters))).toBeGreaterThanOrEqual(2);
  });

  it.each(dungeons)('has events enough for four runs of $id with one on every way', ({ id, depth }) => {
    const fitting = events.filter(({ themes }) => themes.length === 0 || themes.includes(id));
    expect(fitting.length).toBeGreaterThanOrEqual(4 * depth);
  });

  it('gives each reward challenge an item of its own that no shop or fight gives', () => {
    expect(new Set(rewarding.map(({ item }) => item)).size).toBe(rewarding.length);
    for (const { item } of rewarding) expect(items.find(({ id }) => id === item)?.unlisted, item).toBe(true);
  });

  it('never repeats a text, and keeps each to a few lines of a phone', () => {
    const texts = [
      ...[...challenges, ...events, ...characters].map(({ description }) => description),
      ...approaches.flatMap(({ success, failure }) => [success, failure]),
      ...rewarding.map(({ afterwards }) => afterwards),
    ];
    expect(new Set(texts).size).toBe(texts.length);
    expect(texts.filter((text) => text.length > 160)).toEqual([]);
  });
});

describe('a drawn challenge', () => {
  const draws = (own, roller) => {
    const dice = new SeededDice('draws');
    return Array.from({ length: 200 }, () => drawTrial(challenges, own, roller, dice));
  };

  it.each(classes.map(({ name, traits }) => ({ name, traits })))('is varied and fair for a new $name', (roller) => {
    const drawn = draws([], roller);
    expect(new Set(drawn.map(({ title }) => title)).size).toBeGreaterThanOrEqual(20);
    expect(Math.min(...drawn.map((trial) => trialChance(trial, roller)))).toBeGreaterThanOrEqual(0.3);
    expect(drawn.filter(({ title }) => rewarding.some((reward) => reward.title === title))).toEqual([]);
  });

  it("is a server's own about half the time", () => {
    const own = { id: 'own', description: 'Ours.', success: 'Yes.', failure: 'No.', trait: 'strong', difficulty: 9 };
    const ours = draws([own], { name: 'Ann', traits: {} }).filter(({ description }) => description === 'Ours.');
    expect(ours.length).toBeGreaterThan(80);
    expect(ours.length).toBeLessThan(120);
  });
});
