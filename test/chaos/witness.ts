/**
 * Triggers that copy what is committed into a schema of their own. The game prunes, renames and deletes its records;
 * these copies stay, have no constraints, and owe nothing to its code.
 */
import { sql } from 'drizzle-orm';
import { type Database, queryRows } from '../../src/db/database.js';
import { SLOW_COPIES } from './slow-play.js';

const COPIES = {
  ...SLOW_COPIES,
  endings: {
    on: 'update on matches',
    when: 'new.ended_at is not null and new.ended_at is distinct from old.ended_at',
    columns: 'id bigint, kind text, state json, kits json, seed text, roll_count int, seats int',
    values: `new.id, new.kind, new.state, new.lineup -> 'kits', new.seed, new.roll_count,
      (select count(*) from seats where match_id = new.id)`,
  },
  openings: { on: 'insert on matches', columns: 'id bigint', values: 'new.id' },
  moves: {
    on: 'update on matches',
    when: 'new.packed is null and (new.state::text <> old.state::text or new.lineup::text <> old.lineup::text)',
    columns: 'id bigint, is_backwards boolean',
    values: `new.id, new.turn < old.turn or new.roll_count < old.roll_count
      or (old.ended_at is not null and new.ended_at is null)`,
  },
  positions: {
    on: 'insert or update on matches',
    when: "new.kind = 'fight'",
    columns: 'id bigint, version int, fight json',
    values: "new.id, new.version, new.state -> 'fight'",
  },
  rolls: {
    on: 'insert on steps',
    columns: 'id bigint, first_roll int, rolls json',
    values: "new.match_id, (new.step ->> 'firstRoll')::int, new.step -> 'rolls'",
  },
  entries: {
    on: 'insert on ledger',
    columns: 'character_id bigint, amount int, reason text, match_id bigint',
    values: 'new.character_id, new.amount, new.reason, new.match_id',
  },
  gains: {
    on: 'insert or update on characters',
    columns: 'character_id bigint, gold int, experience int',
    values: 'new.id, new.gold - coalesce(old.gold, 0), new.experience - coalesce(old.experience, 0)',
  },
  raid_pay: {
    on: 'update on raiders',
    when: 'new.reward::text is distinct from old.reward::text',
    columns: 'raid_id bigint, player_id text, gold int, experience int',
    values: "new.raid_id, new.player_id, (new.reward ->> 'gold')::int, (new.reward ->> 'experience')::int",
  },
  farewells: { on: 'delete on players', columns: 'id text', values: 'old.id' },
  retirements: { on: 'delete on characters', columns: 'id bigint', values: 'old.id' },
  imports: { on: 'insert or update or delete on packs', columns: 'id bigint', values: 'coalesce(new.id, old.id)' },
};

export async function addTrigger(db: Database, name: string, firing: string, body: string, when = 'true') {
  await db.execute(sql.raw(`create function ${name}() returns trigger language plpgsql as $$ begin ${body} end $$`));
  await db.execute(sql.raw(`create trigger ${name} ${firing} for each row when (${when}) execute function ${name}()`));
}

export async function installWitness(db: Database) {
  await db.execute(sql`create schema witness`);
  for (const [name, copy] of Object.entries(COPIES)) {
    await db.execute(sql.raw(`create table witness.${name} (${copy.columns})`));
    const body = `insert into witness.${name} values (${copy.values}); return null;`;
    await addTrigger(db, `witness_${name}`, `after ${copy.on}`, body, copy.when);
  }
}

/** Rows through JSON, so that both drivers give the same types. */
export async function rowsOf(db: Database, query: string) {
  const rows = await queryRows(db, sql.raw(`select to_json(found)::text as row from (${query}) found`));
  return rows.map(({ row }) => JSON.parse(row));
}

/** Goes up whenever a match opens or changes, or a character does. */
export async function countChanges(db: Database): Promise<number> {
  const counts = ['openings', 'moves', 'gains'].map((name) => `(select count(*) from witness.${name})`);
  return (await rowsOf(db, `select ${counts.join(' + ')} as changes`))[0].changes;
}
