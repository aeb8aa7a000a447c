import { expect, test, vi } from 'vitest';
import { commands } from '../../commands/index.js';
import { arrange, makeSturdy, roundOf, setOut } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();

/** Lets the next press of a control be stored, and holds its answer back until `release`. */
function holdAnswer(command, control) {
  const { controls } = commands.find(({ data }) => data.name === command);
  const real = controls[control];
  const hold = { isStored: false, release: () => {} };
  const released = new Promise<void>((resolve) => (hold.release = resolve));
  vi.spyOn(controls, control).mockImplementationOnce(async (press) => {
    const reply = await real(press);
    hold.isStored = true;
    return released.then(() => reply);
  });
  return hold;
}

test('a move that overtakes the answer to a press waits for its token, and the board ends up current', async () => {
  const [ann, bob] = [
    await world.hero('warrior', { channel: 'hidden' }),
    await world.hero('mage', { channel: 'hidden' }),
  ];
  const board = await setOut([ann, bob]);
  await arrange(world, ann, makeSturdy);
  world.discord.standIn.faults.denyPermissions(ann.channel, ['ViewChannel']);
  const hold = holdAnswer('fight', 'move');
  const pressing = ann.press(board, 'Attack');
  await world.discord.until(() => hold.isStored);
  await bob.run('/attack').finally(hold.release);
  await pressing;
  await world.bot.idle();
  expect(roundOf(board.message)).toBe(2);
});

test('a press that is delivered again after a restart is not told that it did nothing', async () => {
  const ann = await world.hero('warrior health:9999 offense:1');
  const moved = await ann.press(await ann.run('/fight'), 'Attack');
  await world.restart();
  await moved.redeliver();
  await world.bot.idle();
  expect([roundOf(moved.message), moved.followUps.length]).toEqual([2, 0]);
});
