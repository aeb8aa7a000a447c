export async function tour(explorer) {
  const newcomer = explorer.newcomer();
  await explorer.explore(await newcomer.run('/play'), newcomer, await explorer.hero());
}
