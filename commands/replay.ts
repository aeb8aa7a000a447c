import { SlashCommandBuilder } from 'discord.js';
import { REPLAY } from '../src/controls/replays.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import type { Replay } from '../src/engine/records/replay.js';
import { checkedRecordOf, finishedMatchesOf, recentLuckOf, replayOf } from '../src/game/records/replay.js';
import { quoted, Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { luckScreen } from '../src/views/records/luck.js';
import { recordScreen } from '../src/views/records/record.js';
import { matchSummary, replayListScreen, replayScreen } from '../src/views/records/replay.js';

export const replay = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('replay')
      .setDescription(t('command-replay'))
      .addStringOption((option) =>
        option.setName('match').setDescription(t('command-replay.match')).setAutocomplete(true).setMaxLength(100),
      )
      .addStringOption((option) =>
        option
          .setName('show')
          .setDescription(t('command-replay.show'))
          .addChoices(
            { name: t('command-replay.show-record'), value: 'record' },
            { name: t('command-replay.show-dice'), value: 'dice' },
          ),
      ),

  async execute(request) {
    const { game, caller, options } = request;
    if (options.text('show') === 'dice') return luck(request);
    const typed = options.text('match');
    const id = typed === null ? (await finishedMatchesOf(game, caller.userId, 1))[0]?.match.id : matchNumber(typed);
    if (id === undefined) return list(request);
    const found = await replayOf(game, caller, id);
    return options.text('show') === 'record' ? record(found) : whisper(replayScreen(found, 0));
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

  controls: handle(REPLAY, {
    list,
    luck,
    async open(press, { matchId, page }) {
      const id = matchId ?? matchNumber(press.value ?? '');
      return navigate(press, replayScreen(await replayOf(press.game, press.caller, id), page ?? 0));
    },
    record: async ({ game, caller }, { matchId }) => record(await replayOf(game, caller, matchId)),
  }),
});

function record(found: Replay): Reply {
  return whisper(recordScreen(found.match, checkedRecordOf(found)));
}

async function list(request: Request): Promise<Reply> {
  const played = await finishedMatchesOf(request.game, request.user.id);
  return navigate(request, replayListScreen(played.map(({ match }) => match)));
}

async function luck(request: Request): Promise<Reply> {
  const recent = await recentLuckOf(request.game, request.user.id);
  return navigate(request, luckScreen(recent.luck, recent.matches));
}

/** Also as a board's footer or a suggestion words it, in any language. */
function matchNumber(typed: string): number {
  const digits = /^\p{L}*\s*#?(\d{1,15})(?:\s*·.*)?$/su.exec(typed.trim())?.[1];
  if (digits) return Number(digits);
  throw new Refusal(msg('replay-not-a-number', { typed: quoted(typed) }));
}
