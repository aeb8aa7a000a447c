import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// An outer `npm install --global` or `npm pack --dry-run` hands these down, and they must not steer our install.
const OUTER_NPM_SETTINGS = /^npm_config_(global|location|prefix|dry_run|omit|include|production|json)$/i;

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

/** For a global install from git, npm links its temporary clone over the folder that it is filling, and both break. */
function refuseLinkedGitInstall({ _PACOTE_NO_PREPARE_: fromGit, npm_config_global, npm_config_install_links }) {
  if (!fromGit || npm_config_global !== 'true' || npm_config_install_links === 'true') return;
  console.error('npm needs --install-links to install Dicehold globally from git: add it and try again.');
  process.exit(1);
}

/** Installs the locked dependencies if one is absent or at another version, as after a clone or a pull. */
export function installMissing(root, { dev }) {
  refuseLinkedGitInstall(process.env);
  const manifest = readJson(join(root, 'package.json'));
  const lock = readJson(join(root, 'package-lock.json'));
  const installedVersion = (name) => readJson(join(root, 'node_modules', name, 'package.json'))?.version;
  const isCurrent = (name) => {
    const [installed, locked] = [installedVersion(name), lock?.packages[`node_modules/${name}`]?.version];
    return installed !== undefined && (locked === undefined || installed === locked);
  };
  const devNames = Object.keys(manifest.devDependencies);
  if ([...Object.keys(manifest.dependencies), ...(dev ? devNames : [])].every(isCurrent)) return;

  console.error('Installing dependencies…');
  // Omitting them would remove development tools that are already there.
  const scope = dev || devNames.every(installedVersion) ? '--include=dev' : '--omit=dev';
  const { status } = spawnSync(`npm install --no-save --ignore-scripts --no-audit --no-fund ${scope}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_NPM_SETTINGS.test(name))),
  });
  if (status !== 0) {
    console.error('The dependencies could not be installed; npm says why above.');
    process.exit(1);
  }
}
