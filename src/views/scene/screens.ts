import { BASIC_MOVES, SCENE } from '../../controls/table.js';
import type { Catalog } from '../../engine/catalog.js';
import type { Action } from '../../engine/combat/effects.js';
import type { Actor } from '../../engine/scene/act.js';
import { type LogEntry, MAX_SPEECH } from '../../engine/scene/entry.js';
import { present } from '../../engine/scene/figure.js';
import type { Scene } from '../../engine/scene/scene.js';
import { whoseTurn } from '../../engine/scene/turns.js';
import { namedCast } from '../../language/cast.js';
import { nameOf, t } from '../../language/say.js';
import { abilityLine, attackLine } from '../character/table-play.js';
import { describeAction } from '../describe.js';
import { button, buttons, type Modal, menu, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { logButton, titleOf } from './board.js';
import { changeLines, entryLines, voiceFor } from './entries.js';
import { form, sceneButton } from './parts.js';

/** Tells the channel what has just happened. A move keeps the line that it has outside a scene. */
export function toldScreen(catalog: Catalog, scene: Scene, entries: LogEntry[]): Screen {
  const voice = voiceFor(scene.cast, plain);
  const told = entries.flatMap((entry) => {
    const { happening } = entry;
    const changes = changeLines(happening, voice);
    const actor = 'who' in happening ? scene.cast.find(({ id }) => id === happening.who) : undefined;
    const { character, kit } = actor ?? {};
    const hint = changes.length === 0 && `-# ${t('scene-reached-nobody')}`;
    if (character && happening.kind === 'attacked') return [attackLine(catalog, character), ...changes, hint];
    if (character && kit && happening.kind === 'used') {
      const slot = kit.slots.findIndex((action) => action?.id === happening.ability.id);
      return [`**${voice.nameFor(happening.who)}**`, abilityLine(catalog, character, slot), ...changes, hint];
    }
    const [first, ...others] = [...entryLines(entry, voice), ...changes];
    return [actor && !changes.length ? `${actor.emoji} ${first}` : first, ...others];
  });
  const turn = whoseTurn(scene.cast, scene.turnOf);
  const [last] = entries.slice(-1);
  const isOfTurn = (!last || last.happening.kind === 'round') && turn;
  const hasActed = last && ['attacked', 'used'].includes(last.happening.kind);
  const isDone = turn && hasActed && 'who' in last.happening && last.happening.who === turn.id;
  return screen(
    { description: lines(...told, isOfTurn && t('scene-turn', { name: voice.nameFor(turn.id) })), color: 'purple' },
    buttons(
      isDone &&
        button(t('scene-button.pass'), SCENE['end-turn']({ id: scene.id, round: scene.round, who: turn.id }), {
          emoji: '⏭️',
        }),
      scene.seed ? logButton(scene.id) : sceneButton(scene.id),
    ),
  );
}

/** Stands above a fight's first board, to call those who are in it and name those who are not. */
export function callToArms(scene: Scene, party: number[]): Pick<Screen, 'content' | 'pings'> {
  const players = namedCast(present(scene.cast)).filter(({ member }) => member.kit);
  const pings = players.flatMap(({ member }) => (party.includes(member.id) && member.playerId) || []);
  const names = players.flatMap(({ member, name }) => (party.includes(member.id) ? [] : plain(name)));
  const content = lines(
    t('scene-to-arms', { players: pings.map((id) => `<@${id}>`) }),
    names.length > 0 && t('scene-sitting-out', { names }),
  );
  return { content, pings };
}

export function movesScreen({ statuses }: Catalog, { id }: Scene, { kit }: Actor): Screen {
  const abilities = kit.slots.flatMap((action) => action ?? []);
  const reader = { statuses, attack: kit.attack };
  const rules = abilities.map(
    (one) => `${one.emoji} **${plain(nameOf(one))}** · ${plain(describeAction(one, reader))}`,
  );
  return screen(
    {
      title: t('table-play.title', { name: plain(kit.name) }),
      description: lines(...rules),
      footer: t('scene-moves'),
      color: 'purple',
    },
    buttons(
      button(t('basic-attack'), SCENE.aim({ id, move: BASIC_MOVES.attack }), { style: 'primary', emoji: EMOJI.attack }),
      ...abilities.map((one) => button(nameOf(one), SCENE.aim({ id, move: one.id }), { emoji: one.emoji })),
      button(t('table-play.rest'), SCENE.aim({ id, move: BASIC_MOVES.rest }), { emoji: '🏕️' }),
    ),
  );
}

/** The likelier targets come first. */
export function aimScreen(scene: Scene, move: string, action: Action): Screen {
  const isLikely = ({ kit }: { kit: unknown }) => Number(Boolean(kit) === (action.target === 'ally'));
  const choices = namedCast(present(scene.cast))
    .toSorted((a, b) => isLikely(b.member) - isLikely(a.member))
    .map(({ id, name, member }) => ({
      label: name,
      value: id,
      emoji: member.emoji,
      description: `${member.health}/${member.max}`,
    }));
  const question = t('scene-aim', { move: action.name ? plain(nameOf(action)) : t('basic-attack') });
  return screen(
    { description: question, color: 'purple' },
    menu(SCENE.act({ id: scene.id, move }), t('scene-aim.placeholder'), choices),
    buttons(button(t('scene-button.back'), SCENE.moves({ id: scene.id }))),
  );
}

export function masterScreen({ id }: Scene): Screen {
  return screen(
    { title: t('scene-master.title'), description: t('scene-master'), color: 'purple' },
    buttons(button(t('scene-button.narrate'), SCENE.speak({ id }), { emoji: '💬' }), logButton(id)),
  );
}

export function speechForm(id: number, speaker: { id: string; name: string } | undefined): Modal {
  const title = speaker?.name ?? t('scene-button.narrate');
  const passage = { label: t('scene-speech'), maxLength: MAX_SPEECH, isRequired: true };
  return form(SCENE.said({ id, as: speaker?.id ?? '' }), title, [passage]);
}

export function handoverScreen(scene: Scene, toId: string): Screen {
  const { id, handovers } = scene;
  const card = screen(
    { description: t('scene-handover', { title: plain(titleOf(scene)) }), color: 'purple' },
    buttons(button(t('scene-button.accept'), SCENE.accept({ id, toId, handovers }), { style: 'success' })),
  );
  return { ...card, content: `<@${toId}>`, pings: [toId] };
}

export function confirmEndScreen(scene: Scene): Screen {
  return screen(
    { description: t('scene-confirm-end', { title: plain(titleOf(scene)) }), color: 'slate' },
    buttons(button(t('scene-button.end'), SCENE.end({ id: scene.id }), { style: 'danger' }), sceneButton(scene.id)),
  );
}

/** For a call that is pressed in a direct message. */
export function elsewhereScreen({ channelId }: Scene): Screen {
  return screen({ description: t('scene-elsewhere', { channel: `<#${channelId}>` }), color: 'purple' });
}
