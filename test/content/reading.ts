import { loadCatalog } from '../../src/content/load.js';
import { describeProblem } from '../../src/content/problems.js';
import { readServerPack } from '../../src/content/server-pack.js';

export const game = loadCatalog();

export const read = (name, content) => readServerPack({ name, bytes: Buffer.from(content) }, game);

export function packOf(name, content) {
  const reading = read(name, content);
  if (!reading.isValid) throw new Error(reading.problems.map(describeProblem).join('\n'));
  return reading.pack;
}

export function problemsOf(name, content) {
  const reading = read(name, content);
  return reading.isValid ? [] : reading.problems.map(describeProblem);
}

export const TOAD = 'name: Mire Toad, description: Damp., health: 80, strength: 20, magic: 10';
