import { writeAll } from '../../db/writes.js';
import { findById } from '../../engine/catalog.js';
import { carriedCount } from '../../engine/combat/moves.js';
import { seatsIn } from '../../engine/combat/state.js';
import type { Deeds } from '../../engine/goals/achievements.js';
import { credited, payOf } from '../../engine/quest/pay.js';
import type { Member, Quest } from '../../engine/quest/state.js';
import { findAccount } from '../characters/account.js';
import { Claims } from '../characters/claims.js';
import type { Locked } from '../characters/lock.js';
import { type Sighting, tallyWrites } from '../deeds.js';
import { floorDeeds, settleFloor } from '../descent/settle.js';
import type { Game } from '../game.js';
import { giveItem, spendItem } from '../items/inventory.js';
import type { Settlement } from '../matches/match.js';
import { award } from '../rewards.js';
import { scoreDaily } from './daily-board.js';
import { noteEventsSeen } from './seen-events.js';

/** Pays each member whose seat closes by how the quest ended for it. */
export async function settleQuest({ tx, game, match, closing }: Settlement<'quest'>): Promise<void> {
  const quest = match.state;
  const slain = Object.values(quest.slain).reduce((total, count) => total + count, 0);
  const defeated = credited(quest, 'enemy', slain);
  const claims = new Claims(tx, game.catalog);
  for (const { seat, playerId } of closing) {
    for (const [place, member] of quest.members.filter((one) => one.seat === seat).entries()) {
      await deliverParcels(tx, game, quest, member);
      const account = member.isPaid && (await claims.accountOf(member.kit.characterId));
      if (!account) continue;
      const { experience, gold, finds } = payOf(quest, member, member.ending ?? 'retreat');
      // What is counted for the player is counted once, however many characters they brought.
      member.reward = award(game, account, {
        matchId: match.id,
        reason: 'quest',
        experience,
        gold,
        items: finds.flatMap(({ id }) => findById(game.catalog.items, id) ?? []),
        enemiesDefeated: defeated,
        deeds: { ...member.deeds, ...(place === 0 ? deedsOf(quest, member) : {}) },
        sightings: place === 0 ? sightingsOf(quest) : [],
      });
    }
    if (playerId) await noteEventsSeen(tx, playerId, quest.metEvents);
    if (match.guildId && playerId) await scoreDaily(tx, game, match.guildId, playerId, quest);
  }
  await settleFloor(tx, game, quest);
  await writeAll(tx, [...claims.writes(), ...tallyWrites(match.guildId, quest.stage === 'over' ? defeated : 0)]);
}

/** Makes the changes that a member's inventory is owed. */
export async function deliverParcels(tx: Locked, game: Game, quest: Quest, member: Member): Promise<void> {
  const parcels = member.parcels.splice(0);
  const { characterId } = member.kit;
  const account = parcels.length > 0 && characterId !== null && (await findAccount(tx, game.catalog, characterId));
  if (!account) return;
  for (const { itemId, change } of parcels) {
    const item = findById(game.catalog.items, itemId);
    if (change < 0) await spendItem(tx, { characterId, itemId, left: carriedCount(member, itemId) });
    if (change < 0 || !item) continue;
    // The borrower of a loaned hero may own what the hero lacked.
    if (!item.use && account.stacks.some((stack) => stack.item === item)) continue;
    const find = await giveItem(tx, game, characterId, item);
    if (find.fate === 'sold' || item.title)
      quest.news.push({ kind: 'delivered', member: quest.members.indexOf(member), find });
  }
}

function deedsOf(quest: Quest, member: Member): Deeds {
  const isWon = credited(quest, 'victory', Number(member.ending === 'victory')) > 0;
  const fightsWon = quest.story.filter((beat) => beat.kind === 'fought' && beat.outcome === 'victory').length;
  const seats = seatsIn(quest.members);
  return {
    'fights-won': credited(quest, 'fight', fightsWon),
    'quests-won': Number(isWon && !quest.descent),
    'bosses-defeated': Number(isWon),
    'party-wins': Number(isWon && seats.length > 1),
    'close-calls': Number(isWon && member.health > 0 && member.health * 10 <= member.kit.maxHealth),
    'daily-fights-won': quest.daily?.isScored ? fightsWon : 0,
    'dailies-played': Number(quest.daily?.isScored === true),
    ...(isWon && quest.descent && floorDeeds(quest.descent)),
  };
}

function sightingsOf({ slain }: Quest): Sighting[] {
  return Object.entries(slain).flatMap(([monsterId, count]) =>
    Array.from({ length: Math.max(1, count) }, () => ({ monsterId, isDefeated: count > 0 })),
  );
}
