import { findById } from '../../engine/catalog.js';
import type { OwnMove } from '../../engine/matches/input.js';
import type { QuestMove } from '../../engine/quest/act.js';
import { oddsOf } from '../../engine/quest/odds.js';
import type { QuestObjection } from '../../engine/quest/run.js';
import { openFight, partyOf, type Quest } from '../../engine/quest/state.js';
import { msg } from '../../language/message.js';
import { resolveName, whollyNamed } from '../../language/search.js';
import type { Caller, Game } from '../game.js';
import { changeLocked } from '../matches/change.js';
import { updateOf } from '../matches/kinds.js';
import { openMatchOf } from '../matches/look.js';
import type { Aim, Match, Played } from '../matches/match.js';
import { play } from '../matches/play.js';
import { lockSeated } from '../matches/seats.js';
import { lockMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { deliverParcels } from './settle.js';

export function makeQuestMove(game: Game, caller: Caller, aim: Aim, move: QuestMove): Promise<Played> {
  return playQuest(game, caller, aim, () => move);
}

/** Rolls the room's challenge, by the likelier approach. */
export function tryRoomChallenge(game: Game, caller: Caller): Promise<Played> {
  return playQuest(game, caller, {}, (quest) => {
    const chances = oddsOf(quest).map(({ chance }) => chance);
    return { kind: 'try', option: Math.max(0, chances.indexOf(Math.max(...chances))) };
  });
}

/** The caller's open match, if it is a quest. */
export async function openQuestOf(game: Game, caller: Caller): Promise<{ quest: Quest; seat: number } | null> {
  const open = await openMatchOf(game, caller.userId);
  return open?.match.kind === 'quest' ? { quest: open.match.state, seat: open.seat } : null;
}

/** The id of the usable item that the caller carries on a quest, which may be one that lasts only for the run. */
export async function carriedOnQuest(game: Game, caller: Caller, typed: string) {
  const open = await openQuestOf(game, caller);
  if (!open) return null;
  const own = partyOf(open.quest).filter(({ seat }) => seat === open.seat);
  const carried = own.flatMap(({ kit, itemCounts }) => kit.items.filter((_, index) => itemCounts[index]));
  const distinct = [...new Map(carried.map((item) => [item.id, item])).values()];
  // A whole name is never taken for part of another.
  const [known] = whollyNamed(game.catalog.items, typed);
  const item = known ? findById(distinct, known.id) : resolveName(distinct, typed);
  return item ? { item: item.id, isInFight: openFight(open.quest) !== null } : null;
}

/** For a player who is down, and so has no pick with which to start the clock. */
export function hurryRound(game: Game, caller: Caller, aim: Aim): Promise<Played> {
  return playQuest(game, caller, aim, () => ({ kind: 'hurry' }));
}

async function playQuest(game: Game, caller: Caller, aim: Aim, moveFor: (quest: Quest) => OwnMove) {
  const played = await play(game, caller, aim, ({ match, seat, take }) => {
    const objection = take({ kind: 'move', seat, move: moveFor(questIn(match)) });
    if (objection) throw refusalFor(objection);
  });
  const { match } = played;
  const isOwed = match.kind === 'quest' && match.state.members.some(({ parcels }) => parcels.length > 0);
  if (!isOwed || played.isStale) return played;
  return { ...played, ...(await deliver(game, match.id)) };
}

function refusalFor(objection: QuestObjection): Refusal {
  if (objection.reason !== 'gold') return new Refusal(msg(`quest-refused.${objection.reason}`), 'board');
  return new Refusal(msg('quest-too-dear', { needed: objection.needed, held: objection.held }), 'board');
}

/** Brings inventories up to date after a move. Parcels stay in the state until then, so a crash only delays them. */
function deliver(game: Game, matchId: number) {
  return game.db.transaction(async (tx) => {
    const match = await lockMatch(tx, matchId);
    if (match?.kind !== 'quest' || match.endedAt) return {};
    const { locked } = await lockSeated(tx, matchId);
    await changeLocked(tx, game, match, async () => {
      for (const member of partyOf(match.state)) await deliverParcels(locked, game, match.state, member);
    });
    return updateOf(match);
  });
}

function questIn(match: Match): Quest {
  if (match.kind === 'quest') return match.state;
  throw new Refusal(msg('quest-not-on-one'), 'board');
}
