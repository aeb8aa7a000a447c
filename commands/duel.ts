import { SlashCommandBuilder } from 'discord.js';
import { POWER } from '../src/controls/characters.js';
import { userId } from '../src/controls/declare.js';
import { DUEL, PARTNER } from '../src/controls/duels.js';
import { forEveryone } from '../src/discord/audience.js';
import { boutControls } from '../src/discord/bout-controls.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { paceIn, paceOption } from '../src/discord/pace-option.js';
import { navigate, type Reply, update } from '../src/discord/reply.js';
import type { CommandRequest, Request } from '../src/discord/request.js';
import { postInvitation, withdrawalBroadcast } from '../src/discord/show-arena.js';
import { broadcastOf, postBoard, showMove } from '../src/discord/show-match.js';
import { slowControls } from '../src/discord/slow-controls.js';
import { STRENGTHS, type Strength } from '../src/engine/arena/duel.js';
import { MAX_WAGER, SERIES_LENGTHS, type Stakes } from '../src/engine/arena/invitation.js';
import { acceptInvitation, rematch } from '../src/game/arena/accept.js';
import { requireWager } from '../src/game/arena/entry.js';
import { closeInvitation, invitationTo } from '../src/game/arena/invitations.js';
import { invite, type Proposal } from '../src/game/arena/invite.js';
import { arenaLoadoutOf, type Shown, setArenaPick } from '../src/game/arena/loadout.js';
import { duellistOf, fellowOf } from '../src/game/arena/menu.js';
import { spar, sparAgain, sparWithShadow } from '../src/game/arena/sparring.js';
import type { SlotChange } from '../src/game/characters/training.js';
import type { MatchUpdate } from '../src/game/matches/match.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { closedInvitationScreen, invitationScreen } from '../src/views/arena/invitation.js';
import { arenaClassScreen, arenaLoadoutScreen } from '../src/views/arena/loadout.js';
import { duelMenuScreen, opponentScreen } from '../src/views/arena/menu.js';

type Asked = Omit<Proposal, 'channelId'>;

