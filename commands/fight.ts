import { SlashCommandBuilder } from 'discord.js';
import { FIGHT } from '../src/controls/fights.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { orderOf, showPick } from '../src/discord/fight-orders.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import type { Press, Request } from '../src/discord/request.js';
import { postBoard, showMove } from '../src/discord/show-match.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { listCharacters } from '../src/game/characters/roster.js';
import { fightIn, heroesFor, makeMove, ownHeroes } from '../src/game/fights/moves.js';
import { fightAlone, gatherFight } from '../src/game/fights/start.js';
import { bringCharacter } from '../src/game/matches/lobby.js';
import { joinLobby } from '../src/game/matches/lobby-join.js';
import { startLobby } from '../src/game/matches/lobby-start.js';
import { lookBack } from '../src/game/matches/look.js';
import { leaveMatch } from '../src/game/matches/play.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { levelsOf } from '../src/views/bestiary.js';
import { characterChoice } from '../src/views/character/roster.js';
import { guideScreen, quitScreen } from '../src/views/fight/guide.js';
import { bringScreen } from '../src/views/lobby.js';
import { costOfLeaving } from '../src/views/match.js';

/** Its controls are also those of every lobby, and of the fights inside quests and duels. */
export const fight = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('fight')
      .setDescription(t('command-fight'))
      .addStringOption((option) =>
        option.setName('monster').setDescription(t('command-fight.monster')).setAutocomplete(true).setMaxLength(100),
      )
      .addBooleanOption((option) => option.setName('party').setDescription(t('command-fight.party'))),

  execute: (request) => begin(request, request.options.text('monster'), request.options.flag('party') ?? false),

  autocomplete: {
    async monster({ game, caller }, typed) {
      const monsters = (await game.catalogFor(caller.guildId)).monsters.toSorted((a, b) => a.level - b.level);
      return suggestNames(monsters, typed, levelsOf);
    },
  },

  controls: handle(FIGHT, {
    start: (press, { monsterId }) => begin(press, monsterId, false),
    gather: (press, { monsterId }) => begin(press, monsterId, true),

    move: async (press, { who, order, ...aim }) =>
      showPick(press, await makeMove(press.game, press.caller, aim, orderOf(press.value ?? order ?? ''), who)),
    guide: (press, { matchId }) => guide(press, matchId),
    async quit(press, { matchId }) {
      const looked = await lookBack(press.game, press.caller, matchId);
      if (looked.match.isOver) return showMove(press, looked);
      return whisper(quitScreen(looked.match, costOfLeaving(looked.match, looked.seat)));
    },
    leave: async (press, aim) =>
      showMove(press, await leaveMatch(press.game, press.caller, aim), { note: t('move-left') }),

    join: async (press, { matchId }) =>
      showMove(press, await joinLobby(press.game, press.caller, matchId), { note: t('lobby-joined') }),
    setout: async (press, aim) => showMove(press, await startLobby(press.game, press.caller, aim), { isOpening: true }),
    bring: (press, { matchId }) => bring(press, matchId),
  }),
});

async function begin(request: Request, monster: string | null, isParty: boolean): Promise<Reply> {
  return postBoard(request, await (isParty ? gatherFight : fightAlone)(request.game, request.caller, monster), true);
}

/** About the fighter chosen from its menu, or else the presser's own. */
async function guide(press: Press, matchId: number): Promise<Reply> {
  const { match, seat } = await lookBack(press.game, press.caller, matchId);
  const current = fightIn(match);
  const [own] =
    ownHeroes(current, seat).length > 0
      ? heroesFor(current, seat, 'next')
      : current.fighters.filter((one) => one.seat === seat);
  const fighter = current.fighters[Number(press.value ?? -1)] ?? own;
  if (!fighter) throw new Refusal(msg('guide-nobody'), 'board');
  return navigate(press, guideScreen(match, current, fighter, seat));
}

async function bring(press: Press, matchId: number): Promise<Reply> {
  const { game, caller, value } = press;
  if (value !== null) {
    return showMove(press, await bringCharacter(game, caller, { matchId }, value), { note: t('lobby-brought') });
  }
  const { match } = await lookBack(game, caller, matchId);
  const members = match.kind === 'lobby' ? match.state.members : [];
  const { characters } = await listCharacters(game, caller.userId);
  const free = characters.filter(({ id }) => !members.some(({ characterId }) => characterId === id));
  const choices = free.map((character) => characterChoice(game.catalog, character, characters));
  return whisper(bringScreen(matchId, choices));
}
