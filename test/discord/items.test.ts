import { describe, expect, it } from 'vitest';
import { auditBooks } from '../../src/game/books.js';
import { useItem } from '../../src/game/items/bag.js';
import { MissingItem } from '../../src/game/refusal.js';
import { heroWith, holdings } from '../support/bag.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const THORIN = 'warrior name:Thorin health:100 offense:15 defense:8';
const COMPLETED = /Action completed\.$/;

describe('/inventory', () => {
  it('compares a weapon with the one in hand, and equipping it changes the attack', async () => {
    const ann = await heroWith(world, { items: ['sturdy-sword', 'sextons-spade'] }, THORIN);
    const list = await ann.run('/inventory');
    expect(list.isPrivate).toBe(true);
    expect(list.plain).toContain('Sturdy Sword (equipped)');
    const { bonus } = world.game.catalog.items.find(({ id }) => id === 'sextons-spade');
    const spade = await ann.pick(list, 'sextons-spade');
    expect(spade.plain).toContain(`Attack 16 → ${15 + bonus} (▲ +${bonus - 1})`);
    expect(spade.plain).toContain('Lose: +1 strong die');
    expect((await ann.press(spade, 'Equip')).plain).toContain("Sexton's Spade (equipped)");
    expect((await ann.run('/attack')).plain).toContain(`Thorin attacks for ${15 + bonus} damage`);
    await ann.press(await ann.pick(list, 'sextons-spade'), 'Unequip');
    expect((await ann.run('/attack')).plain).toContain('Thorin attacks for 15 damage');
  });

  it('asks before dropping, and unequips what is dropped', async () => {
    const ann = await heroWith(world, { items: ['rusty-sword'] });
    const question = await ann.press(await ann.pick(await ann.run('/inventory'), 'rusty-sword'), 'Drop');
    expect(question.plain).toContain('You have it equipped');
    const kept = await ann.press(question, 'Keep');
    expect(await holdings(world, ann)).toEqual({ gold: 0, 'rusty-sword': 1 });
    await ann.press(await ann.press(kept, 'Drop'), 'Drop it');
    expect(await holdings(world, ann)).toEqual({ gold: 0 });
    expect((await world.characterOf(ann)).weaponId).toBeNull();
  });

  it.each(['/inventory', '/shop', '/use item:rope'])('%s leads a newcomer to the classes', async (line) => {
    expect((await world.newcomer().run(line)).plain).toContain('Welcome to Dicehold');
  });

  it('opens, like the shop, from the home screen', async () => {
    const ann = await world.hero();
    expect((await ann.press(await ann.run('/play'), 'Inventory')).plain).toContain('The bag is empty');
    expect((await ann.press(await ann.run('/play'), 'Shop')).plain).toContain('Health Potion');
  });
});

describe('/use', () => {
  it('heals table-play damage, never past the maximum, and spends the potion', async () => {
    const ann = await heroWith(world, { items: ['health-potion', 'health-potion'] }, THORIN);
    await ann.run('/defend amount:20');
    const used = await ann.run('/use item:health potion');
    expect(used.plain).toContain('recovers 12 health');
    expect(used.plain).toContain('Thorin: 100/100 HP');
    expect(used.plain).toMatch(COMPLETED);
    expect(await holdings(world, ann)).toEqual({ gold: 0, 'health-potion': 1 });
  });

  it('equips gear', async () => {
    const ann = await heroWith(world, { items: ['lucky-socks', 'padded-jacket'] }, THORIN);
    expect((await ann.run('/use item:padded')).plain).toMatch(/equips 🧥 Padded Jacket.*Action completed\.$/s);
    expect((await ann.run('/defend amount:20')).plain).toContain('Thorin takes 11 damage');
  });

  it.each([
    ['greater-health-potion', 'at full health'],
    ['Health Potion', 'has no “Health Potion”'],
    ['Excalibur', 'has no “Excalibur”'],
    ['@everyone [x](https://example.com) `', 'has no “@\u200beveryone'],
    ['crowbar', 'works by being carried'],
    ['firecracker', 'only works in a fight'],
    ['rusty', 'already has Rusty Sword equipped'],
    ['cr', 'fits Crowbar, Firecracker'],
  ])('refuses %s in private, and changes nothing', async (item, why) => {
    const ann = await heroWith(world, { items: ['greater-health-potion', 'crowbar', 'firecracker', 'rusty-sword'] });
    const before = [await holdings(world, ann), await world.characterOf(ann)];
    const refusal = await ann.run('/use', { item });
    expect(refusal.isPrivate).toBe(true);
    expect(refusal.plain).toContain(why);
    expect(refusal.plain).toMatch(COMPLETED);
    expect([await holdings(world, ann), await world.characterOf(ann)]).toEqual(before);
  });

  it('has a refusal of its own kind for an item that is lacking', async () => {
    const caller = { userId: (await world.hero()).id, guildId: null, interactionId: 'lacking', board: null };
    await expect(useItem(world.game, caller, 'crowbar')).rejects.toBeInstanceOf(MissingItem);
  });

  it('is the move in a fight, and a refusal there costs no turn', async () => {
    const ann = await heroWith(world, { level: 2, items: ['good-throwing-rock'] }, 'knight health:9999');
    await ann.run('/fight monster:bridge-troll');
    const [target] = await ann.complete('/use item:good-throwing-rock target:');
    expect(target.name).toContain('Troll');
    const board = await ann.run('/use', { item: 'rock', target: target.value });
    expect(board.plain).toMatch(/Round 2.*used Good Throwing Rock.*Action completed\.$/s);
    expect(await holdings(world, ann)).toEqual({ gold: 0 });
    expect((await ann.run('/use item:rock')).plain).toMatch(/has no “Good Throwing Rock”.*Action completed\.$/s);
    expect((await ann.run('/play')).plain).toContain('Round 2');
  });

  it('suggests what can be used, potions first', async () => {
    const ann = await heroWith(world, { items: ['rusty-sword', 'goblin-spoon', 'crowbar', 'health-potion'] });
    expect((await ann.complete('/use item:')).map(({ value }) => value)).toEqual(['health-potion', 'goblin-spoon']);
    expect((await ann.complete('/use item:SPÖON')).map(({ value }) => value)).toEqual(['goblin-spoon']);
  });
});

