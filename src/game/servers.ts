import type { Transaction } from '../db/database.js';
import { givenFor } from '../db/prepared.js';
import { members, servers } from '../db/schema/index.js';
import { statement } from '../db/writes.js';
import { msg } from '../language/message.js';
import type { Caller } from './game.js';
import { Refusal } from './refusal.js';

export function serverOf({ guildId }: Caller): string {
  if (guildId) return guildId;
  throw new Refusal(msg('needs-a-server'));
}

/** Makes changes to a server's packs take turns. */
export async function lockServer(tx: Transaction, guildId: string): Promise<void> {
  await tx
    .insert(servers)
    .values({ id: guildId })
    .onConflictDoUpdate({ target: servers.id, set: { removedAt: null } });
}

const insertMember = statement((db) =>
  db
    .insert(members)
    .values(givenFor(members, 'guildId', 'playerId'))
    .onConflictDoNothing(),
);

/** Puts a player on a server's leaderboards and in its search. */
export async function noteMember(tx: Transaction, { guildId, userId }: Pick<Caller, 'guildId' | 'userId'>) {
  if (guildId) await insertMember(tx, { guildId, playerId: userId });
}
