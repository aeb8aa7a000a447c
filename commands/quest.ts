import { SlashCommandBuilder } from 'discord.js';
import { aimOf } from '../src/discord/fight-orders.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import { type Command, numberArg, type Press, type Request } from '../src/discord/request.js';
import { postBoard, showMove } from '../src/discord/show-match.js';
import { searchNames } from '../src/engine/character/names.js';
import type { QuestMove } from '../src/engine/quest/act.js';
import { inOrder } from '../src/engine/quest/dungeon.js';
import { lookBack, openMatchOf } from '../src/game/matches/look.js';
import { dailyBoard } from '../src/game/quest/daily.js';
import { hurryRound, makeQuestMove } from '../src/game/quest/moves.js';
import { beginDaily, beginQuest, DAILY, dungeonChoice, gatherQuest, isDaily } from '../src/game/quest/start.js';
import { Refusal } from '../src/game/refusal.js';
import { mapScreen } from '../src/views/quest/map.js';
import { dailyScreen, levelSpan, pickerScreen } from '../src/views/quest/picker.js';
import { WHOEVER_IS_BEST } from '../src/views/quest/trial.js';

export const quest: Command = {
  data: new SlashCommandBuilder()
    .setName('quest')
    .setDescription('Explore a dungeon, alone or in a party')
    .addStringOption((option) =>
      option
        .setName('dungeon')
        .setDescription('Where to go; you are shown the choice if left out')
        .setAutocomplete(true)
        .setMaxLength(100),
    )
    .addBooleanOption((option) => option.setName('party').setDescription('Open a lobby for up to four'))
    .toJSON(),

  async execute(request) {
    const { game, user, options } = request;
    const [dungeon, isParty] = [options.text('dungeon'), options.flag('party')];
    if (isParty) return gather(request, dungeon);
    if (dungeon !== null || isParty === false) return start(request, dungeon);
    const open = await openMatchOf(game, user.id);
    return open?.match.kind === 'quest' ? postBoard(request, open) : showPicker(request, null);
  },

  autocomplete: {
    async dungeon({ game, caller }, typed) {
      const { dungeons } = await game.catalogFor(caller.guildId);
      const daily = caller.guildId ? [{ ...DAILY, note: 'one scored try a day' }] : [];
      const entries = [...daily, ...inOrder(dungeons).map((one) => ({ ...one, note: levelSpan(one) }))];
      return searchNames(entries, typed).map(({ id, name, note }) => ({ name: `${name} (${note})`, value: id }));
    },
  },

  controls: {
    open: (press) =>
      showPicker(press, press.value ?? press.args[0] ?? null, press.args[1] ? numberArg(press, 1) : undefined),
    start: (press) => start(press, press.args[0] ?? null),
    gather: (press) => gather(press, press.args[0] ?? null),
    daily: async (press) => navigate(press, dailyScreen(await dailyBoard(press.game, press.caller))),

    move: async (press) => showMove(press, await makeQuestMove(press.game, press.caller, aimOf(press), moveOf(press))),
    hurry: async (press) => showMove(press, await hurryRound(press.game, press.caller, aimOf(press))),
    async map(press) {
      const { match } = await lookBack(press.game, press.caller, numberArg(press, 0));
      if (match.kind !== 'quest') throw new Refusal('Only a quest has a map.', 'quest');
      return whisper(mapScreen(match.state));
    },
  },
};

async function showPicker(request: Request, dungeon: string | null, page?: number): Promise<Reply> {
  const { game, caller } = request;
  return navigate(request, pickerScreen(await dungeonChoice(game, caller, dungeon), caller.guildId !== null, page));
}

async function start(request: Request, dungeon: string | null): Promise<Reply> {
  const { game, caller } = request;
  return postBoard(
    request,
    await (isDaily(dungeon) ? beginDaily(game, caller) : beginQuest(game, caller, dungeon)),
    true,
  );
}

async function gather(request: Request, dungeon: string | null): Promise<Reply> {
  return postBoard(request, await gatherQuest(request.game, request.caller, dungeon));
}

/** A move as a control words it: `kind:option`, or a kind and a menu's choice. */
function moveOf(press: Press): QuestMove {
  const { args, value } = press;
  const kind = args[2];
  if (kind === 'go' || kind === 'answer' || kind === 'take' || kind === 'try')
    return { kind, option: numberArg(press, 3) };
  if (kind === 'push' || kind === 'accept' || kind === 'lend') return { kind };
  if (kind === 'appoint') return { kind, trier: value === WHOEVER_IS_BEST ? null : Number(value) };
  if (kind === 'drink') return { kind, item: value ?? '' };
  throw new Refusal('That is not a move. Choose one on the board.', 'board');
}
