import { mkdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { dicehold, LOOPBACK_URL, scratchFolder } from '../support/processes.js';
import { launchBrowser, openPlayground, PHONE } from './browser.js';

const SHOTS = 'node_modules/.cache/screenshots';

test('a game master runs an adventure for three on a phone, from the opening to the log', async () => {
  const started = dicehold(['start'], { DATA_DIR: scratchFolder(), PLAYGROUND_PORT: '0' });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const tab = await openPlayground(browser, await started.printed(LOOPBACK_URL), PHONE);
  const by = async (player, line) => {
    await tab.switchTo(player);
    await (line.startsWith('/') ? tab.run(line) : tab.press(new RegExp(`^${line}$`)));
  };
  mkdirSync(SHOTS, { recursive: true });
  const see = async (name, text) => {
    await tab.screenshot(`${SHOTS}/scene-${name}.png`);
    expect(await tab.text()).toMatch(text);
  };

  await tab.run('/scene open title:The Drowned Bell setting:Low tide, and the chapel is showing.');
  await see('1-opened', /You run this scene/);
  const party = { Bob: 'warrior name:Thorin', Carol: 'wizard name:Wren', Dave: 'archer name:Pike' };
  for (const [player, hero] of Object.entries(party)) {
    await by(player, `/create class:${hero}`);
    await tab.press('Join');
  }
  await by('Alice', '/scene add name:Baron Vex health:40');
  await tab.run('/scene say text:That bell is mine. as:Baron Vex');
  await tab.run('/challenge trait:agile dice:1 reason:A rope player:@Bob player2:@Carol player3:@Dave');
  await by('Bob', 'Roll');
  await see('2-check', /2 of 3 must pass/);
  await by('Alice', 'Roll for the rest');
  await tab.run('/scene damage target:Thorin amount:30');
  await tab.run('/scene condition target:Party condition:Soaked rounds:2');
  await by('Carol', '/useability ability:Mend target:Thorin');
  await see('3-mend', /Thorin regains/);
  await by('Bob', 'Act');
  await tab.press('Attack');
  await tab.pick('Baron Vex');
  await tab.run('/roll dice:4d6kh3 + 2 label:Intimidate');
  await see('4-roll', /Total: \d+/);
  await tab.press('End turn');
  await see('5-board', /It is Wren's turn/);
  await by('Alice', '/scene fight monster:goblin');
  await see('6-fight', /To arms/);
  for (let press = 0; press < 90 && !(await tab.text()).includes('Back to the scene'); press++) {
    await by(Object.keys(party)[press % 3], 'Attack');
  }
  await see('7-result', /it gave nothing/);
  await by('Alice', 'Back to the scene');
  await tab.run('/scene end');
  await tab.press('End the scene');
  await tab.press('Log');
  await see('8-log', /dicehold-scene-1\.md/);
  expect(tab.problems).toEqual([]);
}, 240_000);
