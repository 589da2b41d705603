/** Installs the npm packages that the other scripts import. It runs before them, so it uses Node alone. */
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fail, isSupportedNode, root, say } from './lib/project.js';

const { node } = process.versions;
if (!isSupportedNode(node)) {
  fail(`This is Node ${node}. It takes 20.19 or a later 20, or 22.12 or later. Get it from https://nodejs.org.`);
}

const [installed, lock] = ['node_modules/.package-lock.json', 'package-lock.json'].map((path) => join(root, path));
const isCurrent = existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs - 60_000;
if (!isCurrent || !existsSync(join(root, 'node_modules/vite'))) {
  say('Installing npm packages');
  // Without --ignore-scripts, npm would run our own `prepare`, and so this script, again.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false';
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
  if (status !== 0) fail(`This failed: ${command}`);
}
