/** Reads every fight board as a player would, and afterwards holds it against what the witness saw committed. */
import type { StandIn } from '../../src/playground/stand-in/index.js';
import { plainText } from '../support/reply.js';
import { rowsOf } from './witness.js';

/** A blow that comes after one of these may rightly differ from its intent. */
const CHANGES = ['afflicted', 'cleared', 'fell', 'revived', 'left'];

const isUp = ({ health, hasLeft }) => health > 0 && !hasLeft;
const figuresIn = (text, pattern) =>
  [...text.matchAll(pattern)].map(([, figure]) => Number(figure.replaceAll(',', '')));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function watchFightBoards(standIn: StandIn) {
  const boards = new Map();
  standIn.messages.watch(({ shown }) => {
    const [{ title = '', fields = [], footer } = {}] = shown.embeds;
    const [, id] = /^Match (\d+)/.exec(footer?.text ?? '') ?? [];
    const [, round] = /(?:ight|Victory!) · Round (\d+)$/.exec(title) ?? [];
    if (!id || !round) return;
    const blocks = fields.map(({ name, value }) => plainText(`${name}\n${value}`));
    const board = { id: Number(id), round: Number(round), isVictory: title.includes('Victory'), blocks };
    boards.set(JSON.stringify(board), board);
  });
  return boards;
}

export async function checkFightBoards(stage) {
  const positions = await rowsOf(
    stage.world.db,
    'select * from witness.positions where fight is not null order by version',
  );
  const paid = await rowsOf(stage.world.db, "select match_id, amount from witness.entries where reason = 'victory'");
  for (const board of stage.fightBoards.values()) {
    const fights = positions.flatMap(({ id, fight }) => (id === board.id ? fight : []));
    if (fights.length === 0) continue;
    const check = (what, isTrue) => {
      stage.count(`${what} checked`);
      if (!isTrue) stage.problems.push(`A board showed ${what} that were not so: ${JSON.stringify(board)}`);
    };
    if (board.isVictory) {
      const gold = sum(paid.flatMap(({ match_id: id, amount }) => (id === board.id ? amount : [])));
      check('rewards', sum(figuresIn(board.blocks.join('\n'), /🪙 \+([\d,]+) gold/g)) === gold);
      continue;
    }
    const during = fights.filter(({ round, outcome }) => round === board.round && !outcome);
    const shown = String(figuresIn(board.blocks.join('\n'), /(?:❤️|⚠️)[ ▰▱]*(\d+)\//g));
    check(
      'health figures',
      during.some((fight) => String(standingIn(fight).map(({ health }) => health)) === shown),
    );
    const played = fights.find(({ recent }) =>
      recent.some(({ kind, round }) => kind === 'round' && round === board.round),
    );
    const hasLeaver = new Set(during.map((fight) => standingIn(fight).length)).size !== 1;
    if (played && !hasLeaver)
      for (const isKept of intentsKept(board, during[0], played.recent)) check('intents', isKept);
  }
}

/** In the board's order: monsters, then heroes. */
function standingIn({ fighters }) {
  return fighters.filter(isUp).toSorted((a, b) => b.side - a.side);
}

function* intentsKept({ blocks }, fight, events) {
  const monsters = standingIn(fight).filter(({ side }) => side === 1);
  const heroBlocks = blocks.slice(monsters.length);
  const heroes = heroBlocks[0].startsWith('The party\n') ? heroBlocks[0].split('\n').slice(1) : heroBlocks;
  for (const [place, { index }] of monsters.entries()) {
    const [, whom, least, most = least] =
      /Intends .*?(?: on (.+?))?: (?:💥)?(\d+)(?:–(\d+))?/.exec(blocks[place]) ?? [];
    const from = events.findIndex(({ kind, actor }) => kind === 'acted' && actor === index);
    const rollAt = events.findIndex(({ kind, actor }) => kind === 'rolled' && actor === index);
    if (!least || rollAt < 0 || events.slice(0, from).some(({ kind }) => CHANGES.includes(kind))) continue;
    const { target, result } = events[rollAt];
    const after = events.slice(rollAt + 1);
    const end = after.findIndex(({ kind, cause }) => kind !== 'damaged' || cause.kind !== 'action');
    const blows = after.slice(0, end < 0 ? undefined : end).filter((blow) => blow.target === target);
    const dealt = sum(blows.map(({ amount, absorbed = 0 }) => amount + absorbed));
    const isOrdinary = result === 'hit' && blows.every(({ isCombo, left }) => !isCombo && left > 0);
    const isOnTarget = !whom || whom === 'everyone' || heroes[target].includes(whom);
    yield isOnTarget && (!isOrdinary || (dealt >= Number(least) && dealt <= Number(most)));
  }
}
