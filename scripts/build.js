// Installs what is missing (with --dev, the development tools too), then compiles the sources into dist/.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installMissing } from './install-missing.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const page = join(root, 'src', 'playground', 'page');
const pageOutput = join(dist, 'playground');

installMissing(root, { dev: process.argv.includes('--dev') });
const esbuild = await import('esbuild');

function filesUnder(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (path === page) return [];
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

/** Replaces the file in one step, so that a bot or a build running alongside never reads half of it. */
function publish(path, contents) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(contents))) return path;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.draft`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
  return path;
}

async function transpile(source) {
  const sourcefile = relative(root, source);
  const { code } = await esbuild.transform(readFileSync(source), {
    sourcefile,
    loader: 'ts',
    format: 'esm',
    target: 'node20',
    charset: 'utf8',
    logLevel: 'error',
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  });
  return publish(join(dist, sourcefile.replace(/\.ts$/, '.js')), code);
}

async function bundlePage() {
  if (!existsSync(join(page, 'main.ts'))) return [];
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(page, 'main.ts')],
    outdir: pageOutput,
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    loader: { '.woff2': 'file', '.svg': 'dataurl' },
    logLevel: 'error',
  });
  const copies = filesUnder(page)
    .filter((path) => /\.(html|css|svg|png)$/.test(path))
    .map((path) => [join(pageOutput, relative(page, path)), readFileSync(path)]);
  const outputs = new Map([...copies, ...outputFiles.map((file) => [file.path, file.contents])]);
  return [...outputs].map(([path, contents]) => publish(path, contents));
}

// Listed before the sources, so that the new outputs of a build running alongside are not taken for stale ones.
const earlierOutputs = filesUnder(dist).filter((path) => !path.endsWith('.draft'));
const sources = ['src', 'commands', 'bench']
  .flatMap((folder) => filesUnder(join(root, folder)))
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'));

const results = await Promise.allSettled([...sources.map(transpile), bundlePage()]);
const failures = results.filter((result) => result.status === 'rejected');
// esbuild has printed its own errors, with their source lines.
for (const { reason } of failures) if (!reason.errors) console.error(reason);
if (failures.length > 0) process.exit(1);

const outputs = new Set(results.flatMap((result) => result.value));
for (const path of earlierOutputs) if (!outputs.has(path)) rmSync(path, { force: true });
