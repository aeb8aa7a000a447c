import { forEveryone } from '../src/discord/audience.js';
import { isModerator } from '../src/discord/authority.js';
import { defineCommand } from '../src/discord/command.js';
import { announce, type Reply, whisper } from '../src/discord/reply.js';
import type { CommandRequest } from '../src/discord/request.js';
import { askForSpeech, endLostScenes, sceneControls, sendLog, showScene } from '../src/discord/scene-controls.js';
import { defineScene, FOE_OPTIONS } from '../src/discord/scene-definition.js';
import { postBoard } from '../src/discord/show-match.js';
import { postScene, sceneBroadcast, tell } from '../src/discord/show-scene.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { suggestFigures } from '../src/discord/table-play.js';
import { Refusal } from '../src/game/refusal.js';
import { addExtra, joinScene, leaveScene, removeFigure } from '../src/game/scene/cast.js';
import { startSceneFight } from '../src/game/scene/fight.js';
import { offerScene, openScene, requireSayOver } from '../src/game/scene/lifetime.js';
import { type Ruling, rule, speak, WHOLE_PARTY } from '../src/game/scene/rulings.js';
import { findOpenScene, requireOpenScene } from '../src/game/scene/store.js';
import { giveTurn, passTurn } from '../src/game/scene/turns.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { callToArms, confirmEndScreen, handoverScreen, masterScreen } from '../src/views/scene/screens.js';

const suggestMonsters = async ({ game, caller }: CommandRequest, typed: string) =>
  suggestNames((await game.catalogFor(caller.guildId)).monsters, typed);

export const scene = defineCommand({
  define: defineScene,

  async execute(request) {
    const { game, caller, channelId, options } = request;
    const here = { channelId };
    const [target, who] = [options.text('target') ?? '', options.text('who')];
    const ruled = async (ruling: Ruling) => tell(request, await rule(game, caller, here, ruling));
    switch (options.subcommand) {
      case 'open': {
        await endLostScenes(request);
        const opened = await openScene(game, caller, channelId, [options.text('title'), options.text('setting')]);
        return { ...postScene(request, opened.scene), aside: masterScreen(opened.scene) };
      }
      case 'join':
        return tell(request, await joinScene(game, caller, here));
      case 'leave':
        return tell(request, await leaveScene(game, caller, here));
      case 'say': {
        const [as, text] = [options.text('as'), options.text('text')];
        return text === null
          ? askForSpeech(request, here, as)
          : tell(request, await speak(game, caller, here, as, text));
      }
      case 'turn':
        return tell(request, await (who === null ? passTurn(game, caller, here) : giveTurn(game, caller, here, who)));
      case 'add':
        return tell(request, await addExtra(game, caller, here, options.text('name') ?? '', options.integer('health')));
      case 'remove':
        return tell(request, await removeFigure(game, caller, here, who ?? ''));
      case 'damage':
        return ruled({
          kind: 'damage',
          target,
          amount: options.integer('amount') ?? 0,
          isExact: !!options.flag('exact'),
        });
      case 'heal':
        return ruled({ kind: 'heal', target, amount: options.integer('amount') });
      case 'condition':
        return ruled({
          kind: 'condition',
          target,
          name: options.text('condition') ?? '',
          rounds: options.integer('rounds'),
        });
      case 'fight':
        return fight(request);
      case 'handover':
        return handOver(request);
      case 'log':
        return sendLog(request, here);
      case 'end': {
        const open = await requireOpenScene(game, here);
        requireSayOver(open, caller, isModerator(request));
        return whisper(confirmEndScreen(open));
      }
      default:
        return showScene(request, here);
    }
  },

  autocomplete: {
    as: suggestFigures,
    who: suggestFigures,
    target: async (request, typed) => [
      ...(await suggestFigures(request, typed)),
      ...suggestNames([{ id: WHOLE_PARTY, name: t('scene-whole-party') }], typed),
    ],
    async name({ game, caller }, typed) {
      const { characters, monsters } = await game.catalogFor(caller.guildId);
      return suggestNames([...monsters, ...characters], typed);
    },
    // Those that are held come first, to be lifted.
    async condition({ game, channelId }, typed) {
      const cast = (await findOpenScene(game, { channelId }))?.cast ?? [];
      const held = cast.flatMap(({ conditions }) => conditions.map(({ id, name }) => ({ id: id ?? name, name })));
      return suggestNames(
        [...new Map([...held, ...game.catalog.statuses].map((one) => [one.id, one])).values()],
        typed,
      );
    },
    ...Object.fromEntries(FOE_OPTIONS.map((name) => [name, suggestMonsters])),
  },

  controls: sceneControls,
});

async function fight(request: CommandRequest): Promise<Reply> {
  const { game, caller, channelId, options } = request;
  const typed = FOE_OPTIONS.flatMap((name) => options.text(name) ?? []);
  const started = await startSceneFight(game, caller, { channelId }, typed);
  const party = started.entries.flatMap(({ happening }) => (happening.kind === 'fight' ? happening.party : []));
  // The whole table watches, even if only one of them fights.
  const board = postBoard(request, { ...started.fight, isShared: true }, true);
  const screen = { ...board.screen, ...forEveryone(() => callToArms(started.scene, party)) };
  return { ...board, screen, elsewhere: [sceneBroadcast(game, started.scene)] };
}

async function handOver(request: CommandRequest): Promise<Reply> {
  const { game, caller, channelId, options, user } = request;
  const player = options.user('player') ?? user;
  if (player.isBot) throw new Refusal(msg('scene-bot'), 'scene');
  const offered = await offerScene(game, caller, { channelId }, player.id, isModerator(request));
  return announce(forEveryone(() => handoverScreen(offered.scene, player.id)));
}
