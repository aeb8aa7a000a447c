import { findById } from '../../engine/catalog.js';
import { isHero, MAX_SIDE_SIZE } from '../../engine/combat/state.js';
import { present } from '../../engine/scene/figure.js';
import { msg } from '../../language/message.js';
import { findAccount } from '../characters/account.js';
import { createFightMatch, monsterNamed } from '../fights/start.js';
import { type Caller, type Game, transact } from '../game.js';
import { updateOf } from '../matches/kinds.js';
import type { MatchUpdate } from '../matches/match.js';
import { openMatch } from '../matches/open.js';
import { type PartyMember, playersIn } from '../matches/party.js';
import { hasOpenMatch } from '../matches/seats.js';
import { Refusal } from '../refusal.js';
import { requireMaster } from './roles.js';
import { type Sitting, sitDown, type Told } from './sitting.js';
import { noScene, type Where } from './store.js';

/** With no monster named, the foes are the bestiary's characters in the scene, who leave its board for the fight's. */
export async function startSceneFight(
  game: Game,
  caller: Caller,
  where: Where,
  typed: string[],
): Promise<Told & { fight: MatchUpdate }> {
  const { guildId } = caller;
  const [catalog, { turnSeconds }] = await Promise.all([game.catalogFor(guildId), game.settingsFor(guildId)]);
  return transact(game, caller, async (tx) => {
    const sitting = await sitDown(tx, game, caller, where);
    if (!sitting) throw noScene(where);
    const { scene } = sitting;
    requireMaster(scene, caller);
    const group = typed.map((name) => monsterNamed(catalog, name));
    for (const member of typed.length > 0 ? [] : present(scene.cast)) {
      const monster = member.isMonster && member.health > 0 && findById(catalog.monsters, member.entryId ?? null);
      if (!monster || group.length === MAX_SIDE_SIZE) continue;
      group.push(monster);
      member.hasLeft = true;
    }
    if (group.length === 0) throw new Refusal(msg('scene-no-foes'), 'scene');
    const party = await partyOf(game, sitting);
    const match = await openMatch(sitting.tx, game, {
      kind: 'fight',
      guildId,
      turnSeconds,
      playerIds: playersIn(party),
      createState(dice) {
        // One monster comes in numbers, as in `/fight`: a lone goblin that is a match for three would fell each in two blows.
        const foes = group.length === 1 ? { monsterId: group[0]?.id ?? null } : { monsterId: null, group };
        const state = createFightMatch(game, catalog, party, foes, dice);
        for (const { kit } of state.fight.fighters.filter(isHero)) kit.isLoaned = true;
        return { ...state, sceneId: scene.id };
      },
    });
    const foes = group.map(({ id, name }) => ({ id, name }));
    sitting.note({ kind: 'fight', matchId: match.id, party: party.map(({ figureId }) => figureId), foes });
    return { ...(await sitting.save()), fight: updateOf(match) };
  });
}

/** The first who are standing and in no other match, as many as a fight holds. */
async function partyOf(game: Game, { tx, scene }: Sitting): Promise<(PartyMember & { figureId: number })[]> {
  const party = [];
  for (const { id, playerId, character, health } of present(scene.cast)) {
    if (!playerId || !character || health === 0 || party.length === MAX_SIDE_SIZE) continue;
    const account = !(await hasOpenMatch(tx, playerId)) && (await findAccount(tx, game.catalog, character.id));
    if (account) party.push({ figureId: id, seat: party.length, character: account.character, stacks: account.stacks });
  }
  if (party.length === 0) throw new Refusal(msg('scene-no-party'), 'scene');
  return party;
}
