import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('dicehold/package.json'));

/** A file shipped with Dicehold, whether it runs from source, from `dist` or from an install. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}
