import { STATUS_CODES } from 'node:http';
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher } from 'undici';

const NO_BYTES = new ArrayBuffer(0);

type MakeRequest = RESTOptions['makeRequest'];

/**
 * Carries discord.js's calls, leaving it the retries and rate limits. Its own way makes a stream and a set of web
 * headers of every answer, though the answer to a move is empty.
 */
export const makeRequest: MakeRequest = (url, init) => {
  const { body = null, signal } = init;
  if (body !== null && typeof body !== 'string' && !Buffer.isBuffer(body))
    return DefaultRestOptions.makeRequest(url, init);
  const { origin, pathname, search } = new URL(url);
  const method = init.method as Dispatcher.HttpMethod;
  const request = { origin, path: pathname + search, method, headers: init.headers as Record<string, string>, body };
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let status = 0;
    let headers: Buffer[] = [];
    getGlobalDispatcher().dispatch(request, {
      onConnect(abort) {
        if (signal?.aborted) abort(signal.reason);
        else if (signal) signal.onabort = () => abort(signal.reason);
      },
      onHeaders(statusCode, rawHeaders) {
        status = statusCode;
        headers = rawHeaders;
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete: () => resolve(answerOf(status, headers, Buffer.concat(chunks))),
      onError: reject,
    });
  });
};

/** `rawHeaders` alternates names and values. */
function answerOf(status: number, rawHeaders: Buffer[], body: Buffer): ResponseLike {
  const headers = new Map<string, string>();
  for (let at = 0; at < rawHeaders.length; at += 2)
    headers.set(String(rawHeaders[at]).toLowerCase(), String(rawHeaders[at + 1]));
  const get = (name: string) => headers.get(name.toLowerCase()) ?? null;
  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    headers: { get, has: (name: string) => get(name) !== null } as Headers,
    body: null,
    bodyUsed: false,
    text: async () => body.toString(),
    json: async () => JSON.parse(body.toString()),
    arrayBuffer: async () => (body.length > 0 ? new Uint8Array(body).buffer : NO_BYTES),
  };
}
