import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-root.js';

const read = (path: string) => readFileSync(packagePath(path), 'utf8');
const top = (path: string) => path.split('/')[0];

/** The top-level files and folders that the program reads as it runs. */
function readAtRunTime(): string[] {
  const sources = ['src', 'commands'].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => read(`${folder}/${name}`)),
  );
  return [...new Set([...sources.join().matchAll(/packagePath\(\s*'([^']+)'/g)].map(([, path]) => top(path)))];
}

test('the image and the npm package hold all that the program reads, and the image holds no secret', () => {
  const needed = ['bin', ...readAtRunTime()];
  expect(needed).toEqual(expect.arrayContaining(['assets', 'content', 'drizzle', 'examples', 'locales']));

  const [everything, ...exceptions] = read('.dockerignore').match(/^[^#\n].*/gm);
  expect(everything).toBe('*');
  const copied = exceptions.map((line) => top(line.replace(/^!/, '')));
  const removed = /rm -r (.*)/.exec(read('Dockerfile'))[1].split(' ');
  const image = ['dist', ...copied.filter((name) => !removed.includes(name))];
  expect(image).toEqual(expect.arrayContaining(needed));
  expect(copied.filter((name) => /^(\.env|data|\.git)|\*/.test(name))).toEqual([]);

  expect(['package.json', ...JSON.parse(read('package.json')).files.map(top)]).toEqual(expect.arrayContaining(needed));
});
