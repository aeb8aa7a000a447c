import { PLAY } from '../controls/characters.js';
import { DESCENT } from '../controls/descent.js';
import { DUEL, QUEUE, SLOW } from '../controls/duels.js';
import { SCENE } from '../controls/table.js';
import { WARNING_HOURS } from '../engine/arena/pace.js';
import { CONFIRM_MINUTES } from '../engine/arena/queue.js';
import type { Call } from '../engine/calls.js';
import { t } from '../language/say.js';
import { enterButton, type OwnDuel, slowDuelLine } from './arena/slow-duels.js';
import { button, buttons, type Row, type Screen, screen } from './screen.js';
import { cut, dotted, lines } from './text.js';
import { cupCallWording } from './tournaments/words.js';

/** With a mention and a sentence of `MAX_TEXT` for each, they fit one message in any language. */
export const CALLS_A_MESSAGE = { sentences: 5, players: 32 };
const MAX_TEXT = 200;
const MAX_LISTED = { calls: 15, duels: 10 };

interface Wording {
  /** Markdown, so players' text goes through `plain`. */
  text: string;
  label: string;
  /** Anyone who sees the call can press it, in the channel or in a direct message. */
  controlId: string;
}

function wordingOf(call: Call): Wording {
  switch (call.kind) {
    case 'invited':
      return {
        text: t(`call-invited.${call.pace}`),
        label: t('call-invited.open'),
        controlId: DUEL.invitation({ id: call.id }),
      };
    case 'opponent-found': {
      const text = t('queue-found.call', { minutes: CONFIRM_MINUTES });
      return { text, label: t('queue-button.ready'), controlId: QUEUE.ready({ guildId: call.guildId }) };
    }
    case 'scene-turn':
      return { text: t('call-scene-turn'), label: t('step.scene'), controlId: SCENE.show({ id: call.sceneId }) };
    case 'party-gathers':
      return {
        text: t('descent-call', { floor: call.floor }),
        label: t('lobby-button.join'),
        controlId: DESCENT.answer({ matchId: call.matchId, runId: call.runId }),
      };
    case 'cup':
      return cupCallWording(call);
    case 'duel-begun':
      return { text: t('call-duel-begun'), label: t('step.board'), controlId: PLAY.board() };
    case 'your-turn':
      return intoDuel(call, t(`slow-call.${call.stage}`, { match: String(call.matchId), round: call.round }));
    case 'clock-warning':
      return intoDuel(call, t('slow-call.warning', { match: String(call.matchId), hours: WARNING_HOURS }));
    case 'duel-over':
      return intoDuel(call, t('slow-call.over', { match: String(call.matchId) }));
  }
}

function intoDuel({ matchId }: { matchId: number }, text: string): Wording {
  return { text, label: t('slow-enter', { match: String(matchId) }), controlId: SLOW.enter({ matchId }) };
}

/** One thing to say, and to whom. */
export interface Summons {
  call: Call;
  playerIds: string[];
  channelId: string | null;
}

/** Only a message's own text notifies, and it needs no permission to embed. */
export function channelCallScreen(all: Summons[]): Screen {
  const mentions = all.map(({ playerIds }) => playerIds.map((id) => `<@${id}>`).join(' '));
  const { sentences, components } = numbered(all);
  const content = lines(...sentences.map((sentence, at) => `${sentence} ${mentions[at]}`));
  return { content, pings: [...new Set(all.flatMap(({ playerIds }) => playerIds))], embeds: [], components };
}

export function directCallScreen(all: Summons[]): Screen {
  const { sentences, components } = numbered(all);
  const places = all.map(({ channelId }) => channelId && `<#${channelId}>`);
  const said = sentences.map((sentence, at) => dotted(sentence, places[at]));
  return { content: lines(...said, `-# ${t('call-direct-note')}`), embeds: [], components };
}

export function waitingScreen(called: { call: Call }[], duels: OwnDuel[]): Screen {
  const { sentences, components } = numbered(called.slice(0, MAX_LISTED.calls));
  const listed = duels.slice(0, MAX_LISTED.duels);
  const count = called.length + duels.length - sentences.length - listed.length;
  return screen(
    {
      title: `🔔 ${t('calls-waiting')}`,
      description: lines(...sentences, ...listed.map(slowDuelLine)),
      footer: count > 0 ? t('calls-waiting.more', { count }) : undefined,
    },
    components,
    buttons(...listed.map(enterButton)),
  );
}

/** Where there are several buttons, each sentence has the number of its own. */
function numbered(all: { call: Call }[]): { sentences: string[]; components: Row[] } {
  const worded = all.map(({ call }) => wordingOf(call));
  const ways = [...new Map(worded.map(({ controlId, label }) => [controlId, label]))];
  const mark = (id: string) => (ways.length > 1 ? `(${ways.findIndex(([other]) => other === id) + 1}) ` : '');
  return {
    sentences: worded.map(({ text, controlId }) => mark(controlId) + cut(text, MAX_TEXT)),
    components: buttons(...ways.map(([id, label]) => button(mark(id) + label, id, { style: 'primary' }))),
  };
}
