/** Every check, the quick ones first. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './lib/browsers.js';
import { buildProduct } from './lib/product.js';
import { ensureRustComponent, WASM_TARGET } from './lib/setup.js';
import { root, run, say } from './lib/shell.js';

/** @param {string[]} folders under tests/ */
function runNodeTests(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, 'tests', folder)).map((name) => join('tests', folder, name)),
  );
  const tests = files.filter((file) => file.endsWith('.test.js'));
  run(process.execPath, ['--test', '--test-reporter=spec', ...tests]);
}

await buildProduct();
ensureRustComponent('rustfmt', 'fmt');
ensureRustComponent('clippy', 'clippy');
await ensureChromium();

say('Formatting, lints and types');
const fuzz = ['--manifest-path', 'fuzz/Cargo.toml'];
run('cargo', ['fmt', '--check']);
run('cargo', ['fmt', '--check', ...fuzz]);
run('biome', ['ci', '--error-on-warnings']);
run('tsc', []);
run('tsc', ['-p', 'www/offline']);
const wasm = ['--target', WASM_TARGET];
for (const build of [['--all-targets'], wasm, [...wasm, '--no-default-features'], [...fuzz, '--no-default-features']]) {
  run('cargo', ['clippy', '--quiet', ...build, '--', '-D', 'warnings']);
}

say('Rust tests');
run('cargo', ['test', '--quiet']);

say('Tests of the built wasm and of the page’s parts');
runNodeTests('wasm', 'unit');

say('Browser tests in Chromium');
run('playwright', ['test', '-c', 'tests/web']);

say('Firefox, WebKit, and installing the package');
runNodeTests('engines');
runNodeTests('package');

say('Everything passed');
