import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-root.js';
import { hasIcon, iconOutline } from '../../src/pictures/icons.js';

test('the index finds every icon of the set, with its whole outline', () => {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const names = Object.keys(icons);
  expect(names.length).toBeGreaterThan(4000);
  expect(names.filter((name) => !icons[name].body.endsWith(` d="${iconOutline(name)}"/>`))).toEqual([]);
});

test.each(['', 'no-such-icon', 'Goblin-Head', 'icons', 'body', 'constructor'])('"%s" is not an icon', (name) => {
  expect(hasIcon(name)).toBe(false);
  expect(iconOutline(name)).toBeUndefined();
});

test('every icon that a drawing names exists', () => {
  const folder = packagePath('src', 'pictures', 'drawings');
  const source = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const names = [...source.join().matchAll(/(?:icon: |emblem: |icon\(context, )'([^']+)'/g)].map(([, name]) => name);
  expect(names).toContain('trophy-cup');
  expect(names.filter((name) => !hasIcon(name))).toEqual([]);
});
