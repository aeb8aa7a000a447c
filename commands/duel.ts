import { SlashCommandBuilder } from 'discord.js';
import { boutControls } from '../src/discord/bout-controls.js';
import { pickedAbility, pickedPower } from '../src/discord/fight-orders.js';
import { navigate, type Reply, update } from '../src/discord/reply.js';
import { type Command, type CommandRequest, numberArg, type Press, type Request } from '../src/discord/request.js';
import { postInvitation } from '../src/discord/show-arena.js';
import { broadcastOf, postBoard, showMove } from '../src/discord/show-match.js';
import { MAX_WAGER, STRENGTHS, type Strength } from '../src/engine/arena/duel.js';
import { type Accepted, acceptInvitation, rematch } from '../src/game/arena/accept.js';
import { type Addressed, closeInvitation, invite, type Proposal } from '../src/game/arena/invitations.js';
import { arenaLoadoutOf, setArenaSlot } from '../src/game/arena/loadout.js';
import { duellistOf, requireFellow } from '../src/game/arena/menu.js';
import { spar, sparAgain, sparWithShadow } from '../src/game/arena/sparring.js';
import type { SlotChange } from '../src/game/characters/training.js';
import { Refusal, requireBetween } from '../src/game/refusal.js';
import { acceptedCall, closedInvitationScreen } from '../src/views/arena/invitation.js';
import { arenaLoadoutScreen, duelMenuScreen, opponentScreen } from '../src/views/arena/menu.js';
import { slotNews } from '../src/views/character/loadout.js';

const BEGUN = 'The duel has begun. Pick your move on its board, in the channel.';
/** An inviter who has waited this long may have looked away, and is called back. */
const ATTENTION_MS = 20_000;

export const duel: Command = {
  data: new SlashCommandBuilder()
    .setName('duel')
    .setDescription('Challenge a player or anyone, or spar')
    .addUserOption((option) => option.setName('opponent').setDescription('Whom to invite; anyone if left out'))
    .addBooleanOption((option) => option.setName('rated').setDescription('Equal level and gear, for the ladder'))
    .addIntegerOption((option) =>
      option.setName('wager').setDescription('Gold that each side stakes').setMinValue(1).setMaxValue(MAX_WAGER),
    )
    .addStringOption((option) =>
      option
        .setName('spar')
        .setDescription("Spar at once at this strength; with an opponent, against the game's play of their build")
        .addChoices(STRENGTHS.map((value) => ({ name: value, value }))),
    )
    .toJSON(),

  async execute(request) {
    const { options, caller } = request;
    const [opponent, isRated, wager] = [
      options.user('opponent'),
      options.flag('rated') ?? false,
      options.integer('wager'),
    ];
    if (wager !== null) requireBetween('A wager', wager, 1, MAX_WAGER);
    if (options.text('spar') !== null) return sparNow(request);
    if (caller.guildId === null && !opponent && !isRated && wager === null) return menu(request);
    return offer(request, { opponent, isRated, wager: wager ?? 0 });
  },

  controls: {
    ...boutControls,
    open: menu,
    async member(press) {
      const userId = userIn(press.value);
      await requireFellow(press.game, press.caller, userId);
      return navigate(press, opponentScreen(userId));
    },
    invite(press) {
      const [kind, userId] = press.args;
      const opponent = userId === undefined ? null : { id: userIn(userId), isBot: false };
      return offer(press, { opponent, isRated: kind === 'rated', wager: 0 });
    },
    accept: async (press) => showAccepted(press, await acceptInvitation(press.game, press.caller, addressed(press))),
    decline: async (press) =>
      update(closedInvitationScreen(await closeInvitation(press.game, press.caller, addressed(press)))),
    async rematch(press) {
      const result = await rematch(press.game, press.caller, numberArg(press, 0));
      if ('invitation' in result) return postInvitation(press.game, result.invitation, result.inviteeId);
      return showAccepted({ ...press, origin: 'command' }, result.duel);
    },

    async spar(press) {
      const [strength, footing] = press.value?.split(':') ?? press.args;
      const sparring = { strength: strengthIn(strength), isLevelled: footing === 'arena', shadowOf: null };
      const bout = await spar(press.game, press.caller, sparring, press.args[2] ? numberArg(press, 2) : undefined);
      return bout.isInPlace ? update(broadcastOf(press.game, bout, true).screen) : postBoard(press, bout, true);
    },
    shadow: async (press) =>
      postBoard(press, await sparWithShadow(press.game, press.caller, userIn(press.args[0]), 'hard'), true),
    again: async (press) =>
      postBoard(press, await sparAgain(press.game, press.caller, numberArg(press, 0), strengthIn(press.args[1])), true),

    loadout: async (press) =>
      navigate(press, arenaLoadoutScreen(press.game.catalog, await arenaLoadoutOf(press.game, press.user.id))),
    slot: (press) => changeSlot(press, pickedAbility(press)),
    power: (press) => changeSlot(press, pickedPower(press)),
  },
};

async function menu(request: Request): Promise<Reply> {
  const { character, standing } = await duellistOf(request.game, request.caller);
  return navigate(request, duelMenuScreen(request.game.catalog, character, standing));
}

function showAccepted(request: Request, accepted: Accepted): Reply {
  const reply = showMove(request, accepted, { isOpening: true, note: BEGUN });
  return accepted.waitedMs < ATTENTION_MS ? reply : { ...reply, call: acceptedCall(accepted.inviterId) };
}

async function offer({ game, caller }: Request, offered: Proposal): Promise<Reply> {
  return postInvitation(game, await invite(game, caller, offered), offered.opponent?.id ?? null);
}

async function sparNow(request: CommandRequest): Promise<Reply> {
  const { game, caller, options } = request;
  if (options.integer('wager') !== null)
    throw new Refusal('Sparring takes no wager. Leave out one or the other.', 'duel');
  const [strength, member] = [strengthIn(options.text('spar')), options.user('opponent')];
  const bout = member
    ? await sparWithShadow(game, caller, member.id, strength)
    : await spar(game, caller, { strength, isLevelled: options.flag('rated') ?? false, shadowOf: null });
  return postBoard(request, bout, true);
}

async function changeSlot(press: Press, change: SlotChange): Promise<Reply> {
  const { catalog } = press.game;
  const build = await setArenaSlot(press.game, press.caller, change);
  return navigate(press, arenaLoadoutScreen(catalog, build, slotNews(catalog, build, change.slot)));
}

function addressed(press: Press): Addressed {
  return { id: numberArg(press, 0), inviteeId: press.args[1] || null };
}

function strengthIn(text: string | null | undefined): Strength {
  const strength = STRENGTHS.find((one) => one === text);
  if (strength) return strength;
  throw new Refusal(`A sparring partner is one of: ${STRENGTHS.join(', ')}. Choose from the menu.`, 'duel');
}

function userIn(text: string | null | undefined): string {
  if (text && /^\d{1,20}$/.test(text)) return text;
  throw new Refusal('That is not a member of this server. Pick one from the menu.', 'duel');
}
