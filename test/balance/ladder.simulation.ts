import { expect, it } from 'vitest';
import { farmerTable, smallServerTable } from '../../bench/balance/ladder.js';
import { missesOf, toMarkdown } from '../../bench/balance/section.js';

it('a farmer with ten alts ends outside the top ten, and the rest stand in order of skill', () => {
  const table = farmerTable({ share: 0.15, seed: 1 });
  expect(missesOf(table), toMarkdown(table)).toBe(0);
});

it('idle alts give no tier above Silver, and two friends alone see their ratings move', () => {
  const table = smallServerTable();
  expect(missesOf(table), toMarkdown(table)).toBe(0);
});
