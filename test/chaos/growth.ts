import { rowsOf } from './witness.js';

/** No simulated player lasts long enough to afford the forge, so now and then a character is given the means, once. */
export async function giveWindfall({ chance, world }) {
  const unblessed = `select id from players where active_character_id not in (
    select character_id from witness.entries where reason = 'victory' and match_id is null and character_id is not null)
    and active_character_id is not null order by id`;
  const player = chance.oneOf(await rowsOf(world.db, unblessed));
  if (player) await world.grant(player, { gold: 600, items: Array(12).fill('sturdy-sword') });
}

const ANY_FORGE = /^forge:/;

export const GROWTH_ERRANDS = [
  { weight: 14, line: '/use item:sturdy-sword' },
  { weight: 8, line: '/forge', path: [/^forge:spares/, /^forge:salvage/, /^forge:anvil/, /^forge:reforge/] },
  { weight: 8, line: '/forge', path: [/^forge:anvil/, /^forge:reforge/, ANY_FORGE] },
  { weight: 6, line: '/bounties', path: [/^bounties:collect/] },
  { weight: 1, line: '/collection', path: [/^collection:shelf/] },
];

/** Each query must find nothing once play is over. */
export const NEVER_IN_GROWTH = {
  'A reforging was not paid for exactly once': `
    select id from characters
    where (select coalesce(sum(value::int), 0) from jsonb_each_text(forged -> 'ranks'))
      <> (select count(*) from ledger where character_id = characters.id and reason = 'reforging')`,
  'A bounty was collected more often than it was finished': `
    select id from players
    where coalesce((deeds ->> 'bounties-done')::int, 0) < (
      select count(*) from ledger join characters on characters.id = character_id
      where player_id = players.id and reason = 'bounty')`,
  'An item is missing from its owner’s collection': `
    select player_id, item_id from inventory join characters on characters.id = character_id where custom is null
    except select player_id, item_id from collected`,
};
