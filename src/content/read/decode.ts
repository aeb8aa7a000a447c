import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import { msg } from '../../language/message.js';
import { LIMITS } from '../limits.js';
import { Unreadable } from '../problems.js';

const ENCODINGS = ['utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252', 'windows-1250', 'windows-1251', 'cp932'];
/** Without a word of Cyrillic to go by, the library takes Italian's à, è and ì for Russian. */
const CYRILLIC_WORD = /[\xc0-\xff]{3}/;
/** Settles a near tie, as between "mañana" and "mańana", for the commonest encoding. */
const WESTERN_LEAD = 1.1;
/** UTF-16 shows in the zero bytes of its first field names, which a long text in Chinese would outweigh. */
const OPENING_BYTES = 48;
const UTF8_IN_LATIN = /[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\xbf]{2}|\xf0\x9f|\xef\xbb\xbf/;

export interface Decoded {
  /** With `\n` for every line end. */
  text: string;
  /** Left out for Unicode. */
  encoding?: string;
}

export function decode(file: Uint8Array): Decoded {
  if (file.length > LIMITS.bytes) throw new Unreadable(msg('pack-too-large'));
  // DOS tools end a file with Ctrl+Z.
  const bytes = Buffer.from(
    file.buffer,
    file.byteOffset,
    file.length - Number(file.at(-1) === 0x1a && !file.includes(0)),
  );
  // The detector's models take 70 MB, which a file in UTF-8 need not cost.
  const encoding = isUtf8(bytes) && !bytes.includes(0) ? 'utf-8' : detect(bytes);
  const text = encoding && iconv.decode(bytes, encoding);
  if (text === null || !encoding || text.includes('\0')) throw new Unreadable(msg('pack-not-text'));
  return { text: tidied(text), encoding: /^utf/i.test(encoding) ? undefined : encoding };
}

function detect(bytes: Buffer): string | null {
  const { chardet }: typeof import('jschardet') = createRequire(import.meta.url)('jschardet');
  const raw = bytes.toString('latin1');
  const includeEncodings = ENCODINGS.filter((name) => name !== 'windows-1251' || CYRILLIC_WORD.test(raw));
  const maxBytes = bytes.subarray(0, OPENING_BYTES).includes(0) ? OPENING_BYTES : LIMITS.bytes;
  const [best] = chardet
    .detectAll(bytes, { includeEncodings, maxBytes, ignoreThreshold: true })
    .map(({ encoding, confidence }) => ({
      encoding,
      score: confidence * (encoding === 'Windows-1252' ? WESTERN_LEAD : 1),
    }))
    .sort((a, b) => b.score - a.score);
  const mixedAt = /125[02]$/.test(best?.encoding ?? '') ? raw.search(UTF8_IN_LATIN) : -1;
  if (mixedAt >= 0) throw new Unreadable(msg('pack-mixed-encodings'), raw.slice(0, mixedAt).split('\n').length);
  return best?.encoding ?? null;
}

/** Joining files leaves byte-order marks inside, and text from a page or a chat brings no-break spaces and a fence. */
function tidied(text: string): string {
  return (text.endsWith('\u001a') ? text.slice(0, -1) : text)
    .replaceAll('\ufeff', '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```[a-z]*$/gm, '');
}
