import { expect, test } from 'vitest';
import { nameProblem, searchKey, tidyName } from '../../../src/engine/character/names.js';

test.each([
  ...['Zoë', '勇者', 'Иван', 'محمد', 'ကျော်', 'မြွှော့်', 'བསྟན་འཛིན', 'ג׳ורג׳', 'בן־גוריון', 'שִׁמְשׁוֹן', 'مُحَمَّد', 'علی‌رضا'],
  ...[
    'ジャン＝リュック',
    'マリー・アン',
    '一〇',
    'ኃይለ፡ሥላሴ',
    'Ժան֊Պոլ',
    'ᠨᠠᠷ\u180eᠠ',
    'ស្រីពៅ',
    'น้ำฝน',
    'ශ්‍රියානි',
    'Nguyễn',
    'Ọláńrewájú',
  ],
  ...['Kaʻiulani', 'Gal·la', 'O‘tkir', 'ᐃᓄᒃ', 'ᏣᎳᎩ', '𞤀𞤤𞤭', 'ⵜⴰⵏⵉⵔⵜ', 'ދިވެހި', 'डॉ॰ राम', '김민준'],
])('%s is a name', (name) => {
  expect(nameProblem(tidyName(name))).toBeNull();
});

test.each(['a_b', 'a*b', 'a:b', '#a', 'a/b', '(a)', 'a😀', 'ก้้้้', 'a\u200bb'])('%j is not', (name) => {
  expect(nameProblem(tidyName(name))).not.toBeNull();
});

test.each([
  ['ışık', 'Işık'],
  ['ipek', 'İPEK'],
  ['STRAUSS', 'Strauß'],
  ['οδυσσευσ', 'Οδυσσεύς'],
  ['lukasz', 'Łukasz'],
  ['soren', 'Søren'],
  ['احمد', 'أَحْمَد'],
  ['שמשון', 'שִׁמְשׁוֹן'],
  ["o'brien", 'Ｏ’Brien'],
])('%s finds %s', (typed, name) => {
  expect(searchKey(typed)).toBe(searchKey(name));
});

test('marks that spell a different word are kept', () => {
  expect(searchKey('カキ')).not.toBe(searchKey('ガキ'));
  expect(searchKey('कम')).not.toBe(searchKey('काम'));
});
