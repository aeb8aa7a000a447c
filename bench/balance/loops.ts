import { randomUUID } from 'node:crypto';
import { openEvent } from '../../src/engine/quest/state.js';
import type { Ware } from '../../src/engine/shop/stock.js';
import { changeGold } from '../../src/game/books.js';
import { collectBounties } from '../../src/game/characters/bounties.js';
import { createCharacter } from '../../src/game/characters/creation.js';
import { lockPlayers } from '../../src/game/characters/lock.js';
import { retireCharacter } from '../../src/game/characters/roster.js';
import { activeCharacter, charactersOf, updateCharacter } from '../../src/game/characters/store.js';
import { makeMove } from '../../src/game/fights/moves.js';
import { fightAlone } from '../../src/game/fights/start.js';
import type { Caller, Game } from '../../src/game/game.js';
import { bagOf } from '../../src/game/items/bag.js';
import { reforge, salvageSpares } from '../../src/game/items/forge.js';
import { buyItems, sellItems, shopFor } from '../../src/game/items/shop.js';
import { leaveMatch } from '../../src/game/matches/play.js';
import { beginDaily } from '../../src/game/quest/daily.js';
import { makeQuestMove } from '../../src/game/quest/moves.js';
import { beginQuest } from '../../src/game/quest/start.js';
import { Refusal } from '../../src/game/refusal.js';

/** One player on the real use cases, with a clock to turn. */
interface Table {
  game: Game;
  userId: string;
  nextDay(): void;
}

type Loop = (table: Table, lap: number) => Promise<unknown>;

export interface Worth {
  gold: number;
  experience: number;
  scrap: number;
}

const STAKE = 1_000_000;
const SCRAP_STAKE = 10_000;
const LEVEL = 10;
const SERVER = 'loops';

const callerAt = ({ userId }: Table): Caller => ({ userId, guildId: null, interactionId: randomUUID(), board: null });

const isBargain = ({ item, price }: Ware) => price < item.price;
const isWeapon = ({ item }: Ware) => item.kind === 'weapon';

/** What a player might repeat in the hope of something for nothing. None of them wins a fight. */
export const LOOPS: Record<string, Loop> = {
  "Buy the day's bargain and sell it back": async (table) => {
    await buy(table, isBargain);
    await sellEverything(table);
    table.nextDay();
  },
  'Buy the bargain and sell it the next day': async (table) => {
    await buy(table, isBargain);
    table.nextDay();
  },
  'Start a fight and flee': async (table) => {
    await fightAlone(table.game, callerAt(table), null);
    await leaveMatch(table.game, callerAt(table), {});
  },
  'Strike a boss once and flee': async (table) => {
    const boss = table.game.catalog.monsters.find(({ rank }) => rank === 'boss');
    await fightAlone(table.game, callerAt(table), boss?.id ?? null);
    const { match } = await makeMove(table.game, callerAt(table), {}, { kind: 'attack' });
    await leaveMatch(table.game, callerAt(table), { matchId: match.id });
  },
  'Enter a dungeon and retreat': async (table) => {
    await beginQuest(table.game, callerAt(table), null);
    await leaveMatch(table.game, callerAt(table), {});
  },
  'Walk to the first fight of a dungeon, taking any gold on the way, and flee': async (table) => {
    const { game } = table;
    await beginQuest(game, callerAt(table), null);
    const { match } = await makeQuestMove(game, callerAt(table), {}, { kind: 'go', option: 0 });
    const golds = (match.kind === 'quest' && openEvent(match.state)?.choices?.map(({ gold }) => gold)) || [];
    const option = golds.indexOf(Math.max(...golds));
    if (option >= 0) await makeQuestMove(game, callerAt(table), {}, { kind: 'answer', option });
    await leaveMatch(game, callerAt(table), {});
  },
  'Buy a weapon twice, and salvage': async (table) => {
    await buy(table, isWeapon);
    await unlessRefused(buy(table, isWeapon));
    await unlessRefused(salvageSpares(table.game, callerAt(table), await activeCharacter(table.game, table.userId)));
  },
  'Buy a weapon, reforge it and sell it': async (table) => {
    await buy(table, isWeapon);
    await unlessRefused(
      reforge(table.game, callerAt(table), 'weapon', await activeCharacter(table.game, table.userId)),
    );
  },
  'Enter the daily and retreat, each day, and ask for a bounty': async (table) => {
    const inServer = () => ({ ...callerAt(table), guildId: SERVER });
    await beginDaily(table.game, inServer());
    await leaveMatch(table.game, inServer(), {});
    await askForBounties(table);
    table.nextDay();
  },
  'Make a character, ask for a bounty, sell all it has, and retire the one before': async (table, lap) => {
    const [, previous] = await charactersOf(table.game.db, table.userId);
    await create(table, lap);
    await askForBounties(table);
    await sellEverything(table);
    if (previous) await retireCharacter(table.game, callerAt(table), previous.id);
  },
};

/** The most that any one lap gained, over all the player's characters. Whatever a lap leaves in the bag is sold. */
export async function bestLap(game: Game, nextDay: () => void, loop: Loop, laps: number): Promise<Worth> {
  const table = { game, nextDay, userId: randomUUID() };
  const { id } = await create(table, 0);
  await game.db.transaction(async (tx) => {
    const locked = await lockPlayers(tx, [table.userId]);
    // With no experience at all, every fight would be the lesson.
    await updateCharacter(locked, id, { level: LEVEL, experience: 1, scrap: SCRAP_STAKE });
    await changeGold(locked, game, { characterId: id, amount: STAKE, reason: 'victory' });
  });
  const best = {
    gold: Number.NEGATIVE_INFINITY,
    experience: Number.NEGATIVE_INFINITY,
    scrap: Number.NEGATIVE_INFINITY,
  };
  for (let lap = 0; lap < laps; lap++) {
    const before = await worthOf(table);
    await loop(table, lap);
    await sellEverything(table);
    const after = await worthOf(table);
    for (const figure of ['gold', 'experience', 'scrap'] as const) {
      best[figure] = Math.max(best[figure], after[figure] - before[figure]);
    }
  }
  return best;
}

async function worthOf({ game, userId }: Table): Promise<Worth> {
  const all = await charactersOf(game.db, userId);
  const total = (figure: keyof Worth) => all.reduce((sum, character) => sum + character[figure], 0);
  return { gold: total('gold'), experience: total('experience'), scrap: total('scrap') };
}

function create(table: Table, lap: number) {
  const { classes } = table.game.catalog;
  return createCharacter(table.game, callerAt(table), {
    classId: classes[lap % classes.length]?.id ?? '',
    name: 'Miser',
  });
}

async function buy(table: Table, isWanted: (ware: Ware) => boolean): Promise<void> {
  const bag = await bagOf(table.game, table.userId);
  const ware = shopFor(table.game, bag).wares.find(isWanted);
  if (!ware) throw new RangeError('The shop has no such ware');
  await buyItems(table.game, callerAt(table), { itemId: ware.item.id, count: 1, priceEach: ware.price }, bag.character);
}

async function askForBounties(table: Table): Promise<void> {
  const { id } = await activeCharacter(table.game, table.userId);
  await unlessRefused(collectBounties(table.game, callerAt(table), id));
}

/** A loop goes on past what the game will not do. */
async function unlessRefused(attempt: Promise<unknown>): Promise<void> {
  await attempt.catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

async function sellEverything(table: Table): Promise<void> {
  const { game, userId } = table;
  for (const { item, count } of (await bagOf(game, userId)).stacks) {
    await sellItems(game, callerAt(table), { itemId: item.id, count }, await activeCharacter(game, userId));
  }
}
