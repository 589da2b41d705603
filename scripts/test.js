/** Every check, the quick ones first. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './lib/browsers.js';
import { buildProduct } from './lib/product.js';
import { ensureRustComponent, WASM_TARGET } from './lib/setup.js';
import { fail, root, run, say } from './lib/shell.js';

/** @param {string[]} folders under tests/ */
function nodeTests(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, 'tests', folder)).map((name) => join('tests', folder, name)),
  );
  return ['--test', '--test-reporter=spec', ...files.filter((file) => file.endsWith('.test.js'))];
}

await buildProduct();
ensureRustComponent('rustfmt', 'fmt');
ensureRustComponent('clippy', 'clippy');
await ensureChromium();

say('Formatting, lints and types');
const [fuzz, bindgen] = ['fuzz', 'scripts/bindgen'].map((folder) => ['--manifest-path', `${folder}/Cargo.toml`]);
run('cargo', ['fmt', '--check']);
run('cargo', ['fmt', '--check', ...fuzz]);
run('cargo', ['fmt', '--check', ...bindgen]);
run('biome', ['ci', '--error-on-warnings']);
run('tsc', []);
run('tsc', ['-p', 'www/offline']);
const wasm = ['--target', WASM_TARGET];
for (const build of [
  ['--all-targets'],
  wasm,
  [...wasm, '--no-default-features'],
  [...fuzz, '--no-default-features'],
  bindgen,
]) {
  run('cargo', ['clippy', '--quiet', ...build, '--', '-D', 'warnings']);
}

say('Rust tests, and beside them installing the package');
// Each of the two keeps only one core busy.
const installing = spawn(process.execPath, nodeTests('package'), { cwd: root, stdio: ['ignore', 2, 2] });
process.on('exit', () => installing.kill());
run('cargo', ['test', '--quiet', ...(existsSync(join(root, '../shared')) ? ['--', '--include-ignored'] : [])]);

say('Tests of the built wasm and of the page’s parts');
run(process.execPath, nodeTests('wasm', 'unit'));
// Packing rewrites dist/, which the browsers are about to read.
if ((await once(installing, 'exit'))[0] !== 0) fail('This failed: the tests of installing the package');

say('Browser tests in Chromium');
run('playwright', ['test', '-c', 'tests/web']);

say('Firefox and WebKit');
run(process.execPath, nodeTests('engines'));

say('Everything passed');
