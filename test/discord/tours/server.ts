import { TYPED } from '../../support/crawl.js';

export async function tour(explorer) {
  const ann = await explorer.veteran();
  const sheet = (health) => ({ name: '7.csv', data: Buffer.from(`description,health\n${TYPED},${health}\n`) });
  await ann.run('/pack import', { file: sheet(1) });
  await explorer.tap(ann, await ann.run('/pack import', { file: sheet(2) }), 'pack:settle');
  await ann.run('/pack import', { file: sheet(TYPED) });

  await ann.run('/preferences quiet:true');
  const board = await ann.run('/fight');
  await explorer.tap(ann, board, 'fight:leave');
  await explorer.tap(ann, board, 'play:share');
}
