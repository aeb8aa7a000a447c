import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-root.js';

// Fonts and native libraries stay loaded for the life of a process, so this takes a fresh one.
const script = `
  import { createRequire } from 'node:module';
  import { hasIcon } from './src/pictures/icons.ts';
  import { createPainter } from './src/pictures/painter.ts';
  import { cardOf } from './test/pictures/samples.ts';

  const require = createRequire(import.meta.url);
  const painter = createPainter({ budgetMs: 1e9, maxLagMs: 1e9 });
  const hasCanvas = () => Object.keys(require.cache).some((path) => path.includes('@napi-rs'));
  const cjkAfter = async (name) => {
    await painter.paint(cardOf(name));
    const { families } = require('@napi-rs/canvas').GlobalFonts;
    return families.flatMap(({ family }) => /^dicehold-(jp|sc|kr)-/.exec(family)?.[1] ?? []).sort();
  };
  hasIcon('bowman');
  console.log(JSON.stringify({
    canvasBefore: hasCanvas(),
    european: await cjkAfter('Zoë · Иван · Αχιλλεύς…'),
    korean: await cjkAfter('용사'),
    kana: await cjkAfter('ゆうしゃ'),
    canvasAfter: hasCanvas(),
  }));
`;

test('the canvas and each CJK font load only when needed, and an open painter lets the process exit', () => {
  const output = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script], {
    cwd: packagePath(),
    timeout: 120_000,
  });
  expect(JSON.parse(output.toString())).toEqual({
    canvasBefore: false,
    european: [],
    korean: ['kr'],
    kana: ['jp', 'kr'],
    canvasAfter: true,
  });
});
