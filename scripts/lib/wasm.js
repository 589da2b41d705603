/** Builds the crate twice: whole into pkg/, and only its rules into pkg-core/, on which the page starts. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { output, root, say } from './shell.js';
import { step } from './steps.js';

const BUILDS = {
  pkg: { what: 'the whole engine', cargo: [] },
  'pkg-core': { what: 'the rules alone', cargo: ['--no-default-features'] },
};

/** Less inlining and unrolling than usual takes an eighth off the download, for a few percent of speed. */
const RUST_FLAGS = [
  '-Copt-level=2',
  '-Cllvm-args=--inline-threshold=90',
  '-Cllvm-args=--inlinehint-threshold=700',
  '-Cllvm-args=--unroll-runtime=false',
];

/** @param {keyof typeof BUILDS} folder */
export async function buildWasm(folder) {
  const { what, cargo } = BUILDS[folder];
  const wasm = join(root, folder, 'minesweeper_bg.wasm');
  const stamp = join(root, folder, '.built');
  const fingerprint = () => digest([...sourceFiles(), wasm], output('rustc', ['--version']) ?? '');
  if (existsSync(stamp) && existsSync(wasm) && readFileSync(stamp, 'utf8') === fingerprint()) {
    return say(`${folder}/ is up to date`);
  }
  await step(`Building ${what} into ${folder}/`, async ({ run }) => {
    await run(
      'wasm-pack',
      [
        'build',
        '--target',
        'web',
        '--mode',
        'no-install',
        '--no-pack',
        '--out-dir',
        folder,
        ...cargo,
        '--features',
        'small-allocator',
      ],
      {
        // Panic locations would otherwise publish the builder's home folder.
        CARGO_ENCODED_RUSTFLAGS: [`--remap-path-prefix=${homedir()}=~`, ...RUST_FLAGS].join('\x1f'),
      },
    );
    // Imported late, since on a fresh clone binaryen has only just been installed.
    const { numberImports, shrink } = await import('./shrink.js');
    const script = join(root, folder, 'minesweeper.js');
    const [module, glue] = numberImports([wasm, script].map((path) => readFileSync(path)));
    writeFileSync(wasm, shrink(module, folder === 'pkg-core'));
    writeFileSync(script, glue);
  });
  // It ignores everything, which would keep the engine out of `npm pack`.
  rmSync(join(root, folder, '.gitignore'), { force: true });
  tidyTypes(join(root, folder));
  writeFileSync(stamp, fingerprint());
}

/**
 * wasm-bindgen types the raw exports' references as `any`, and uses `Symbol.dispose` without asking for it.
 * @param {string} folder
 */
function tidyTypes(folder) {
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.d.ts'))) {
    const types = `/// <reference lib="esnext.disposable" />\n${readFileSync(join(folder, name), 'utf8')}`;
    const isRawExport = /^\s*(readonly|export const) .*=>.*$/gm;
    writeFileSync(
      join(folder, name),
      types.replace(isRawExport, (line) => line.replace(/\bany\b/g, 'unknown')),
    );
  }
}

function sourceFiles() {
  const sources = readdirSync(join(root, 'src'), { recursive: true }).map((name) => join(root, 'src', String(name)));
  const settings = [
    join(root, 'Cargo.toml'),
    join(root, 'Cargo.lock'),
    ...['wasm.js', 'shrink.js'].map((name) => join(root, 'scripts/lib', name)),
  ];
  return [...sources.filter((path) => statSync(path).isFile()).sort(), ...settings];
}

/**
 * @param {string[]} files
 * @param {string} salt
 */
function digest(files, salt) {
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256').update(salt)).digest('hex');
}
