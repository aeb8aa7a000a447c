import type { Transaction } from '../../db/database.js';
import { type Sparring, type Strength, startDuel } from '../../engine/arena/duel.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Build, classOf } from '../../engine/character/hero.js';
import { type Dice, pickOne } from '../../engine/dice.js';
import { ratedBuild, typicalBuild } from '../../engine/policies/index.js';
import { findActiveCharacter, findCharacter, requirePlayable } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { lookBack } from '../matches/look.js';
import type { MatchUpdate } from '../matches/match.js';
import { openAloneAfter } from '../matches/open.js';
import { Refusal } from '../refusal.js';
import { findInvitation, takeInvitation } from './invitations.js';
import { arenaBuild } from './loadout.js';
import { requireFellow } from './menu.js';

/** `insteadOf` is an invitation. If it is the caller's own, it is withdrawn and its message becomes the board. */
export async function spar(
  game: Game,
  caller: Caller,
  sparring: Sparring,
  insteadOf?: number,
): Promise<MatchUpdate & { isInPlace: boolean }> {
  const { catalog } = game;
  const bout = await openAloneAfter(game, caller, 'duel', async (tx, { character }) => {
    const offered = insteadOf === undefined ? undefined : await findInvitation(tx, caller, insteadOf);
    const isInPlace = offered?.inviterId === caller.userId && caller.board !== null;
    if (isInPlace) await takeInvitation(tx, offered.id);
    const own = sparring.isLevelled ? await arenaBuild(tx, catalog, character) : character;
    const shadow = sparring.shadowOf === null ? null : await shadowBuild(tx, game, sparring.shadowOf);
    return {
      board: isInPlace ? caller.board : null,
      createState(dice) {
        const partner = shadow ?? partnerBuild(catalog, own.level, sparring.isLevelled, dice);
        return startDuel(catalog, [own, partner], { ...sparring, kind: 'spar' }, 0, dice);
      },
    };
  });
  return { ...bout, isInPlace: bout.boards.length > 0 };
}

/** Spars against the arena build of someone who plays in this server. It costs them nothing, and they are not told. */
export async function sparWithShadow(game: Game, caller: Caller, playerId: string, strength: Strength) {
  await requireFellow(game, caller, playerId);
  const character = await findActiveCharacter(game.db, playerId);
  if (!character) throw new Refusal('That member has no character to copy. Pick someone else.', 'duel');
  return spar(game, caller, { strength, isLevelled: true, shadowOf: character.id });
}

/** The same kind of bout as one that the caller has played, at this strength. */
export async function sparAgain(game: Game, caller: Caller, matchId: number, strength: Strength) {
  const { match } = await lookBack(game, caller, matchId);
  const terms = match.kind === 'duel' ? match.state.terms : null;
  if (terms?.kind !== 'spar')
    throw new Refusal('That was not a sparring bout. Choose a partner from the menu.', 'duel');
  return spar(game, caller, { ...terms, strength });
}

/** It goes by its class alone: the member's name stays out of a match that they are not in. */
async function shadowBuild(tx: Transaction, game: Game, characterId: number): Promise<Build> {
  const character = await findCharacter(tx, characterId);
  if (!character) throw new Refusal('That character has retired. Choose another partner.', 'duel');
  const build = await arenaBuild(tx, game.catalog, requirePlayable(game, character));
  return { ...build, id: null, name: `Shadow ${classOf(game.catalog, build).name}` };
}

function partnerBuild(catalog: Catalog, level: number, isLevelled: boolean, dice: Dice): Build {
  const { id, name } = pickOne(catalog.classes, dice);
  const build = { ...typicalBuild(catalog, id, level), name: `Sparring ${name}` };
  return isLevelled ? ratedBuild(catalog, build) : build;
}
