/** The makers' own builds of the tools, each checked against its pinned SHA-256 before anything is unpacked. */
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { output, run } from './programs.js';
import { onWindows } from './project.js';

/** @type {Record<string, string>} */
const TARGETS = {
  'linux x64': 'x86_64-unknown-linux-musl',
  'linux arm64': 'aarch64-unknown-linux-musl',
  'darwin x64': 'x86_64-apple-darwin',
  'darwin arm64': 'aarch64-apple-darwin',
  'win32 x64': 'x86_64-pc-windows-msvc',
};

/**
 * Whether downloaded or compiled, a tool has this version. wasm-pack 0.15 needs a later Rust than the crate does.
 * @type {Record<string, { version: string, tag: string, hashes: Record<string, string> }>}
 */
export const RELEASES = {
  'wasm-pack': {
    version: '0.14.0',
    tag: 'v0.14.0',
    hashes: {
      'linux x64': '278a8d668085821f4d1a637bd864f1713f872b0ae3a118c77562a308c0abfe8d',
      'linux arm64': '5941c7b05060440ff37ee50fe9009a408e63fa5ba607a3b0736f5a887ec5f2ca',
      'darwin x64': '46b66072ee9912b53f83841aecb04479a60e0705f7bb8b6681b377a07a512a23',
      'darwin arm64': '9d0e70c6b229de18f0abfe910f2963e8f09ebae218250e9b09a1c3fdd955bef9',
      'win32 x64': 'd484c8e8bcd9e8c30097fbac78b52dd159598f99d11e43a50f5d143b67c721f1',
    },
  },
  'wasm-bindgen': {
    version: '0.2.130',
    tag: '0.2.130',
    hashes: {
      'linux x64': '9687f3bb551b9f66f37ed32a40d7913a00f7962db653054e56857bc306c3227f',
      'linux arm64': '99ffc93ce80081b91632e2b539b782821a8f3439ab0fddc645287462b2f55d3d',
      'darwin x64': 'eb209c115b7cb95832423c1aa3f4d06d6c53f63ef74fc4b6fb79ef0b2eea5f10',
      'darwin arm64': 'b90ddb9357f584b1af897d58ad77e4cce2b48fc17e2a967bc249a87f72809444',
      'win32 x64': '844d23f1b56097549b936dd2e0d561fadebc1e8c9e985d5068b6b919654104ad',
    },
  },
};

/** A download that stalls must not hold up the fallback for good. */
const LONGEST_DOWNLOAD_MS = 120_000;

/** @typedef {{ address: string, hash: string, folder: string, program: string }} Archive `folder` is inside it. */

/** @type {(tool: string) => Archive} For this machine. It throws if the makers have none. */
export function archiveOf(tool) {
  const [{ tag, hashes }, machine] = [RELEASES[tool], `${process.platform} ${process.arch}`];
  const folder = `${tool}-${tag}-${TARGETS[machine]}`;
  const address = `https://github.com/wasm-bindgen/${tool}/releases/download/${tag}/${folder}.tar.gz`;
  if (!hashes[machine]) throw new Error(`there is no build for ${machine}`);
  return { address, hash: hashes[machine], folder, program: onWindows ? `${tool}.exe` : tool };
}

/**
 * Puts an archive's program into `bin`, or throws with the reason why not.
 * @type {(archive: Archive, bin: string) => Promise<void>}
 */
export async function installPrebuilt({ address, hash, folder, program }, bin) {
  const answer = await fetch(address, { signal: AbortSignal.timeout(LONGEST_DOWNLOAD_MS) });
  if (!answer.ok) throw new Error(`the host answered ${answer.status}`);
  const bytes = Buffer.from(await answer.arrayBuffer());
  if (createHash('sha256').update(bytes).digest('hex') !== hash) throw new Error('it does not have the pinned hash');
  mkdirSync(bin, { recursive: true });
  const scratch = mkdtempSync(join(bin, 'unpacking-'));
  try {
    writeFileSync(join(scratch, 'tool.tar.gz'), bytes);
    // By a relative name, since GNU tar takes a Windows drive for a host.
    await run({ cwd: scratch })`tar -xzf tool.tar.gz`;
    const unpacked = join(scratch, folder, program);
    if (!(await output(unpacked, ['--version']))) throw new Error('it does not run here');
    renameSync(unpacked, join(bin, program));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
