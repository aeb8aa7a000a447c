import { expect, test } from 'vitest';
import { quest } from '../../commands/quest.js';
import { awaited } from '../../src/engine/combat/fight.js';
import { pickOne } from '../../src/engine/dice.js';
import { quickDice } from '../../src/engine/policies/index.js';
import { carefulGuide } from '../../src/engine/quest/guide.js';
import { makeMove } from '../../src/game/fights/moves.js';
import { rulesOf } from '../../src/game/matches/kinds.js';
import { leaveMatch } from '../../src/game/matches/play.js';
import { findMatch } from '../../src/game/matches/store.js';
import { makeQuestMove } from '../../src/game/quest/moves.js';
import { checkedRecordOf, replayOf } from '../../src/game/records/replay.js';
import { Refusal } from '../../src/game/refusal.js';
import { callerAt } from '../support/played.js';
import { useTable } from '../support/table.js';

const table = useTable();
const ORDERS = [
  ...['1', '2', '3'].map((ability) => ({ kind: 'ability', ability })),
  ...['attack', 'attack', 'defend'].map((kind) => ({ kind })),
  { kind: 'item', item: 'health-potion' },
];

function act(match, players, chance) {
  const as = (seat) => callerAt(table, players[seat]);
  const fight = rulesOf(match).fightOf(match.state);
  const whim = chance.roll(100);
  if (whim === 1) return leaveMatch(table.game, as(pickOne(rulesOf(match).seatsInPlay(match.state), chance)), {});
  if (whim <= 6) return table.passTime(120_000);
  if (fight) return makeMove(table.game, as(pickOne(awaited(fight), chance).seat), {}, pickOne(ORDERS, chance));
  const { seat, move } = carefulGuide(match.state, chance);
  return makeQuestMove(table.game, as(seat), {}, move);
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'quest %i, with potions, silences and departures, plays again to the same end',
  async (seed) => {
    const { classes, dungeons } = table.game.catalog;
    const [chance, dungeon] = [quickDice(seed), dungeons[seed % dungeons.length]];
    const players = [];
    while (players.length <= seed % 3) players.push(await table.hero(pickOne(classes, chance).id));
    for (const player of players)
      await table.grant(player, { level: dungeon.topLevel, items: ['health-potion', 'health-potion'] });
    let lobby = await players[0].run(quest, { dungeon: dungeon.id, party: true });
    for (const player of players.slice(1)) lobby = await player.press(lobby, 'Join');
    await players[0].press(lobby, 'Start');

    let match = await table.matchOf(players[0]);
    for (; !match.endedAt; match = await findMatch(table.db, match.id)) {
      await act(match, players, chance).catch((error) => expect(error).toBeInstanceOf(Refusal));
    }
    const { record, isSound } = checkedRecordOf(await replayOf(table.game, callerAt(table, players[0]), match.id));
    expect([record.format, isSound]).toEqual([2, true]);
  },
);
