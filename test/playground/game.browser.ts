import { afterAll, beforeAll, expect, test } from 'vitest';
import { dicehold, LOOPBACK_URL, scratchFolder } from '../support/processes.js';
import { launchBrowser, openPlayground, PHONE } from './browser.js';

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

test('with no token, a newcomer on a phone starts the game, wins a fight and rolls a challenge', async () => {
  const started = dicehold(['start'], { DATA_DIR: scratchFolder(), PLAYGROUND_PORT: '0' });
  const tab = await openPlayground(browser, await started.printed(LOOPBACK_URL), PHONE);
  await tab.run('/play');
  await tab.press('Warrior');
  await tab.press('Fight!');
  expect(await tab.text()).toMatch(/Round 1.*Goblin.*Intends/s);
  expect(await tab.page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(PHONE.viewport.width);

  // A first fight can be lost, though hardly ever twice.
  for (let presses = 0; presses < 60 && !(await tab.text()).includes('Victory'); presses++) {
    await tab.press((await tab.text()).includes('Fight again') ? 'Fight again' : 'Attack');
  }
  expect(await tab.text()).toMatch(/Victory.*experience/s);
  await tab.run('/challenge');
  expect(await tab.text()).toMatch(/\d+ dice.*\d+ success/s);
  expect(tab.problems).toEqual([]);
});
