import { isLevelled } from '../../engine/arena/duel.js';
import { arenaCatalog } from '../../engine/arena/figures.js';
import type { Catalog } from '../../engine/catalog.js';
import { tune } from '../../engine/character/dial.js';
import { type Build, heroKit, statsOf } from '../../engine/character/hero.js';
import type { Action } from '../../engine/combat/effects.js';
import type { Fight, Fighter, HeroKit } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { ratedBuild } from '../../engine/policies/builds.js';
import { msg } from '../../language/message.js';
import { activeCharacter, findCharacter } from '../characters/store.js';
import { checkedSlot, type SlotChange } from '../characters/training.js';
import type { Caller, Game } from '../game.js';
import { openMatchOf } from '../matches/look.js';
import type { Match, Played } from '../matches/match.js';
import { play } from '../matches/play.js';
import { Refusal } from '../refusal.js';
import { currentFight, fightIn, ownHeroes } from './moves.js';
import { refusalFor } from './objections.js';

/** The slots that a change would go to: the fighter's during a fight, otherwise the active character's. */
export async function loadoutOf(
  game: Game,
  playerId: string,
  slowDuelId?: number,
): Promise<{ catalog: Catalog; build: Build; slots: (Action | null)[]; isInFight: boolean; slowDuelId?: number }> {
  const open = await openMatchOf(game, playerId, slowDuelId);
  const fight = open && currentFight(open.match);
  const hero = fight && swapper(fight, open.seat);
  if (open && hero) {
    const build = await buildOf(game, playerId, open.match, hero.kit);
    return { catalog: catalogIn(game, open.match), build, slots: hero.kit.slots, isInFight: true, slowDuelId };
  }
  if (slowDuelId !== undefined) throw new Refusal(msg('slow-refusal.no-swap'), 'slow-duels');
  const build = await activeCharacter(game, playerId);
  return { catalog: game.catalog, build, slots: heroKit(game.catalog, build).slots, isInFight: false };
}

/** Changes a slot for the rest of the fight, which only some classes may do. It takes no turn. */
export function swapInFight(game: Game, caller: Caller, change: SlotChange, matchId?: number): Promise<Played> {
  return play(game, caller, { matchId }, async ({ match, seat, take }) => {
    const hero = swapper(fightIn(match), seat);
    if (!hero) throw new Refusal(msg('move-nobody-standing'), 'board');
    const build = await buildOf(game, caller.userId, match, hero.kit);
    const chosen = checkedSlot(catalogIn(game, match), build, change);
    if (hero.kit.spares.length === 0) throw refusalFor(hero, { reason: 'no-swap' });
    const caster = { ...statsOf(game.catalog, build), attack: hero.kit.attack };
    // The match may have shortened a cooldown, as a relic does.
    const cooldown = hero.kit.spares.find(({ id }) => id === chosen?.ability.id)?.cooldown;
    const ability = chosen && { ...tune(chosen.ability, caster, change.power), cooldown };
    const objection = take({ kind: 'swap', hero: hero.index, slot: change.slot - 1, ability });
    if (objection) throw new Refusal(msg('move-not-learned', { name: hero.kit.name }), 'board');
  });
}

function catalogIn({ catalog }: Game, match: Match | ShownMatch): Catalog {
  return match.kind === 'duel' ? arenaCatalog(catalog) : catalog;
}

function swapper(fight: Fight, seat: number): Fighter<HeroKit> | undefined {
  const heroes = ownHeroes(fight, seat);
  return heroes.find(({ kit }) => kit.spares.length > 0) ?? heroes[0];
}

/** The character behind a fighter, in the class, at the level and with the gear and upgrades with which it fights. */
async function buildOf(game: Game, playerId: string, match: Match | ShownMatch, kit: HeroKit): Promise<Build> {
  const fighting = kit.characterId === null ? undefined : await findCharacter(game.db, kit.characterId);
  const character = fighting ?? (await activeCharacter(game, playerId));
  const build =
    match.kind === 'duel' && isLevelled(match.state.terms) ? ratedBuild(game.catalog, character) : character;
  return { ...build, classId: kit.classId, level: kit.level, upgrades: kit.upgrades };
}
