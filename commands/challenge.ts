import { SlashCommandBuilder, type SlashCommandStringOption } from 'discord.js';
import { announce, post, type Reply, update } from '../src/discord/reply.js';
import { type Command, numberArg, type Press, type Request } from '../src/discord/request.js';
import { showMove } from '../src/discord/show-match.js';
import { MAX_CHALLENGE_TEXT, MAX_DIFFICULTY } from '../src/engine/challenge/challenge.js';
import { contestTrait } from '../src/engine/challenge/npc.js';
import { searchNames } from '../src/engine/character/names.js';
import { TRAITS } from '../src/engine/character/traits.js';
import { callOffOffer, type OfferKey, offerTrial, rollOffer } from '../src/game/challenge/offers.js';
import { DEFAULT_DIFFICULTY, isBlank, rollTrial, type Wish } from '../src/game/challenge/trials.js';
import { openQuestOf, tryRoomChallenge } from '../src/game/quest/moves.js';
import { Refusal } from '../src/game/refusal.js';
import { attemptScreen, closedOfferScreen, offerScreen } from '../src/views/challenge/trial.js';
import type { Screen } from '../src/views/screen.js';

const passage = (name: string, description: string) => (option: SlashCommandStringOption) =>
  option.setName(name).setDescription(description).setMaxLength(MAX_CHALLENGE_TEXT);

export const challenge: Command = {
  data: new SlashCommandBuilder()
    .setName('challenge')
    .setDescription('Roll a dice-pool challenge: draw one, make your own, or set one for a friend')
    .addStringOption((option) =>
      option
        .setName('trait')
        .setDescription("The trait tested. Left out: the roller's best, or the npc's")
        .addChoices(TRAITS.map((trait) => ({ name: trait, value: trait }))),
    )
    .addIntegerOption((option) =>
      option
        .setName('difficulty')
        .setDescription(`The successes needed. Left out: ${DEFAULT_DIFFICULTY}`)
        .setMinValue(1)
        .setMaxValue(MAX_DIFFICULTY),
    )
    .addStringOption(passage('description', 'What stands in the way'))
    .addStringOption(passage('success', 'What happens on a success'))
    .addStringOption(passage('failure', 'What happens on a failure'))
    .addUserOption((option) => option.setName('player').setDescription('Offer it to this player, who presses to roll'))
    .addStringOption((option) =>
      option.setName('npc').setDescription('Make it a contest against this character').setAutocomplete(true),
    )
    .toJSON(),

  async execute(request) {
    const { game, caller, options } = request;
    const wish: Wish = {
      trait: options.text('trait'),
      difficulty: options.integer('difficulty'),
      description: options.text('description'),
      success: options.text('success'),
      failure: options.text('failure'),
      npc: options.text('npc'),
    };
    const player = options.user('player');
    const isBare = !player && isBlank(wish);
    if (isBare && (await openQuestOf(game, caller))) return showMove(request, await tryRoomChallenge(game, caller));
    if (!player) return rollNow(request, wish);
    if (player.isBot) throw new Refusal('A bot cannot roll. Choose a person, or an npc for a contest.', 'challenge');
    return announce(offerScreen(await offerTrial(game, caller, player.id, wish)));
  },

  autocomplete: {
    async npc({ game, caller }, typed) {
      const { characters } = await game.catalogFor(caller.guildId);
      return searchNames(characters, typed).map((npc) => {
        const trait = contestTrait(npc);
        return { name: `${npc.name} (${trait} ${npc.traits[trait] ?? 0})`, value: npc.id };
      });
    },
  },

  controls: {
    draw: (press) => rollNow(press, {}),
    async roll(press) {
      const rolled = await rollOffer(press.game, press.caller, keyOf(press));
      return showOffer(press, rolled ? attemptScreen(rolled) : closedOfferScreen('expired'));
    },
    async 'call-off'(press) {
      const rolled = await callOffOffer(press.game, press.caller, keyOf(press));
      return showOffer(press, rolled ? attemptScreen(rolled) : closedOfferScreen('called-off'));
    },
  },
};

async function rollNow(request: Request, wish: Wish): Promise<Reply> {
  const { achievements, ...rolled } = await rollTrial(request.game, request.caller, wish);
  return post(request, attemptScreen(rolled, achievements));
}

function keyOf(press: Press): OfferKey {
  return { id: numberArg(press, 0), playerId: press.args[1] ?? '' };
}

/** A newcomer arrives from their private choice of class, and the table should still see the dice. */
function showOffer({ origin }: Press, screen: Screen): Reply {
  return origin === 'public' ? update(screen) : announce(screen);
}
