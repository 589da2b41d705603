/** Running programs, the same way on every system. */
import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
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

/**
 * The full path of a program on PATH.
 * @param {string} name
 */
export function which(name) {
  const endings = onWindows ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))).find(existsSync);
}

/** @type {(program: string, args: string[]) => [command: string, args: string[], shell: boolean]} */
function commandFor(program, args) {
  const path = which(program) ?? program;
  // Windows starts npm's .cmd wrappers only through a shell.
  return path.endsWith('.cmd') ? [[path, ...args].map((word) => `"${word}"`).join(' '), [], true] : [path, args, false];
}

/** @type {(program: string, args: string[], options: import('node:child_process').SpawnSyncOptions) => ReturnType<typeof spawnSync>} */
function launch(program, args, options) {
  const [command, words, shell] = commandFor(program, args);
  return spawnSync(command, words, { cwd: root, shell, ...options });
}

/** @type {(program: string, args: string[], options: import('node:child_process').SpawnOptions) => import('node:child_process').ChildProcess} */
export function start(program, args, options) {
  const [command, words, shell] = commandFor(program, args);
  return spawn(command, words, { cwd: root, shell, ...options });
}

/**
 * Runs a program in view, and returns whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function attempt(program, args, env = {}) {
  return launch(program, args, { stdio: ['inherit', 2, 2], env: { ...process.env, ...env } }).status === 0;
}

/**
 * Runs a program in view, and stops the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(program, args, env) {
  if (!attempt(program, args, env)) fail(`This failed: ${program} ${args.join(' ')}`);
}

/**
 * What a program prints, or `null` if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args, cwd = root) {
  const result = launch(program, args, { cwd, encoding: 'utf8', maxBuffer: 1 << 28 });
  return result.status === 0 ? String(result.stdout).trim() : null;
}
