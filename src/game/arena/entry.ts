import { MAX_WAGER, type Stakes } from '../../engine/arena/invitation.js';
import { msg } from '../../language/message.js';
import type { StoredCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { Refusal, requireBetween } from '../refusal.js';

export function requireServer({ guildId }: Caller, what: 'duels' | 'tournaments' | 'leaderboards' | 'records'): string {
  if (guildId) return guildId;
  throw new Refusal(msg(`arena-needs-server.${what}`), 'duel', 'home');
}

/** `field` is what custom characters stay out of. */
export function requireStandard({ custom, name }: StoredCharacter, field: 'rated' | 'wagers' | 'tournaments'): void {
  if (custom !== null) throw new Refusal(msg(`arena-custom.${field}`, { name }), 'characters', 'duel');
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