export const duel = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('duel')
      .setDescription(t('command-duel'))
      .addUserOption((option) => option.setName('opponent').setDescription(t('command-duel.opponent')))
      .addBooleanOption((option) => option.setName('rated').setDescription(t('command-duel.rated')))
      .addIntegerOption((option) =>
        option.setName('wager').setDescription(t('command-duel.wager')).setMinValue(1).setMaxValue(MAX_WAGER),
      )
      .addStringOption((option) =>
        option
          .setName('spar')
          .setDescription(t('command-duel.spar'))
          .addChoices(STRENGTHS.map((value) => ({ name: t(`strength.${value}`), value }))),
      )
      .addIntegerOption((option) =>
        option
          .setName('games')
          .setDescription(t('command-duel.games'))
          .addChoices({ name: t('command-duel.one'), value: 1 }, { name: t('command-duel.three'), value: 3 }),
      )
      .addStringOption(paceOption),

  async execute(request) {
    const { options, caller } = request;
    const staked = options.integer('wager');
    const proposal = {
      opponent: options.user('opponent'),
      isRated: options.flag('rated') ?? false,
      wager: staked === null ? 0 : requireWager(staked),
      bestOf: seriesOf(options.integer('games')),
      pace: paceIn(options),
    };
    if (options.text('spar') !== null) return sparNow(request, proposal);
    if (
      caller.guildId === null &&
      !proposal.opponent &&
      !proposal.isRated &&
      staked === null &&
      proposal.pace === 'live'
    )
      return menu(request);
    return offer(request, proposal);
  },

  controls: {
    ...boutControls,
    ...slowControls,
    ...handle(DUEL, {
      open: menu,
      async member(press) {
        const { playerId, name } = await fellowOf(press.game, press.caller, userId.read(press.value ?? '', []));
        return navigate(press, opponentScreen(playerId, name));
      },
      invite(press, { kind, opponentId, bestOf, pace }) {
        const opponent = opponentId === null ? null : { id: opponentId, isBot: false };
        return offer(press, {
          opponent,
          isRated: kind === 'rated',
          wager: 0,
          bestOf: seriesOf(bestOf),
          pace: pace ?? 'live',
        });
      },
      async invitation(press, { id }) {
        const invitation = await invitationTo(press.game, press.caller, id);
        return navigate(press, {
          ...invitationScreen(press.game.catalog, invitation, press.user.id),
          content: '',
          pings: [],
        });
      },
      accept: async (press, invitation) =>
        showAccepted(press, await acceptInvitation(press.game, press.caller, invitation)),
      async decline(press, invitation) {
        const { closed, why } = await closeInvitation(press.game, press.caller, invitation);
        if (press.origin === 'public') return update(forEveryone(() => closedInvitationScreen(why)));
        return { ...update(closedInvitationScreen(why)), elsewhere: [withdrawalBroadcast(closed, why)] };
      },
      async rematch(press, { matchId }) {
        const result = await rematch(press.game, press.caller, matchId, press.channelId);
        if ('invitation' in result) return postInvitation(press.game, result);
        return showAccepted({ ...press, origin: 'command' }, result.duel);
      },

      async spar(press, args) {
        const { strength, footing } = press.value === null ? args : PARTNER.read(press.value);
        const sparring = { strength: strengthIn(strength), isLevelled: footing === 'arena', shadowOf: null };
        const bout = await spar(press.game, press.caller, sparring, args);
        if (bout.isInPlace) return update(broadcastOf(press.game, bout, true).screen);
        return {
          ...postBoard(press, bout, true),
          elsewhere: bout.withdrawn ? [withdrawalBroadcast(bout.withdrawn)] : [],
        };
      },
      shadow: async (press, { playerId }) =>
        postBoard(press, await sparWithShadow(press.game, press.caller, playerId, 'hard'), true),
      again: async (press, { matchId, strength }) =>
        postBoard(press, await sparAgain(press.game, press.caller, matchId, strengthIn(strength)), true),

      loadout: async (press, occasion) =>
        navigate(
          press,
          arenaLoadoutScreen(press.game.catalog, await arenaLoadoutOf(press.game, press.user.id, occasion)),
        ),
      async classes(press, { characterId: id }) {
        const build = await arenaLoadoutOf(press.game, press.user.id, { place: 'character', id });
        return navigate(press, arenaClassScreen(press.game.catalog, build));
      },
      class: (press, { characterId }) => pick(press, { characterId, classId: press.value }),
      slot: (press, { slot, ...shown }) => pick(press, shown, { slot, type: press.value ?? '', power: null }),
      power: (press, shown) => pick(press, shown, POWER.read(press.value ?? '')),
    }),
  },
});

async function menu(request: Request): Promise<Reply> {
  const { character, standing } = await duellistOf(request.game, request.caller);
  return navigate(request, duelMenuScreen(request.game.catalog, character, standing));
}

function showAccepted(request: Request, begun: MatchUpdate): Reply {
  return showMove(request, begun, {
    isOpening: true,
    note: t(begun.match.pace === 'slow' ? 'slow-begun' : 'invitation.begun'),
  });
}

async function offer({ game, caller, channelId }: Request, offered: Asked): Promise<Reply> {
  return postInvitation(game, await invite(game, caller, { ...offered, channelId }));
}

async function sparNow(request: CommandRequest, { opponent, isRated, wager, bestOf, pace }: Asked): Promise<Reply> {
  const { game, caller, options } = request;
  if (wager > 0 || bestOf > 1) throw new Refusal(msg('arena-refusal.spar-terms'), 'duel');
  if (pace === 'slow') throw new Refusal(msg('slow-refusal.sparring'), 'duel');
  const strength = strengthIn(options.text('spar'));
  const bout = opponent
    ? await sparWithShadow(game, caller, opponent.id, strength)
    : await spar(game, caller, { strength, isLevelled: isRated, shadowOf: null });
  return postBoard(request, bout, true);
}

async function pick(request: Request, shown: Shown, change?: SlotChange): Promise<Reply> {
  const build = await setArenaPick(request.game, request.caller, shown, change);
  return navigate(request, arenaLoadoutScreen(request.game.catalog, build, change?.slot));
}

function strengthIn(text: string | null): Strength {
  const strength = STRENGTHS.find((one) => one === text);
  if (strength) return strength;
  throw new Refusal(msg('arena-refusal.strength'), 'duel');
}

function seriesOf(games: number | null): Stakes['bestOf'] {
  const length = SERIES_LENGTHS.find((one) => one === (games ?? 1));
  if (length) return length;
  throw new Refusal(msg('arena-refusal.series'), 'duel');
}
