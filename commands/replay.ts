import { SlashCommandBuilder } from 'discord.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import { type Command, numberArg, type Request } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { finishedMatchesOf, recentLuckOf, replayOf } from '../src/game/records/replay.js';
import { quotedText, Refusal } from '../src/game/refusal.js';
import { luckScreen } from '../src/views/records/luck.js';
import { matchSummary, recordScreen, replayListScreen, replayScreen } from '../src/views/records/replay.js';

export const replay: Command = {
  data: new SlashCommandBuilder()
    .setName('replay')
    .setDescription('Step through a finished match, get its record, or check your luck')
    .addStringOption((option) =>
      option
        .setName('match')
        .setDescription('The number under its board; your latest if left out')
        .setAutocomplete(true)
        .setMaxLength(100),
    )
    .addStringOption((option) =>
      option
        .setName('show')
        .setDescription('The match step by step if left out')
        .addChoices({ name: 'the record as a file', value: 'record' }, { name: 'my own dice', value: 'dice' }),
    )
    .toJSON(),

  async execute(request) {
    const { game, caller, options } = request;
    if (options.text('show') === 'dice') return luck(request);
    const typed = options.text('match');
    const id = typed === null ? (await finishedMatchesOf(game, caller.userId, 1))[0]?.match.id : matchNumber(typed);
    if (id === undefined) return list(request);
    const found = await replayOf(game, caller, id);
    return whisper(options.text('show') === 'record' ? recordScreen(found) : replayScreen(found, 0));
  },

  autocomplete: {
    async match({ game, user }, typed) {
      const played = await finishedMatchesOf(game, user.id);
      return suggestNames(
        played.map(({ match }) => ({ id: String(match.id), name: `${match.id} · ${matchSummary(match)}` })),
        typed,
      );
    },
  },

  controls: {
    list,
    luck,
    async open(press) {
      const id = press.value === null ? numberArg(press, 0) : matchNumber(press.value);
      return navigate(press, replayScreen(await replayOf(press.game, press.caller, id), numberArg(press, 1)));
    },
    record: async (press) => whisper(recordScreen(await replayOf(press.game, press.caller, numberArg(press, 0)))),
  },
};

async function list(request: Request): Promise<Reply> {
  const played = await finishedMatchesOf(request.game, request.user.id);
  return navigate(request, replayListScreen(played.map(({ match }) => match)));
}

async function luck(request: Request): Promise<Reply> {
  const recent = await recentLuckOf(request.game, request.user.id);
  return navigate(request, luckScreen(recent.luck, recent.matches));
}

/** Also as a board's footer or a suggestion words it. */
function matchNumber(typed: string): number {
  const digits = /^(?:match)?\s*#?(\d{1,15})(?:\s*·.*)?$/is.exec(typed.trim())?.[1];
  if (digits) return Number(digits);
  throw new Refusal(`${quotedText(typed)} is not a match number. Pick from the list, or use the number under a board.`);
}