describe('/shop', () => {
  it('sells and buys, through the ledger', async () => {
    const ann = await heroWith(world, { gold: 110 });
    const shop = await ann.run('/shop');
    expect(shop.plain).toMatch(/\w's stall/);
    const bought = await ann.press(await ann.pick(shop, 'health-potion'), 'Buy 5 for 100 gold');
    expect(await holdings(world, ann)).toEqual({ gold: 10, 'health-potion': 5 });
    const quote = await ann.pick(await ann.press(bought, 'Sell'), 'health-potion');
    expect((await ann.press(quote, 'Sell all 5 for 25 gold')).plain).toContain('Sold 🧪 Health Potion ×5 for 25 gold');
    expect(await holdings(world, ann)).toEqual({ gold: 35 });
    expect(await auditBooks(world.db)).toEqual([]);
  });

  it('sells in mid-fight what cannot be used until the next, and /use says so', async () => {
    const ann = await heroWith(world, { gold: 20 });
    await ann.run('/fight');
    await ann.press(await ann.pick(await ann.run('/shop'), 'health-potion'), 'Buy for');
    const refused = await ann.run('/use item:health-potion');
    expect(refused.isRefusal).toBe(true);
    expect(refused.plain).toMatch(/Health Potion is in the bag, but a fight has only.*Action completed\.$/s);
    expect(await holdings(world, ann)).toEqual({ gold: 0, 'health-potion': 1 });
  });

  it('says how much is lacking, and refuses the purchase', async () => {
    const ann = await heroWith(world, { gold: 19 });
    const ware = await ann.pick(await ann.run('/shop'), 'health-potion');
    expect(ware.plain).toContain('That is 1 short');
    expect(ware.buttons[0].disabled).toBe(true);
    expect((await ann.press(ware, ware.buttons[0])).plain).toContain('costs 20 gold');
    expect(await holdings(world, ann)).toEqual({ gold: 19 });
  });

  it('offers to equip new gear, and does not sell it twice', async () => {
    const ann = await heroWith(world, { gold: 500, items: ['goblin-spoon'] });
    const bought = await ann.press(await ann.pick(await ann.run('/shop'), 'rusty-sword'), 'Buy');
    await ann.press(bought, 'Equip Rusty Sword');
    expect((await world.characterOf(ann)).weaponId).toBe('rusty-sword');
    const again = await ann.pick(await ann.run('/shop'), 'rusty-sword');
    expect((await ann.press(again, again.buttons[0])).plain).toContain('a second adds nothing');
  });

  it("does not honour yesterday's bargain, or charge more than was shown", async () => {
    const ann = await heroWith(world, { level: 12, gold: 5000 });
    const shop = await ann.run('/shop');
    const name = /\S+ (.+?) · \d+ gold.* 🏷️/.exec(shop.plain)[1];
    const ware = await ann.pick(shop, `${name}:`);
    await world.passTime(86_400_000);
    expect((await ann.press(ware, 'Buy')).plain).toMatch(/not on the shelves any more|now costs/);
    expect(await holdings(world, ann)).toEqual({ gold: 5000 });
  });
});
