import { expect, test } from 'vitest';
import { beginDuel } from '../../src/game/arena/begin.js';
import { lockPlayers } from '../../src/game/characters/lock.js';
import { heroesNamed } from '../support/arena.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('a slow duel that nobody began with a press calls both, and is played from the call', async () => {
  const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
  const duellists = [await table.characterOf(ann), await table.characterOf(bob)];
  const opening = {
    guildId: table.guildId,
    duellists,
    terms: { kind: 'friendly' },
    turnSeconds: 60,
    pace: 'slow',
    channelIds: ['7', '7'],
  };
  await table.db.transaction(async (tx) => beginDuel(await lockPlayers(tx, [ann.id, bob.id]), table.game, opening));
  const [call] = await table.sendCalls();
  expect(call.text).toContain('has begun');
  await ann.press(await ann.as({ guildId: null }).press(call, /^Duel/), 'Attack');
  expect((await bob.press(await bob.press(call, /^Duel/), 'Attack')).text).toContain('Round 2');
  expect(await table.matchOf(ann)).toBeUndefined();
});
