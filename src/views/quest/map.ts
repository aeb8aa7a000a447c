import { findById } from '../../engine/catalog.js';
import { approachesOf } from '../../engine/challenge/challenge.js';
import { here, hereIndex, type Quest, type Room, roomAt } from '../../engine/quest/state.js';
import { listed, nameOf, t } from '../../language/say.js';
import type { MapPicture } from '../../pictures/picture.js';
import { nextSteps } from '../next-steps.js';
import { type Screen, screen } from '../screen.js';
import { lines, plain } from '../text.js';
import { ROOMS, roomName } from './words.js';

const HERE = '📍';
const MAX_NAMED_FOES = 2;

/** The fewest steps from a room to a boss. */
function stepsToBoss(quest: Quest, room: Room): number {
  const steps = new Map<Room, number>();
  for (const one of quest.rooms.toSorted((a, b) => b.depth - a.depth)) {
    const onward = one.exits.map((exit) => 1 + (steps.get(roomAt(quest, exit)) ?? 0));
    steps.set(one, onward.length > 0 ? Math.min(...onward) : 0);
  }
  return steps.get(room) ?? 0;
}

/** The way so far and what is left of it, in one line. */
export function trail(quest: Quest): string {
  const behind = quest.path.slice(0, -1).map((index) => ROOMS[roomAt(quest, index).kind].emoji);
  const steps = stepsToBoss(quest, here(quest));
  const ahead = steps > 0 ? `${'▫️'.repeat(steps - 1)}${ROOMS.boss.emoji}` : '';
  const floor = quest.descent ? `**${t('descent-floor', { floor: quest.descent.number })}** ` : '';
  return `${floor}${behind.join('')}${HERE}${ahead}${steps > 0 ? ` ${t('map-rooms-to-go', { rooms: steps })}` : ''}`;
}

/** What can be told of a room from outside it, and of those beyond. */
export function hintOf(quest: Quest, room: Room): string {
  const beyond = [...new Set(room.exits.map((exit) => t(`room-kind.${roomAt(quest, exit).kind}`)))];
  const kinds = listed(beyond, 'disjunction');
  return lines(glimpseOf(quest, room), beyond.length > 0 && `↳ ${t('glimpse-beyond', { kinds })}`);
}

function glimpseOf(quest: Quest, { kind, contents }: Room): string {
  const { monsters, challenge, npc } = contents;
  const foes = [...new Set(kind === 'boss' ? [quest.dungeon.boss] : monsters)]
    .flatMap((id) => findById(quest.monsters, id) ?? [])
    .map((foe, index) => (index < MAX_NAMED_FOES ? `${foe.emoji} ${plain(nameOf(foe))}` : t('glimpse-foes.others')))
    .slice(0, MAX_NAMED_FOES + 1);
  if (foes.length > 0)
    return t(kind === 'boss' ? 'glimpse-foes.boss' : 'glimpse-foes', { foes: listed(foes, 'disjunction') });
  if (!challenge) return t(`glimpse.${npc?.role ?? kind}`);
  const traits = listed(
    approachesOf(challenge).map(({ trait }) => t(`trait.${trait}`)),
    'disjunction',
  );
  return t(kind === 'treasure' ? 'glimpse-challenge.treasure' : 'glimpse-challenge', { traits });
}

export function mapPicture(quest: Quest): MapPicture {
  const stateOf = (index: number) => {
    if (index === hereIndex(quest)) return 'here';
    if (quest.path.includes(index)) return 'visited';
    return here(quest).exits.includes(index) ? 'next' : 'unseen';
  };
  return {
    kind: 'map',
    title: nameOf(quest.dungeon),
    rooms: quest.rooms.map((room, index) => {
      const { icon } = ROOMS[room.kind];
      const state = stateOf(index);
      return {
        depth: room.depth,
        lane: room.lane,
        icon,
        state,
        label: state === 'unseen' ? t(`room-caption.${room.kind}`) : roomName(quest, room),
      };
    }),
    exits: quest.rooms.flatMap(({ exits }, from) => exits.map((to): [number, number] => [from, to])),
  };
}

/** Where the party has been, and every room that it can still reach with the ways between them. */
export function mapScreen(quest: Quest): Screen {
  const reachable = new Set(here(quest).exits);
  for (const index of reachable) for (const exit of roomAt(quest, index).exits) reachable.add(exit);
  const tag = (room: Room) =>
    `${room.depth}${'abcd'[quest.rooms.filter(({ depth }) => depth === room.depth).indexOf(room)]}`;
  const onward = ({ exits }: Room) =>
    exits.length > 0 ? ` → ${exits.map((exit) => tag(roomAt(quest, exit))).join(', ')}` : '';
  const behind = quest.path.slice(0, -1).map((index) => roomAt(quest, index));
  const ahead = [...reachable]
    .map((index) => roomAt(quest, index))
    .sort((a, b) => tag(a).localeCompare(tag(b), 'en', { numeric: true }));
  const card = screen(
    {
      title: `🗺️ ${plain(nameOf(quest.dungeon))}`,
      color: 'blue',
      description: lines(
        ...behind.map((room) => `✅ ${plain(roomName(quest, room))}`),
        `${HERE} ${t('map-here', { room: plain(roomName(quest, here(quest))) })}${onward(here(quest))}`,
        ...ahead.map(
          (room) => `\`${tag(room)}\` ${ROOMS[room.kind].emoji} ${t(`room-kind.${room.kind}`)}${onward(room)}`,
        ),
      ),
    },
    nextSteps('board'),
  );
  return { ...card, picture: mapPicture(quest) };
}
