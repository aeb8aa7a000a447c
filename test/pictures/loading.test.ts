import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-root.js';

// Fonts and native libraries stay loaded for the life of a process, so this takes a fresh one.
const script = `
  import { createRequire } from 'node:module';
  import { hasIcon } from './dist/src/pictures/icons.js';
  import { createPainter } from './dist/src/pictures/painter.js';

  const require = createRequire(import.meta.url);
  const cardOf = (name) => ({ kind: 'card', figure: { name, icon: 'bowman', caption: '' }, bars: [], stats: [] });
  const hasCanvas = () => Object.keys(require.cache).some((path) => path.includes('canvas'));
  hasIcon('bowman');
  const isDrawn = Boolean(await createPainter({ budgetMs: 1e9 }).paint(cardOf('Ann')));
  const canvasOnMainThread = hasCanvas();

  const { draw } = await import('./dist/src/pictures/easel.js');
  const cjkAfter = (name) => {
    draw(cardOf(name));
    const { families } = require('@napi-rs/canvas').GlobalFonts;
    return families.flatMap(({ family }) => /^dicehold-(jp|sc|kr)-/.exec(family)?.[1] ?? []).sort();
  };
  console.log(JSON.stringify({
    isDrawn,
    canvasOnMainThread,
    european: cjkAfter('Zoë · Иван · Αχιλλεύς…'),
    korean: cjkAfter('용사'),
    kana: cjkAfter('ゆうしゃ'),
    canvasOnceImported: hasCanvas(),
  }));
`;

test('the canvas stays off the main thread, a CJK font loads when needed, and an open painter lets the process exit', () => {
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: packagePath(),
    timeout: 120_000,
  });
  expect(JSON.parse(output.toString())).toEqual({
    isDrawn: true,
    canvasOnMainThread: false,
    european: [],
    korean: ['kr'],
    kana: ['jp', 'kr'],
    canvasOnceImported: true,
  });
});
