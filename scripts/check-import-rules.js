// Proves that the linter refuses imports that run the wrong way, by linting some in a scratch folder.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** For each layer, the others that it may import. */
const MAY_IMPORT = {
  'src/engine': [],
  'src/content': ['src/engine'],
  'src/db': ['src/engine'],
  'src/views': ['src/engine'],
  'src/game': ['src/engine', 'src/content', 'src/db'],
};
const LAYERS = [...Object.keys(MAY_IMPORT), 'commands', 'src/discord', 'src/host', 'src/cli', 'src/playground'];

const probes = [
  ...Object.entries(MAY_IMPORT).flatMap(([from, allowed]) =>
    LAYERS.filter((to) => to !== from).map((to) => ({ from, to, allowed: allowed.includes(to) })),
  ),
  ...['src/game', 'src/views'].map((to) => ({ from: 'commands', to, allowed: true })),
  ...['src/db', 'src/host', 'src/cli', 'src/playground'].map((to) => ({ from: 'commands', to, allowed: false })),
].map((probe, index) => ({ ...probe, file: `probe-${index}.ts` }));

const scratch = mkdtempSync(join(tmpdir(), 'dicehold-imports-'));
copyFileSync(join(root, 'biome.json'), join(scratch, 'biome.json'));
for (const { from, to, file } of probes) {
  mkdirSync(join(scratch, from), { recursive: true });
  writeFileSync(join(scratch, from, file), `export { thing } from '${posix.relative(from, to)}/thing.js';\n`);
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
if (misjudged.length > 0) process.exit(1);
console.log(
  `The linter refused ${refusals.length} wrong-way imports and allowed ${probes.length - refusals.length} others.`,
);
