/** Bundles the page: into dist/ for hosting, and into one file that plays from disk. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, minify } from 'vite';
import { chunkFileNames, withoutDefaultAddress } from './bundling.js';
import { withEarlyWords } from './early-words.js';
import { addElementToSite } from './element.js';
import { hoistImports } from './hoist-imports.js';
import { manifest, manifestPath } from './manifest.js';
import { root } from './project.js';
import { languages } from './words.js';

const STYLESHEET = /<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/;
const PREVIEW = 'preview.png';
/** A screenshot that the player brings, and the copy of it that outlasts a reload. */
const OWN_PICTURES = 'blob: data:';
const ENTRY = /<script type="module"[^>]*src="\.\/([^"]+)"><\/script>/;

/** @type {(content: string | Buffer, encoding: 'base64' | 'hex') => string} */
const sha256 = (content, encoding) => createHash('sha256').update(content).digest(encoding);

/**
 * A folder's files, by their paths in URLs.
 * @param {string} folder
 */
export function listFiles(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => String(path).replaceAll('\\', '/'));
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

/**
 * Puts a policy first in the page, which allows its own inline code by hash and little else.
 * @param {string} page
 * @param {Record<string, string>} sources by directive
 */
function withPolicy(page, sources) {
  // Browsers hash a script after turning CRLF into LF.
  const html = page.replaceAll('\r\n', '\n');
  /** @param {string} tag */
  const hashes = (tag) =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, 'g'))]
      .flatMap(([, code]) => (code ? `'sha256-${sha256(code, 'base64')}'` : []))
      .join(' ');
  const directives = {
    'default-src': "'none'",
    'base-uri': "'none'",
    'form-action': "'none'",
    'style-src': hashes('style'),
    ...sources,
    'script-src': `${sources['script-src'] ?? ''} 'wasm-unsafe-eval' ${hashes('script')}`.trim(),
  };
  const policy = Object.entries(directives).map((directive) => directive.join(' '));
  return html.replace(
    '<meta charset="utf-8">',
    `$&\n<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
  );
}

/**
 * The page with its styles inside, which saves a round trip before the first paint.
 * @param {string} folder
 */
function takePage(folder) {
  const html = readFileSync(join(folder, 'index.html'), 'utf8').replace(/^\s+|<!--.*?-->/gm, '');
  return html.replace(STYLESHEET, (_, path) => {
    const css = readFileSync(join(folder, path), 'utf8');
    rmSync(join(folder, path));
    return `<style>${css}</style>`;
  });
}

/** @type {(paths: string[], tag: string) => string[]} The files that only one language needs. */
const filesOfLanguage = (paths, tag) =>
  paths.filter((path) => path.includes(`/${tag}-words-`) || path === manifestPath(tag));

/** @type {(paths: string[]) => string[]} Those that every visitor needs. The preview is for other sites to show. */
const commonFiles = (paths) =>
  paths.filter((path) => path !== PREVIEW && languages().every((tag) => !filesOfLanguage(paths, tag).includes(path)));

/** Where the site will be, if the build is told. */
function siteAddress() {
  const site = process.env.SITE_URL;
  if (site && (!/^https?:/.test(site) || !URL.canParse(site)))
    throw new Error(`SITE_URL is not a web address: ${site}`);
  return site ? site.replace(/\/?$/, '/') : '';
}

/** Most sites that show a link's picture want its whole address, which only the host knows. */
const previewAddress = () => (siteAddress() ? new URL(PREVIEW, siteAddress()).href : `./${PREVIEW}`);

/** @type {(folder: string) => string} */
const hashOf = (folder) =>
  sha256(Buffer.concat(listFiles(folder).map((path) => readFileSync(join(folder, path)))), 'hex').slice(0, 12);

export async function buildSite() {
  const dist = join(root, 'dist');
  await build({
    root,
    logLevel: 'warn',
    plugins: [hoistImports()],
    worker: { format: 'es' },
    build: {
      modulePreload: false,
      assetsInlineLimit: 0,
      // Or lazy chunks would ask for the stylesheet that is by then inside the page.
      cssCodeSplit: false,
      rolldownOptions: { output: { chunkFileNames } },
    },
  });
  for (const tag of languages()) writeFileSync(join(dist, manifestPath(tag)), manifest(tag));
  const wasm = listFiles(dist).filter((path) => path.endsWith('.wasm'));
  const core = wasm.find((path) =>
    readFileSync(join(dist, path)).equals(readFileSync(join(root, 'pkg-core/minesweeper_bg.wasm'))),
  );
  const links = [
    // Otherwise it would be asked for only once the script has arrived.
    `<link rel="preload" href="./${core}" as="fetch" crossorigin>`,
    `<meta property="og:image" content="${previewAddress()}">`,
    '<link rel="manifest" href="./manifest.webmanifest">',
    '<link rel="apple-touch-icon" href="./icon-192.png">',
  ];
  const linked = takePage(dist).replace('</head>', `${links.join('\n')}\n</head>`);
  const page = await withEarlyWords(linked, listFiles(dist));
  const own = ['script-src', 'connect-src', 'manifest-src', 'worker-src'].map((directive) => [directive, "'self'"]);
  writeFileSync(
    join(dist, 'index.html'),
    withPolicy(page, { ...Object.fromEntries(own), 'img-src': `'self' ${OWN_PICTURES}` }),
  );
  await writeServiceWorker(dist, String(ENTRY.exec(page)?.[1]));
  // After the service worker has its list, since the game itself has no use for the element.
  await addElementToSite();
}

/** @type {(dist: string, entry: string) => Promise<void>} */
async function writeServiceWorker(dist, entry) {
  const paths = listFiles(dist);
  const id = hashOf(dist);
  const byLanguage = Object.fromEntries(languages().map((tag) => [tag, filesOfLanguage(paths, tag)]));
  const files = commonFiles(paths).filter((path) => path !== 'index.html');
  const { code } = await minify('sw.js', readFileSync(join(root, 'www/offline/sw.js'), 'utf8'));
  writeFileSync(
    join(dist, 'sw.js'),
    `self.BUILD=${JSON.stringify({ id, entry, files, languages: byLanguage })};\n${code}\n`,
  );
}

export async function buildSingleFile() {
  const outDir = join(root, 'node_modules', '.single-file');
  await build({
    root,
    logLevel: 'warn',
    plugins: [withoutDefaultAddress(/\/pkg\//)],
    mode: 'single-file',
    define: { 'import.meta.env.SITE_URL': JSON.stringify(siteAddress()) },
    // From disk, a page can start only a classic worker, and only from a blob.
    worker: { format: 'iife', plugins: () => [withoutDefaultAddress(/\/pkg\//)] },
    resolve: {
      alias: [
        { find: /\?worker$/, replacement: '?worker&inline' },
        // Nothing is fetched later here, so the whole engine serves for the smaller builds too.
        { find: /^.*\/pkg-(solver|files)\//, replacement: `${join(root, 'pkg')}/` },
      ],
    },
    build: {
      outDir,
      emptyOutDir: true,
      modulePreload: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: 4000,
      // The engine's address is a constant, and inlining it would repeat all its bytes.
      rolldownOptions: { output: { codeSplitting: false }, optimization: { inlineConst: false } },
    },
  });
  const icon = readFileSync(join(outDir, 'icon.svg')).toString('base64');
  const page = (await withEarlyWords(takePage(outDir), []))
    .replace('./icon.svg', `data:image/svg+xml;base64,${icon}`)
    .replace(
      ENTRY,
      (_, path) =>
        `<script type="module">${readFileSync(join(outDir, path), 'utf8').replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`,
    );
  rmSync(outDir, { recursive: true });
  writeFileSync(
    join(root, 'minesweeper.html'),
    withPolicy(page, { 'connect-src': 'data:', 'img-src': OWN_PICTURES, 'worker-src': 'blob:' }),
  );
}
