import type { Push, Request, Result } from '../protocol.js';

const RECONNECT_MS = 1000;
const OFFLINE = 'The playground is not running. Start it again and this page will reconnect.';

export type Ask = (request: Request) => Promise<Result>;

interface Listeners {
  onOpen(): void;
  onClose(reason: string): void;
  onPush(push: Exclude<Push, { kind: 'result' }>): void;
}

/** Keeps a socket to the playground's server open. The body is `aria-busy` while any request awaits its result. */
export function connect({ onOpen, onClose, onPush }: Listeners): Ask {
  const waiting = new Map<number, (result: Result) => void>();
  let lastId = 0;
  let socket = open();

  function finish(id: number, result: Result): void {
    waiting.get(id)?.(result);
    waiting.delete(id);
    document.body.ariaBusy = String(waiting.size > 0);
  }

  function open(): WebSocket {
    const fresh = new WebSocket(`ws://${location.host}/socket`);
    fresh.onopen = onOpen;
    fresh.onmessage = ({ data }) => {
      const push: Push = JSON.parse(data);
      if (push.kind === 'result') finish(push.id, push.result);
      else onPush(push);
    };
    fresh.onclose = () => {
      for (const id of waiting.keys()) finish(id, { blocked: OFFLINE });
      onClose(OFFLINE);
      setTimeout(() => {
        socket = open();
      }, RECONNECT_MS);
    };
    return fresh;
  }

  return (request) => {
    if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ blocked: OFFLINE });
    const id = ++lastId;
    socket.send(JSON.stringify({ id, request }));
    document.body.ariaBusy = 'true';
    return new Promise((resolve) => waiting.set(id, resolve));
  };
}
