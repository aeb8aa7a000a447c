export async function tour(explorer) {
  const [ann, bob] = [await explorer.veteran('warrior'), await explorer.hero()];
  await explorer.tap(ann, await ann.run('/character find name:Ω'), 'character:found');

  await explorer.world.grant(bob, { gold: 5000, items: ['health-potion', 'sturdy-sword'] });
  const ware = await explorer.tap(bob, await bob.run('/shop'), 'shop:ware', 'health-potion');
  await explorer.tap(bob, ware, 'shop:buy');
  await bob.run('/defend amount:30');
  const potion = await explorer.tap(bob, await bob.run('/inventory'), 'inventory:item', 'health-potion');
  await explorer.tap(bob, potion, 'inventory:use');

  const sword = await explorer.tap(bob, await bob.run('/inventory'), 'inventory:item', 'sturdy-sword');
  await explorer.tap(bob, await explorer.tap(bob, sword, 'inventory:ask-drop'), 'inventory:drop');

  await bob.run('/fight');
  await explorer.tap(ann, await ann.run('/moderate end', { player: bob }), 'moderate:end');
}
