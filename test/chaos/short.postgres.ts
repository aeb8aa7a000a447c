import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { MISHAPS } from './mishaps.js';
import { simulate } from './run.js';
import { addTrigger } from './witness.js';

const BRIEF = { seed: 2, interactions: 200, players: 8, needsEveryKind: false };

test('one interaction at a time, a seed repeats its run', async () => {
  const [first, second] = [await simulate({ ...BRIEF, isSerial: true }), await simulate({ ...BRIEF, isSerial: true })];
  expect([first.problems, second.problems]).toEqual([[], []]);
  expect([second.fingerprint, second.counts.interactions]).toEqual([first.fingerprint, first.counts.interactions]);
});

const dropKey = (db, table, key) => db.execute(sql.raw(`alter table ${table} drop constraint ${key}`));

/** Each breaks a guard from inside the database, so the game needs no hook for it. */
const SABOTAGES = {
  async 'the version check'(db) {
    await dropKey(db, 'steps', 'steps_match_id_version_pk');
    await addTrigger(db, 'freeze_version', 'before update on matches', 'new.version = 0; return new;');
    return /A roll was used twice|A match ended twice|A match went backwards/;
  },
  async receipts(db) {
    await dropKey(db, 'receipts', 'receipts_pkey');
    return /delivered again took effect again/;
  },
  // The purse and the ledger still agree, so the game's own audit passes.
  async 'paying once'(db) {
    const payAgain = `
      update characters set gold = gold + new.amount where id = new.character_id;
      insert into ledger (character_id, amount, reason, match_id, at)
      values (new.character_id, new.amount, new.reason, new.match_id, new.at);
      return null;`;
    const isFirstPayment = "new.reason in ('victory', 'quest') and pg_trigger_depth() = 0";
    await addTrigger(db, 'pay_again', 'after insert on ledger', payAgain, isFirstPayment);
    return /A reward was paid twice/;
  },
  async 'the pulse that makes up for downtime'(db) {
    await db.execute(sql`delete from pulses`);
    await addTrigger(db, 'skip_pulse', 'before insert on pulses', 'return null;');
    return /lost time to \d+ ms of downtime/;
  },
  async 'freeing a seat'(db) {
    await addTrigger(db, 'keep_seat', 'before update of is_open on seats', 'return null;');
    return /is stuck/;
  },
};

describe('the simulation fails without', () => {
  test.each(Object.keys(SABOTAGES))('%s', async (guard) => {
    let complaint = /never set/;
    const sabotage = async (db) => {
      complaint = await SABOTAGES[guard](db);
    };
    const overture = MISHAPS.filter(({ name }) => /redelivery|outages/.test(name));
    const { problems } = await simulate({ ...BRIEF, overture, sabotage });
    expect(problems).toContainEqual(expect.stringMatching(complaint));
  });
});
