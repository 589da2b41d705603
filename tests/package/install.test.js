/** The ways to install the project, each in a folder outside the checkout. */
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { execaSync } from 'execa';
import { build } from 'vite';
import { serve } from '../../bin/serve.js';
import { ensureChromium } from '../../scripts/lib/browsers.js';
import { which } from '../../scripts/lib/programs.js';
import { onWindows, root } from '../../scripts/lib/project.js';

/** As the docs of the first release have it. */
const PROGRAM = `
import { readFileSync } from 'node:fs';
import init, { Game, hint, initSync } from 'minesweeper';
import 'minesweeper/element';
initSync({ module: readFileSync(new URL(import.meta.resolve('minesweeper/pkg/minesweeper_bg.wasm'))) });
await init();
const game = new Game({ width: 9, height: 9, mines: 10, deal: 'no-guess', seed: 'installed' });
game.reveal(4, 4);
while (game.state().status === 'playing') game.play({ action: 'reveal', cell: hint(game.position()).cell });
console.log(game.state().status);
`;
const TYPED = `
import { Game, hint } from 'minesweeper';
import 'minesweeper/element';
import { describe } from 'minesweeper/words';
export const proof: string[] = await describe(hint(''), 'en');
document.querySelector('minesweeper-board')?.addEventListener('end', ({ detail }) => Game.load(detail.save));
export const tiles: Uint8Array = new Game({ width: 9, height: 9, mines: 10 }).state().tiles;
// @ts-expect-error: there is no such rule
new Game({ width: 9, height: 9, mines: 10, deal: 'lucky' });
`;

// Keeping compiled dependencies saves minutes. Apart from the checkout's, or cargo would take one's output for the other's.
const env = {
  ...process.env,
  CARGO_TARGET_DIR: join(process.env.CARGO_TARGET_DIR ?? join(root, 'target'), 'installed'),
};

// Rust may share a folder with Node, so it stays on PATH, behind programs of the same names that only fail.
const decoys = mkdtempSync(join(tmpdir(), 'minesweeper-'));
after(() => rmSync(decoys, { recursive: true }));
for (const name of ['cargo', 'rustc', 'wasm-pack'])
  writeFileSync(join(decoys, onWindows ? `${name}.cmd` : name), `${onWindows ? '' : '#!/bin/sh\n'}exit 1\n`, {
    mode: 0o755,
  });
// Windows spells it so, and only `process.env` itself ignores the case.
const { Path: _, ...others } = env;
const withoutRust = { ...others, PATH: [decoys, process.env.PATH].join(delimiter) };

const runIn = (cwd, program, args, variables = env) =>
  execaSync(program, args, { cwd, env: variables, extendEnv: false }).stdout;

function emptyFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'minesweeper-'));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

function install(folder, source, variables) {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  runIn(folder, 'npm', ['install', '--prefer-offline', '--no-audit', source], variables);
}

/** The example page as it lies in the package, and a page that a bundler has made. */
async function playPages(folder) {
  const page =
    '<script type="module">import "minesweeper/element";</script><minesweeper-board rules="no-guess" hint></minesweeper-board>';
  writeFileSync(join(folder, 'index.html'), page);
  await build({ root: folder, base: './', configFile: false, logLevel: 'error' });
  const { server, address } = await serve(folder, 0);
  const browser = await chromium.launch(await ensureChromium({ prefersShell: true }));
  try {
    const tab = await browser.newPage();
    for (const path of ['dist/', 'node_modules/minesweeper/examples/board.html']) {
      await tab.goto(address + path);
      await tab.locator('[data-cell="40"]').click();
      await tab.locator('[data-cell="40"][aria-label^=empty]').waitFor();
    }
    assert.equal(await tab.locator('output').textContent(), 'Your last move was in column 5, row 5.');
  } finally {
    await browser.close();
    server.close();
  }
}

async function checkInstalled(folder) {
  cpSync(join(folder, 'node_modules/minesweeper/examples/bot.js'), join(folder, 'bot.js'));
  assert.match(runIn(folder, 'node', ['bot.js'], withoutRust), /^won after \d+ hints.*\n- A .*row \d+, column \d+/);
  assert.match(runIn(folder, 'node', ['bot.js', 'zh-TW'], withoutRust), /\n- A .*第 \d+ 列/);
  await playPages(folder);
  writeFileSync(join(folder, 'program.js'), PROGRAM);
  assert.equal(runIn(folder, 'node', ['program.js'], withoutRust).trim(), 'won');
  writeFileSync(join(folder, 'typed.ts'), TYPED);
  runIn(folder, 'tsc', ['--strict', '--noEmit', '--module', 'nodenext', 'typed.ts']);

  const [command, ...args] = onWindows
    ? ['node', 'node_modules/minesweeper/bin/minesweeper.js']
    : ['node_modules/.bin/minesweeper'];
  const options = { cwd: folder, env: withoutRust, encoding: 'utf8' };
  const server = spawn(command, [...args, '--port', '0'], options);
  try {
    const { value: greeting } = await server.stdout[Symbol.asyncIterator]().next();
    const [address, port] = /http:\/\/localhost:(\d+)\//.exec(greeting);
    const page = await (await fetch(address)).text();
    const wasm = await fetch(address + /assets\/[\w-]+\.wasm/.exec(page)[0]);
    assert.equal(wasm.headers.get('content-type'), 'application/wasm');
    for (const path of ['..%2fpackage.json', '%ff', 'nothing']) assert.equal((await fetch(address + path)).status, 404);
    for (const [words, message] of [
      [['--port', port], /is in use/],
      [['--port', '80x'], /whole number from 0 to 65535/],
      [['--colour'], /Usage/],
    ]) {
      const { status, stderr } = spawnSync(command, [...args, ...words], options);
      assert.equal(status, 1);
      assert.match(stderr, message);
    }
  } finally {
    server.kill();
  }
}

test('the tarball installs without Rust, serves the game, runs the examples and has sound types', async (t) => {
  const folder = emptyFolder(t);
  assert.throws(() => runIn(folder, 'cargo', ['--version'], withoutRust), { exitCode: 1 });
  runIn(root, 'npm', ['pack', '--pack-destination', folder]);
  const tarball = `./${readdirSync(folder)[0]}`;
  runIn(folder, 'publint', ['run', '--strict', tarball]);
  runIn(folder, 'attw', ['--profile', 'esm-only', tarball]);
  install(folder, tarball, withoutRust);
  await checkInstalled(folder);
});

const noGit = !(existsSync(join(root, '.git')) && which('git')) && 'this is no git checkout';
test('the last commit installs from a git URL, building itself', {
  skip: noGit || (!process.env.THOROUGH && 'it builds everything again, so it needs THOROUGH=1'),
}, async (t) => {
  const folder = emptyFolder(t);
  install(folder, `git+${pathToFileURL(root)}`, env);
  await checkInstalled(folder);
});

test('the example bot runs in a crate that depends on this one', (t) => {
  const folder = emptyFolder(t);
  const manifest = `[package]\nname = "bot"\nedition = "2024"\n[profile.dev]\nopt-level = 1\ndebug = "line-tables-only"\n[dependencies]\nminesweeper = { path = ${JSON.stringify(root)} }\n`;
  writeFileSync(join(folder, 'Cargo.toml'), manifest);
  cpSync(join(root, 'Cargo.lock'), join(folder, 'Cargo.lock'));
  cpSync(join(root, 'examples/bot.rs'), join(folder, 'src/main.rs'));
  assert.match(runIn(folder, 'cargo', ['run', '--quiet']), /won|lost/i);
});
