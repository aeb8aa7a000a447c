import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { addServerPack } from '../../src/content/add-server-pack.js';
import { writePack } from '../../src/content/parts.js';
import { say } from '../../src/language/say.js';
import { game, packOf, read } from './reading.js';

const SEED = 6;
const example = (name) => readFileSync(`examples/${name}`, 'utf8');
const adventure = parse(example('last-orders.yaml'));

/** A file is refused with problems that have a place in it, or it is playable and its export reads the same. */
function expectRefusedOrWhole(name, content) {
  const reading = read(name, content);
  if (!reading.isValid) {
    expect(reading.problems).not.toEqual([]);
    for (const { line = 1, message } of reading.problems) {
      expect(line).toBeGreaterThan(0);
      expect(line).toBeLessThanOrEqual(content.length + 1);
      expect(say(message)).toMatch(/^[^\0]{5,600}$/);
    }
    return false;
  }
  expect(addServerPack(game, JSON.parse(JSON.stringify(reading.written)))).toBeDefined();
  expect(packOf('export.yaml', writePack(reading.written))).toEqual(reading.pack);
  return true;
}

test('any bytes are refused or read', () => {
  const names = fc.constantFrom('p.csv', 'p.yaml', 'p.json', 'p');
  fc.assert(
    fc.property(names, fc.uint8Array({ maxLength: 200 }), (name, bytes) => void expectRefusedOrWhole(name, bytes)),
    { seed: SEED, numRuns: 400 },
  );
});

const SLIPS = [
  ...'",;\t\n:-[]{}&*#|>!%\\\'\0',
  '  ',
  '<<: ',
  '*a',
  '&a ',
  '? ',
  '---\n',
  'null',
  '−',
  '9999999',
  '💥',
  '',
];

test.each([
  ['p.yaml', example('last-orders.yaml'), 60],
  ['p.json', JSON.stringify(adventure, null, 1), 80],
  ['p.csv', example('sheets/characters.csv'), 300],
  ['p.csv', example('sheets/challenges.csv'), 300],
])('%s with slips of the hand is refused or read (%#)', (name, text, numRuns) => {
  const slip = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(3), fc.constantFrom(...SLIPS));
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(slip, { minLength: 1, maxLength: 3 }), (slips) => {
      const changed = slips.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text);
      outcomes.add(expectRefusedOrWhole(name, changed));
    }),
    { seed: SEED, numRuns },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

test('any value in any field is refused or read', () => {
  const pathsIn = (value, path) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
      : [];
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(adventure, [])), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
      const changed = structuredClone(adventure);
      path.slice(0, -1).reduce((outer, key) => outer[key], changed)[path.at(-1)] = value;
      expectRefusedOrWhole('p.json', JSON.stringify(changed));
    }),
    { seed: SEED, numRuns: 120 },
  );
});

test('any events come back from a sheet as they went in', () => {
  const description = fc
    .string({ unit: fc.constantFrom(...'ab é竜💥,;\t|"\':#-\n'), maxLength: 30 })
    .map((text) => `x${text}x`);
  const events = fc.uniqueArray(fc.record({ description, health: fc.integer({ min: -999, max: 999 }) }), {
    minLength: 1,
    selector: (event) => event.description,
  });
  fc.assert(
    fc.property(events, fc.constantFrom(',', ';', '\t'), (written, delimiter) => {
      const rows = written.map((event) => [`"${event.description.replaceAll('"', '""')}"`, event.health]);
      const sheet = [['description', 'health'], ...rows].map((row) => row.join(delimiter)).join('\r\n');
      expect(packOf('e.csv', sheet).events).toMatchObject(written.map((event) => ({ ...event })));
      expect(expectRefusedOrWhole('e.csv', sheet)).toBe(true);
    }),
    { seed: SEED, numRuns: 150 },
  );
});
