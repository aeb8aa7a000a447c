import { hash } from 'node:crypto';
import type { Database } from '../../src/db/database.js';
import { auditBooks } from '../../src/game/books.js';
import { descentProblems } from './descent.js';
import { NEVER_IN_GROWTH } from './growth.js';
import { NEVER_IN_RAIDS, raidExperience } from './raids.js';
import { SLOW_LABEL, SLOW_NEVER, SLOW_OPENINGS } from './slow-play.js';
import { rowsOf } from './witness.js';

/** Each query must find nothing once play is over. */
const NEVER = {
  ...NEVER_IN_RAIDS,
  ...NEVER_IN_GROWTH,
  ...SLOW_NEVER,
  'A match never ended': 'select id from witness.openings except select id from witness.endings',
  'A match ended twice': 'select id from witness.endings group by id having count(*) > 1',
  'A match went backwards': 'select id from witness.moves where is_backwards',
  'A tournament never ended': 'select id, status from tournaments where ended_at is null',
  'An invitation never ran out': 'select id from invitations',
  'A seat is still taken': 'select match_id, player_id from seats where is_open',
  'A roll was used twice or lost': `
    select id from (
      select id, first_roll, 1 + coalesce(sum(json_array_length(rolls)) over earlier, 0) as expected
      from witness.rolls where json_array_length(rolls) > 0
      window earlier as (partition by id order by first_roll rows between unbounded preceding and 1 preceding)
    ) steps where first_roll <> expected
    union select id from witness.endings left join witness.rolls using (id)
    group by id, roll_count having roll_count <> coalesce(sum(json_array_length(rolls)), 0)`,
  'A reward was paid twice': `
    select match_id, character_id from witness.entries where reason in ('victory', 'quest')
    group by match_id, character_id having count(*) > 1`,
  'Gold changed without an entry': `
    select character_id from (
      select character_id, gold from witness.gains union all select character_id, -amount from witness.entries
    ) changes where character_id is not null group by character_id having sum(gold) <> 0`,
  'A champion was not crowned once': `
    select id from players
    where coalesce((deeds ->> 'tournaments-won')::int, 0) <> (select count(*) from tournaments where champion_id = players.id)`,
};

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** What the last board told the players that they had earned. */
function rewardsOf({ kind, state }) {
  if (kind === 'fight') return state.rewards;
  return kind === 'quest' ? state.members.flatMap(({ reward }) => reward ?? []) : [];
}

function* payProblems(ending) {
  const { id, kind, state, kits, entries } = ending;
  const paid = entries.filter(({ reason }) => reason === 'victory' || reason === 'quest');
  if (sum(paid.map(({ amount }) => amount)) !== sum(rewardsOf(ending).map(({ gold }) => gold))) {
    yield `Match ${id} paid other gold than it showed`;
  }
  if (kind === 'fight') {
    const { fighters, outcome } = state.fight;
    const owed = outcome.side === 0 ? fighters.filter(({ side, hasLeft }) => side === 0 && !hasLeft).length : 0;
    if (state.rewards.length !== owed) yield `Fight ${id} owed ${owed} rewards and gave ${state.rewards.length}`;
  }
  if (kind !== 'duel') return;
  const { fighters, outcome } = state.fight;
  for (const { side, index } of fighters) {
    const kit = kits[index];
    const net = sum(entries.filter((entry) => entry.character_id === kit.characterId).map(({ amount }) => amount));
    const owed = outcome.kind === 'won' ? (outcome.side === side ? state.wager : -state.wager) : 0;
    if (net !== owed) yield `Duel ${id} left side ${side} with ${net} gold, not ${owed}`;
  }
}

function endingsIn(db: Database) {
  return rowsOf(
    db,
    `select endings.*, coalesce(entries, '[]') as entries from witness.endings left join (
      select match_id as id, json_agg(entries) as entries from witness.entries group by match_id
    ) booked using (id) order by id`,
  );
}

