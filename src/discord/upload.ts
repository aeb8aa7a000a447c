import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';

export interface Upload {
  name: string;
  data: Buffer;
}

/**
 * A call with files, as one buffer. discord.js would copy each into a `Blob` and stream it, and the memory of those is
 * only given back by a full collection.
 */
export function withUploads(body: object, files: Upload[]): RequestData {
  const boundary = randomUUID();
  const head = (field: string, type: string) =>
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${field}\r\nContent-Type: ${type}\r\n\r\n`);
  const parts = [
    head('name="payload_json"', 'application/json'),
    Buffer.from(`${JSON.stringify(body)}\r\n`),
    ...files.flatMap(({ name, data }, index) => [
      head(
        `name="files[${index}]"; filename="${encodeURI(name)}"`,
        name.endsWith('.jpg') ? 'image/jpeg' : 'application/octet-stream',
      ),
      data,
      Buffer.from('\r\n'),
    ]),
    Buffer.from(`--${boundary}--\r\n`),
  ];
  const headers = { 'Content-Type': `multipart/form-data; boundary=${boundary}` };
  return { body: Buffer.concat(parts), passThroughBody: true, headers };
}
