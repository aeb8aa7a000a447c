import { BOUT } from '../../controls/bouts.js';
import { isLevelled, otherSide } from '../../engine/arena/duel.js';
import { arenaCatalog } from '../../engine/arena/figures.js';
import { changerOf } from '../../engine/arena/series.js';
import type { Catalog } from '../../engine/catalog.js';
import { SLOT_COUNT } from '../../engine/character/class.js';
import { type Build, heroKit } from '../../engine/character/hero.js';
import { duellistAt, type Side } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { classNameOf } from '../../language/names.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { loadoutMenus } from '../character/loadout.js';
import { diceFooter, quitButton } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { boardButton } from '../next-steps.js';
import { button, buttons, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines, plain } from '../text.js';
import { scoreLine } from './duel-result.js';
import { NARRATION_LENGTH } from './duel-title.js';
import { duellistName } from './duellist.js';
import { duelMoveLine } from './moves.js';
import { DUEL } from './words.js';

/** The shared board after a game of a best of three. */
export function betweenGamesScreen(match: ShownMatch<'duel'>): Screen {
  const { id: matchId, turn, state: duel } = match;
  const { fight } = duel;
  const [changer, game, when] = [changerOf(duel), duel.games.length + 1, fromNow(match.deadlineMs ?? 0)];
  const names = changer !== null && {
    loser: duellistName(fight, changer),
    winner: duellistName(fight, otherSide(changer)),
  };
  const title = names ? t('duel-game-won', { name: names.winner, game }) : t('duel-game-drawn', { game });
  return screen(
    {
      title: dotted(`${DUEL} ${title}`, t('duel-round', { round: fight.round })),
      color: 'purple',
      description: lines(
        `${narrate(fight, fight.recent, NARRATION_LENGTH)}\n`,
        scoreLine(duel),
        `${EMOJI.waiting} ${names ? t('duel-loser-chooses', { ...names, when }) : t('duel-replay-drawn', { when })}`,
      ),
      footer: diceFooter(match),
    },
    buttons(
      button(t('duel-button.next-game'), BOUT.next({ matchId, turn }), { style: 'primary', emoji: DUEL }),
      names && button(t('duel-button.change'), BOUT.change({ matchId }), { emoji: '🔄' }),
      quitButton(matchId, t('duel-button.forfeit')),
    ),
  );
}

/** For the loser's eyes: what they would bring to the next game as this class. */
export function changeScreen(everyday: Catalog, match: ShownMatch<'duel'>, side: Side, build: Build): Screen {
  const catalog = arenaCatalog(everyday);
  const kit = heroKit(catalog, build);
  const isEditable = isLevelled(match.state.terms);
  const { fight } = match.state;
  const aim = { matchId: match.id, turn: match.turn };
  const rival = otherSide(side);
  const reader = { statuses: catalog.statuses, attack: kit.attack };
  const classes = catalog.classes.map((entry) => ({
    label: nameOf(entry),
    value: entry.id,
    emoji: entry.emoji,
    description: textOf(entry, entry.description),
    isSelected: entry.id === kit.classId,
  }));
  const equipId = (slot: number) => BOUT.equip({ matchId: match.id, classId: kit.classId, slot });
  const start = t('duel-change-start', { class: classNameOf(kit) });
  return screen(
    {
      title: `🔄 ${t('duel-change-title')}`,
      color: 'purple',
      description: t('duel-change-text', {
        rival: duellistName(fight, rival),
        class: plain(classNameOf(duellistAt(fight, rival).kit)),
      }),
      fields: [
        {
          name: dotted(`${kit.emoji} ${plain(classNameOf(kit))}`, `${EMOJI.health} ${kit.maxHealth}`),
          value: lines(...kit.slots.map((action) => action && duelMoveLine(action, reader))) || t('slot-unset'),
        },
      ],
      footer: isEditable ? t('duel-change-kept') : t('duel-change-everyday'),
    },
    menu(BOUT.change({ matchId: match.id }), t('duel-change-menu'), classes),
    // There is no room for the menu of powers, which a class that has them can set in mid-fight.
    isEditable && loadoutMenus(catalog, { build, slots: kit.slots }, { slot: equipId, power: '' }).slice(0, SLOT_COUNT),
    buttons(
      button(start, BOUT.next({ ...aim, classId: kit.classId }), { style: 'primary', emoji: DUEL }),
      boardButton(match),
    ),
  );
}
