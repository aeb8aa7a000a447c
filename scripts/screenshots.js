// Retakes the README's screenshots by playing in the playground. Run it with `npm run screenshots`.
import { mkdirSync } from 'node:fs';
import { startBot } from '../src/host/run-bot.js';
import { startPlayground } from '../src/playground/server.js';
import { startStandIn } from '../src/playground/stand-in/index.js';
import { launchBrowser, openPlayground } from '../test/playground/browser.js';
import { openEmbeddedTestDatabase } from '../test/support/database.js';

const folder = process.argv[2] ?? 'docs/screenshots';
const { db, close } = await openEmbeddedTestDatabase();
const standIn = await startStandIn({});
const bot = await startBot({ db, token: standIn.token, apiUrl: standIn.apiUrl });
const playground = await startPlayground({ standIn, port: 0 });
const browser = await launchBrowser();

/** Runs in the page. Without an emoji font the glyph is an empty box in the default black. */
function drawsEmojiInColour() {
  const context = new OffscreenCanvas(16, 16).getContext('2d');
  context.fillText('🔥', 0, 12);
  return context.getImageData(0, 0, 16, 16).data.some((value, index) => index % 4 === 0 && value > 0);
}

try {
  mkdirSync(folder, { recursive: true });
  const tab = await openPlayground(browser, playground.url, {
    viewport: { width: 560, height: 1400 },
    deviceScaleFactor: 1.5,
  });
  if (!(await tab.page.evaluate(drawsEmojiInColour))) {
    throw new Error('No screenshot was taken: install a colour emoji font, such as fonts-noto-color-emoji on Debian.');
  }
  const take = (name) => tab.screenshot(`${folder}/${name}.png`, tab.lastMessage);

  await tab.run('/create class:mage name:Vesper');
  await tab.run('/fight monster:dragon');
  await tab.press('Fireball');
  await take('fight');
  await tab.press('Flee');

  await tab.run('/challenge');
  await take('challenge');

  await tab.switchTo('Bob');
  await tab.run('/create class:knight name:Aldous');
  await tab.run('/duel opponent:@Alice');
  await tab.switchTo('Alice');
  await tab.press('Accept');
  await tab.press('Ice Shard');
  await tab.switchTo('Bob');
  await tab.press('Defend');
  await tab.press('Attack');
  await take('duel');
} finally {
  await browser.close();
  await playground.close();
  await bot.stop();
  await standIn.close();
  await close();
}
