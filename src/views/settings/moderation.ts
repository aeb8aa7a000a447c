import type { ShownMatch } from '../../engine/matches/match.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';

export function confirmEndScreen(playerId: string, { id, kind }: ShownMatch): Screen {
  const description = `This ends the ${kind} that <@${playerId}> is in, for everyone in it. Nobody wins or is rated, and any wager is returned.`;
  return screen(
    { title: `${EMOJI.warning} End this ${kind}?`, description, color: 'red' },
    buttons(button(`End the ${kind}`, controlId('moderate', 'end', id), { style: 'danger' }), stepButton('home')),
  );
}

export function chooseNameScreen(playerId: string, owned: { id: number; name: string; level: number }[]): Screen {
  const description = `Choose which of <@${playerId}>'s characters gets a plain name from its class's list. Nothing else about it changes.`;
  const choices = owned.map(({ id, name, level }) => ({
    label: name,
    value: String(id),
    description: `Level ${level}`,
  }));
  return screen(
    { title: 'Reset a name', description, color: 'slate' },
    menu(controlId('moderate', 'name', playerId), 'The name to reset', choices),
    buttons(stepButton('home')),
  );
}
