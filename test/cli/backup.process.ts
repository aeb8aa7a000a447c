import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startTestDiscord } from '../support/player.js';
import { databaseSettings, dicehold, discordSettings, INVITE_LINK, scratchFolder } from '../support/processes.js';

const refused = (words: string | RegExp) => ({ code: 1, stderr: expect.stringMatching(words) });

test('a game moves to another database in mid-fight, and the old buttons work there', async () => {
  const discord = await startTestDiscord();
  onTestFinished(discord.close);
  const [from, to] = [{ DATA_DIR: scratchFolder() }, await databaseSettings()];
  const file = join(scratchFolder(), 'game.jsonl.gz');
  const ann = discord.player('Ann');

  const before = dicehold(['start'], { ...from, ...discordSettings(discord) });
  await before.printed(INVITE_LINK);
  await ann.run('/create class:warrior name:Thorin health:9999 offense:1');
  const board = await ann.press(await ann.run('/fight monster:dragon'), 'Attack');
  expect(board.plain).toContain('Round 2');
  expect(await dicehold(['backup', file], from).ended).toMatchObject(refused('stop it first'));
  await before.stop();

  expect(await dicehold(['backup', file], from).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(file),
  });
  expect(await dicehold(['restore', file], to).ended).toMatchObject({ code: 0 });

  const after = dicehold(['start'], { ...to, ...discordSettings(discord) });
  await after.printed(INVITE_LINK);
  expect((await ann.press(board, 'Attack')).plain).toContain('Round 3');
  expect(await dicehold(['restore', file, '--force'], to).ended).toMatchObject(refused(/is using (the|this) database/));
  await after.stop();

  expect(await dicehold(['restore', file], to).ended).toMatchObject(refused('add --force'));
  expect(await dicehold(['restore', file, '--force'], to).ended).toMatchObject({ code: 0 });
  expect(readdirSync(join(to.DATA_DIR, 'backups'))).toContainEqual(expect.stringMatching(/^before-restore-/));
});
