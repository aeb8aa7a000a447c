import { DESCENT } from '../../controls/descent.js';
import { QUEST } from '../../controls/quests.js';
import { TRAITS } from '../../engine/character/traits.js';
import { isMonster, type PublicFight } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { here, openFight, partyOf, type Quest, standingOf } from '../../engine/quest/state.js';
import { foeNames } from '../../language/names.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { floorEndScreen } from '../descent/ending.js';
import { titleOf } from '../descent/relics.js';
import { diceFooter, fightBoard, quitButton } from '../fight/board.js';
import { narrate } from '../fight/narration.js';
import { button, buttons, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { cut, dotted, lines, plain } from '../text.js';
import { eventPanel, exitsPanel, type MoveId, offersPanel } from './choices.js';
import { dailyIntroduction } from './daily.js';
import { endingScreen } from './ending.js';
import { mapPicture, trail } from './map.js';
import { newsText, rollNews, scenery, spoken } from './news.js';
import { partyField, potionMenu } from './party.js';
import { trialPanel } from './trial.js';
import { ROOMS, roomName } from './words.js';

const LAST_ROUND_LENGTH = 1000;
const MAX_OPENING_LENGTH = 2000;

type QuestMatch = ShownMatch<'quest'>;

export function questScreen(match: QuestMatch, isOpening: boolean): Screen {
  const quest = match.state;
  if (quest.stage === 'over') return quest.descent ? floorEndScreen(match, quest.descent) : endingScreen(match);
  const fight = openFight(quest);
  const board = fight ? fightScreen(match, fight) : roomScreen(match);
  return isOpening ? { ...board, picture: mapPicture(quest) } : board;
}

function fightScreen(match: QuestMatch, fight: PublicFight): Screen {
  const quest = match.state;
  const room = here(quest);
  const isAmbush = quest.stage === 'ambush';
  const foes = foeNames(fight.fighters.filter(isMonster).map(({ kit }) => kit)).map((name) => `**${plain(name)}**`);
  const seatsStanding = standingOf(quest).map(({ seat }) => seat);
  const isAnyoneDown = partyOf(quest).some(({ seat }) => !seatsStanding.includes(seat));
  const playOn = button(t('quest-button.play-on'), QUEST.hurry({ matchId: match.id, turn: match.turn }), {
    emoji: '⏩',
  });
  const resting = t(isAnyoneDown ? 'quest-resting.down' : 'quest-resting');
  const opening = paragraphs(trail(quest), newsText(quest), !isAmbush && scenery(quest), t('quest-foes', { foes }));
  return fightBoard(quest.isResting ? { ...match, deadlineMs: null } : match, fight, {
    title: isAmbush
      ? `${EMOJI.warning} ${t('quest-ambush')}`
      : `${ROOMS[room.kind].emoji} ${plain(roomName(quest, room))}`,
    opening: () => cut(opening, MAX_OPENING_LENGTH),
    hint: quest.isResting ? resting : quest.isHurried ? t('quest-hurried') : null,
    extras: [isAnyoneDown ? playOn : mapButton(match), quitButton(match.id, t('quest-button.flee'))],
  });
}

function roomScreen(match: QuestMatch): Screen {
  const quest = match.state;
  const room = here(quest);
  const moveId: MoveId = (kind, option) => QUEST.move({ matchId: match.id, turn: match.turn, kind, option });
  const [event, trial, offers, exits] = [eventPanel, trialPanel, offersPanel, exitsPanel].map((panel) =>
    panel(quest, moveId),
  );
  const panels = [event, trial, offers, exits].flatMap((panel) => panel ?? []);
  const place =
    quest.stage === 'event'
      ? `👣 ${t('quest-on-the-way', { room: plain(roomName(quest, room)) })}`
      : `${ROOMS[room.kind].emoji} ${plain(roomName(quest, room))}`;
  return screen(
    {
      title: room.kind === 'entrance' ? `${quest.dungeon.emoji} ${plain(nameOf(quest.dungeon))}` : place,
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
    buttons(
      mapButton(match),
      quest.descent && button(t('descent-button.relics'), DESCENT.relics({ matchId: match.id }), { emoji: '🏺' }),
      quitButton(match.id, t('quest-button.retreat')),
    ),
  );
}

function introduction(quest: Quest): string[] {
  const { dungeon, daily, descent, level, members } = quest;
  const isOutmatched = members.every(({ kit }) => kit.level < level);
  return [
    `${plain(textOf(dungeon, dungeon.description))}\n${scenery(quest)}`,
    lines(
      daily && dailyIntroduction(daily),
      isOutmatched && `${EMOJI.warning} ${t('quest-outmatched', { level })}`,
      quest.isHomemade && t('quest-homemade'),
      descent ? dotted(...descent.twists.map(titleOf)) || null : `${EMOJI.hint} ${t('quest-rules')}`,
      descent?.number === 1 && `${EMOJI.hint} ${t('descent-rules')}`,
      members.length > 1 && t('quest-anyone-chooses'),
    ),
  ];
}

/** What there is to see in the room, for as long as there is something to do about it. */
function sceneOf(quest: Quest): (string | null)[] {
  const { challenge, npc } = here(quest).contents;
  if (quest.stage !== 'room' || quest.visit.isSettled) return [];
  const traits = TRAITS.flatMap((trait) => (npc?.traits[trait] ? `${t(`trait.${trait}`)} ${npc.traits[trait]}` : []));
  return [
    scenery(quest),
    challenge
      ? lines(
          challenge.title && `**${plain(textOf(challenge, challenge.title))}**`,
          plain(textOf(challenge, challenge.description)),
        )
      : null,
    npc
      ? lines(
          `${npc.emoji} ${plain(textOf(npc, npc.description))}`,
          spoken(npc, npc.lines.greeting),
          npc.role === 'joins' && t('quest-npc-traits', { traits: traits.join(', ') }),
        )
      : null,
  ];
}

function mapButton({ id }: QuestMatch) {
  return button(t('quest-button.map'), QUEST.map({ matchId: id }), { emoji: '🗺️' });
}

function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
