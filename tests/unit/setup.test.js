/** The scripts that set up and serve, against hosts that the tests start. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { serve } from '../../bin/serve.js';
import { installPrebuilt, RELEASES } from '../../scripts/lib/prebuilt.js';
import { isSupportedNode, onWindows, root } from '../../scripts/lib/project.js';

test('only the Nodes that Vite runs on pass', () => {
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];
  assert.deepEqual(versions.filter(isSupportedNode), ['20.19.0', '22.12.0', '24.0.0']);
});

test('a tool is downloaded in the version in which it would be compiled', () => {
  for (const { tag, version } of Object.values(RELEASES)) assert.equal(tag.replace(/^v/, ''), version);
});

test('a Rust that is too old is named as the cause, before anything is installed', {
  skip: onWindows && 'it is a shell script',
}, (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'minesweeper-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'rustc'), '#!/bin/sh\necho rustc 1.9.0\n', { mode: 0o755 });
  const script = "await (await import('./scripts/lib/setup.js')).ensureBuildTools()";
  const env = { ...process.env, PATH: `${folder}:${process.env.PATH}` };
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: root, env });
  assert.match(`${status} ${stderr}`, /^1 \s*✗ This is Rust 1\.9\.0\. It takes 1\.\d+ or later/);
});

test('both ways to the wasm-bindgen command give the version of the crate', () => {
  const [, version] = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync(join(root, 'Cargo.lock'), 'utf8'));
  assert.equal(RELEASES['wasm-bindgen'].version, version);
  const manifest = readFileSync(join(root, 'scripts/bindgen/Cargo.toml'), 'utf8');
  assert.deepEqual(manifest.match(/\d+\.\d+\.\d+/g), [version, version]);
});

test('a prebuilt tool is installed only if it has the pinned hash', {
  skip: onWindows && 'it is a shell script',
}, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'minesweeper-'));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'tool-1'));
  writeFileSync(join(folder, 'tool-1/tool'), '#!/bin/sh\necho tool 1\n', { mode: 0o755 });
  execFileSync('tar', ['-czf', 'tool.tgz', 'tool-1'], { cwd: folder });
  const hash = createHash('sha256')
    .update(readFileSync(join(folder, 'tool.tgz')))
    .digest('hex');
  const { server, address } = await serve(folder, 0);
  t.after(() => server.close().closeAllConnections());
  const archive = { address: `${address}tool.tgz`, hash, folder: 'tool-1', program: 'tool' };
  const install = (changes) => installPrebuilt({ ...archive, ...changes }, join(folder, 'bin'));

  await assert.rejects(install({ hash: '0'.repeat(64) }), /pinned hash/);
  await assert.rejects(install({ address: `${address}gone` }), /404/);
  assert.ok(!readdirSync(folder).includes('bin'));
  await install({});
  assert.deepEqual(readdirSync(join(folder, 'bin')), ['tool']);
});

test('a step prints one line, and its whole log only if it fails', () => {
  const printed = (code) => {
    const program = JSON.stringify(['-e', `console.log(6 * 7); process.exit(${code})`]);
    const script = `import { step } from './scripts/lib/steps.js'; import { run } from './scripts/lib/programs.js';
      await step('Work', () => run('node', ${program}))`;
    const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: root });
    return `${status} ${stderr}`;
  };
  assert.match(printed(0), /^0 ▸ Work… \d+ s\n$/);
  assert.match(printed(3), /^1 ▸ Work…\n.*exit code 3: node.*\n42\n/s);
});

const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

test('a port is served on both addresses of localhost, or refused', {
  skip: !hasIpv6 && 'there is no IPv6',
}, async (t) => {
  const other = createServer().listen(0, '::1');
  await once(other, 'listening');
  t.after(() => other.close());
  await assert.rejects(serve(root, other.address().port), { code: 'EADDRINUSE' });

  const { server, address } = await serve(root, 0);
  t.after(() => server.close().closeAllConnections());
  for (const host of ['127.0.0.1', '[::1]'])
    assert.ok((await fetch(`${address.replace('localhost', host)}LICENSE`)).ok);
});
