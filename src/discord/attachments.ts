import { LIMITS } from '../content/limits.js';
import { Refusal } from '../game/refusal.js';
import { msg } from '../language/message.js';
import type { Attachment } from './request.js';

const DISCORD_CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 10_000;
const NOT_FETCHED = msg('attachment-not-fetched');
const TOO_LARGE = msg('attachment-too-large');

export function isTrustedSource(url: string, apiUrl: string): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, protocol, username, password } = new URL(url);
  const isPlain = protocol.startsWith('http') && !username && !password;
  return isPlain && [...DISCORD_CDN, new URL(apiUrl).origin].includes(origin);
}

/** Fetches what a user attached. Neither its address nor its stated size is taken on trust, and no redirect is followed. */
export async function download(
  { url, sizeBytes }: Attachment,
  apiUrl: string,
  timeoutMs = TIMEOUT_MS,
): Promise<Buffer> {
  if (sizeBytes > LIMITS.bytes) throw new Refusal(TOO_LARGE);
  if (!isTrustedSource(url, apiUrl)) throw new Refusal(msg('attachment-elsewhere'));
  const chunks: Uint8Array[] = [];
  let receivedBytes = 0;
  try {
    const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(timeoutMs) });
    if (!response.ok) {
      await response.body?.cancel();
      throw new Refusal(NOT_FETCHED);
    }
    for await (const chunk of response.body ?? []) {
      receivedBytes += chunk.length;
      if (receivedBytes > LIMITS.bytes) throw new Refusal(TOO_LARGE);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(NOT_FETCHED);
  }
  return Buffer.concat(chunks);
}
