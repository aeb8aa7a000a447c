import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from 'tar';
import { packagePath } from '../../src/package-root.js';

/** The first release, which is the yardstick for speed. */
export const RELEASE = 'c94ad65';

/** Takes the release from git and builds it with its own dependencies, once. Returns its folder. */
export function builtRelease(): string {
  const folder = packagePath('node_modules', '.cache', 'dicehold', `release-${RELEASE}`);
  const built = join(folder, 'built');
  if (existsSync(built)) return folder;

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const file = join(folder, 'sources.tar');
  if (spawnSync('git', ['archive', '--output', file, RELEASE], { cwd: packagePath() }).status !== 0) {
    console.error(
      `Speed is measured against commit ${RELEASE}, which git does not have here. ` +
        'Use a full clone ("git fetch --unshallow" completes a shallow one), or name the other sections.',
    );
    process.exit(1);
  }
  extract({ file, cwd: folder, sync: true });
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: folder, stdio: ['ignore', process.stderr, 'inherit'] });
  writeFileSync(built, '');
  return folder;
}
