/** Installs whatever the build lacks, given only Rust and Node. Each step is skipped once it is done. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { archiveOf, installPrebuilt, RELEASES } from './prebuilt.js';
import { output, run } from './programs.js';
import { fail, root, say, toolsFolder } from './project.js';
import { step } from './steps.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';

/** What `cargo install` is given, where a tool cannot be downloaded. */
const SOURCES = {
  'wasm-pack': ['wasm-pack', '--version', RELEASES['wasm-pack'].version],
  'wasm-bindgen': ['--path', 'scripts/bindgen'],
};

/** @type {(program: string) => Promise<string | undefined>} */
const versionOf = async (program) => (await output(program, ['--version']))?.split(' ')[1];

export async function ensureBuildTools() {
  await ensureRust();
  await ensureWasmTarget();
  const scratch = join(toolsFolder, `compiling-${process.pid}`);
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  for (const tool of /** @type {const} */ (['wasm-pack', 'wasm-bindgen'])) {
    if ((await versionOf(tool)) !== RELEASES[tool].version) await installTool(tool, scratch);
  }
}

/**
 * @param {string} component its name for rustup
 * @param {string} command its name for cargo
 */
export async function ensureRustComponent(component, command) {
  if (await output('cargo', [command, '--version'])) return;
  await step(`Installing ${component}`, () => run`rustup component add ${component}`);
}

async function ensureRust() {
  const version = await versionOf('rustc');
  if (!version) fail('Rust is needed, and rustc is not on PATH. Get it from https://rustup.rs.');
  // A cargo that is too old for the crate's edition cannot tell us which version the crate needs.
  const [, needed] = /^rust-version = "(.+)"/m.exec(readFileSync(join(root, 'Cargo.toml'), 'utf8')) ?? [];
  if (version.localeCompare(needed, 'en', { numeric: true }) < 0) {
    fail(`This is Rust ${version}. It takes ${needed} or later: run \`rustup update\`.`);
  }
}

async function ensureWasmTarget() {
  const libraries = await output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  if (libraries && existsSync(libraries)) return;
  await step(
    `Installing Rust's ${WASM_TARGET} target`,
    () => run`rustup target add ${WASM_TARGET}`,
    'A Rust that does not come from https://rustup.rs needs its own package of that target.',
  );
}

/** @type {(tool: keyof typeof SOURCES, scratch: string) => Promise<void>} Both are compiled in `scratch`, and so share crates. */
async function installTool(tool, scratch) {
  try {
    say(`Downloading ${tool}`);
    return await installPrebuilt(archiveOf(tool), join(toolsFolder, 'bin'));
  } catch (error) {
    say(`That failed (${Object(error).cause?.code ?? Object(error).message})`);
  }
  // With no optimising and no debug information it compiles soonest, and is fast enough for a module this small.
  const options = ['--locked', '--debug', '--force', '--root', toolsFolder, '--target-dir', scratch];
  const env = { CARGO_PROFILE_DEV_DEBUG: 'false', CARGO_INCREMENTAL: '0' };
  await step(`Compiling ${tool} into ${toolsFolder}, which takes a minute or two, once`, () =>
    run('cargo', ['install', ...SOURCES[tool], ...options], { env }),
  );
}
