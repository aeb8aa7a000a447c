import { type Duel, SIDES } from '../../engine/arena/duel.js';
import { isBetweenGames } from '../../engine/arena/series.js';
import { AWAY_AFTER_TURNS } from '../../engine/combat/fight.js';
import { PRESSURE, pressurePercent } from '../../engine/combat/round.js';
import { duellistAt, type Fight } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { t } from '../../language/say.js';
import { diceFooter, scenePicture } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { legend } from '../fight/statuses.js';
import { pictureAboveFields, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines } from '../text.js';
import { betweenGamesScreen } from './between-games.js';
import { duelControls } from './duel-controls.js';
import { resultScreen } from './duel-result.js';
import { duelTitle, NARRATION_LENGTH, progressOf } from './duel-title.js';
import { duellistField, duellistName } from './duellist.js';
import { cycleLine } from './reads.js';
import { DUEL, SLOW_EMOJI } from './words.js';

/** Exhaustion is announced this many rounds ahead. */
const WARNING_ROUNDS = 2;
/** The board explains itself for this many rounds. */
const TAUGHT_ROUNDS = 4;

/** What may scroll away comes first, and what a pick rests on sits by the controls. */
export function duelScreen(match: ShownMatch<'duel'>, isOpening: boolean, ownSeat?: number): Screen {
  const { state: duel, deadlineMs } = match;
  const { fight, terms, wager } = duel;
  if (fight.outcome) return isBetweenGames(duel) ? betweenGamesScreen(match) : resultScreen(match);
  const title = duelTitle(terms);
  const hint = duel.games.length === 0 && hintFor(fight);
  const story =
    narrate(fight, fight.recent, NARRATION_LENGTH) || lines(openingOf(duel), match.pace === 'slow' && t('slow-terms'));
  const notes = lines(hint && `${EMOJI.hint} ${hint}`, ...warningsFor(fight), legend(fight));
  const hasClock = terms.kind !== 'spar' && deadlineMs !== null;
  const clock = hasClock
    ? `${EMOJI.waiting} ${t('duel-deadline', { when: fromNow(deadlineMs) })}`
    : t('duel-your-pick');
  const board = screen(
    {
      title: dotted(
        `${match.pace === 'slow' ? SLOW_EMOJI : DUEL} ${wager > 0 ? t('duel-for-gold', { title, gold: wager }) : title}`,
        progressOf(duel),
      ),
      color: 'purple',
      description: `${story}\n\n${notes.trim()}`.trim(),
      fields: [
        ...SIDES.map((side) => duellistField(duel, side)),
        { name: fight.round <= TAUGHT_ROUNDS ? cycleLine() : t('duel-cycle-short'), value: clock },
      ],
      footer: diceFooter(match),
    },
    duelControls(match, ownSeat),
  );
  return isOpening ? pictureAboveFields(board, scenePicture(fight, title)) : board;
}

export function costOfForfeit({ terms, wager, bestOf }: Duel): string {
  if (terms.kind === 'spar') return t('duel-forfeit.spar');
  return lines(
    t('duel-forfeit.loss'),
    bestOf > 1 && t('duel-forfeit.series'),
    terms.kind !== 'friendly' && t(`duel-forfeit.${terms.kind}`),
    wager > 0 && t('duel-forfeit-stake', { gold: wager }),
  );
}

function openingOf({ fight, terms, bestOf, games }: Duel): string {
  return lines(
    t('duel-opening', { first: duellistName(fight, 0), second: duellistName(fight, 1) }),
    terms.kind === 'spar' && t('duel-opening-spar'),
    bestOf > 1 && games.length === 0 && t('duel-opening-series'),
  );
}

function hintFor(fight: Fight): string | false {
  if (fight.round === 1) return t('duel-hint-figures');
  const [hint = false] = SIDES.flatMap((side) => {
    const tactic = duellistAt(fight, side).shaken;
    return tactic ? t('duel-hint-shaken', { name: duellistName(fight, side), tactic }) : [];
  });
  return fight.round <= TAUGHT_ROUNDS && hint;
}

function warningsFor(fight: Fight): (string | false)[] {
  const percent = pressurePercent(fight);
  const { from } = PRESSURE.duel;
  const late = SIDES.filter((side) => duellistAt(fight, side).missedTurns === AWAY_AFTER_TURNS - 1);
  return [
    ...late.map((side) => `${EMOJI.warning} ${t('duel-missed-turn', { name: duellistName(fight, side) })}`),
    percent > 0
      ? `⌛ ${t('duel-exhaustion', { percent })}`
      : fight.round >= from - WARNING_ROUNDS && `⌛ ${t('duel-exhaustion-soon', { round: from })}`,
  ];
}
