import { ACHIEVEMENTS, CHARACTER, SETABILITY, STATUS } from '../../controls/characters.js';
import { DUEL } from '../../controls/duels.js';
import { FIGHT } from '../../controls/fights.js';
import { BOUNTIES, FORGE } from '../../controls/growth.js';
import { INVENTORY, SHOP } from '../../controls/items.js';
import { QUEST } from '../../controls/quests.js';
import { CHALLENGE } from '../../controls/table.js';
import { type Screen, screen } from '../screen.js';

/** The ways on that take the active character with them. */
const PERSONAL = new Set([
  FIGHT.start(),
  FIGHT.gather(),
  QUEST.open(),
  DUEL.open(),
  CHALLENGE.draw(),
  STATUS.open(),
  SETABILITY.open(),
  CHARACTER.traits(),
  INVENTORY.open(),
  SHOP.open(),
  SETABILITY.upgrades(),
  FORGE.open(),
  BOUNTIES.open(),
  ACHIEVEMENTS.open(),
]);

/** A screen about one character. Its ways on are for that character, and ask first if another has become active. */
export function screenAbout({ id }: { id: number | null }, ...parts: Parameters<typeof screen>): Screen {
  const made = screen(...parts);
  if (id === null) return made;
  const components = made.components.map((row) => ({
    ...row,
    components: row.components.map((control) =>
      'custom_id' in control && PERSONAL.has(control.custom_id)
        ? { ...control, custom_id: CHARACTER.as({ characterId: id, next: control.custom_id }) }
        : control,
    ),
  }));
  return { ...made, components };
}
