import type { APIEmbedField } from 'discord.js';
import { DUEL as DUEL_CONTROLS } from '../../controls/duels.js';
import { TOURNAMENT } from '../../controls/tournaments.js';
import { type Duel, otherSide, SIDES, STRENGTHS, verdictOf } from '../../engine/arena/duel.js';
import { scoreOf } from '../../engine/arena/series.js';
import { AWAY_AFTER_TURNS } from '../../engine/combat/fight.js';
import { duellistAt, type Side } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { t } from '../../language/say.js';
import { diceFooter, replayButton } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { stepButton } from '../next-steps.js';
import { achievementLine } from '../rewards.js';
import { type Button, button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, signed } from '../text.js';
import { NARRATION_LENGTH, progressOf } from './duel-title.js';
import { duellistName } from './duellist.js';
import { ratingLines } from './rating.js';
import { DUEL, loadoutButton, PARTNER_EMOJI } from './words.js';

export function resultScreen(match: ShownMatch<'duel'>): Screen {
  const { state: duel } = match;
  const { fight, terms } = duel;
  const { winner, ending } = verdictOf(duel);
  const noWinner = ending === 'draw' ? `🤝 ${t('duel-drawn')}` : t('duel-void');
  const title = winner === null ? noWinner : `${EMOJI.trophy} ${t('duel-wins', { name: duellistName(fight, winner) })}`;
  return screen(
    {
      title: dotted(title, progressOf(duel)),
      color: winner === null || (terms.kind === 'spar' && winner === 1) ? 'slate' : 'green',
      description: `${narrate(fight, fight.recent, NARRATION_LENGTH)}\n\n${summaryOf(duel)}`.trim(),
      fields: SIDES.map((side) => sideField(duel, side)),
      footer: diceFooter(match),
    },
    buttons(...waysOn(match)),
    buttons(replayButton(match.id), stepButton('duel'), stepButton('home')),
  );
}

export function scoreLine(duel: Duel): string {
  const [firstGames, secondGames] = scoreOf(duel);
  const [first, second] = [duellistName(duel.fight, 0), duellistName(duel.fight, 1)];
  return t('duel-score', { first, second, firstGames, secondGames });
}

function summaryOf(duel: Duel): string {
  const { fight, terms, wager, headToHead } = duel;
  const { winner } = verdictOf(duel);
  const names = { first: duellistName(fight, 0), second: duellistName(fight, 1) };
  return lines(
    endingOf(duel),
    duel.bestOf > 1 && scoreLine(duel),
    wager > 0 && winner === null && `${EMOJI.gold} ${t('duel-stakes-returned', { gold: wager })}`,
    winner !== null && decidesCup(duel) && `👑 **${t('duel-tournament-won', { name: duellistName(fight, winner) })}**`,
    duel.isCupCancelled
      ? t('duel-cup-cancelled')
      : terms.kind === 'tournament' && winner === null && t('duel-play-again'),
    headToHead &&
      t('duel-head-to-head', { ...names, score: `${headToHead.wins}–${headToHead.losses}`, draws: headToHead.draws }),
  );
}

function endingOf(duel: Duel): string {
  const { fight } = duel;
  const verdict = verdictOf(duel);
  if (verdict.winner === null) return t(`duel-ending-${verdict.ending}`);
  const { winner, ending } = verdict;
  if (ending === 'knockout')
    return t('duel-ending.knockout', { winner: duellistName(fight, winner), health: duellistAt(fight, winner).health });
  const loser = duellistName(fight, otherSide(winner));
  return ending === 'forfeit'
    ? t('duel-ending.forfeit', { loser })
    : t('duel-ending.silence', { loser, turns: AWAY_AFTER_TURNS });
}

function decidesCup(duel: Duel): boolean {
  const { terms, isCupCancelled } = duel;
  return terms.kind === 'tournament' && terms.stage === 'final' && !isCupCancelled && verdictOf(duel).winner !== null;
}

function sideField(duel: Duel, side: Side): APIEmbedField | null {
  const { fight, wager, ratings, achievements } = duel;
  const { winner } = verdictOf(duel);
  const change = signed(winner === side ? wager : -wager);
  const value = lines(
    ratings && ratingLines(ratings[side]),
    wager > 0 && winner !== null && `${EMOJI.gold} ${t('duel-gold-change', { change })}`,
    ...achievements[side].map(achievementLine),
  );
  return value ? { name: `${duellistAt(fight, side).kit.emoji} ${duellistName(fight, side)}`, value } : null;
}

function waysOn({ id: matchId, state: duel }: ShownMatch<'duel'>): (Button | false | undefined)[] {
  const { terms, wager } = duel;
  const onward = { style: 'primary', emoji: DUEL } as const;
  if (terms.kind === 'tournament') {
    const cup = { id: terms.tournamentId };
    const bracket = button(t('duel-button.bracket'), TOURNAMENT.show(cup), { emoji: EMOJI.trophy });
    if (decidesCup(duel) || duel.isCupCancelled) return [bracket];
    const loadout = loadoutButton({ place: 'tournament', ...cup });
    return [button(t('duel-button.next-match'), TOURNAMENT.play(cup), onward), bracket, loadout];
  }
  if (terms.kind === 'spar') {
    const harder = verdictOf(duel).winner === 0 ? STRENGTHS[STRENGTHS.indexOf(terms.strength) + 1] : undefined;
    return [
      button(t('duel-button.spar-again'), DUEL_CONTROLS.again({ matchId, strength: terms.strength }), onward),
      harder &&
        button(
          t('duel-try-harder', { strength: t(`strength.${harder}`) }),
          DUEL_CONTROLS.again({ matchId, strength: harder }),
          { emoji: PARTNER_EMOJI[harder] },
        ),
      terms.isLevelled && loadoutButton(),
    ];
  }
  const label = wager > 0 ? t('duel-rematch-for', { gold: wager }) : t('duel-button.rematch');
  const rematch = button(label, DUEL_CONTROLS.rematch({ matchId }), { style: 'primary', emoji: '🔁' });
  return terms.kind === 'rated' ? [rematch, stepButton('leaderboard'), loadoutButton()] : [rematch];
}
