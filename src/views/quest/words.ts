import type { Bargain } from '../../engine/quest/bargains.js';
import type { RoomKind } from '../../engine/quest/dungeon.js';
import type { Ending, Trier } from '../../engine/quest/news.js';
import { type Member, memberAt, type Quest, type Room } from '../../engine/quest/state.js';
import { toldApart } from '../../language/names.js';
import { t, textOf } from '../../language/say.js';
import { calledName } from '../challenge/pool.js';
import { EMOJI } from '../style.js';

export const LUCK = '🍀';

/** `icon` is for the map's picture. */
export const ROOMS: Record<RoomKind, { emoji: string; icon: string }> = {
  entrance: { emoji: '🚪', icon: 'dungeon-gate' },
  fight: { emoji: EMOJI.attack, icon: 'crossed-swords' },
  challenge: { emoji: EMOJI.die, icon: 'perspective-dice-six-faces-five' },
  treasure: { emoji: '💎', icon: 'open-treasure-chest' },
  shrine: { emoji: '⛩️', icon: 'fire-shrine' },
  camp: { emoji: '⛺', icon: 'campfire' },
  merchant: { emoji: '🛒', icon: 'swap-bag' },
  character: { emoji: '🎭', icon: 'cowled' },
  boss: { emoji: '👑', icon: 'crowned-skull' },
};

export const BARGAIN_EMOJI: Record<Bargain['id'], string> = {
  rest: '😴',
  sharpen: '🔪',
  mending: '🕯️',
  fury: '🩸',
  warding: '🧿',
  fortune: LUCK,
  supper: '🍲',
  charm: LUCK,
  ware: '🛒',
  toll: EMOJI.gold,
  welcome: '🤝',
  directions: '🥪',
};

export const ENDING_EMOJI: Record<Ending, string> = {
  victory: EMOJI.trophy,
  retreat: '🏳️',
  fled: '🏃',
  defeat: EMOJI.fallen,
};

/** Plain text. */
export function roomName({ dungeon }: Quest, { name, kind }: Room): string {
  return name ? textOf(dungeon, name) : t(`room-name.${kind}`);
}

/** Told apart from any namesake in the party. Plain text. */
export function memberName({ members }: Quest, member: Member): string {
  return toldApart(members.map(({ kit }) => kit))[members.indexOf(member)] ?? member.kit.name;
}

/** Plain text. */
export function trierName(quest: Quest, trier: Trier): string {
  return 'member' in trier ? memberName(quest, memberAt(quest, trier.member)) : calledName(trier);
}
