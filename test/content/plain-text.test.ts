import { expect, test } from 'vitest';
import { plainText } from '../../src/content/plain-text.js';

test.each(['It’s a trap (again), +5 or -5: "run" and/or hide!', 'giant-rat', '竜の巣 🐉'])(
  '%s is left as it is',
  (text) => {
    expect(plainText(text)).toBe(text);
  },
);

test.each([
  '**a** __b__ ~~c~~ ||d|| `e` \\',
  '@everyone <@&1> <#2> <t:3> </play:4>',
  '[here](https://a.example/b) discord.gg/c',
  '# Big\n> quoted\n-# small',
  '-# small',
  '\u202eturned',
])('%j shows as one line with no formatting, mention or link', (text) => {
  expect(plainText(text)).not.toMatch(/[*_~|`\\<>[\]@\n\u202e]|:\/\/|\.gg\/|^[#-]/);
  expect(plainText(text).replace(/[^a-z]/gi, '')).toBe(text.replace(/[^a-z]/gi, ''));
});
