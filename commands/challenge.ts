import { CHALLENGE } from '../src/controls/table.js';
import { forBoards, forEveryone } from '../src/discord/audience.js';
import { defineChallenge, MORE_PLAYERS } from '../src/discord/challenge-definition.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { boardBroadcast } from '../src/discord/one-board.js';
import { announce, ask, post, type Reply, update, whisper } from '../src/discord/reply.js';
import type { Press, Request } from '../src/discord/request.js';
import { showMove } from '../src/discord/show-match.js';
import { contestTrait } from '../src/engine/challenge/npc.js';
import type { StoredOffer } from '../src/game/challenge/offer-at-hand.js';
import {
  callOffOffer,
  finishGroup,
  helpOffer,
  pushOffer,
  rollInGroup,
  rollOffer,
} from '../src/game/challenge/offers.js';
import { completeDraft, type Staging, setChallenge } from '../src/game/challenge/set.js';
import { isBlank, rollDrawn, type Wish } from '../src/game/challenge/trials.js';
import { findActiveCharacter } from '../src/game/characters/store.js';
import { openQuestOf, tryRoomChallenge } from '../src/game/quest/moves.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { searchNames } from '../src/language/search.js';
import { challengeForm, closedOfferScreen, noCharacterScreen, offerScreen } from '../src/views/challenge/offer.js';
import { attemptScreen } from '../src/views/challenge/trial.js';

export const challenge = defineCommand({
  define: defineChallenge,

  async execute(request) {
    const { game, caller, options } = request;
    const wish: Wish = {
      trait: options.text('trait'),
      difficulty: options.integer('difficulty'),
      description: options.text('description'),
      success: options.text('success'),
      failure: options.text('failure'),
      npc: options.text('npc'),
      level: options.integer('level'),
      dice: options.integer('dice'),
      reason: options.text('reason'),
    };
    const idOf = (name: string) => {
      const user = options.user(name);
      if (user?.isBot) throw new Refusal(msg('challenge-bot'), 'challenge');
      return user?.id;
    };
    const playerIds = ['player', ...MORE_PLAYERS].flatMap((name) => idOf(name) ?? []);
    const manner = {
      rivalId: idOf('versus'),
      helperId: idOf('helper'),
      isForAnyone: options.flag('anyone') ?? false,
      isSecret: options.flag('secret') ?? false,
      isDraft: options.flag('form') ?? false,
      allowsPush: options.flag('push'),
    };
    const isBare = playerIds.length === 0 && isBlank(wish) && !Object.values(manner).some(Boolean);
    if (!isBare) return stage(request, wish, { playerIds, ...manner });
    if (await openQuestOf(game, caller)) return showMove(request, await tryRoomChallenge(game, caller));
    return (await findActiveCharacter(game.db, caller.userId)) ? draw(request) : whisper(noCharacterScreen());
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
    draw,
    roll: async (press, key) => redraw(press, await rollOffer(press.game, press.caller, key)),
    'call-off': async (press, key) => redraw(press, await callOffOffer(press.game, press.caller, key), 'called-off'),
    help: async (press, key) => redraw(press, await helpOffer(press.game, press.caller, key)),
    async push(press, key) {
      const pushed = await pushOffer(press.game, press.caller, key);
      if (!pushed) throw new Refusal(msg('challenge-too-late-to-push'), 'challenge');
      return redraw(press, pushed);
    },
    'take-part': async (press, key) => redraw(press, await rollInGroup(press.game, press.caller, key)),
    finish: async (press, key) => redraw(press, await finishGroup(press.game, press.caller, key)),
    compose: (press) => stage(press, {}, { playerIds: [], isForAnyone: true, isDraft: true }),
    async written(press, key) {
      const offer = await completeDraft(press.game, press.caller, key, press.values);
      if (!offer) return whisper(closedOfferScreen('expired'));
      return postOffer(press, offer, offer.audience === 'one' ? [key.playerId] : offer.knownIds);
    },
  }),
});

async function draw(request: Request): Promise<Reply> {
  const { achievements, ...rolled } = await rollDrawn(request.game, request.caller);
  return post(request, attemptScreen(rolled, { achievements }));
}

async function stage(request: Request, wish: Wish, staging: Staging): Promise<Reply> {
  const offer = await setChallenge(request.game, request.caller, request.channelId, wish, staging);
  if (staging.isDraft) return ask(challengeForm(offer));
  return postOffer(request, offer, [...new Set([...staging.playerIds, ...(staging.rivalId ? [staging.rivalId] : [])])]);
}

/** A new copy, which retires any older one. */
function postOffer(request: Request, offer: StoredOffer, calledIds: string[] = []): Reply {
  if (offer.isSecret) return whisper(offerScreen(offer));
  const draw = () => offerScreen(offer, calledIds);
  if (offer.audience === 'self') return post(request, forEveryone(draw));
  const broadcast = boardBroadcast(request.game, 'offer', { ...offer, board: null }, draw);
  return { ...announce(broadcast.screen), broadcast };
}

/** A newcomer arrives from their private choice of class, and the table should still see the dice. */
function redraw(press: Press, offer: StoredOffer | null, why: 'expired' | 'called-off' = 'expired'): Reply {
  const { board } = press.caller;
  if (!board) return offer ? postOffer(press, offer) : update(closedOfferScreen(why));
  if (!offer) return update(forBoards([board], () => closedOfferScreen(why)));
  const broadcast = boardBroadcast(press.game, 'offer', { ...offer, board }, () => offerScreen(offer));
  return { ...update(broadcast.screen), broadcast };
}
