import { LIMITS, TOO_LARGE } from '../limits.js';
import { Unreadable } from '../problems.js';

/** Bytes 0x80 to 0x9F. Some releases of Node decode Windows-1252 as Latin-1, which loses curly quotes and dashes. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const SAVE_AS_UTF8 = 'Save the file as UTF-8 and try again.';
const NOT_TEXT = 'This is not a text file. Save a spreadsheet as CSV, and anything else as YAML or JSON.';
const BINARY_SIGNATURES = ['504b0304', 'd0cf11e0', '25504446', '89504e47', 'ffd8ff', '1f8b'];

/** A file's text, with `\n` for every line end. */
export function decode(file: Uint8Array): string {
  if (file.length > LIMITS.bytes) throw new Unreadable(TOO_LARGE);
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const start = bytes.toString('hex', 0, 4);
  if (BINARY_SIGNATURES.some((signature) => start.startsWith(signature))) throw new Unreadable(NOT_TEXT);
  const text = decodeAs(encodingOf(bytes, start), bytes);
  if (text.includes('\0')) throw new Unreadable(NOT_TEXT);
  // DOS tools end a file with Ctrl+Z, and joining files leaves byte-order marks inside.
  const body = text.endsWith('\u001a') ? text.slice(0, -1) : text;
  const unix = body.replaceAll('\ufeff', '').replace(/\r\r?\n|\r/g, '\n');
  // Text copied from a page or a chat brings no-break spaces, and the fence of its code block.
  return unix.replaceAll('\u00a0', ' ').replace(/^```[a-z]*$/gm, '');
}

function encodingOf(bytes: Buffer, start: string): string {
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  // Without a mark, UTF-16 shows in the zero bytes of its ASCII field names.
  const firstZero = bytes.subarray(0, 200).indexOf(0);
  if (firstZero < 0) return 'utf-8';
  return firstZero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

function decodeAs(encoding: string, bytes: Buffer): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8') throw new Unreadable(NOT_TEXT);
    return decodeWindows1252(bytes);
  }
}

/** Any bytes can be read as Windows-1252, so the signs of another encoding are looked for first. */
function decodeWindows1252(bytes: Buffer): string {
  const latin1 = bytes.toString('latin1');
  const refuse = (at: number, cause: string) => {
    if (at >= 0) throw new Unreadable(`${cause} ${SAVE_AS_UTF8}`, latin1.slice(0, at).split('\n').length);
  };
  refuse(
    latin1.search(/[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\xbf]{2}|\xf0\x9f|\xef\xbb\xbf/),
    'The file mixes two encodings.',
  );
  refuse(latin1.search(/[\x81\x8d\x8f\x90\x9d]|[\xc0-\xff]{4}/), 'The text is in neither Unicode nor Windows-1252.');
  return latin1.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}
