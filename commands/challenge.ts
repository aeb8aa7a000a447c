import { SlashCommandBuilder, type SlashCommandStringOption } from 'discord.js';
import { CHALLENGE } from '../src/controls/table.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { announce, post, type Reply, update } from '../src/discord/reply.js';
import type { Press, Request } from '../src/discord/request.js';
import { showMove } from '../src/discord/show-match.js';
import { MAX_CHALLENGE_TEXT, MAX_DIFFICULTY } from '../src/engine/challenge/challenge.js';
import { contestTrait } from '../src/engine/challenge/npc.js';
import { TRAITS } from '../src/engine/character/traits.js';
import { callOffOffer, offerTrial, rollOffer } from '../src/game/challenge/offers.js';
import { DEFAULT_DIFFICULTY, isBlank, rollTrial, type Wish } from '../src/game/challenge/trials.js';
import { openQuestOf, tryRoomChallenge } from '../src/game/quest/moves.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { searchNames } from '../src/language/search.js';
import { attemptScreen, closedOfferScreen, offerScreen } from '../src/views/challenge/trial.js';
import type { Screen } from '../src/views/screen.js';

const passage = (name: 'description' | 'success' | 'failure') => (option: SlashCommandStringOption) =>
  option
    .setName(name)
    .setDescription(t(`command-challenge.${name}`))
    .setMaxLength(MAX_CHALLENGE_TEXT);

export const challenge = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('challenge')
      .setDescription(t('command-challenge'))
      .addStringOption((option) =>
        option
          .setName('trait')
          .setDescription(t('command-challenge.trait'))
          .addChoices(TRAITS.map((trait) => ({ name: t(`trait.${trait}`), value: trait }))),
      )
      .addIntegerOption((option) =>
        option
          .setName('difficulty')
          .setDescription(t('command-challenge.difficulty', { usual: DEFAULT_DIFFICULTY }))
          .setMinValue(1)
          .setMaxValue(MAX_DIFFICULTY),
      )
      .addStringOption(passage('description'))
      .addStringOption(passage('success'))
      .addStringOption(passage('failure'))
      .addUserOption((option) => option.setName('player').setDescription(t('command-challenge.player')))
      .addStringOption((option) =>
        option.setName('npc').setDescription(t('command-challenge.npc')).setAutocomplete(true),
      ),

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
    if (player.isBot) throw new Refusal(msg('challenge-bot'), 'challenge');
    return announce(offerScreen(await offerTrial(game, caller, player, wish)));
  },

  autocomplete: {
    async npc({ game, caller }, typed) {
      const { characters } = await game.catalogFor(caller.guildId);
      return searchNames(characters, typed).map((npc) => {
        const trait = contestTrait(npc);
        const name = t('challenge-npc-suggestion', { npc, trait: t(`trait.${trait}`), level: npc.traits[trait] ?? 0 });
        return { name, value: npc.id };
      });
    },
  },

  controls: handle(CHALLENGE, {
    draw: (press) => rollNow(press, {}),
    async roll(press, key) {
      const rolled = await rollOffer(press.game, press.caller, key);
      return showOffer(press, rolled ? attemptScreen(rolled) : closedOfferScreen('expired'));
    },
    async 'call-off'(press, key) {
      const rolled = await callOffOffer(press.game, press.caller, key);
      return showOffer(press, rolled ? attemptScreen(rolled) : closedOfferScreen('called-off'));
    },
  }),
});

async function rollNow(request: Request, wish: Wish): Promise<Reply> {
  const { achievements, ...rolled } = await rollTrial(request.game, request.caller, wish);
  return post(request, attemptScreen(rolled, achievements));
}

/** A newcomer arrives from their private choice of class, and the table should still see the dice. */
function showOffer({ origin }: Press, screen: Screen): Reply {
  return origin === 'public' ? update(screen) : announce(screen);
}
