import { type Duel, isLevelled } from '../../engine/arena/duel.js';
import { arenaCatalog } from '../../engine/arena/figures.js';
import { changerOf, changeTo, isBetweenGames } from '../../engine/arena/series.js';
import { findById } from '../../engine/catalog.js';
import { type Build, heroKit } from '../../engine/character/hero.js';
import { duellistAt, type Side } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { typicalBuild } from '../../engine/policies/index.js';
import { msg } from '../../language/message.js';
import { findCharacter } from '../characters/store.js';
import type { SlotChange } from '../characters/training.js';
import type { Caller, Game } from '../game.js';
import { lookBack } from '../matches/look.js';
import type { Aim, Played } from '../matches/match.js';
import { play } from '../matches/play.js';
import { Refusal } from '../refusal.js';
import { arenaBuild, setArenaPick } from './loadout.js';

export interface Prospect {
  match: ShownMatch<'duel'>;
  side: Side;
  build: Build;
}

/** What the loser of a game would bring to the next as this class, or with none as the class that they have picked. */
export async function prospectOf(
  game: Game,
  caller: Caller,
  matchId: number,
  classId: string | null,
): Promise<Prospect> {
  const { match, seat } = await lookBack(game, caller, matchId);
  if (match.kind !== 'duel') throw notBetweenGames();
  const side = requireChanger(match.state, seat);
  return { match, side, build: await buildAs(game, match.state, side, classId) };
}

/** Changes a slot of that class, and keeps it as the character's arena pick. */
export async function equipProspect(
  game: Game,
  caller: Caller,
  matchId: number,
  classId: string,
  change: SlotChange,
): Promise<Prospect> {
  const prospect = await prospectOf(game, caller, matchId, classId);
  await setArenaPick(game, caller, { characterId: prospect.build.id, classId }, change);
  return prospectOf(game, caller, matchId, classId);
}

/** With no class, both play on as they were. */
export function startNextGame(game: Game, caller: Caller, aim: Aim, classId: string | null): Promise<Played> {
  return play(game, caller, aim, async ({ match, seat, take }) => {
    if (match.kind !== 'duel' || !isBetweenGames(match.state)) throw notBetweenGames();
    const build =
      classId === null ? null : await buildAs(game, match.state, requireChanger(match.state, seat), classId);
    const change = build && changeTo(heroKit(arenaCatalog(game.catalog), build), game.catalog.statuses);
    if (take({ kind: 'move', seat, move: { kind: 'next-game', change } })) throw winnerKeeps();
  });
}

function requireChanger(duel: Duel, seat: number): Side {
  if (!isBetweenGames(duel)) throw notBetweenGames();
  const changer = changerOf(duel);
  if (changer === null) throw new Refusal(msg('duel-nobody-changes'), 'board');
  if (changer !== seat) throw winnerKeeps();
  return changer;
}

async function buildAs(game: Game, duel: Duel, side: Side, wanted: string | null): Promise<Build> {
  const { catalog, db } = game;
  const { kit } = duellistAt(duel.fight, side);
  const classId = wanted ?? kit.classId;
  if (!findById(catalog.classes, classId)) throw new Refusal(msg('duel-no-such-class'), 'board');
  const character = kit.characterId === null ? undefined : await findCharacter(db, kit.characterId);
  if (!character) throw new Refusal(msg('duel-character-gone'), 'board');
  if (isLevelled(duel.terms)) return arenaBuild(db, catalog, character, wanted ?? undefined);
  const slots = classId === character.classId ? character.slots : typicalBuild(catalog, classId, kit.level).slots;
  return { ...character, classId, slots, level: kit.level };
}

const notBetweenGames = () => new Refusal(msg('duel-not-between-games'), 'board');
const winnerKeeps = () => new Refusal(msg('duel-winner-keeps'), 'board');
