/** Installs whatever the build lacks, given only Rust and Node. Each step is skipped once it is done. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, fail, output, root, run, say, toolsFolder } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const WASM_PACK_VERSION = '0.15.1';

export function ensureBuildTools() {
  ensurePrerequisites();
  ensurePackages();
  ensureWasmTarget();
  if (!output('wasm-pack', ['--version'])) {
    installCrate('wasm-pack', ['--version', WASM_PACK_VERSION, '--locked']);
  }
  // The CLI must match the crate exactly. No --locked, since not every mirror has all that its lock file names.
  const bindgen = lockedVersion('wasm-bindgen');
  if (output('wasm-bindgen', ['--version'])?.split(' ')[1] !== bindgen) {
    installCrate('wasm-bindgen-cli', ['--version', bindgen, '--bin', 'wasm-bindgen']);
  }
}

/**
 * @param {string} component its name for rustup
 * @param {string} command its name for cargo
 */
export function ensureRustComponent(component, command) {
  if (output('cargo', [command, '--version'])) return;
  say(`Installing ${component}`);
  if (!attempt('rustup', ['component', 'add', component]))
    fail(`${component} is missing, and rustup could not add it.`);
}

function ensurePrerequisites() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Node 20.19 or later is needed, and this is ${process.versions.node}. Get it from https://nodejs.org.`);
  }
  if (!output('cargo', ['--version'])) fail('Rust is needed, and cargo is not on PATH. Get it from https://rustup.rs.');
}

function ensurePackages() {
  const installed = join(root, 'node_modules', '.package-lock.json');
  const lock = join(root, 'package-lock.json');
  const isCurrent = existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs - 60_000;
  if (isCurrent && existsSync(join(root, 'node_modules', 'vite'))) return;
  say('Installing npm packages');
  // Without --ignore-scripts, npm would run our own `prepare`, and so this build, again.
  run('npm', [
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--global=false',
    '--dry-run=false',
  ]);
}

function ensureWasmTarget() {
  const libraries = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  if (libraries && existsSync(libraries)) return;
  say(`Installing Rust's ${WASM_TARGET} target`);
  if (!attempt('rustup', ['target', 'add', WASM_TARGET])) {
    fail(`Rust's ${WASM_TARGET} target is missing, and rustup could not add it. Install Rust from https://rustup.rs.`);
  }
}

/**
 * @param {string} name
 * @param {string[]} options
 */
function installCrate(name, options) {
  say(`Compiling ${name} into ${toolsFolder} (once; a few minutes)`);
  // A debug build compiles in a fraction of the time, and is fast enough for a module this small.
  if (!attempt('cargo', ['install', name, ...options, '--debug', '--force', '--root', toolsFolder])) {
    fail(`${name} could not be installed. It needs the network and a C compiler.`);
  }
}

/** @param {string} crate */
function lockedVersion(crate) {
  const lock = readFileSync(join(root, 'Cargo.lock'), 'utf8');
  return new RegExp(`name = "${crate}"\\s+version = "(.+)"`).exec(lock)?.[1] ?? fail(`Cargo.lock lacks ${crate}.`);
}
