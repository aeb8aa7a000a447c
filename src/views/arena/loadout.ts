import { DUEL } from '../../controls/duels.js';
import { arenaCatalog } from '../../engine/arena/figures.js';
import type { Catalog } from '../../engine/catalog.js';
import { tune } from '../../engine/character/dial.js';
import { abilitiesOf, type Build, classOf, heroKit, statsOf } from '../../engine/character/hero.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { loadoutMenus, slotNews, statusMeaning } from '../character/loadout.js';
import { statusesNamedBy } from '../describe.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { duelMoveLine } from './moves.js';
import { cycleLine } from './reads.js';
import { loadoutButton, PARTNER_EMOJI } from './words.js';

/** A character's secret pick, at the arena's figures. `changedSlot` is one that has just been set. */
export function arenaLoadoutScreen(everyday: Catalog, build: Build, changedSlot?: number): Screen {
  const catalog = arenaCatalog(everyday);
  const { slots } = heroKit(catalog, build);
  const picked = classOf(catalog, build);
  const caster = statsOf(catalog, build);
  const reader = { statuses: catalog.statuses, attack: caster.attack };
  const known = abilitiesOf(catalog, build.classId).map((ability) => tune(ability, caster, null));
  const spare = known.filter(({ id }) => !slots.some((action) => action?.id === id));
  const statuses = statusesNamedBy(
    known.flatMap(({ effects }) => effects),
    reader,
  );
  const shown = { characterId: build.id ?? -1, classId: build.classId };
  return screen(
    {
      title: `✨ ${t('arena-loadout.title', { name: plain(build.name) })}`,
      color: 'purple',
      description: lines(
        changedSlot !== undefined && `${EMOJI.ready} ${slotNews(catalog, build, changedSlot)}\n`,
        `${picked.emoji} ${t('arena-loadout.class', { class: picked })}`,
        ...slots.map((action, slot) => `\`${slot + 1}\` ${action ? duelMoveLine(action, reader) : t('slot-unset')}`),
        `\n${cycleLine()}`,
        `${EMOJI.locked} ${t('arena-loadout.secret')}`,
      ),
      fields: [
        spare.length > 0 && {
          name: t('loadout.spare'),
          value: lines(...spare.map((action) => duelMoveLine(action, reader))),
        },
        statuses.length > 0 && {
          name: t('loadout.statuses'),
          value: lines(...statuses.map((status) => `${status.emoji} ${statusMeaning(status, reader)}`)),
        },
      ],
      footer: t('arena-loadout.footer', { level: build.level }),
    },
    loadoutMenus(
      catalog,
      { build, slots },
      { slot: (slot) => DUEL.slot({ slot, ...shown }), power: DUEL.power(shown) },
    ),
    buttons(
      button(t('arena-loadout.change', { class: picked }), DUEL.classes(shown), { style: 'primary', emoji: '🎭' }),
      button(t('arena-loadout.try'), DUEL.spar({ strength: 'normal', footing: 'arena', ...shown }), {
        emoji: PARTNER_EMOJI.normal,
      }),
      stepButton('duel'),
    ),
  );
}

export function arenaClassScreen({ classes }: Catalog, build: Build): Screen {
  const characterId = build.id ?? -1;
  const choices = classes.map((one) => ({
    label: nameOf(one),
    value: one.id,
    emoji: one.emoji,
    description: textOf(one, one.description),
    isSelected: one.id === build.classId,
  }));
  return screen(
    {
      title: `🎭 ${t('arena-classes.title')}`,
      color: 'purple',
      description: t('arena-classes', { name: plain(build.name) }),
    },
    menu(DUEL.class({ characterId }), t('arena-classes.menu'), choices),
    buttons(loadoutButton({ place: 'character', id: characterId })),
  );
}
