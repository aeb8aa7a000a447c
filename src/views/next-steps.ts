import { ACHIEVEMENTS, CHARACTER, PLAY, SETABILITY, STATUS } from '../controls/characters.js';
import { DESCENT } from '../controls/descent.js';
import { DUEL, QUEUE, SLOW } from '../controls/duels.js';
import { BESTIARY, FIGHT } from '../controls/fights.js';
import { BOUNTIES, COLLECTION, FORGE } from '../controls/growth.js';
import { HELP } from '../controls/help.js';
import { INVENTORY, SHOP } from '../controls/items.js';
import { QUEST } from '../controls/quests.js';
import { RAID } from '../controls/raids.js';
import { LEADERBOARD } from '../controls/records.js';
import { PREFERENCES } from '../controls/server.js';
import { CHALLENGE, SCENE } from '../controls/table.js';
import { TOURNAMENT } from '../controls/tournaments.js';
import type { ShownMatch } from '../engine/matches/match.js';
import type { NextStep } from '../engine/next-step.js';
import { t } from '../language/say.js';
import { type Button, type ButtonLook, button, buttons, type Row } from './screen.js';

const STEPS: Record<NextStep, [emoji: string, id: string]> = {
  home: ['🏠', PLAY.home()],
  board: ['↩️', PLAY.board()],
  fight: ['⚔️', FIGHT.start()],
  party: ['👥', FIGHT.gather()],
  bosses: ['👑', BESTIARY.bosses()],
  quest: ['🗺️', QUEST.open()],
  descent: ['🕳️', DESCENT.open()],
  raid: ['🐲', RAID.open()],
  duel: ['🤺', DUEL.open()],
  queue: ['🔎', QUEUE.open()],
  'slow-duels': ['🐌', SLOW.list()],
  challenge: ['🎲', CHALLENGE.draw()],
  sheet: ['📜', STATUS.open()],
  scene: ['🎭', SCENE.show()],
  abilities: ['✨', SETABILITY.open()],
  traits: ['💪', CHARACTER.traits()],
  characters: ['👥', CHARACTER.list()],
  inventory: ['🎒', INVENTORY.open()],
  shop: ['🛒', SHOP.open()],
  upgrades: ['🌟', SETABILITY.upgrades()],
  forge: ['⚒️', FORGE.open()],
  bounties: ['📌', BOUNTIES.open()],
  collection: ['🗃️', COLLECTION.open()],
  daily: ['📅', QUEST.daily()],
  preferences: ['⚙️', PREFERENCES.open()],
  bestiary: ['📖', BESTIARY.open()],
  achievements: ['🏅', ACHIEVEMENTS.open()],
  leaderboard: ['📊', LEADERBOARD.open()],
  tournament: ['🏆', TOURNAMENT.open()],
  help: ['❓', HELP.open()],
};

export function stepButton(step: NextStep, style?: ButtonLook['style']): Button {
  const [emoji, id] = STEPS[step];
  return button(t(`step.${step}`), id, { emoji, style });
}

/** Back to this match, where `board` would lead to the one that its player is seated in. */
export function boardButton({ id, pace }: Pick<ShownMatch, 'id' | 'pace'>, style?: ButtonLook['style']): Button {
  const seated = stepButton('board', style);
  return pace === 'slow' ? { ...seated, custom_id: SLOW.enter({ matchId: id }) } : seated;
}

/** The ways on from a screen, with the first as the one to take. */
export function nextSteps(...steps: (NextStep | false)[]): Row[] {
  const offered = [...new Set(steps.flatMap((step) => step || []))];
  return buttons(...offered.map((step, index) => stepButton(step, index === 0 ? 'primary' : 'secondary')));
}
