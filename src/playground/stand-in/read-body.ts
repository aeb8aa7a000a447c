import type { IncomingMessage } from 'node:http';
import type { Upload } from './files.js';
import { Refusal } from './refusal.js';
import { MAX_FILE_BYTES } from './rules/message.js';

const MAX_REQUEST_BYTES = 25 * 2 ** 20;

function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let sizeBytes = 0;
    request.on('data', (chunk: Buffer) => {
      sizeBytes += chunk.length;
      if (sizeBytes <= MAX_REQUEST_BYTES) chunks.push(chunk);
    });
    request.on('end', () =>
      sizeBytes > MAX_REQUEST_BYTES ? reject(new Refusal('tooLarge')) : resolve(Buffer.concat(chunks)),
    );
    request.on('error', () => reject(new Refusal('invalidJson', { isBug: false, detail: 'the sender went away' })));
  });
}

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new Refusal('invalidJson');
  }
}

/** A JSON body, or a multipart one with `payload_json` and `files[n]`. */
export async function readBody(request: IncomingMessage): Promise<{ body: unknown; uploads: Map<string, Upload> }> {
  const bytes = await readBytes(request);
  const type = request.headers['content-type'] ?? '';
  const uploads = new Map<string, Upload>();
  if (!type.startsWith('multipart/')) return { body: parseJson(bytes.toString()), uploads };

  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData().catch(() => {
    throw new Refusal('invalidBody', { path: [], detail: 'Malformed multipart body.' });
  });
  for (const [key, part] of form) {
    if (typeof part === 'string') continue;
    if (part.size > MAX_FILE_BYTES) throw new Refusal('tooLarge');
    const index = key.match(/^files\[(\d+)\]$/)?.[1] ?? key;
    uploads.set(index, { name: part.name, data: new Uint8Array(await part.arrayBuffer()) });
  }
  return { body: parseJson(String(form.get('payload_json') ?? '{}')), uploads };
}
