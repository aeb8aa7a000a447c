import { countSuccesses } from '../../engine/challenge/roll.js';
import type { Fight } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import type { ShownPool } from '../../engine/records/quest-notes.js';
import { flawsIn, recordOf } from '../../engine/records/record.js';
import { type Frame, framesOf, type Replay, roundOf } from '../../engine/records/replay.js';
import { listed } from '../../language/say.js';
import { duelTitle } from '../arena/duel.js';
import { diceLine, verdictMark } from '../challenge/roll.js';
import { diceFooter } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { matchScreen } from '../match.js';
import { stepButton } from '../next-steps.js';
import { type Button, button, buttons, controlId, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { count, cut, lines, plain } from '../text.js';

const NARRATION_LENGTH = 3600;
const LISTED_ROLLS = 40;

/** Not escaped. */
export function matchSummary(match: ShownMatch): string {
  const names = ({ fighters }: Fight, side: number) =>
    listed(fighters.flatMap((one) => (one.side === side && !one.isSummoned ? one.kit.name : [])));
  switch (match.kind) {
    case 'lobby':
      return 'A party gathering';
    case 'quest':
      return `Quest: ${match.state.dungeon.name}`;
    case 'fight':
      return `Fight: ${names(match.state.fight, 1)}`;
    case 'duel':
      return `${duelTitle(match.state.terms)}: ${names(match.state.fight, 0)} vs ${names(match.state.fight, 1)}`;
  }
}

export function replayListScreen(matches: ShownMatch[]): Screen {
  const description = lines(
    'Every match shows a hash of its seed from the start, and the seed at the end, so anyone can check its dice.\n',
    matches.length > 0
      ? 'Step through one of yours, or give `/replay` the number under any board here.'
      : 'You have no finished match yet.',
  );
  const choices = matches.map((match) => ({
    label: matchSummary(match),
    value: String(match.id),
    description: `Match ${match.id}`,
  }));
  return screen(
    { title: '🎞️ Replays', description, color: 'blue' },
    menu(controlId('replay', 'open'), 'Choose a match', choices),
    buttons(matches.length > 0 ? luckButton() : stepButton('fight', 'primary'), stepButton('home')),
  );
}

/** A page for each step, counted from 0, and then one for how it ended. */
export function replayScreen(replay: Replay, wanted: number): Screen {
  const { match } = replay;
  const frames = framesOf(replay);
  const page = Math.min(Math.max(0, wanted), frames.length);
  const frame = frames[page];
  const turnTo = (label: string, emoji: string, to: number) =>
    button(label, controlId('replay', 'open', match.id, to, label), {
      emoji,
      disabled: to === page || to < 0 || to > frames.length,
    });
  const controls = [
    ...buttons(
      turnTo('First', '⏮️', 0),
      turnTo('Back', '◀️', page - 1),
      turnTo('Next', '▶️', page + 1),
      turnTo('End', '⏭️', frames.length),
    ),
    ...buttons(
      button('Record', controlId('replay', 'record', match.id), { emoji: '📄' }),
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
      : 'The dice decide what lies ahead.';
  return screen(
    {
      title: `🎞️ ${headingOf(frame, page)} (${page + 1}/${frames.length + 1})`,
      color: 'blue',
      description: `**${plain(cut(matchSummary(match), 120))}**\n\n${told}`,
      fields: [frame.rolls.length > 0 && rollsField(frame)],
      footer: diceFooter(match),
    },
    controls,
  );
}

export function recordScreen(replay: Replay): Screen {
  const record = recordOf(replay);
  const name = `dicehold-match-${record.match}.json`;
  // A line for each step keeps the file easy to read and to compare.
  const text = JSON.stringify(record).replaceAll('{"firstRoll":', '\n{"firstRoll":');
  const shown = screen(
    {
      title: `📄 The record of match ${record.match}`,
      color: 'blue',
      description: lines(
        flawsIn(record).length === 0
          ? `${EMOJI.ready} It holds ${count(record.rollCount, 'roll')}, and all follow from the seed.`
          : `${EMOJI.warning} This record does not follow from its seed. Please report it.`,
        `\nYou need not take our word for it. \`dicehold verify ${name}\` checks it on your own computer, and the project's page on dice gives the formula. Its hash must be the one that the board showed during play.`,
      ),
      footer: diceFooter(replay.match),
    },
    buttons(
      button('Step through it', controlId('replay', 'open', record.match), { style: 'primary', emoji: '🎞️' }),
      stepButton('home'),
    ),
  );
  return { ...shown, files: [{ name, data: Buffer.from(`${text}\n`) }] };
}

export function listButton(): Button {
  return button('Replays', controlId('replay', 'list'), { emoji: '🎞️' });
}

function luckButton(): Button {
  return button('My dice', controlId('replay', 'luck'), { emoji: EMOJI.die });
}

function headingOf(frame: Frame, page: number): string {
  if (frame.pool) return frame.pool.beforePush ? 'A push' : 'A challenge';
  if (!frame.cast) return page === 0 ? 'Setting out' : 'Between fights';
  const round = roundOf(frame);
  return `${frame.fight ? `Fight ${frame.fight.number} · ` : ''}${round === null ? 'Between rounds' : `Round ${round}`}`;
}

function poolText({ faces, opposing, difficulty }: ShownPool): string {
  const successes = countSuccesses(faces);
  const verdict = `${verdictMark(successes >= difficulty)} ${successes} of the ${difficulty} needed`;
  return lines(opposing && `The opponent: ${diceLine(opposing)}`, `The party: ${diceLine(faces)}`, verdict);
}

function rollsField({ firstRoll, rolls }: Frame) {
  const shown = rolls.slice(0, LISTED_ROLLS).map(([sides, value]) => `d${sides}\u00a0**${value}**`);
  const rest = rolls.length > LISTED_ROLLS ? ` and ${rolls.length - LISTED_ROLLS} more, in the record` : '';
  const span = rolls.length === 1 ? `Roll ${firstRoll}` : `Rolls ${firstRoll} to ${firstRoll + rolls.length - 1}`;
  return { name: `${EMOJI.die} ${span}`, value: `${shown.join(' · ')}${rest}` };
}
