import type { Database } from '../../db/database.js';
import { MAX_WAGER, type Stakes } from '../../engine/arena/invitation.js';
import { MAX_SLOW_DUELS, takesSlowPlace } from '../../engine/arena/pace.js';
import { msg } from '../../language/message.js';
import type { StoredCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { findSlowDuels } from '../matches/store.js';
import { Refusal, requireBetween } from '../refusal.js';

export function requireServer({ guildId }: Caller, what: 'duels' | 'tournaments' | 'leaderboards' | 'records'): string {
  if (guildId) return guildId;
  throw new Refusal(msg(`arena-needs-server.${what}`), 'duel', 'home');
}

/** `field` is what custom characters stay out of. */
export function requireStandard({ custom, name }: StoredCharacter, field: 'rated' | 'wagers' | 'tournaments'): void {
  if (custom !== null) throw new Refusal(msg(`arena-custom.${field}`, { name }), 'characters', 'duel');
}

export async function hasSlowRoom(db: Database, playerId: string): Promise<boolean> {
  const open = await findSlowDuels(db, playerId);
  return open.filter(({ match }) => match.kind === 'duel' && takesSlowPlace(match.state)).length < MAX_SLOW_DUELS;
}

/** Holds until the transaction ends if the player is locked, since beginning a duel takes that lock too. */
export async function requireSlowRoom(db: Database, playerId: string, isCaller = true): Promise<void> {
  if (await hasSlowRoom(db, playerId)) return;
  throw new Refusal(
    msg(isCaller ? 'slow-refusal.full' : 'slow-refusal.other-full', { count: MAX_SLOW_DUELS }),
    'slow-duels',
    'duel',
  );
}

export function requireWager(wager: number): number {
  return requireBetween(msg('arena-wager'), wager, 1, MAX_WAGER);
}

export async function requireWagerAllowed(game: Game, guildId: string, wager: number): Promise<void> {
  if (wager === 0) return;
  requireWager(wager);
  if (!(await game.settingsFor(guildId)).wagers) throw new Refusal(msg('arena-refusal.wagers-off'), 'duel');
}

export function requireFit(
  character: StoredCharacter,
  { isRated, wager, levelCap = null }: Pick<Stakes, 'isRated' | 'wager'> & { levelCap?: number | null },
): void {
  const { name, gold, level } = character;
  if (isRated) requireStandard(character, 'rated');
  if (wager > 0) requireStandard(character, 'wagers');
  if (gold < wager) throw new Refusal(msg('arena-refusal.too-poor', { wager, name, gold }), 'duel', 'fight');
  if (levelCap !== null && level > levelCap) {
    throw new Refusal(msg('arena-refusal.too-senior', { name, level, cap: levelCap }), 'characters', 'duel');
  }
}