/** Everything that is wrong with a game in which play has stopped, as sentences. */
export async function findProblems(db: Database): Promise<string[]> {
  const problems = await auditBooks(db);
  for (const [problem, query] of Object.entries(NEVER)) {
    const found = await rowsOf(db, query);
    if (found.length > 0) problems.push(`${problem} (${found.length} found): ${JSON.stringify(found.slice(0, 3))}`);
  }
  const endings = await endingsIn(db);
  problems.push(...endings.flatMap((ending) => [...payProblems(ending)]));
  problems.push(...(await descentProblems(db, endings)));
  const shown = (await raidExperience(db)) + sum(endings.flatMap(rewardsOf).map(({ experience }) => experience));
  const [{ gained }] = await rowsOf(db, 'select coalesce(sum(experience), 0) as gained from witness.gains');
  if (gained !== shown) problems.push(`Characters gained ${gained} experience, but were shown ${shown}`);
  return problems;
}

/** `played` means to a win, a loss or a draw by moves; `cut` is by leaving, the clock or a moderator. */
const TALLY = `
  select label, count(*) filter (where is_played) as played, count(*) filter (where not is_played) as cut from (
    select
      case when kind <> 'duel' then (case when seats > 1 then 'party ' else 'solo ' end) || kind
        when ${SLOW_LABEL} is not null and state #>> '{terms,kind}' <> 'tournament' then ${SLOW_LABEL}
        when (state ->> 'wager')::int > 0 then 'wagered duel'
        else (state #>> '{terms,kind}') || ' duel' end as label,
      case when kind = 'quest'
        then exists (select from json_array_elements(state -> 'members') m where m ->> 'ending' in ('victory', 'defeat'))
        else state #>> '{fight,outcome,kind}' <> 'abandoned'
          and exists (select from json_array_elements(state #> '{fight,fighters}') f where f ->> 'health' = '0')
        end as is_played
    from witness.endings where kind <> 'lobby'
    union all
    select 'tournament', status = 'finished' and bracket::text like '%"decidedBy":"duel"%'
    from tournaments where ended_at is not null
  ) ended group by label`;

export const KINDS = [
  ...['solo fight', 'party fight', 'solo quest', 'party quest'],
  ...['friendly duel', 'rated duel', 'wagered duel', 'spar duel', 'tournament duel', 'tournament'],
  ...Object.keys(SLOW_OPENINGS),
];

export async function tallyEndings(db: Database): Promise<Record<string, { played: number; cut: number }>> {
  const rows = new Map((await rowsOf(db, TALLY)).map(({ label, ...counts }) => [label, counts]));
  return Object.fromEntries(KINDS.map((kind) => [kind, rows.get(kind) ?? { played: 0, cut: 0 }]));
}

export async function tallyEvents(db: Database): Promise<Record<string, number>> {
  const counts = {
    purchases: "entries where reason = 'purchase'",
    sales: "entries where reason = 'sale'",
    sorties: "endings where kind = 'sortie'",
    'raiders paid': 'raid_pay',
    'floors of descents': "endings where state -> 'descent' is not null",
    'floors below the first': "endings where (state #>> '{descent,number}')::int > 1",
    bankings: "entries where reason = 'descent'",
    reforgings: "entries where reason = 'reforging'",
    'bounties collected': "entries where reason = 'bounty'",
    'players deleted': 'farewells',
    'characters retired or deleted': 'retirements',
    'pack changes': 'imports',
  };
  const columns = Object.entries(counts).map(([name, from]) => `(select count(*) from witness.${from}) as "${name}"`);
  return (await rowsOf(db, `select ${columns.join(', ')}`))[0];
}

/** The same for two runs only if every match ended alike. */
export async function fingerprintOf(db: Database): Promise<string> {
  return hash('sha256', JSON.stringify(await endingsIn(db))).slice(0, 16);
}
