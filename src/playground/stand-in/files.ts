const KEPT_BYTES = 64 * 2 ** 20;
const KEPT_FILES = 5000;
const CONTENT_TYPES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['webp', 'image/webp'],
  ['gif', 'image/gif'],
  ['json', 'application/json; charset=utf-8'],
  ['csv', 'text/csv; charset=utf-8'],
  ['txt', 'text/plain; charset=utf-8'],
]);

export interface Upload {
  name: string;
  data: Uint8Array | string;
}

export interface Attachment {
  id: string;
  name: string;
  description?: string;
  contentType: string;
  sizeBytes: number;
  url: string;
}

/** The stand-in's CDN. Like Discord's, its links expire: the oldest go when it is full. */
export class Files {
  private readonly stored = new Map<string, { attachment: Attachment; data: Buffer }>();
  private totalBytes = 0;

  constructor(
    private readonly origin: string,
    private readonly nextId: () => string,
  ) {}

  add(upload: Upload, description?: string): Attachment {
    const id = this.nextId();
    const name = upload.name.replace(/\s/g, '_').replace(/[^\w.-]/g, '') || 'unknown';
    const data = Buffer.from(upload.data);
    const contentType = CONTENT_TYPES.get(name.split('.').pop()?.toLowerCase() ?? '') ?? 'application/octet-stream';
    const url = `${this.origin}/attachments/${id}/${name}`;
    const attachment = { id, name, description, contentType, sizeBytes: data.length, url };
    this.stored.set(id, { attachment, data });
    this.totalBytes += data.length;
    for (const [oldId, old] of this.stored) {
      if (this.totalBytes <= KEPT_BYTES && this.stored.size <= KEPT_FILES) break;
      this.stored.delete(oldId);
      this.totalBytes -= old.data.length;
    }
    return attachment;
  }

  get(id: string): { attachment: Attachment; data: Buffer } | undefined {
    return this.stored.get(id);
  }
}
