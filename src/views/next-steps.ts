import type { NextStep } from '../engine/next-step.js';
import { type Button, type ButtonLook, button, buttons, type Row } from './screen.js';

const STEPS: Record<NextStep, [label: string, emoji: string, id: string]> = {
  home: ['Home', '🏠', 'play:home'],
  board: ['Back to the match', '↩️', 'play:board'],
  fight: ['Fight', '⚔️', 'fight:start'],
  quest: ['Quest', '🗺️', 'quest:open'],
  duel: ['Duel', '🤺', 'duel:open'],
  challenge: ['Challenge', '🎲', 'challenge:draw'],
  sheet: ['Sheet', '📜', 'status:open'],
  abilities: ['Abilities', '✨', 'setability:open'],
  traits: ['Traits', '💪', 'character:traits'],
  characters: ['Characters', '👥', 'character:list'],
  inventory: ['Inventory', '🎒', 'inventory:open'],
  shop: ['Shop', '🛒', 'shop:open'],
  bestiary: ['Bestiary', '📖', 'bestiary:open'],
  achievements: ['Achievements', '🏅', 'achievements:open'],
  leaderboard: ['Leaderboard', '📊', 'leaderboard:open'],
  tournament: ['Tournament', '🏆', 'tournament:open'],
  help: ['Help', '❓', 'help:open'],
};

export function stepButton(step: NextStep, style?: ButtonLook['style']): Button {
  const [label, emoji, id] = STEPS[step];
  return button(label, id, { emoji, style });
}

/** The ways on from a screen, with the first as the one to take. */
export function nextSteps(...steps: (NextStep | false)[]): Row[] {
  const offered = [...new Set(steps.flatMap((step) => step || []))];
  return buttons(...offered.map((step, index) => stepButton(step, index === 0 ? 'primary' : 'secondary')));
}
