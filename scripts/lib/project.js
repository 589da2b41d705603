/** Where things are, and how the scripts speak. It imports no package, since it runs before any is installed. */
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const onWindows = process.platform === 'win32';

/** Outside the checkout, so that a second clone does not compile the tools again. */
export const toolsFolder =
  process.env.MINESWEEPER_TOOLS ??
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), '.cache'), 'minesweeper-tools');

process.env.PATH = [join(root, 'node_modules', '.bin'), join(toolsFolder, 'bin'), process.env.PATH].join(delimiter);

/** @param {string} version of Node. These are the ones that Vite runs on. */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** @param {string} message */
export function say(message) {
  // Not stdout: `npm pack` prints the tarball's name there, and callers read it.
  console.error(`▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}
