/** Every check. Those of a group run side by side, and each prints all that it said in one piece. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './lib/browsers.js';
import { buildProduct } from './lib/product.js';
import { run } from './lib/programs.js';
import { fail, root, say } from './lib/project.js';
import { ensureBuildTools, ensureRustComponent, WASM_TARGET } from './lib/setup.js';

/** @typedef {Record<string, string[][]>} Checks By name, commands that run one after another. */

/** @param {string[]} folders under tests/ */
function nodeTests(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, 'tests', folder)).map((name) => join('tests', folder, name)),
  );
  return ['node', '--test', '--test-reporter=spec', ...files.filter((file) => file.endsWith('.test.js'))];
}

/** @type {(name: string, commands: string[][]) => Promise<string | null>} Gives what the command said that failed. */
async function check(name, commands) {
  const began = Date.now();
  for (const [program, ...args] of commands) {
    const { all, failed, shortMessage } = await run(program, args, { all: true, reject: false });
    if (failed) {
      say(`${name}: failed`);
      return `${all}\n${shortMessage}`;
    }
    if (all) console.log(all);
  }
  say(`${name}: passed in ${Math.round((Date.now() - began) / 1000)} s`);
  return null;
}

/** @param {Checks} checks */
async function checkSideBySide(checks) {
  const names = Object.keys(checks);
  say(`Running: ${names.join('; ')}`);
  const failures = await Promise.all(names.map((name) => check(name, checks[name])));
  // Last, since that is the part of a long log that is kept and read.
  for (const failure of failures) if (failure) console.log(failure);
  if (failures.some(Boolean)) fail(`Failed: ${names.filter((_, at) => failures[at]).join('; ')}`);
}

await ensureBuildTools();
await ensureRustComponent('rustfmt', 'fmt');
await ensureRustComponent('clippy', 'clippy');
await ensureChromium();

const [fuzz, bindgen] = ['fuzz', 'scripts/bindgen'].map((folder) => ['--manifest-path', `${folder}/Cargo.toml`]);
const wasm = ['--target', WASM_TARGET];
const rustBuilds = [['--all-targets'], wasm, [...wasm, '--no-default-features'], fuzz, bindgen];
const testsOfSharedFiles = existsSync(join(root, '../shared')) ? ['--include-ignored'] : [];

async function checkProduct() {
  await buildProduct();
  await checkSideBySide({
    'Lints and types of the page': [['biome', 'ci', '--error-on-warnings'], ['tsc'], ['tsc', '-p', 'www/offline']],
    'Tests in Node': [nodeTests('wasm', 'unit')],
    'Installing the package': [nodeTests('package')],
  });
  // Not before, since packing rewrites dist/.
  await checkSideBySide({
    Chromium: [['playwright', 'test', '-c', 'tests/web']],
    'Firefox and WebKit': [nodeTests('engines')],
  });
}

// The crate's checks need no build, and use the cores that a build leaves idle.
await Promise.all([
  checkSideBySide({
    'Lints and tests of the crate': [
      ...[[], fuzz, bindgen].map((crate) => ['cargo', 'fmt', '--check', ...crate]),
      ...rustBuilds.map((build) => ['cargo', 'clippy', '--quiet', ...build, '--', '-D', 'warnings']),
      ['cargo', 'test', '--quiet', '--', ...testsOfSharedFiles],
    ],
  }),
  checkProduct(),
]);
say('Everything passed');
