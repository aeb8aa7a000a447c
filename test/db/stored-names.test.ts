import { asc, sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { loadCatalog } from '../../src/content/load.js';
import { shippedMigrations } from '../../src/db/migrate.js';
import { characters, players } from '../../src/db/schema/index.js';
import { searchKey } from '../../src/engine/character/names.js';
import { titleText } from '../../src/language/titles.js';
import { borrowTestDatabase } from '../support/database.js';

/** How release 0.1.0 folded a name. */
const releasedKey = (name) =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('’', "'")
    .toLowerCase();

/** Stores rows as that release did, and gives them as the migration leaves them. */
async function migrated(rows) {
  const { db, close } = await borrowTestDatabase();
  onTestFinished(close);
  const createdAt = new Date();
  await db.insert(players).values({ id: '1', createdAt });
  const common = { playerId: '1', classId: 'warrior', slots: [], createdAt };
  await db
    .insert(characters)
    .values(rows.map(({ name = 'Ann', ...row }) => ({ ...common, ...row, name, searchName: releasedKey(name) })));
  const statements = shippedMigrations()[3].sql.filter((statement) => statement.includes('UPDATE characters'));
  for (const statement of statements) await db.execute(sql.raw(statement));
  return db.select().from(characters).orderBy(asc(characters.id));
}

test('stored search names are folded as new ones are', async () => {
  const names = [
    'Işık',
    'Strauß',
    'Οδυσσεύς',
    'Łø Đðħ Æœ',
    'Kaʻiulani',
    'أَحْمَـد',
    'שִׁמְשׁוֹן',
    'علی‌رضا',
    'ガキ',
    '민준',
    'ကျော',
  ];
  const rows = await migrated(names.map((name) => ({ name })));
  expect(rows.map(({ searchName }) => searchName)).toEqual(names.map(searchKey));
});

test("titles become ids and show as they did, and an operator's own are left as words", async () => {
  const before = [
    { title: 'the Champion', titles: ['the Tidecaller', 'the Champion'] },
    { title: 'the Punctual', titles: ['the Punctual'] },
    { title: 'the Punctual', titles: [] },
    { title: 'the Bard', titles: ['the Bard', 'the Dry'] },
    { title: null, titles: [] },
  ];
  const rows = await migrated(before);
  expect(rows.map(({ title, titles }) => [title, titles])).toEqual([
    ['tournament:champion', ['item:undertow', 'tournament:champion']],
    ['item:golden-hard-hat', ['item:golden-hard-hat']],
    ['achievement:daily', []],
    ['the Bard', ['the Bard', 'item:saints-umbrella']],
    [null, []],
  ]);
  const catalog = loadCatalog();
  expect(rows.map(({ title }) => titleText(catalog, title))).toEqual(before.map(({ title }) => title));
});
