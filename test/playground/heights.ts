import { mkdirSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { startPlayground } from '../../src/playground/server.js';
import { messageOf, setUp } from './bare-bot.js';
import { launchBrowser, openPlayground } from './browser.js';

/**
 * Shows each board on the device, and gives its height from the first fighter to the last control.
 * Set SCREENSHOTS to a folder to keep a picture of each.
 */
export async function measureBoards(boards, device, tag = 'en') {
  const { client, discord } = await setUp();
  const waiting = Object.values(boards);
  client.on('interactionCreate', (interaction) => interaction.reply(messageOf(waiting.shift())));
  const playground = await startPlayground({ standIn: discord.standIn });
  const browser = await launchBrowser();
  onTestFinished(async () => {
    await browser.close();
    await playground.close();
  });
  const tab = await openPlayground(browser, playground.url, device);
  const heights = {};
  for (const name of Object.keys(boards)) {
    await tab.run('/ping');
    await tab.loaded();
    const [fighters, controls] = await Promise.all(
      ['.fields', '.controls'].map((it) => tab.lastMessage.locator(it).boundingBox()),
    );
    heights[name] = Math.ceil(controls.y + controls.height - fighters.y);
    if (!process.env.SCREENSHOTS) continue;
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    await tab.screenshot(`${process.env.SCREENSHOTS}/${tag} ${name}.png`);
  }
  console.table(heights);
  return { heights: Object.entries(heights), page: tab.page };
}
