import { createRequire } from 'node:module';
import { packagePath } from '../package-root.js';
import { type Context, GlobalFonts } from './skia.js';

const require = createRequire(import.meta.url);
const noto = (subset: string, script: RegExp) => ({
  family: `dicehold-${subset}`,
  script,
  locate: () => require.resolve(`@fontsource/noto-sans/files/noto-sans-${subset}-700-normal.woff2`),
});
const bundled = (subset: string, script: RegExp) => ({
  family: `dicehold-${subset}`,
  script,
  locate: () => packagePath('assets', 'fonts', `noto-sans-${subset}-700-normal.woff2`),
});

const LATIN = noto('latin', /\p{sc=Latin}/u);
/** In order of preference. Each is loaded when a character of its script first turns up. */
const FACES = [
  LATIN,
  noto('vietnamese', /[\p{sc=Latin}\p{M}]/u),
  noto('latin-ext', /[\p{sc=Latin}\p{Lm}\p{Sc}]/u),
  noto('cyrillic', /\p{sc=Cyrillic}/u),
  noto('cyrillic-ext', /\p{sc=Cyrillic}/u),
  noto('greek', /\p{sc=Greek}/u),
  noto('greek-ext', /\p{sc=Greek}/u),
  noto('devanagari', /\p{sc=Devanagari}/u),
  bundled('jp-japanese', /[\p{sc=Han}\u3001-\u30ff\uff00-\uffef]/u),
  bundled('sc-chinese-simplified', /\p{sc=Han}/u),
  bundled('kr-korean', /\p{sc=Hangul}/u),
];
type Face = (typeof FACES)[number];

/** A private-use character: no face has it, so it measures as the empty box. */
const NO_GLYPH = '\u{10fffd}';
const loaded = new Set<Face>();
let families = '';

export function font(sizePx: number): string {
  if (!loaded.has(LATIN)) load(LATIN);
  return `${sizePx}px ${families}`;
}

/**
 * Loads the faces that `text` needs. Other scripts and emoji fall back to the host's fonts; what those lack too is
 * left out rather than shown as empty boxes.
 */
export function drawable(context: Context, text: string): string {
  const kept = text.normalize('NFC').replace(/[^ -~]/gu, (character) => {
    if (/\s/.test(character)) return ' ';
    for (const face of FACES) if (!loaded.has(face) && face.script.test(character)) load(face);
    return hasGlyph(context, character) ? character : '';
  });
  return kept.replace(/ +/g, ' ').trim() || (text.trim() && '…');
}

function hasGlyph(context: Context, character: string): boolean {
  context.font = font(40);
  const glyph = context.measureText(character);
  const box = context.measureText(NO_GLYPH);
  return (
    glyph.width !== box.width ||
    glyph.actualBoundingBoxAscent !== box.actualBoundingBoxAscent ||
    glyph.actualBoundingBoxRight !== box.actualBoundingBoxRight
  );
}

function load(face: Face): void {
  const path = face.locate();
  if (!GlobalFonts.registerFromPath(path, face.family)) throw new Error(`Could not load the font ${path}`);
  loaded.add(face);
  families = FACES.filter((each) => loaded.has(each))
    .map((each) => `"${each.family}"`)
    .join(', ');
}
