import { randomUUID } from 'node:crypto';
import { acceptInvitation } from '../../src/game/arena/accept.js';
import { invite } from '../../src/game/arena/invite.js';
import { createCharacter } from '../../src/game/characters/creation.js';
import type { Caller, Game } from '../../src/game/game.js';
import type { Server } from './server.js';

export const FIRST_COPY = 1000;
const GUILD_ID = '200000000000000001';
const FIRST_PLAYER = 10n ** 17n;

type Sql = Awaited<ReturnType<Server['createDatabase']>>['sql'];

export function duellistId(matchId: number, side: number): string {
  return String(FIRST_PLAYER + BigInt(2 * matchId + side));
}

export function callerOf(userId: string): Caller {
  return { userId, guildId: GUILD_ID, interactionId: randomUUID(), board: null };
}

/** Begins one slow duel as players would, and makes this many copies of it. */
export async function seedSlowDuels(game: Game, sql: Sql, duels: number): Promise<void> {
  const [ann, bob] = [duellistId(0, 0), duellistId(0, 1)];
  await createCharacter(game, callerOf(ann), { classId: 'mage', name: 'Ann' });
  await createCharacter(game, callerOf(bob), { classId: 'knight', name: 'Bob' });
  const terms = { opponent: null, isRated: true, wager: 0, bestOf: 1, pace: 'slow', channelId: GUILD_ID } as const;
  const { invitation } = await invite(game, callerOf(ann), terms);
  const { match } = await acceptInvitation(game, callerOf(bob), { id: invitation.id, inviteeId: null });

  await sql.begin(async (tx) => {
    // Foreign keys hold by construction, and checking them would take most of the time.
    await tx`set local session_replication_role = replica`;
    await tx`create temp table copies as
      select id, now() + make_interval(secs => 600 + abs(hashint4(id) % 85000)) as due
      from generate_series(${FIRST_COPY}::int, ${FIRST_COPY + duels - 1}::int) id`;
    await tx`create temp table duellists as
      select id, due, seat, (${String(FIRST_PLAYER)}::bigint + 2 * id + seat)::text as player
      from copies, generate_series(0, 1) seat`;
    await tx`insert into players (id, created_at) select player, now() from duellists`;
    await tx`insert into matches
        (id, kind, guild_id, format, state, lineup, seed, roll_count, pace, clock_ms, deadline, boards, created_at)
      select copies.id, kind, guild_id, format, state, lineup, seed, roll_count, pace, clock_ms, due, boards, created_at
      from copies, matches where matches.id = ${match.id}`;
    await tx`insert into seats (match_id, seat, player_id, is_slow, channel_id)
      select id, seat, player, true, ${GUILD_ID} from duellists`;
    // Each has had their call, and is still to be warned if that is not yet due.
    await tx`insert into calls (player_id, about, call, guild_id, channel_id, due_at)
      select player, 'match ' || duellists.id, call, guild_id, ${GUILD_ID},
        case when call ->> 'kind' = 'clock-warning' and due > now() + interval '9 hours' then due - interval '8 hours' end
      from duellists, calls where player_id = ${ann}`;
  });
  await sql`vacuum analyze`;
}
