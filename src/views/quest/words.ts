import type { RoomKind } from '../../engine/quest/dungeon.js';
import type { Bargain } from '../../engine/quest/offers.js';
import type { Ending, Room } from '../../engine/quest/state.js';
import { EMOJI } from '../style.js';

export const LUCK = '🍀';

/** `name` serves a room that its dungeon has no name for; `icon` is for the map's picture. */
export const ROOMS: Record<RoomKind, { emoji: string; icon: string; label: string; name: string }> = {
  entrance: { emoji: '🚪', icon: 'dungeon-gate', label: 'entrance', name: 'The Way In' },
  fight: { emoji: EMOJI.attack, icon: 'crossed-swords', label: 'fight', name: 'A Lair' },
  challenge: { emoji: EMOJI.die, icon: 'perspective-dice-six-faces-five', label: 'challenge', name: 'A Barred Way' },
  treasure: { emoji: '💎', icon: 'open-treasure-chest', label: 'treasure', name: 'A Hiding Place' },
  shrine: { emoji: '⛩️', icon: 'fire-shrine', label: 'shrine', name: 'A Shrine' },
  camp: { emoji: '⛺', icon: 'campfire', label: 'camp', name: 'A Quiet Corner' },
  merchant: { emoji: '🛒', icon: 'swap-bag', label: 'merchant', name: "A Pedlar's Pitch" },
  character: { emoji: '🎭', icon: 'cowled', label: 'stranger', name: 'A Meeting Place' },
  boss: { emoji: '👑', icon: 'crowned-skull', label: 'boss', name: 'The Last Room' },
};

/** `told` is said when the offer is taken, and `story` afterwards, where `{name}` is the ware or the character. */
export const OFFERS: Record<Bargain['id'], { emoji: string; label: string; told: string; story: string }> = {
  rest: { emoji: '😴', label: 'Sleep', told: 'You sleep, and for once nothing happens.', story: 'slept' },
  sharpen: {
    emoji: '🔪',
    label: 'Prepare',
    told: 'You sit up honing edges and going over the plan.',
    story: 'sat up preparing',
  },
  mending: { emoji: '🕯️', label: 'Pray', told: 'Something old and kind sees to your bruises.', story: 'prayed' },
  fury: {
    emoji: '🩸',
    label: 'Offer blood',
    told: 'The stone drinks, and your hands stop shaking.',
    story: 'traded blood for fury',
  },
  warding: {
    emoji: '🧿',
    label: 'Offer gold',
    told: 'The coins vanish. The air around you thickens, helpfully.',
    story: 'bought a ward',
  },
  fortune: {
    emoji: LUCK,
    label: 'Make a wish',
    told: 'You wish for money and luck. It is a small shrine, and does what it can.',
    story: 'made a wish',
  },
  supper: {
    emoji: '🍲',
    label: 'Hot supper',
    told: 'It is brown, it is hot, and you do not ask.',
    story: 'had supper',
  },
  charm: {
    emoji: LUCK,
    label: 'Lucky charm',
    told: 'It is guaranteed to work once.',
    story: 'bought a charm from {name}',
  },
  ware: { emoji: '🛒', label: 'Buy', told: 'It goes in the bag.', story: 'bought {name}' },
  toll: { emoji: EMOJI.gold, label: 'Pay to pass', told: 'Money changes hands, and minds.', story: 'paid off {name}' },
  welcome: { emoji: '🤝', label: 'Travel together', told: 'You have company.', story: 'fell in with {name}' },
  directions: {
    emoji: '🥪',
    label: 'Just share a meal',
    told: 'You eat together and go your separate ways.',
    story: 'shared a meal with {name}',
  },
};

export const ENDINGS: Record<Ending, { emoji: string; title: string }> = {
  victory: { emoji: EMOJI.trophy, title: 'Victory' },
  retreat: { emoji: '🏳️', title: 'Retreat' },
  fled: { emoji: '🏃', title: 'Flight' },
  defeat: { emoji: EMOJI.fallen, title: 'Defeat' },
};

/** Plain text. */
export function roomName({ name, kind }: Room): string {
  return name || ROOMS[kind].name;
}
