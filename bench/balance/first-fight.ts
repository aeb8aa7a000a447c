import { firstEncounter } from '../../src/engine/monsters/encounter.js';
import { alwaysAttack, typicalBuild } from '../../src/engine/policies/index.js';
import { count, percent, type Section, sampleSize, within } from './section.js';
import { median, playHunts, seedOf } from './simulate.js';

export const firstFight: Section = (catalog, sampling) => {
  const fights = sampleSize(5000, sampling);
  const rows = catalog.classes.map(({ id, name }) => {
    const build = typicalBuild(catalog, id, 1);
    let briskWins = 0;
    const tally = playHunts(catalog, {
      fights,
      seed: seedOf(sampling.seed, 'first', id),
      party: () => [build],
      monsters: (dice) => firstEncounter(catalog, dice),
      policy: alwaysAttack,
      afterEach: ({ outcome, round }) => {
        if (outcome?.kind === 'won' && outcome.side === 0 && round >= 2 && round <= 5) briskWins++;
      },
    });
    return [name, percent(tally.winPercent), within((100 * briskWins) / fights, 95, 100), `${median(tally.lengths)}`];
  });
  const note = `${count(fights)} fights a class, always attacking. Target: at least 95% won in 2 to 5 rounds.`;
  return [{ title: 'The first fight', note, columns: ['Class', 'Won', 'Won in 2 to 5 rounds', 'Median rounds'], rows }];
};
