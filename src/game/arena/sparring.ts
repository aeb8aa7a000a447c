import type { Transaction } from '../../db/database.js';
import { type Sparring, type Strength, startDuel, withPartnerMarked } from '../../engine/arena/duel.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Build, classOf } from '../../engine/character/hero.js';
import { type Dice, pickOne } from '../../engine/dice.js';
import { ratedBuild, typicalBuild } from '../../engine/policies/index.js';
import { msg } from '../../language/message.js';
import { t } from '../../language/say.js';
import { findCharacter, requirePlayable } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { lookBack } from '../matches/look.js';
import type { MatchUpdate } from '../matches/match.js';
import { openAloneAfter } from '../matches/open.js';
import { Refusal } from '../refusal.js';
import { findInvitation, type StoredInvitation, takeInvitation } from './invitations.js';
import { arenaBuild, knownBuild, ownCharacter } from './loadout.js';
import { fellowOf } from './menu.js';

interface Setting {
  /** If it is the caller's own, it is withdrawn. Its message becomes the board, unless that would show a blind pick. */
  invitationId?: number | null;
  /** One of the caller's characters, in place of the active one. */
  characterId?: number | null;
}

export async function spar(
  game: Game,
  caller: Caller,
  sparring: Sparring,
  { invitationId, characterId }: Setting = {},
): Promise<MatchUpdate & { isInPlace: boolean; withdrawn: StoredInvitation | null }> {
  const { catalog } = game;
  let withdrawn: StoredInvitation | null = null;
  const bout = await openAloneAfter(game, caller, 'duel', async (tx, member) => {
    const offered = invitationId ? await findInvitation(tx, caller, invitationId) : undefined;
    withdrawn = offered?.inviterId === caller.userId && caller.board ? await takeInvitation(tx, offered.id) : null;
    const character = characterId ? await ownCharacter(tx, game, caller.userId, characterId) : member.character;
    const own = sparring.isLevelled ? await arenaBuild(tx, catalog, character) : character;
    const shadow = sparring.shadowOf === null ? null : await shadowBuild(tx, game, sparring.shadowOf);
    return {
      board: withdrawn && !sparring.isLevelled ? caller.board : null,
      createState(dice) {
        const partner = shadow ?? partnerBuild(catalog, own.level, sparring.isLevelled, dice);
        return withPartnerMarked(startDuel(catalog, [own, partner], { ...sparring, kind: 'spar' }, 0, dice));
      },
    };
  });
  return { ...bout, isInPlace: bout.boards.length > 0, withdrawn };
}

/** Spars against what is known of someone who plays in this server. It costs them nothing, and they are not told. */
export async function sparWithShadow(game: Game, caller: Caller, playerId: string, strength: Strength) {
  return spar(game, caller, { strength, isLevelled: true, shadowOf: (await fellowOf(game, caller, playerId)).id });
}

/** The same kind of bout as one that the caller has played, at this strength. */
export async function sparAgain(game: Game, caller: Caller, matchId: number, strength: Strength) {
  const { match } = await lookBack(game, caller, matchId);
  const terms = match.kind === 'duel' ? match.state.terms : null;
  if (terms?.kind !== 'spar') throw new Refusal(msg('arena-refusal.not-sparring'), 'duel');
  return spar(game, caller, { ...terms, strength });
}

/** It goes by its class alone: the member's name stays out of a match that they are not in. */
async function shadowBuild(tx: Transaction, game: Game, characterId: number): Promise<Build> {
  const character = await findCharacter(tx, characterId);
  if (!character) throw new Refusal(msg('arena-refusal.shadow-retired'), 'duel');
  const build = await knownBuild(tx, game.catalog, requirePlayable(game, character));
  return { ...build, id: null, name: t('arena-partner.shadow', { class: classOf(game.catalog, build) }) };
}

function partnerBuild(catalog: Catalog, level: number, isLevelled: boolean, dice: Dice): Build {
  const drawn = pickOne(catalog.classes, dice);
  const build = { ...typicalBuild(catalog, drawn.id, level), name: t('arena-partner.sparring', { class: drawn }) };
  return isLevelled ? ratedBuild(catalog, build) : build;
}
