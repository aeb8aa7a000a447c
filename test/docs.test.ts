import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/package-root.js';

const docs = readdirSync(packagePath('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const proseOf = (page: string) => readFileSync(packagePath(page), 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from headings. */
function anchorsOf(page: string): string[] {
  const headings = proseOf(page).match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function relativeLinksOf(page: string): { path: string; anchor?: string }[] {
  const targets = proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
  return targets.map((target) => {
    const [file, anchor] = target.split('#');
    return { path: file ? posix.join(posix.dirname(page), file) : page, anchor };
  });
}

test.each(['README.md', 'CHANGELOG.md', ...docs])('every relative link in %s leads somewhere', (page) => {
  const broken = relativeLinksOf(page).filter(
    ({ path, anchor }) => !existsSync(packagePath(path)) || (anchor && !anchorsOf(path).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README links every page', () => {
  expect(relativeLinksOf('README.md').map(({ path }) => path)).toEqual(expect.arrayContaining(docs));
});
