/** The pictures use the same colours. Nothing is ever said by colour alone. */
export const COLORS = {
  gold: 0xe0a93b,
  red: 0xd9534f,
  green: 0x4caf7d,
  blue: 0x5b8def,
  purple: 0x9b6fe0,
  slate: 0x6b7280,
} as const;

export const EMOJI = {
  health: '❤️',
  mana: '💧',
  gold: '🪙',
  experience: '⭐',
  die: '🎲',
  physical: '🗡️',
  magical: '✨',
  attack: '⚔️',
  defend: '🛡️',
  fallen: '💀',
  waiting: '⏳',
  ready: '✅',
  warning: '⚠️',
  hint: '💡',
  trophy: '🏆',
  medal: '🏅',
  locked: '🔒',
} as const;

export const MEDALS = ['🥇', '🥈', '🥉'];

/** A medal, or past the podium the number. */
export function placeMark(place: number): string {
  return MEDALS[place - 1] ?? `\`${place}.\``;
}
