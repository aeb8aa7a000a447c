import { rowsOf } from './witness.js';

export const RAID_ERRANDS = [
  { weight: 24, line: '/raid', path: [/^raid:fight/] },
  { weight: 6, line: '/raid', path: [/^raid:squad/] },
  { weight: 2, line: '/raid', path: [/^raid:chronicle/, /^raid:/] },
];

/** Each query must find nothing once play is over. */
export const NEVER_IN_RAIDS = {
  'A raid never ended': 'select id from raids where outcome is null',
  'A raider was never paid': 'select raid_id, player_id from raiders where not is_paid',
  'A raider was paid twice': 'select raid_id from witness.raid_pay group by raid_id, player_id having count(*) > 1',
  'Raids paid other gold than they showed': `
    select 1 where (select coalesce(sum(gold), 0) from witness.raid_pay)
      <> (select coalesce(sum(amount), 0) from witness.entries where reason = 'raid')`,
  "A raid's total is not that of its sorties": `
    select id, damage from raids where damage <> (
      select coalesce(sum((raider ->> 'damage')::int), 0)
      from witness.endings, json_array_elements(state -> 'raiders') raider
      where kind = 'sortie' and (state ->> 'raidId')::int = raids.id and raider ->> 'practice' is null
        and state #>> '{report,outcome}' is distinct from 'lost')`,
};

export async function raidExperience(db): Promise<number> {
  return (await rowsOf(db, 'select coalesce(sum(experience), 0) as paid from witness.raid_pay'))[0].paid;
}
