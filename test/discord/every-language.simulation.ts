import { describe, expect, onTestFinished, test } from 'vitest';
import { languageFor } from '../../src/content/languages/installed.js';
import { Explorer, exploreEverything } from '../support/explorer.js';
import { discordLocaleOf, SHIPPED_TRANSLATIONS, watchMessages } from '../support/languages.js';
import { useWorld } from '../support/world.js';

describe.each(SHIPPED_TRANSLATIONS)('in %s', (tag) => {
  // After the test, the world fails it for anything that Discord would have refused.
  const world = useWorld();

  test("every screen keeps to Discord's limits, and no message falls back on English", async () => {
    const { asked, faults, stop } = watchMessages(languageFor(tag));
    onTestFinished(stop);
    await exploreEverything(new Explorer(world, discordLocaleOf(tag)));
    expect([...faults]).toEqual([]);
    expect(asked.size, 'The game was not played in this language').toBeGreaterThan(1000);
  });
});
