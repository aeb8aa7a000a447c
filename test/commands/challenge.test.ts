import { describe, expect, test } from 'vitest';
import { challenge } from '../../commands/challenge.js';
import { play } from '../../commands/play.js';
import { offers } from '../../src/db/schema/index.js';
import { MAX_OPEN_OFFERS, OFFER_LIFE_HOURS } from '../../src/game/challenge/set.js';
import { prune } from '../../src/game/clock/prune.js';
import { useTable } from '../support/table.js';

const table = useTable();
const DOOR = { trait: 'strong', difficulty: 3, description: 'A door.', success: 'It bursts.', failure: 'It holds.' };

/** Reads a result as a player would, checking that its figures agree with its dice. */
function read({ plain, embeds }) {
  const own = embeds[0].fields.find(({ name }) => name.endsWith(' rolls')).value;
  const dice = [...own.matchAll(/`(\d)`(✅|❌)/g)].map(([, face, mark]) => ({ face: Number(face), mark }));
  for (const { face, mark } of dice) expect(mark).toBe(face >= 4 ? '✅' : '❌');
  const successes = dice.filter(({ face }) => face >= 4).length;
  expect(plain.match(/\d+ (dice|successes)/g)).toEqual([`${dice.length} dice`, `${successes} successes`]);
  const needed = Number(/(\d+)(?: successes)? needed/.exec(plain)[1]);
  expect(plain).toContain(successes >= needed ? '✅ Success' : '❌ Failure');
  return { faces: dice.map(({ face }) => face), needed, isSuccess: successes >= needed };
}

