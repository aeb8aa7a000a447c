import { isLevelled, type Pair, startDuel, type Terms } from '../../engine/arena/duel.js';
import type { Stakes } from '../../engine/arena/invitation.js';
import { takesSlowPlace } from '../../engine/arena/pace.js';
import type { Build } from '../../engine/character/hero.js';
import { changeGold } from '../books.js';
import type { Locked } from '../characters/lock.js';
import { requirePlayable, type StoredCharacter } from '../characters/store.js';
import type { Game } from '../game.js';
import type { Match } from '../matches/match.js';
import { type Opening, openMatch } from '../matches/open.js';
import { requireFit, requireSlowRoom, requireStandard } from './entry.js';
import { revealPick } from './loadout.js';
import { callToBegin } from './slow-calls.js';

export interface DuelOpening
  extends Pick<Opening<'duel'>, 'turnSeconds' | 'callerId' | 'board' | 'pace' | 'channelIds'>,
    Partial<Pick<Stakes, 'wager' | 'bestOf'>> {
  guildId: string;
  /** By side, as read under their players' locks. */
  duellists: Pair<StoredCharacter>;
  /** A rated duel's season comes from `openSeason`, before the transaction. */
  terms: Exclude<Terms, { kind: 'spar' }>;
}

/** Begins any duel between two locked players: checks that both may play it, commits their picks, and holds the stakes. */
export async function beginDuel(tx: Locked, game: Game, opening: DuelOpening): Promise<Match> {
  const { duellists, terms, wager = 0, bestOf = 1, ...place } = opening;
  for (const character of duellists) {
    requireFit(requirePlayable(game, character), { isRated: terms.kind === 'rated', wager });
    if (terms.kind === 'tournament') requireStandard(character, 'tournaments');
    if (place.pace === 'slow' && takesSlowPlace(opening))
      await requireSlowRoom(tx, character.playerId, character.playerId === place.callerId);
  }
  const builds: Pair<Build> = isLevelled(terms)
    ? [await revealPick(tx, game.catalog, duellists[0]), await revealPick(tx, game.catalog, duellists[1])]
    : duellists;
  const match = await openMatch(tx, game, {
    ...place,
    kind: 'duel',
    playerIds: duellists.map(({ playerId }) => playerId),
    createState: (dice) => startDuel(game.catalog, builds, terms, wager, dice, bestOf),
  });
  for (const { id } of wager > 0 ? duellists : []) {
    await changeGold(tx, game, { characterId: id, amount: -wager, reason: 'wager-held', matchId: match.id });
  }
  if (match.kind === 'duel' && match.pace === 'slow') await callToBegin(tx, game, match, place.callerId);
  return match;
}
