import { SlashCommandBuilder } from 'discord.js';
import { QUEST } from '../src/controls/quests.js';
import { forEveryone } from '../src/discord/audience.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { announce, navigate, type Reply, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { postBoard, showMove } from '../src/discord/show-match.js';
import type { QuestMove } from '../src/engine/quest/act.js';
import { DAILY_ID } from '../src/engine/quest/daily.js';
import { inOrder } from '../src/engine/quest/dungeon.js';
import { lookBack, openMatchOf } from '../src/game/matches/look.js';
import { dailyBoard } from '../src/game/quest/daily-board.js';
import { hurryRound, makeQuestMove } from '../src/game/quest/moves.js';
import { scoredRunOf } from '../src/game/quest/scored-run.js';
import { beginQuest, dungeonChoice, gatherQuest } from '../src/game/quest/start.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { searchNames } from '../src/language/search.js';
import { dailyScreen, sharedScoreScreen } from '../src/views/quest/daily.js';
import { mapScreen } from '../src/views/quest/map.js';
import { levelSpan, pickerScreen } from '../src/views/quest/picker.js';
import { WHOEVER_IS_BEST } from '../src/views/quest/trial.js';

export const quest = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('quest')
      .setDescription(t('command-quest'))
      .addStringOption((option) =>
        option.setName('dungeon').setDescription(t('command-quest.dungeon')).setAutocomplete(true).setMaxLength(100),
      )
      .addBooleanOption((option) => option.setName('party').setDescription(t('command-quest.party'))),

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
      const daily = caller.guildId ? [{ id: DAILY_ID, name: t('daily-name'), note: t('daily-name.note') }] : [];
      const entries = [...daily, ...inOrder(dungeons).map((one) => ({ ...one, note: levelSpan(one) }))];
      return searchNames(entries, typed).map((entry) => ({
        name: t('quest-suggestion', { name: entry, note: entry.note }),
        value: entry.id,
      }));
    },
  },

  controls: handle(QUEST, {
    open: (press, { dungeonId, page }) => showPicker(press, press.value ?? dungeonId, page ?? undefined),
    start: (press, { dungeonId }) => start(press, dungeonId),
    gather: (press, { dungeonId }) => gather(press, dungeonId),
    daily: async (press) => navigate(press, dailyScreen(await dailyBoard(press.game, press.caller))),
    async share({ game, caller }, { matchId }) {
      const { quest: run, daily } = await scoredRunOf(game, caller, matchId);
      return announce(forEveryone(() => sharedScoreScreen(run, daily)));
    },

    async move(press, { kind, option, ...aim }) {
      const move = moveOf(kind, option ?? -1, press.value ?? '');
      return showMove(press, await makeQuestMove(press.game, press.caller, aim, move));
    },
    hurry: async (press, aim) => showMove(press, await hurryRound(press.game, press.caller, aim)),
    async map({ game, caller }, { matchId }) {
      const { match } = await lookBack(game, caller, matchId);
      if (match.kind !== 'quest') throw new Refusal(msg('quest-no-map'), 'quest');
      return whisper(mapScreen(match.state));
    },
  }),
});

async function showPicker(request: Request, dungeon: string | null, page?: number): Promise<Reply> {
  const { game, caller } = request;
  return navigate(request, pickerScreen(await dungeonChoice(game, caller, dungeon), caller.guildId !== null, page));
}

async function start(request: Request, dungeon: string | null): Promise<Reply> {
  return postBoard(request, await beginQuest(request.game, request.caller, dungeon), true);
}

async function gather(request: Request, dungeon: string | null): Promise<Reply> {
  return postBoard(request, await gatherQuest(request.game, request.caller, dungeon));
}

/** A button names its `option`; a menu gives its `choice`. */
function moveOf(kind: QuestMove['kind'], option: number, choice: string): QuestMove {
  if (kind === 'push' || kind === 'accept' || kind === 'lend') return { kind };
  if (kind === 'appoint') return { kind, trier: choice === WHOEVER_IS_BEST ? null : Number(choice) };
  return kind === 'drink' ? { kind, item: choice } : { kind, option };
}