describe('/challenge', () => {
  test('draws and rolls, from home and again, and grants no gold, experience or item', async () => {
    const ann = await table.hero();
    const before = await table.characterOf(ann);
    let result = await ann.press(await ann.press(await ann.run(play), 'play:more:table'), 'Challenge');
    for (let again = 0; again < 8; again++) {
      read(result);
      expect(table.game.catalog.challenges.some(({ description }) => result.plain.includes(description))).toBe(true);
      result = await (again % 2 ? ann.run(challenge) : ann.press(result, 'Draw another'));
    }
    expect(await table.characterOf(ann)).toEqual(before);
  });

  test('makes 5 dice of two levels of strong and a sword worth 1: 50% at difficulty 3', async () => {
    const ann = await table.hero('warrior');
    await table.grant(ann, { items: ['sturdy-sword'] });
    const result = await ann.run(challenge, DOOR);
    expect(result.isPrivate).toBe(false);
    expect(result.plain).toContain('5 dice\nBase +2 → 2\nStrong +2 → 4\nSturdy Sword +1 → 5\nDifficulty 3: 50% chance');
    const [shown, hidden] = read(result).isSuccess ? [DOOR.success, DOOR.failure] : [DOOR.failure, DOOR.success];
    expect(result.plain).toContain(shown);
    expect(result.plain).not.toContain(hidden);
  });

  test('fills in the best trait and difficulty 2, and shows a hopeless roll as 0%', async () => {
    const ann = await table.hero('mage');
    expect((await ann.run(challenge, { description: 'A rune.' })).plain).toMatch(
      /Trait: arcane.*Difficulty 2: 68\.8%/s,
    );
    expect((await ann.run(challenge, { trait: 'strong', difficulty: 20 })).plain).toMatch(/: 0% chance.*❌ Failure/s);
  });

  test("contests an npc, in the npc's trait, whose score is the difficulty", async () => {
    const ann = await table.hero();
    expect(await ann.suggest(challenge, 'npc', 'GALE')).toEqual([{ name: 'Old Gale (arcane 7)', value: 'old-gale' }]);
    const result = await ann.run(challenge, { npc: 'old-gale' });
    const opposing = result.embeds[0].fields.find(({ name }) => name.startsWith('Old Gale scores'));
    expect(opposing.value.match(/✅|❌/g)).toHaveLength(9);
    expect(read(result).needed).toBe(Math.max(1, opposing.value.split('✅').length - 1));
  });

  test.each([
    ...[-1, 0, 21, 2 ** 31, 2 ** 53 - 1].map((difficulty) => [{ difficulty }, 'a whole number from 1 to 20']),
    [{ trait: 'lucky' }, 'There is no trait “lucky”'],
    [{ npc: '__proto__' }, '“_”'],
    [{ npc: 'Baron Vex', level: 8 }, 'from 0 to 7'],
    [{ level: 3 }, 'Give npc a name'],
    [{ dice: 6 }, 'from -5 to 5'],
    [{ reason: 'Rain' }, 'needs dice'],
    [{ anyone: true, secret: true }, 'cannot be secret'],
    [{ anyone: true, push: true }, 'one roller'],
    [{ npc: 'old-gale', difficulty: 2 }, 'sets the difficulty'],
    [{ success: 'x'.repeat(501) }, 'Shorten it to 500'],
  ])('refuses %j in private', async (options, why) => {
    const refusal = await (await table.hero()).run(challenge, options);
    expect([refusal.isPrivate, refusal.plain]).toEqual([true, expect.stringContaining(why)]);
  });

  test("keeps players' text as text, at its greatest length", async () => {
    const [ann, bob] = [await table.hero(), await table.hero()];
    const text = '@everyone <@&1> [x](https://example.com) ```'.padEnd(500, '*');
    const offer = await ann.run(challenge, { description: text, success: text, failure: text, player: bob });
    const result = await bob.press(offer, 'Roll');
    for (const shown of [offer, result]) expect(JSON.stringify(shown.embeds)).not.toMatch(/@everyone|<@&|:\/\/|```/);
    expect(result.embeds[0].fields.at(-1).value).not.toContain('…');
    read(result);
  });
});

describe('an offered challenge', () => {
  const offered = async () => {
    const [master, bob] = [table.newcomer(), await table.hero('warrior')];
    return { master, bob, offer: await master.run(challenge, { ...DOOR, player: bob }) };
  };

  test('shows the odds but no ending, and is rolled once, by its player', async () => {
    const { master, bob, offer } = await offered();
    expect(offer.plain).toContain('Difficulty 3: 31.3% chance');
    expect(offer.plain).not.toMatch(/It bursts|It holds/);
    expect(offer.pings).toEqual([bob.id]);
    expect((await master.press(offer, 'Roll')).isPrivate).toBe(true);
    const results = await Promise.all(Array.from({ length: 10 }, () => bob.press(offer, offer.buttons[0])));
    expect(new Set(results.map((result) => read(result).faces.join())).size).toBe(1);
    expect(read(await master.press(offer, offer.buttons[1]))).toEqual(read(results[0]));
  });

  test('can be called off by either side, and by nobody else', async () => {
    for (const side of ['master', 'bob']) {
      const { offer, ...players } = await offered();
      expect((await table.newcomer().press(offer, 'Call it off')).plain).toContain('between two other players');
      expect((await players[side].press(offer, 'Call it off')).plain).toContain('called off');
      expect((await players.bob.press(offer, offer.buttons[0])).plain).toContain('No roll');
    }
  });

  test('takes a player with no character two presses', async () => {
    const bob = table.newcomer();
    const offer = await table.newcomer().run(challenge, { player: bob, npc: 'big-maud' });
    const result = await bob.press(await bob.press(offer, 'Roll'), 'Warrior');
    expect(result.isPrivate).toBe(false);
    expect(read(result).faces).toHaveLength(4);
  });

  test('is refused for a bot, and past the limit of open offers', async () => {
    const { master, bob } = await offered();
    expect((await master.run(challenge, { player: table.newcomer({ bot: true }) })).plain).toContain('A bot cannot');
    for (let open = 1; open < MAX_OPEN_OFFERS; open++) await master.run(challenge, { player: bob });
    expect((await master.run(challenge, { player: bob })).plain).toContain('waiting to be rolled');
  });

  test('expires, and is then deleted', async () => {
    const { bob, offer } = await offered();
    await table.passTime(OFFER_LIFE_HOURS * 3_600_000 + 1);
    expect((await bob.press(offer, 'Roll')).plain).toContain('expired');
    await prune(table.game);
    expect(await table.db.$count(offers)).toBe(0);
  });
});
