import type { APIEmbedField } from 'discord.js';
import { type Duel, otherSide, SIDES, STRENGTHS, type Terms, verdictOf } from '../../engine/arena/duel.js';
import { type RatingChange, REPEAT_DAYS } from '../../engine/arena/rating-policy.js';
import { AWAY_AFTER_TURNS } from '../../engine/combat/fight.js';
import { type Fight, fighterAt, type Side } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { figure } from '../../language/say.js';
import { diceFooter, fightBoard, leaveButton, quitButton, replayButton, scenePicture } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { achievementLine } from '../rewards.js';
import { type Button, button, buttons, controlId, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { capitalised, count, lines, plain, signed } from '../text.js';
import { calling, DUEL, loadoutButton, PARTNER_EMOJI, tierText } from './words.js';

const RESULT_NARRATION_LENGTH = 1800;

export function duelScreen(match: ShownMatch<'duel'>, isOpening: boolean): Screen {
  const { fight, terms, wager } = match.state;
  if (fight.outcome) return resultScreen(match);
  const isSpar = terms.kind === 'spar';
  const board = fightBoard(match, fight, {
    title: `${DUEL} ${duelTitle(terms)}${wager > 0 ? ` for ${figure(wager)} gold` : ''}`,
    color: 'purple',
    opening: lines(
      `**${nameAt(fight, 0)}** faces **${nameAt(fight, 1)}**.`,
      isSpar
        ? 'Your partner picks without seeing your move. Nothing is at stake.'
        : 'Pick in secret: Attack, Defend, or an ability from your own menu. The board shows only who is ready.',
    ),
    hint: isSpar ? null : silenceWarning(fight),
    extras: [isSpar ? leaveButton(match.id, 'Stop') : quitButton(match.id, 'Forfeit')],
  });
  return isOpening ? { ...board, picture: scenePicture(fight, duelTitle(terms)) } : board;
}

/** The invitation turns into the board by an edit, which notifies nobody, and the inviter's clock is running. */
export function acceptedCall(inviterId: string): Screen {
  return calling(inviterId, 'your duel has been accepted. Pick your move!', {
    embeds: [],
    components: nextSteps('board'),
  });
}

export function duelTitle(terms: Terms): string {
  switch (terms.kind) {
    case 'friendly':
      return 'Duel';
    case 'rated':
      return 'Rated duel';
    case 'tournament':
      return terms.stage;
    case 'spar':
      return `Sparring (${terms.strength})`;
  }
}

export function costOfForfeit({ terms, wager }: Duel): string {
  if (terms.kind === 'spar') return 'Nothing is at stake in sparring.';
  return lines(
    'A forfeit is a loss.',
    terms.kind === 'rated' && 'Your rating falls as for any other.',
    terms.kind === 'tournament' && 'You are out of the tournament.',
    wager > 0 && `Your opponent takes your stake of ${figure(wager)} gold.`,
  );
}

function silenceWarning(fight: Fight): string | null {
  const late = fight.fighters.filter(({ missedTurns }) => missedTurns === AWAY_AFTER_TURNS - 1);
  const names = late.map(({ index }) => `**${nameAt(fight, index)}**`).join(' and ');
  return late.length > 0 ? `${names} missed a turn. Missing this one too is a forfeit.` : null;
}

function resultScreen(match: ShownMatch<'duel'>): Screen {
  const { fight, terms } = match.state;
  const { winner, ending } = verdictOf(fight);
  const title =
    winner === null
      ? ending === 'draw'
        ? '🤝 A draw'
        : 'No contest'
      : `${EMOJI.trophy} ${nameAt(fight, winner)} wins!`;
  return screen(
    {
      title: `${title} · Round ${fight.round}`,
      color: winner === null || (terms.kind === 'spar' && winner === 1) ? 'slate' : 'green',
      description: `${narrate(fight, fight.recent, RESULT_NARRATION_LENGTH)}\n\n${summaryOf(match.state)}`.trim(),
      fields: SIDES.map((side) => sideField(match.state, side)),
      footer: diceFooter(match),
    },
    buttons(...waysOn(match)),
    buttons(replayButton(match.id), stepButton('duel'), stepButton('home')),
  );
}

function summaryOf({ fight, terms, wager, headToHead }: Duel): string {
  const { winner, ending } = verdictOf(fight);
  const loser = nameAt(fight, otherSide(winner ?? 0));
  const how = {
    knockout: `${nameAt(fight, winner ?? 0)} is left standing with ${fighterAt(fight, winner ?? 0).health} health.`,
    forfeit: `${loser} forfeits.`,
    silence: `${loser} missed ${AWAY_AFTER_TURNS} turns in a row, and forfeits.`,
    draw: 'Both fell together.',
    void: 'The duel was not played out, so it counts for nobody.',
  }[ending];
  const draws = headToHead?.draws ? `, with ${count(headToHead.draws, 'draw')}` : '';
  return lines(
    how,
    wager > 0 && winner === null && `${EMOJI.gold} Each stake of ${figure(wager)} gold is returned.`,
    terms.kind === 'tournament' &&
      terms.stage === 'Final' &&
      winner !== null &&
      `👑 **${nameAt(fight, winner)} wins the tournament!**`,
    terms.kind === 'tournament' && winner === null && 'Press **Next match** to play it again.',
    headToHead &&
      `Head to head: ${nameAt(fight, 0)} **${headToHead.wins}–${headToHead.losses}** ${nameAt(fight, 1)}${draws}.`,
  );
}

function sideField({ fight, wager, ratings, achievements }: Duel, side: Side): APIEmbedField | null {
  const { winner } = verdictOf(fight);
  const value = lines(
    ratings && ratingLines(ratings[side]),
    wager > 0 && winner !== null && `${EMOJI.gold} ${signed(winner === side ? wager : -wager)} gold`,
    ...achievements[side].map(achievementLine),
  );
  return value ? { name: `${fighterAt(fight, side).kit.emoji} ${nameAt(fight, side)}`, value } : null;
}

function ratingLines({ before, after, duels, share, reducedBy }: RatingChange): string {
  const worth = share > 0 ? `${share * 100}%` : 'nothing';
  return lines(
    `Rating ${before} → **${after}** (${signed(after - before)})`,
    capitalised(tierText(after, duels)),
    reducedBy === 'early-forfeit' && '*So early a forfeit earns no rating.*',
    reducedBy === 'repeat' &&
      `*Counts for ${worth}: the same result as before between you, within ${REPEAT_DAYS} days.*`,
  );
}

function waysOn({ id, state: { terms, wager, fight } }: ShownMatch<'duel'>): (Button | false | undefined)[] {
  if (terms.kind === 'tournament') {
    const isLast = terms.stage === 'Final' && verdictOf(fight).winner !== null;
    const next = button('Next match', controlId('tournament', 'play'), { style: 'primary', emoji: DUEL });
    const bracket = button('Bracket', controlId('tournament', 'show'), { emoji: EMOJI.trophy });
    return isLast ? [bracket] : [next, bracket, loadoutButton()];
  }
  if (terms.kind === 'spar') {
    const harder = verdictOf(fight).winner === 0 ? STRENGTHS[STRENGTHS.indexOf(terms.strength) + 1] : undefined;
    return [
      button('Spar again', controlId('duel', 'again', id, terms.strength), { style: 'primary', emoji: DUEL }),
      harder && button(`Try ${harder}`, controlId('duel', 'again', id, harder), { emoji: PARTNER_EMOJI[harder] }),
      terms.isLevelled && loadoutButton(),
    ];
  }
  const label = wager > 0 ? `Rematch for ${figure(wager)} gold` : 'Rematch';
  const rematch = button(label, controlId('duel', 'rematch', id), { style: 'primary', emoji: '🔁' });
  return terms.kind === 'rated' ? [rematch, stepButton('leaderboard'), loadoutButton()] : [rematch];
}

function nameAt(fight: Fight, index: number): string {
  return plain(fighterAt(fight, index).kit.name);
}
