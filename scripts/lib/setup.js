/** Installs whatever the build lacks, given only Rust and Node. Each step is skipped once it is done. */
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { archiveOf, installPrebuilt } from './prebuilt.js';
import { attempt, fail, output, root, say, toolsFolder } from './shell.js';
import { step } from './steps.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';

/** What `cargo install` is given, where a tool cannot be downloaded. */
const SOURCES = {
  'wasm-pack': ['wasm-pack', '--version', '0.15.1', '--locked'],
  'wasm-bindgen': ['--path', 'scripts/bindgen', '--locked'],
};

export async function ensureBuildTools() {
  ensurePrerequisites();
  await ensurePackages();
  await ensureWasmTarget();
  const scratch = join(toolsFolder, `compiling-${process.pid}`);
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  if (!output('wasm-pack', ['--version'])) await installTool('wasm-pack', scratch);
  // The command must match the crate exactly.
  const hasBindgen = output('wasm-bindgen', ['--version'])?.split(' ')[1] === lockedVersion('wasm-bindgen');
  if (!hasBindgen) await installTool('wasm-bindgen', scratch);
}

/** @param {string} version of Node. These are the ones that Vite runs on. */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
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
  const { node } = process.versions;
  if (!isSupportedNode(node)) {
    fail(`This is Node ${node}. It takes 20.19 or a later 20, or 22.12 or later. Get it from https://nodejs.org.`);
  }
  if (!output('cargo', ['--version'])) fail('Rust is needed, and cargo is not on PATH. Get it from https://rustup.rs.');
}

async function ensurePackages() {
  const installed = join(root, 'node_modules', '.package-lock.json');
  const lock = join(root, 'package-lock.json');
  const isCurrent = existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs - 60_000;
  if (isCurrent && existsSync(join(root, 'node_modules', 'vite'))) return;
  // Without --ignore-scripts, npm would run our own `prepare`, and so this build, again.
  const options = [
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--global=false',
    '--dry-run=false',
  ];
  await step('Installing npm packages', ({ run }) => run('npm', options));
}

async function ensureWasmTarget() {
  const libraries = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  if (libraries && existsSync(libraries)) return;
  await step(
    `Installing Rust's ${WASM_TARGET} target`,
    ({ run }) => run('rustup', ['target', 'add', WASM_TARGET]),
    'Install Rust from https://rustup.rs.',
  );
}

/** @type {(tool: keyof typeof SOURCES, scratch: string) => Promise<void>} Both are compiled in `scratch`, and so share crates. */
async function installTool(tool, scratch) {
  const archive = archiveOf(tool);
  const isDownloaded =
    archive &&
    (await step(`Downloading ${tool}`, ({ tell }) =>
      installPrebuilt(archive, join(toolsFolder, 'bin'), tell).then(
        () => true,
        (error) => tell(`not to be had (${error.cause?.code ?? error.message})`),
      ),
    ));
  if (isDownloaded) return;
  // With no optimising and no debug information it compiles soonest, and is fast enough for a module this small.
  const options = ['--debug', '--force', '--root', toolsFolder, '--target-dir', scratch];
  await step(
    `Compiling ${tool} into ${toolsFolder}, once`,
    ({ run }) =>
      run('cargo', ['install', ...SOURCES[tool], ...options], {
        CARGO_PROFILE_DEV_DEBUG: 'false',
        CARGO_INCREMENTAL: '0',
      }),
    'It needs the network and a C compiler.',
  );
}

/** @param {string} crate */
export function lockedVersion(crate) {
  const lock = readFileSync(join(root, 'Cargo.lock'), 'utf8');
  return new RegExp(`name = "${crate}"\\s+version = "(.+)"`).exec(lock)?.[1] ?? fail(`Cargo.lock lacks ${crate}.`);
}
