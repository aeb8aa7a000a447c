import type { Logger } from 'pino';
import type { Shards } from '../game/clock/shards.js';
import type { Game } from '../game/game.js';
import { notePodium, roleChanges } from '../game/honours/deserving.js';
import { forgetHolder, type Holder, type Honours, noteHolder, takeDueHonours } from '../game/honours/store.js';
import { callFailure } from './message-body.js';
import type { Roles } from './roles.js';

/** Gives and takes back roles in the servers that are due a look. Whatever fails is found undone at the next. */
export async function handOutHonours(game: Game, roles: Roles, shards: Shards, log: Logger): Promise<void> {
  for (const honours of await takeDueHonours(game, shards)) {
    await notePodium(game, honours);
    await moveRoles(game, roles, honours).catch((error: unknown) => log.warn(callFailure(error), 'role not moved'));
  }
}

/** Each role is looked at again first, since it may have gained powers, and since Discord counts refusals. */
async function moveRoles(game: Game, roles: Roles, honours: Honours): Promise<void> {
  const { give, take } = await roleChanges(game, honours);
  if (give.length + take.length === 0) return;
  const reportOn = await roles.inspect(honours.guildId);
  for (const holder of take) {
    const { trouble, isInReach } = reportOn(holder.roleId);
    if (isInReach) await roles.take(holder);
    if (isInReach || trouble?.kind === 'deleted') await forgetHolder(game, holder);
  }
  for (const holder of give.filter(({ roleId }) => !reportOn(roleId).trouble)) {
    await noteHolder(game, holder);
    if (await roles.give(holder)) await noteHolder(game, { ...holder, isGiven: true });
  }
}

/** For a player whose data has gone, and with it the note of their roles. There is no second try. */
export async function takeRolesBack(roles: Roles, held: Holder[]): Promise<void> {
  await Promise.allSettled(held.map(roles.take));
}
