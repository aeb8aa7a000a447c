import { SlashCommandBuilder } from 'discord.js';
import { aimOf } from '../src/discord/fight-orders.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import { type Command, numberArg, type Request } from '../src/discord/request.js';
import { postBoard, showMove } from '../src/discord/show-match.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { listCharacters } from '../src/game/characters/roster.js';
import { fightIn, makeMove, type Order } from '../src/game/fights/moves.js';
import { fightAlone, gatherFight } from '../src/game/fights/start.js';
import { bringCharacter, joinLobby } from '../src/game/matches/lobby.js';
import { startLobby } from '../src/game/matches/lobby-start.js';
import { lookBack } from '../src/game/matches/look.js';
import { leaveMatch } from '../src/game/matches/play.js';
import { Refusal } from '../src/game/refusal.js';
import { characterChoice } from '../src/views/character/roster.js';
import { guideScreen, quitScreen } from '../src/views/fight/guide.js';
import { bringScreen } from '../src/views/lobby.js';
import { costOfLeaving } from '../src/views/match.js';

/** Its controls are also those of every lobby, and of the fights inside quests and duels. */
export const fight: Command = {
  data: new SlashCommandBuilder()
    .setName('fight')
    .setDescription('Fight monsters, alone or in a party')
    .addStringOption((option) =>
      option
        .setName('monster')
        .setDescription('What to fight; something of your level if left out')
        .setAutocomplete(true)
        .setMaxLength(100),
    )
    .addBooleanOption((option) => option.setName('party').setDescription('Open a lobby for up to four'))
    .toJSON(),

  execute: (request) => begin(request, request.options.text('monster'), request.options.flag('party') ?? false),

  autocomplete: {
    async monster({ game, caller }, typed) {
      const monsters = (await game.catalogFor(caller.guildId)).monsters.toSorted((a, b) => a.level - b.level);
      return suggestNames(
        monsters,
        typed,
        ({ level, rank }) => `level ${level}${rank === 'boss' ? ' boss' : ' and up'}`,
      );
    },
  },

  controls: {
    start: (press) => begin(press, press.args[0] ?? null, false),
    gather: (press) => begin(press, press.args[0] ?? null, true),

    async move(press) {
      const [, , who, ...words] = press.args;
      const order = orderOf(press.value?.split(':') ?? words);
      return showMove(
        press,
        await makeMove(press.game, press.caller, aimOf(press), order, who === 'all' ? who : numberArg(press, 2)),
      );
    },
    async guide(press) {
      const { match, seat } = await lookBack(press.game, press.caller, numberArg(press, 0));
      const current = fightIn(match);
      const fighter = current.fighters[Number(press.value ?? -1)] ?? current.fighters.find((one) => one.seat === seat);
      if (!fighter) throw new Refusal('You have nobody in this fight.', 'board');
      return navigate(press, guideScreen(match.id, current, fighter));
    },
    async quit(press) {
      const looked = await lookBack(press.game, press.caller, numberArg(press, 0));
      return !looked.match.isOver
        ? whisper(quitScreen(looked.match.id, costOfLeaving(looked.match, looked.seat)))
        : showMove(press, looked);
    },
    leave: async (press) =>
      showMove(press, await leaveMatch(press.game, press.caller, { matchId: numberArg(press, 0) }), {
        note: 'You have left the match.',
      }),

    join: async (press) =>
      showMove(press, await joinLobby(press.game, press.caller, numberArg(press, 0)), {
        note: 'You are in the party. Its leader presses Start.',
      }),
    setout: async (press) =>
      showMove(press, await startLobby(press.game, press.caller, aimOf(press)), { isOpening: true }),
    async bring(press) {
      const { game, caller, value } = press;
      const matchId = numberArg(press, 0);
      if (value !== null)
        return showMove(press, await bringCharacter(game, caller, { matchId }, value), {
          note: 'They are in the party.',
        });
      const { match } = await lookBack(game, caller, matchId);
      const members = match.kind === 'lobby' ? match.state.members : [];
      const { characters } = await listCharacters(game, caller.userId);
      const free = characters.filter(({ id }) => !members.some(({ characterId }) => characterId === id));
      return whisper(
        bringScreen(
          matchId,
          free.map((character) => characterChoice(game.catalog, character)),
        ),
      );
    },
  },
};

async function begin(request: Request, monster: string | null, isParty: boolean): Promise<Reply> {
  return postBoard(request, await (isParty ? gatherFight : fightAlone)(request.game, request.caller, monster), true);
}

/** A move as a control words it: `kind:which:target`. */
function orderOf([kind, which = '', target]: string[]): Order {
  if (kind === 'attack' || kind === 'defend') return { kind, target };
  if (kind === 'ability') return { kind, ability: which, target };
  if (kind === 'item') return { kind, item: which, target };
  throw new Refusal('That is not a move. Choose one on the board.', 'board');
}
