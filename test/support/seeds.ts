import { hash } from 'node:crypto';

/** The same name gives the same dice in every run. A test must pass with any: `TEST_SEED=2 npm test` tries others. */
export function seedsNamed(name: string): () => string {
  let drawn = 0;
  return () => hash('sha256', `${process.env.TEST_SEED ?? 1} ${name} ${++drawn}`);
}
