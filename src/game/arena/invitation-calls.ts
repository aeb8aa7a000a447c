import { and, eq } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { calls, type invitations } from '../../db/schema/index.js';
import { callPlayer } from '../calls/calls.js';
import { findPlayer } from '../characters/store.js';
import type { Game } from '../game.js';

/** For a player who is called in the channel, the invitation's own message is the call. */
export async function wantsMention(game: Game, playerId: string): Promise<boolean> {
  const { calls: way, isDirectRefused } = await game.preferencesOf(playerId);
  return way === 'channel' || (way === 'direct' && isDirectRefused);
}

/** With no channel it only puts the invitation under their `/play`. Nothing is kept about someone who has never played. */
export async function callInvited(
  tx: Transaction,
  game: Game,
  { id, guildId, pace, deadline }: typeof invitations.$inferSelect,
  inviteeId: string,
  channelId: string | null,
): Promise<void> {
  if (!(await findPlayer(tx, inviteeId))) return;
  const call = { kind: 'invited', id, pace } as const;
  await callPlayer(tx, game, inviteeId, {
    about: `invitation ${id}`,
    call,
    guildId,
    channelId,
    untilMs: deadline.getTime(),
  });
}

export async function isInvited(db: Database, id: number, playerId: string): Promise<boolean> {
  return (await db.$count(calls, and(eq(calls.about, `invitation ${id}`), eq(calls.playerId, playerId)))) > 0;
}
