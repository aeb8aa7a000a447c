import { BASIC_MOVES, SCENE } from '../controls/table.js';
import { BASIC_ATTACK } from '../engine/combat/moves.js';
import { present } from '../engine/scene/figure.js';
import { joinScene } from '../game/scene/cast.js';
import { endScene, logOf, makeRoomToRun, takeOverScene } from '../game/scene/lifetime.js';
import { figureOf, runs } from '../game/scene/roles.js';
import { speak, speakerFor } from '../game/scene/rulings.js';
import { requireOpenScene, type Where } from '../game/scene/store.js';
import { playInScene, requireActor, type TableMove } from '../game/scene/table-play.js';
import { passTurn } from '../game/scene/turns.js';
import { namedCast } from '../language/cast.js';
import { logScreen } from '../views/scene/log.js';
import { aimScreen, elsewhereScreen, masterScreen, movesScreen, speechForm } from '../views/scene/screens.js';
import { isModerator } from './authority.js';
import { handle } from './command.js';
import { ask, navigate, type Reply, update, whisper } from './reply.js';
import type { Press, Request } from './request.js';
import { postScene, showOnBoard, tell } from './show-scene.js';

export async function showScene(request: Request, where: Where): Promise<Reply> {
  const scene = await requireOpenScene(request.game, where);
  return scene.channelId === request.channelId ? postScene(request, scene) : whisper(elsewhereScreen(scene));
}

export function endLostScenes({ game, user, channels }: Request): Promise<void> {
  return makeRoomToRun(game, user.id, async (channelId) => (await channels.lookUp(channelId)).isGone);
}

export async function sendLog({ game, caller }: Request, where: Where): Promise<Reply> {
  const { scene, entries } = await logOf(game, caller, where);
  return whisper(logScreen(scene, entries));
}

export async function askForSpeech({ game, caller }: Request, where: Where, as: string | null): Promise<Reply> {
  const scene = await requireOpenScene(game, where);
  const speaker = speakerFor(scene, caller, as);
  const named = namedCast(present(scene.cast)).find(({ member }) => member === speaker);
  return ask(speechForm(scene.id, named));
}

async function act(press: Press, id: number, name: string, target: string | null): Promise<Reply> {
  const move: TableMove =
    name === BASIC_MOVES.rest
      ? { kind: 'rest' }
      : name === BASIC_MOVES.attack
        ? { kind: 'attack', target }
        : { kind: 'ability', ability: name, target };
  return tell(press, await playInScene(press.game, press.caller, { id }, move));
}

export const sceneControls = handle(SCENE, {
  show: (press, { id }) => showScene(press, id === null ? { channelId: press.channelId } : { id }),
  join: async (press, where) => showOnBoard(press, await joinScene(press.game, press.caller, where)),
  pass: async (press, { id, ...seen }) => showOnBoard(press, await passTurn(press.game, press.caller, { id }, seen)),
  // The board comes down to where the table is reading.
  async 'end-turn'(press, { id, ...seen }) {
    const { scene } = await passTurn(press.game, { ...press.caller, board: null }, { id }, seen);
    return postScene(press, scene);
  },
  async moves(press, where) {
    const { game, caller, user } = press;
    const scene = await requireOpenScene(game, where);
    if (runs(scene, user.id) && !figureOf(scene, user.id)) return navigate(press, masterScreen(scene));
    return navigate(press, movesScreen(game.catalog, scene, requireActor(scene, caller)));
  },
  async aim(press, { id, move }) {
    const scene = await requireOpenScene(press.game, { id });
    const { slots } = requireActor(scene, press.caller).kit;
    const action = move === BASIC_MOVES.attack ? BASIC_ATTACK : slots.find((held) => held?.id === move);
    const isAimed = action?.target === 'enemy' || action?.target === 'ally';
    return isAimed ? navigate(press, aimScreen(scene, move, action)) : act(press, id, move, null);
  },
  act: (press, { id, move }) => act(press, id, move, press.value),
  speak: (press, where) => askForSpeech(press, where, null),
  said: async (press, { id, as }) =>
    tell(press, await speak(press.game, press.caller, { id }, as || null, press.value)),
  async accept(press, offer) {
    await endLostScenes(press);
    const { screen, elsewhere } = tell(press, await takeOverScene(press.game, press.caller, offer));
    return { ...update(screen), elsewhere };
  },
  async end(press, where) {
    const { scene } = await endScene(press.game, press.caller, where, isModerator(press));
    return postScene(press, scene);
  },
  log: sendLog,
});
