/** Slow duels and the queue: what players do, what the witness keeps, and what must never be found. */

const PICK = /:all:(attack|feint)/;

export const SLOW_OPENINGS = {
  'slow duel': {
    weight: 24,
    line: '/duel pace:slow',
    values: (chance) => ({ rated: chance.happens(0.3), ...(chance.happens(0.6) && { wager: chance.upTo(5) }) }),
  },
  'queued live duel': { weight: 24, line: '/queue', path: [/^(queue:ready|duel:spar)/] },
  'queued slow duel': { weight: 24, line: '/queue pace:slow' },
};

export const SLOW_ERRANDS = [
  { weight: 4, line: '/duel pace:slow games:3', values: (_, opponent) => ({ opponent }) },
  { weight: 3, line: '/queue', path: [/^queue:leave/] },
  { weight: 2, line: '/play', path: [/^duel:enter/, /^setability:open/, /^setability:slot/] },
  { weight: 2, line: '/play', path: [/^duel:enter/, /^(duel:post|fight:quit)/, /^fight:leave/] },
  { weight: 3, line: '/play', path: [/^duel:invitation/, /^duel:(accept|decline)/] },
];

/** What a player does about each kind of call, from wherever they are. */
export const ANSWERS = {
  'your-turn': { weight: 0, line: '/play', path: [/^duel:enter/, new RegExp(`${PICK.source}|^duel:next`), PICK] },
  'opponent-found': { weight: 0, line: '/play', path: [/^queue:ready/] },
};

export const SLOW_COPIES = {
  dequeued: {
    on: 'delete on queue_entries',
    columns: 'commit xid8, ready_at timestamptz',
    values: 'pg_current_xact_id(), old.ready_at',
  },
  duels_begun: {
    on: 'insert on matches',
    when: "new.kind = 'duel'",
    columns: 'commit xid8, id bigint, pace text, at timestamptz',
    values: 'pg_current_xact_id(), new.id, new.pace, new.created_at',
  },
  slow_places: {
    on: 'insert on seats',
    when: 'new.is_slow',
    columns: 'player_id text, taken int',
    values: `new.player_id, (select count(*) from seats join matches on id = match_id
      where player_id = new.player_id and is_open and is_slow and state #>> '{terms,kind}' <> 'tournament')`,
  },
  turn_calls: {
    on: 'insert on calls',
    when: "new.call ->> 'kind' = 'your-turn'",
    columns: 'player_id text, call jsonb',
    values: 'new.player_id, new.call',
  },
};

/** The label of an ended match, if it is one of these kinds. */
export const SLOW_LABEL = `(
  select case when commit in (select commit from witness.dequeued) then 'queued ' || pace || ' duel'
    when pace = 'slow' then 'slow duel' end
  from witness.duels_begun begun where begun.id = endings.id)`;

export const SLOW_NEVER = {
  'A place in the queue never ran out': 'select player_id from queue_entries',
  "A slow duel's call outlived it": 'select id, call from calls where expires_at is null',
  'A player had more than five slow duels': 'select * from witness.slow_places where taken > 5',
  'A turn had two calls': 'select * from witness.turn_calls group by player_id, call having count(*) > 1',
  'The queue began a live duel for someone who had not just confirmed': `
    select id from witness.duels_begun join witness.dequeued using (commit) where pace = 'live'
    group by id, at having count(*) <> 2 or max(ready_at) is null or max(ready_at) < at - interval '2 minutes'`,
};
