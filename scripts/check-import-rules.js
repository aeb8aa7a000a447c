// Proves that the linter refuses circles, and just the imports that the docs forbid, by linting some in a scratch folder.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** For each layer, the others that it may import, as the architecture page's table has them. */
const page = readFileSync(join(root, 'docs/architecture.md'), 'utf8');
const rows = [...page.matchAll(/^\| `((?:src\/)?\w+)\/` +\|.*\| ([a-z, ]+?) +\|$/gm)];
if (rows.length === 0) throw new Error('The architecture page has no table of layers.');
const layers = rows.map(([, folder]) => folder);

const probes = rows
  .flatMap(([, from, imports]) =>
    layers
      .filter((to) => to !== from)
      .map((to) => ({ from, to, allowed: imports === 'any' || imports.split(', ').includes(posix.basename(to)) })),
  )
  .map((probe, index) => ({ ...probe, file: `probe-${index}.ts` }));

const scratch = mkdtempSync(join(tmpdir(), 'dicehold-imports-'));
copyFileSync(join(root, 'biome.json'), join(scratch, 'biome.json'));
for (const { from, to, file } of probes) {
  mkdirSync(join(scratch, from), { recursive: true });
  writeFileSync(join(scratch, from, file), `export { thing } from '${posix.relative(from, to)}/thing.js';\n`);
}
for (const [one, other] of ['ab', 'ba']) {
  const source = `import type { T${other} } from './${other}.js';\nexport type T${one} = T${other}[];\n`;
  writeFileSync(join(scratch, 'src/engine', `${one}.ts`), source);
}
const biome = join(root, 'node_modules/@biomejs/biome/bin/biome');
const flags = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...flags], { cwd: scratch, encoding: 'utf8' });
rmSync(scratch, { recursive: true });

const refusals = stdout
  .split('\n')
  .filter((line) => line.startsWith('::error') && line.includes('noRestrictedImports'));
const misjudged = probes.filter(({ file, allowed }) => allowed === refusals.some((line) => line.includes(file)));
for (const { from, to, allowed } of misjudged) {
  console.error(`The linter ${allowed ? 'refuses' : 'lets through'} an import from ${from} of ${to}.`);
}
const refusesCircles = stdout.includes('noImportCycles');
if (!refusesCircles) console.error('The linter lets through a circle of imports.');
if (misjudged.length > 0 || !refusesCircles) process.exit(1);
console.log(
  `The linter refused ${refusals.length} wrong-way imports and allowed ${probes.length - refusals.length} others.`,
);
