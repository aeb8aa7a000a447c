/**
 * Drives the playground in Chromium, for browser tests and for screenshots.
 *
 *   const browser = await launchBrowser();
 *   const tab = await openPlayground(browser, url, PHONE);   // or DESKTOP, the default
 *   await tab.run('/fight');  await tab.press('Attack');  await tab.pick('Goblin');  await tab.switchTo('Bob');
 *   await tab.submit({ Name: 'Thorin' });  await tab.upload('/pack import file:', { name, data });
 *   await tab.text();  await tab.screenshot('fight.png');  await tab.screenshot('board.png', tab.lastMessage);
 *
 * Each action resolves once the bot has answered. `tab.page` is Playwright's page, and `tab.problems` lists script
 * errors, breaches of the content security policy and requests to any other origin.
 */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';

export const DESKTOP = { viewport: { width: 1100, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

const QUIET = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((it) => `--disable-${it}`);

/** Launches the browser that CHROMIUM names, or else the Chromium on the PATH. */
export function launchBrowser(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((it) => join(it, name)));
  const executablePath = process.env.CHROMIUM || candidates.find((it) => existsSync(it));
  if (!executablePath) throw new Error('No chromium on the PATH. Install it, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, args: QUIET });
}

export class Tab {
  readonly problems: string[] = [];

  constructor(readonly page: Page) {}

  get line(): Locator {
    return this.page.getByRole('combobox', { name: 'Command' });
  }

  get messages(): Locator {
    return this.page.locator('.message');
  }

  get lastMessage(): Locator {
    return this.messages.last();
  }

  /** The newest message's text, controls included. */
  text(): Promise<string> {
    return this.lastMessage.innerText();
  }

  async run(line: string): Promise<void> {
    await this.line.fill(line);
    await this.line.press('Enter');
    await this.idle();
  }

  /** Runs a line that ends in a file option, such as `/pack import file:`. */
  async upload(line: string, { name, data }: { name: string; data: string | Buffer }): Promise<void> {
    await this.line.fill(line);
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.line.press('Enter')]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(data) });
    await this.page.waitForFunction((it) => document.querySelector<HTMLInputElement>('#line').value.includes(it), name);
    await this.line.press('Enter');
    await this.idle();
  }

  /** Presses the newest enabled button whose label holds the text. */
  async press(label: string | RegExp): Promise<void> {
    const labelled = { has: this.page.locator('.label', { hasText: label }) };
    await this.page.locator('.row > button:enabled', labelled).last().click();
    await this.idle();
  }

  /** Picks from the newest menu that has such options. */
  async pick(...labels: (string | RegExp)[]): Promise<void> {
    const labelled = (label) => ({ has: this.page.locator('[role=option] .label', { hasText: label }) });
    const menu = this.page.locator('.menu', labelled(labels[0])).last();
    await menu.locator('.menu-face').click();
    const done = menu.locator('.menu-list > .button');
    const takesSeveral = (await done.count()) > 0;
    for (const label of labels) await menu.locator('[role=option] .label', { hasText: label }).first().click();
    if (takesSeveral) await done.click();
    await this.idle();
  }

  /** Fills in the open modal by label and submits it. */
  async submit(fields: Record<string, string> = {}): Promise<void> {
    const dialog = this.page.getByRole('dialog');
    for (const [name, value] of Object.entries(fields)) await dialog.getByRole('textbox', { name }).fill(value);
    await dialog.getByRole('button', { name: 'Submit' }).click();
    await this.idle();
  }

  /** Takes a player's name (Alice, who is the manager, Bob, Carol or Dave), "Direct message" or "Server channel". */
  async switchTo(name: string): Promise<void> {
    await this.page.locator('nav').getByRole('button', { name, exact: true }).click();
    await this.idle();
  }

  /** Fonts and pictures change what there is to measure. */
  async loaded(): Promise<void> {
    await this.page.evaluate(
      'Promise.allSettled([document.fonts.ready, ...[...document.images].map((it) => it.decode())])',
    );
  }

  async screenshot(path: string, of: Locator | Page = this.page): Promise<void> {
    await this.loaded();
    await of.screenshot({ path, animations: 'disabled' });
  }

  async idle(): Promise<void> {
    await this.page.locator('body[aria-busy=false]').waitFor();
  }
}

export async function openPlayground(browser: Browser, url: string, device: object = DESKTOP): Promise<Tab> {
  const page = await browser.newPage({ ...device, locale: 'en-US', timezoneId: 'UTC' });
  const tab = new Tab(page);
  page.on('pageerror', (error) => tab.problems.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && tab.problems.push(message.text()));
  page.on(
    'request',
    (it) => new URL(it.url()).origin !== new URL(url).origin && tab.problems.push(`Fetched ${it.url()}`),
  );
  await page.goto(url);
  await tab.idle();
  return tab;
}
