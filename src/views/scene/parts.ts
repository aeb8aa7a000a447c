import { ComponentType, TextInputStyle } from 'discord.js';
import { SCENE } from '../../controls/table.js';
import type { Commitment } from '../../engine/scene/entry.js';
import { t } from '../../language/say.js';
import { type Button, type ButtonLook, button, type Modal } from '../screen.js';
import { commas, cut, lines } from '../text.js';

export function sceneButton(id: number, style?: ButtonLook['style']): Button {
  return button(t('step.scene'), SCENE.show({ id }), { emoji: '🎭', style });
}

export function rollNumbers({ firstRoll, lastRoll }: Omit<Commitment, 'sceneId'>): string {
  return firstRoll === lastRoll ? String(firstRoll) : `${firstRoll}–${lastRoll}`;
}

/** For a footer: which of a scene's dice a message shows, and who can see them. */
export function diceNote(commitments: Commitment[], isSecret: boolean): string | undefined {
  const [first] = commitments;
  const numbers = commas(commitments.map(rollNumbers));
  const note = lines(
    first && t('scene-dice', { scene: String(first.sceneId), numbers }),
    isSecret && t(first ? 'roll-secret.in-scene' : 'roll-secret'),
  );
  return note || undefined;
}

interface Passage {
  label: string;
  value?: string;
  maxLength: number;
  isRequired: boolean;
}

/** A form of long texts, which arrive as the press's `values`. */
export function form(id: string, title: string, passages: Passage[]): Modal {
  const components = passages.map(({ label, value, maxLength, isRequired }, at) => {
    const input = { custom_id: `text${at}`, value, max_length: maxLength, required: isRequired };
    const component = { type: ComponentType.TextInput, style: TextInputStyle.Paragraph, ...input } as const;
    return { type: ComponentType.Label, label: cut(label, 45), component } as const;
  });
  return { custom_id: id, title: cut(title, 45), components };
}
