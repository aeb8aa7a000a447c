import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/server.js';
import { setUp } from './bare-bot.js';
import { DESKTOP, launchBrowser, openPlayground, PHONE } from './browser.js';
import { showcase } from './showcase-bot.js';

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function open(device: object = DESKTOP) {
  const kit = await setUp();
  const gate: { open?: () => void } = {};
  kit.client.on('interactionCreate', showcase(gate));
  const playground = await startPlayground({ standIn: kit.discord.standIn });
  const tab = await openPlayground(browser, playground.url, device);
  onTestFinished(async () => {
    await tab.page.close();
    await playground.close();
  });
  const suggestions = () => tab.page.locator('#suggestions .label').allInnerTexts();
  const texts = (selector) => tab.lastMessage.locator(selector).allInnerTexts();
  return { ...kit, playground, tab, page: tab.page, gate, suggestions, texts };
}

test.each([
  ['desktop', DESKTOP, 2],
  ['phone', PHONE, 3],
])('on a %s, a board is drawn in full and edited in place', async (_, device, fieldRows) => {
  const { tab, page, texts } = await open(device);
  expect(await page.locator('.welcome').innerText()).toContain('/play');
  await tab.run('/ping');
  expect(await texts('.heading, .subtext, blockquote, .embed time, .embed .mention, .embed-footer')).toEqual([
    'Goblin ambush',
    expect.stringMatching(/^<@\d+>$/),
    'in 2 hours',
    expect.stringContaining('A quote'),
    'Small print',
    'The **footer**',
  ]);
  expect(await texts('.marker')).toEqual(['•', '•', '1.']);
  const tops = await page.locator('.field').evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(fieldRows);
  await tab.press('Attack');
  expect(await tab.messages.count()).toBe(1);
  expect(await texts('.embed-title')).toEqual(['Round 2']);
  const scene = page.getByAltText('A picture called scene.png');
  expect(await scene.evaluate((it: HTMLImageElement) => it.decode().then(() => it.naturalWidth))).toBe(800);
  expect(
    await page.locator('html, #scroller').evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth)),
  ).toEqual([0, 0]);
  expect(tab.problems).toEqual([]);
});

test('the picker leads through a command, its options, choices and users', async () => {
  const { tab, page, suggestions } = await open();
  await tab.line.fill('/');
  expect(await suggestions()).toEqual(['/ping', '/create', '/use', '/pack import', '/pack list']);
  await page.keyboard.type('cr\n');
  expect(await suggestions()).toEqual(['class', 'name', 'health', 'party', 'friend']);
  await page.keyboard.press('Tab');
  expect(await suggestions()).toEqual(['Warrior', 'Mage']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('\nfr');
  await page.keyboard.press('Tab');
  await page.getByRole('option', { name: '@Bob' }).click();
  await page.keyboard.type('name:Sir Ann\n');
  await tab.idle();
  expect(await tab.text()).toContain('class=mage friend=Bob name=Sir Ann');
});

test('a whole line works, and a bad one is kept with the reason', async () => {
  const { tab, page } = await open();
  await tab.run('/create class:warrior name:Thorin party:true');
  expect(await tab.text()).toContain('class=warrior name=Thorin party=true');
  await tab.run('/create health:0');
  expect(await page.getByRole('status').innerText()).toBe('health must be at least 1.');
  expect(await tab.line.inputValue()).toBe('/create health:0');
});

test("autocomplete shows a choice's name and sends its value", async () => {
  const { tab, page, texts } = await open();
  await tab.line.fill('/use item:pot');
  await page.getByRole('option', { name: 'Red potion' }).click();
  await tab.line.press('Enter');
  await tab.idle();
  expect(await texts('.embed')).toEqual(['potion-1']);
});

test('menus and modals', async () => {
  const { tab, page } = await open(PHONE);
  await tab.run('/ping');
  await tab.pick('Option b');
  expect(await tab.text()).toContain('Picked b');
  await tab.pick('Option x', 'Option z');
  expect(await tab.text()).toContain('Picked x,z');
  await tab.press('Rename');
  await tab.submit({ 'Your name': 'Z' });
  expect(await page.getByRole('dialog').innerText()).toContain('at least 2 characters');
  await tab.submit({ 'Your name': 'Zoë' });
  expect(await tab.text()).toContain('Now called Zoë');
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a private reply, a DM and a manager command are seen only by their player', async () => {
  const { tab, page, suggestions } = await open();
  await tab.run('/ping');
  await tab.press('Secret');
  expect(await tab.text()).toMatch(/For Alice alone\s+Only you can see this/);
  await tab.switchTo('Bob');
  await page.reload();
  await tab.idle();
  expect(await tab.messages.count()).toBe(1);
  await tab.line.fill('/p');
  expect(await suggestions()).toEqual(['/ping']);
  await tab.switchTo('Direct message');
  await tab.run('/create name:Hidden');
  expect(await tab.messages.count()).toBe(1);
  await tab.switchTo('Alice');
  expect(await tab.messages.count()).toBe(0);
  await tab.switchTo('Server channel');
  await page.getByRole('button', { name: 'Dismiss message' }).click();
  await tab.idle();
  expect(await tab.messages.count()).toBe(1);
});

test('a file goes up and comes down', async () => {
  const { tab, page } = await open();
  await tab.upload('/pack import file:', { name: 'my pack.yaml', data: 'name: 勇者' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'copy.yaml' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toBe('name: 勇者');
});

test('thinking, a failed press and a command with no answer each show', async () => {
  const { tab, page, gate, clock, discord, client } = await open();
  const thinking = tab.run('/pack list');
  await page.getByText('Dicehold is thinking').waitFor();
  (await discord.until(() => gate.open))();
  await thinking;
  expect(await tab.text()).toContain('No packs');

  await tab.run('/ping');
  const earlier = discord.violations.length;
  const pressing = tab.press('Broken');
  await discord.until(() => discord.violations.length > earlier);
  clock.nowMs += 3001;
  await pressing;
  // With the OpenAPI check on, its complaint comes between the two.
  expect(await tab.text()).toMatch(/This interaction failed\. .*Invalid Form Body: content/);

  client.once('interactionCreate', () => {
    clock.nowMs += 3001;
  });
  await tab.run('/use item:nothing');
  expect(await tab.text()).toContain('The application did not respond');
});

test("players' text stays text, and outside pictures are not fetched", async () => {
  const { tab, texts, post, ann, page, discord } = await open();
  const markup = '<img src=x onerror=alert(1)><script>alert(1)</script>';
  await tab.run(`/use item:${markup} [go](javascript:alert) \\*a\\*\\n\\- b`);
  expect(await texts('.embed')).toEqual([`${markup} go *a*\n- b`]);
  expect(await tab.lastMessage.locator('.embed :is(img, script, a, em, .list-item)').count()).toBe(0);
  await post(ann.channel, { embeds: [{ image: { url: `${discord.apiUrl}/outside.png` } }] });
  await page.locator('.unloaded').waitFor();
  expect(tab.problems).toEqual([]);
});

test('the page says when the playground stops, and comes back with it', async () => {
  const { tab, page, playground, discord } = await open();
  await playground.close();
  await page.getByText('The playground is not running').waitFor();
  const again = await startPlayground({ standIn: discord.standIn, port: Number(new URL(playground.url).port) });
  onTestFinished(again.close);
  await page.getByText('The playground is not running').waitFor({ state: 'hidden' });
  await tab.run('/ping');
  expect(await tab.text()).toContain('Round 1');
});
