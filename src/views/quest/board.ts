import type { APIEmbedField } from 'discord.js';
import { TRAITS } from '../../engine/character/traits.js';
import { isMonster, type PublicFight } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { blessingOf } from '../../engine/quest/offers.js';
import { keptPercent } from '../../engine/quest/pay.js';
import { potionsOf } from '../../engine/quest/potions.js';
import {
  here,
  type Member,
  openFight,
  partyOf,
  type Quest,
  RESTING_DAYS,
  standingOf,
} from '../../engine/quest/state.js';
import { foeNames } from '../../language/names.js';
import { figure, listed } from '../../language/say.js';
import { diceFooter, fightBoard, quitButton } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { button, buttons, controlId, menu, type Row, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { bar, count, cut, lines, plain } from '../text.js';
import { blessingText, eventPanel, exitsPanel, type MoveId, offersPanel } from './choices.js';
import { endingScreen } from './ending.js';
import { mapPicture, trail } from './map.js';
import { newsText, rollNews, scenery, spoken } from './news.js';
import { trialPanel } from './trial.js';
import { LUCK, OFFERS, ROOMS, roomName } from './words.js';

const LAST_ROUND_LENGTH = 1000;
const MAX_OPENING_LENGTH = 2000;

type QuestMatch = ShownMatch<'quest'>;

export function questScreen(match: QuestMatch, isOpening: boolean): Screen {
  const quest = match.state;
  if (quest.stage === 'over') return endingScreen(match);
  const fight = openFight(quest);
  const board = fight ? fightScreen(match, fight) : roomScreen(match);
  return isOpening ? { ...board, picture: mapPicture(quest) } : board;
}

/** Plain text. */
export function costOfRetreat(quest: Quest): string {
  const rest = partyOf(quest).length > 1 ? ' Anyone else goes on without you.' : '';
  const purse = `of the ${figure(quest.purse)} gold in the purse`;
  return openFight(quest)
    ? `Running from a fight ends your quest. You keep your experience and ${keptPercent(quest, 'fled')}% ${purse}, and drop what you found in chests.${rest}`
    : `Retreating ends your quest. You keep your experience, your finds and ${keptPercent(quest, 'retreat')}% ${purse}.${rest} To take a break, just stop: the quest waits ${RESTING_DAYS} days.`;
}

function fightScreen(match: QuestMatch, fight: PublicFight): Screen {
  const quest = match.state;
  const room = here(quest);
  const isAmbush = quest.stage === 'ambush';
  const foes = foeNames(fight.fighters.filter(isMonster).map(({ kit }) => kit)).map((name) => `**${plain(name)}**`);
  const seatsStanding = standingOf(quest).map(({ seat }) => seat);
  const isAnyoneDown = partyOf(quest).some(({ seat }) => !seatsStanding.includes(seat));
  const playOn = button('Play on', controlId('quest', 'hurry', match.id, match.turn), { emoji: '⏩' });
  const resting = `Nobody has picked, so the fight waits for you. ${isAnyoneDown ? 'A pick, or Play on,' : 'A pick'} starts the clock again.`;
  const opening = paragraphs(
    trail(quest),
    newsText(quest),
    !isAmbush && scenery(quest),
    `Against you: ${listed(foes)}.`,
  );
  return fightBoard(quest.isResting ? { ...match, deadlineMs: null } : match, fight, {
    title: isAmbush ? `${EMOJI.warning} Ambush` : `${ROOMS[room.kind].emoji} ${plain(roomName(room))}`,
    opening: cut(opening, MAX_OPENING_LENGTH),
    hint: quest.isResting ? resting : quest.isHurried ? 'This round will be played out even if nobody picks.' : null,
    extras: [isAnyoneDown ? playOn : mapButton(match), quitButton(match.id, 'Flee')],
  });
}

function roomScreen(match: QuestMatch): Screen {
  const quest = match.state;
  const room = here(quest);
  const moveId: MoveId = (...move) => controlId('quest', 'move', match.id, match.turn, ...move);
  const [event, trial, offers, exits] = [eventPanel, trialPanel, offersPanel, exitsPanel].map((panel) =>
    panel(quest, moveId),
  );
  const panels = [event, trial, offers, exits].flatMap((panel) => panel ?? []);
  const place =
    quest.stage === 'event'
      ? `👣 On the way to ${plain(roomName(room))}`
      : `${ROOMS[room.kind].emoji} ${plain(roomName(room))}`;
  return screen(
    {
      title: room.kind === 'entrance' ? `${quest.dungeon.emoji} ${plain(quest.dungeon.name)}` : place,
      color: trial?.fields.length ? 'purple' : 'gold',
      description: paragraphs(
        trail(quest),
        quest.fight && narrate(quest.fight, quest.fight.recent, LAST_ROUND_LENGTH),
        newsText(quest),
        ...(room.kind === 'entrance' ? introduction(quest) : sceneOf(quest)),
      ),
      fields: [...rollNews(quest), ...panels.flatMap(({ fields }) => fields), partyField(quest)],
      footer: diceFooter(match),
    },
    ...panels.map(({ rows }) => rows),
    potionMenu(quest, moveId),
    buttons(mapButton(match), quitButton(match.id, 'Retreat')),
  );
}

function introduction(quest: Quest): string[] {
  const { dungeon, daily, level, members } = quest;
  const isOutmatched = members.every(({ kit }) => kit.level < level);
  return [
    `${plain(dungeon.description)}\n${scenery(quest)}`,
    lines(
      daily &&
        `📅 The daily dungeon: ${daily.isScored ? '**this run is your scored try.**' : 'a practice run, which is not scored.'}`,
      isOutmatched && `${EMOJI.warning} **Its monsters are level ${level}, above you.**`,
      quest.isHomemade && "This server's own content shapes this run, so it pays by the round and the room.",
      `${EMOJI.hint} Health carries from room to room. Beat the boss to keep all the gold; retreat to keep half; fall, and you keep only experience.`,
      members.length > 1 && 'Anyone may choose for the party.',
    ),
  ];
}

/** What there is to see in the room, for as long as there is something to do about it. */
function sceneOf(quest: Quest): (string | null)[] {
  const { challenge, npc } = here(quest).contents;
  if (quest.stage !== 'room' || quest.visit.isSettled) return [];
  const traits = TRAITS.flatMap((trait) => (npc?.traits[trait] ? `${trait} ${npc.traits[trait]}` : []));
  return [
    scenery(quest),
    challenge ? lines(challenge.title && `**${plain(challenge.title)}**`, plain(challenge.description)) : null,
    npc
      ? lines(
          `${npc.emoji} ${plain(npc.description)}`,
          spoken(npc.name, npc.lines.greeting),
          npc.role === 'joins' && `*Traits: ${traits.join(', ')}*`,
        )
      : null,
  ];
}

function partyField(quest: Quest): APIEmbedField {
  const party = partyOf(quest);
  const { companion, luck, purse } = quest;
  const finds = party.flatMap((member) => member.finds).length;
  const healthLine = ({ kit, health }: Member) =>
    `${health > 0 ? EMOJI.health : EMOJI.fallen} ${bar(health, kit.maxHealth)} **${health}**/${kit.maxHealth} ${plain(kit.name)}`;
  const blessings = [...new Set(quest.blessings)].map((id) => {
    const times = quest.blessings.filter((other) => other === id).length;
    return `${OFFERS[id].emoji} ${blessingText(blessingOf(id))}${times > 1 ? ` ×${times}` : ''}`;
  });
  const held = [
    `${EMOJI.gold} ${figure(purse)} gold${party.length > 1 ? ' each' : ''} in the purse`,
    finds > 0 && `💎 ${count(finds, 'find')}`,
    luck > 0 && `${LUCK} ${count(luck, 'extra die', 'extra dice')}`,
    ...blessings,
  ];
  return {
    name: party.length > 1 ? 'The party' : 'You',
    value: lines(
      ...party.map(healthLine),
      companion && `${companion.npc.emoji} ${plain(companion.npc.name)} is with you`,
      held.filter(Boolean).join(' · '),
    ),
  };
}

function potionMenu(quest: Quest, moveId: MoveId): Row[] {
  const party = partyOf(quest);
  if (party.every(({ health, kit }) => health === kit.maxHealth)) return [];
  const stock = party.flatMap((member) => potionsOf(member).map((potion) => ({ ...potion, member })));
  const choices = [...new Map(stock.map(({ item }) => [item.id, item])).values()].map(({ id, name, emoji }) => {
    const holders = stock.filter(({ item }) => item.id === id);
    const description = holders.map(({ member, count: left }) => `${member.kit.name} has ${left}`).join(', ');
    return { label: name, value: id, emoji, description };
  });
  return menu(moveId('drink'), 'Use a potion (takes no turn)', choices);
}

function mapButton({ id }: QuestMatch) {
  return button('Map', controlId('quest', 'map', id), { emoji: '🗺️' });
}

function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
