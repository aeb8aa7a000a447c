import type { Catalog } from '../../src/engine/catalog.js';
import type { Build } from '../../src/engine/character/hero.js';
import { MAX_LEVEL } from '../../src/engine/character/levels.js';
import { forksOf, type Upgrade } from '../../src/engine/character/upgrades.js';
import { playDescent } from '../../src/engine/descent/simulate.js';
import { pickOne } from '../../src/engine/dice.js';
import { type ForgePerk, GEAR_KINDS } from '../../src/engine/forge/perks.js';
import { buildEncounter, type EncounterPlan } from '../../src/engine/monsters/encounter.js';
import { thinking, typicalBuild } from '../../src/engine/policies/index.js';
import { inOrder } from '../../src/engine/quest/dungeon.js';
import { typicalAdventurer } from '../../src/engine/quest/loan.js';
import { playQuest } from '../../src/engine/quest/simulate.js';
import { clearedPercent } from './quests.js';
import { count, percent, type Sampling, type Section, sampleSize, type Table } from './section.js';
import { mean, playHunts, seedOf } from './simulate.js';

/** Ordinary fights are won too often to tell two builds apart. */
const HARD = { strengthPercent: 125 };

export const growth: Section = (catalog, sampling) => {
  const upgrades = upgradeTable(catalog, sampling);
  const perks = perkTable(catalog, sampling);
  return [upgrades.table, perks.table, grownTable(catalog, sampling, upgrades.best, perks.best)];
};

function winPercent(catalog: Catalog, builds: Build[], plan: Partial<EncounterPlan>, fights: number, seed: number) {
  return playHunts(catalog, {
    ...{ fights, seed, policy: thinking, party: (dice) => [pickOne(builds, dice)] },
    monsters: (dice) => buildEncounter(catalog, { level: MAX_LEVEL, partySize: 1, ...plan }, dice),
  }).winPercent;
}

const typicalOfEach = (catalog: Catalog) => catalog.classes.map(({ id }) => typicalBuild(catalog, id, MAX_LEVEL));

function slotted(build: Build, ability: string): Build {
  if (build.slots.some((slot) => slot?.ability === ability)) return build;
  return { ...build, slots: build.slots.with(-1, { ability, power: null }) };
}

function wearing(build: Build, perks: ForgePerk[]): Build {
  const ranks = Object.fromEntries(perks.map(({ id, ranks }) => [id, ranks.length]));
  return { ...build, forged: { ranks, worn: Object.fromEntries(perks.map(({ id, gear }) => [gear, id])) } };
}

function upgradeTable(catalog: Catalog, sampling: Sampling): { table: Table; best: Upgrade[] } {
  const fights = sampleSize(300, sampling);
  const best: Upgrade[] = [];
  const rows = typicalOfEach(catalog).flatMap((typical) =>
    forksOf(catalog, typical).map(({ level, options }) => {
      const seed = seedOf(sampling.seed, 'upgrade', typical.classId, level);
      const build = slotted(typical, options[0]?.ability ?? '');
      const won = (upgrades: string[]) => winPercent(catalog, [{ ...build, upgrades }], HARD, fights, seed);
      const tried = options.map((upgrade) => ({ upgrade, won: won([upgrade.id]) }));
      best.push(
        ...tried
          .toSorted((a, b) => b.won - a.won)
          .slice(0, 1)
          .map(({ upgrade }) => upgrade),
      );
      return [
        `${typical.classId} ${level}`,
        percent(won([])),
        ...tried.map((one) => `${one.upgrade.name} ${percent(one.won)}`),
      ];
    }),
  );
  const note = `Fights won alone at level ${MAX_LEVEL} with the ability in a slot, against monsters at ${HARD.strengthPercent}% strength, ${count(fights)} a cell. A form that is meant for a party shows little here. No target.`;
  return { best, table: { title: 'Upgrades', note, columns: ['Choice', 'Plain', 'One form', 'The other'], rows } };
}

function perkTable(catalog: Catalog, sampling: Sampling): { table: Table; best: ForgePerk[] } {
  const fights = sampleSize(500, sampling);
  const won = (perks: ForgePerk[]) => {
    const builds = typicalOfEach(catalog).map((build) => wearing(build, perks));
    return winPercent(catalog, builds, HARD, fights, seedOf(sampling.seed, 'perk'));
  };
  const tried = catalog.perks.map((perk) => ({ perk, won: won([perk]) })).sort((a, b) => b.won - a.won);
  const ranked = GEAR_KINDS.map((gear) => tried.filter(({ perk }) => perk.gear === gear));
  const rows = ranked.map((all, at) => [
    GEAR_KINDS[at] ?? '',
    all.map((one) => `${one.perk.name} ${percent(one.won)}`).join(', '),
  ]);
  const note = `The same fights for random classes, with one perk at its highest rank, ${count(fights)} each. With none, ${percent(won([]))} are won. No target.`;
  return {
    best: ranked.flatMap(([first]) => first?.perk ?? []),
    table: { title: 'Forged perks', note, columns: ['Gear', 'Fights won'], rows },
  };
}

function grownTable(catalog: Catalog, sampling: Sampling, upgrades: Upgrade[], perks: ForgePerk[]): Table {
  const [fights, runs, descents] = [sampleSize(600, sampling), sampleSize(150, sampling), sampleSize(120, sampling)];
  const seed = seedOf(sampling.seed, 'grown');
  const pool = catalog.monsters.filter(({ rank }) => rank === 'boss');
  const dungeon = inOrder(catalog.dungeons).at(-1);
  if (!dungeon) throw new RangeError('There is no dungeon to measure');
  const upgraded = (build: Build) => ({ ...build, upgrades: upgrades.map(({ id }) => id) });
  const ways: Record<string, (build: Build) => Build> = {
    Typical: (build) => build,
    'Best upgrades': upgraded,
    'Best upgrades and perks': (build) => wearing(upgraded(build), perks),
  };
  const rows = Object.entries(ways).map(([name, grow]) => {
    const builds = typicalOfEach(catalog).map(grow);
    const partyFor = (run: number) => {
      const hero = typicalAdventurer(catalog, builds[run % builds.length]?.classId ?? '', MAX_LEVEL);
      return [{ ...hero, character: { ...hero.character, ...grow(hero.character) } }];
    };
    const quests = Array.from({ length: runs }, (_, run) =>
      playQuest(catalog, { dungeon, party: partyFor(run) }, seed + run),
    );
    const depths = Array.from(
      { length: descents },
      (_, run) => playDescent(catalog, { party: partyFor(run) }, seed + run).depth,
    );
    const won = [{}, { pool }].map((plan) => winPercent(catalog, builds, plan, fights, seed));
    return [name, ...[...won, clearedPercent(quests)].map(percent), mean(depths).toFixed(1)];
  });
  const note = `Won alone at level ${MAX_LEVEL} with typical slots and gear: ${count(fights)} fights, ${count(runs)} quests or ${count(descents)} descents a cell. No target.`;
  return {
    title: 'A fully grown character',
    note,
    columns: ['Character', 'Ordinary fights', 'Any boss', dungeon.name, 'Mean floors descended'],
    rows,
  };
}
