import { REPLAY } from '../../controls/replays.js';
import { countSuccesses } from '../../engine/challenge/roll.js';
import type { Fight } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import type { ShownPool } from '../../engine/records/quest-notes.js';
import { type Frame, pagesOf, type Replay, roundOf } from '../../engine/records/replay.js';
import { fighterNames } from '../../language/names.js';
import { listed, nameOf, t } from '../../language/say.js';
import { duelTitle } from '../arena/duel-title.js';
import { diceLine, verdictMark } from '../challenge/roll.js';
import { runName } from '../descent/words.js';
import { narrate } from '../fight/narration.js';
import { matchScreen } from '../match.js';
import { stepButton } from '../next-steps.js';
import { type Button, button, buttons, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { cut, dotted, lines, plain } from '../text.js';

const NARRATION_LENGTH = 3600;
const LISTED_ROLLS = 40;

/** Not escaped. */
export function matchSummary(match: ShownMatch): string {
  const side = (fight: Fight, which: number) =>
    listed(fighterNames(fight).filter((_, at) => fight.fighters[at]?.side === which && !fight.fighters[at].isSummoned));
  switch (match.kind) {
    case 'lobby':
      return t('replay-of.lobby');
    case 'quest':
      if (match.state.descent)
        return dotted(runName(match.state.descent), t('descent-floor', { floor: match.state.descent.number }));
      return t('replay-of.quest', { dungeon: nameOf(match.state.dungeon) });
    case 'fight':
      return t('replay-of.fight', { monsters: side(match.state.fight, 1) });
    case 'sortie':
      return t('sortie-replay', { boss: match.state.boss });
    case 'duel': {
      const { terms, fight } = match.state;
      return t('replay-of.duel', { title: duelTitle(terms), first: side(fight, 0), second: side(fight, 1) });
    }
  }
}

export function replayListScreen(matches: ShownMatch[]): Screen {
  const description = `${t('replays.about')}\n\n${matches.length > 0 ? t('replays.choose') : t('replays.none')}`;
  const choices = matches.map((match) => ({
    label: matchSummary(match),
    value: String(match.id),
    description: t('replays.match', { number: String(match.id) }),
  }));
  return screen(
    { title: `🎞️ ${t('replays')}`, description, color: 'blue' },
    menu(REPLAY.open(), t('replays.menu'), choices),
    buttons(matches.length > 0 ? luckButton() : stepButton('fight', 'primary'), stepButton('home')),
  );
}

/** A page for each step that has something to tell, counted from 0, and then one for how it ended. */
export function replayScreen(replay: Replay, wanted: number): Screen {
  const { match } = replay;
  const frames = pagesOf(replay);
  const page = Math.min(Math.max(0, wanted), frames.length);
  const frame = frames[page];
  const turnTo = (via: string, label: string, emoji: string, to: number) =>
    button(label, REPLAY.open({ matchId: match.id, page: to, via }), {
      emoji,
      disabled: to === page || to < 0 || to > frames.length,
    });
  const controls = [
    ...buttons(
      turnTo('First', t('replay-button.first'), '⏮️', 0),
      turnTo('Back', t('replay-button.back'), '◀️', page - 1),
      turnTo('Next', t('replay-button.next'), '▶️', page + 1),
      turnTo('End', t('replay-button.end'), '⏭️', frames.length),
    ),
    ...buttons(
      button(t('replay-button.record'), REPLAY.record({ matchId: match.id }), { emoji: '📄' }),
      luckButton(),
      listButton(),
      stepButton('home'),
    ),
  ];
  if (!frame) return { embeds: matchScreen(match).embeds, components: controls };
  const told = frame.cast
    ? narrate(frame.cast, frame.events, NARRATION_LENGTH)
    : frame.pool
      ? poolText(frame.pool)
      : t('replay-dice-only');
  return screen(
    {
      title: `🎞️ ${headingOf(frame, page)} (${page + 1}/${frames.length + 1})`,
      color: 'blue',
      description: `**${plain(cut(matchSummary(match), 120))}**\n\n${told}`,
      fields: [frame.rolls.length > 0 && rollsField(frame)],
      footer: seedFooter(match),
    },
    controls,
  );
}

export function seedFooter({ id, seedHash, seed }: Replay['match']): string {
  return t('replay-seed', { number: String(id), hash: seedHash, seed });
}

export function listButton(): Button {
  return button(t('replay-button.list'), REPLAY.list(), { emoji: '🎞️' });
}

function luckButton(): Button {
  return button(t('replay-button.luck'), REPLAY.luck(), { emoji: EMOJI.die });
}

function headingOf(frame: Frame, page: number): string {
  if (frame.pool) return frame.pool.beforePush ? t('replay-page.push') : t('replay-page.challenge');
  if (!frame.cast) return page === 0 ? t('replay-page.start') : t('replay-page.between-fights');
  const round = roundOf(frame);
  return dotted(
    frame.game !== undefined && t('duel-game', { game: frame.game }),
    frame.fight && t('replay-page.fight', { number: frame.fight.number }),
    round === null ? t('replay-page.between-rounds') : t('replay-page.round', { round }),
  );
}

function poolText({ faces, opposing, difficulty }: ShownPool): string {
  const successes = countSuccesses(faces);
  return lines(
    opposing && t('replay-pool.opponent', { dice: diceLine(opposing) }),
    t('replay-pool.party', { dice: diceLine(faces) }),
    `${verdictMark(successes >= difficulty)} ${t('replay-pool.verdict', { successes, difficulty })}`,
  );
}

function rollsField({ firstRoll, rolls }: Frame) {
  const shown = rolls
    .slice(0, LISTED_ROLLS)
    .map(([sides, value]) => `d${sides}\u00a0**${value}**`)
    .join(' · ');
  const more = rolls.length - LISTED_ROLLS;
  return {
    name: `${EMOJI.die} ${t('replay-rolls', { count: rolls.length, first: firstRoll, last: firstRoll + rolls.length - 1 })}`,
    value: more > 0 ? t('replay-rolls.cut', { rolls: shown, more }) : shown,
  };
}
