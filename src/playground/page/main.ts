import './styles/index.css';
import type { Seat } from '../protocol.js';
import { Channel } from './channel.js';
import { Composer } from './composer.js';
import { type Ask, connect } from './connection.js';
import { find } from './dom.js';
import { renderMessage, renderNoAnswer } from './message.js';
import { openModal } from './modal.js';
import { renderSidebar } from './sidebar.js';
import { refreshRelativeTimes } from './timestamps.js';

const SECOND_MS = 1000;

let seat: Seat | undefined;

const askServer = connect({
  onOpen: sitAsAddressSays,
  onClose: (reason) => composer.say(reason, true),
  onPush(push) {
    if (push.kind === 'seat') takeSeat(push.seat);
    else if (push.kind === 'deleted') channel.remove(push.messageId);
    else if (push.kind === 'unread') seat && renderSidebar({ ...seat, hasUnread: true }, moveTo);
    else if (seat) channel.show(renderMessage(push.message, seat, ask));
  },
});

/** Asks the server, and shows whatever comes back that is not a message. */
const ask: Ask = async (request) => {
  const asker = seat;
  if (request.kind === 'run') channel.follow();
  const result = await askServer(request);
  if (!seat || seat !== asker) return result;
  if (result.modal) openModal(result.modal, seat, (fields) => ask({ kind: 'submit', fields }));
  if (result.failed && request.kind === 'run') channel.show(renderNoAnswer(seat, result.failed));
  return result;
};

const channel = new Channel();
const composer = new Composer(ask);

/** The player is kept in the address, so that a reload stays put and two tabs can be two players. */
function sitAsAddressSays(): void {
  const query = new URLSearchParams(location.search);
  ask({ kind: 'sit', player: query.get('player') ?? '', isDm: query.has('dm') });
}

function moveTo(player: string, isDm: boolean): void {
  history.replaceState(null, '', `?player=${player}${isDm ? '&dm' : ''}`);
  sitAsAddressSays();
}

function takeSeat(taken: Seat): void {
  seat = taken;
  renderSidebar(taken, moveTo);
  channel.reset(taken.messages.map((message) => renderMessage(message, taken, ask)));
  composer.sit(taken);
  // The bot may still be starting.
  if (taken.commands.length === 0) setTimeout(sitAsAddressSays, SECOND_MS);
}

find('try-play').onclick = () => composer.send('/play');
document.addEventListener('keydown', ({ key }) => {
  if (key === '/' && !document.querySelector('dialog')) find('line').focus();
});
if (matchMedia('(hover: hover)').matches) find('line').focus();
setInterval(refreshRelativeTimes, SECOND_MS);
