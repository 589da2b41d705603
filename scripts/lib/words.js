/** Splits each language by subject, so that a visitor downloads only the words of the places that they open. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './shell.js';

const WWW = join(root, 'www');
const STATIC_IMPORT = /^(?:import|export) [^;]*from '(\.[^'?]*)';/gm;
const DYNAMIC_IMPORT = /(?<=load\(|await )import\('(\.[^']*)'\)/g;
/** The id of one part of a language's file. */
export const WORDS_PART = /^(.*[\\/]text[\\/]([\w-]+)\.js)\?(\w+)$/;

export const languages = () => readdirSync(join(WWW, 'text')).map((name) => name.replace(/\.js$/, ''));

/** @type {(tag: string) => Promise<Record<string, string>>} */
export const wordsOf = async (tag) => (await import(pathToFileURL(join(WWW, 'text', `${tag}.js`)).href)).default;

/** @param {string} file */
const read = (file) => readFileSync(file, 'utf8');

/** @type {(entry: string, kinds: RegExp[]) => string[]} A script, and all that it reaches by these kinds of import. */
function reach(entry, kinds) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, path] of kinds.flatMap((kind) => [...read(file).matchAll(kind)]))
      if (!path.includes('/pkg')) files.add(join(dirname(file), path));
  }
  return [...files];
}

/** The folders whose words come together, since many small files would gzip worse. All others are `common`. */
const SUBJECTS = {
  coach: 'coach review analysis watch speed race',
  learn: 'learn',
};

/** @param {string} file */
function subjectOf(file) {
  const [folder, place] = relative(WWW, file).split(sep);
  const name = folder === 'places' ? place : folder;
  return Object.entries(SUBJECTS).find(([, folders]) => folders.split(' ').includes(name))?.[0] ?? 'common';
}

/** @type {(...paths: string[]) => string} */
const rustSource = (...paths) => paths.map((path) => read(join(root, 'src', path))).join();

const ALL_RUST = rustSource(
  ...readdirSync(join(root, 'src'), { recursive: true })
    .map(String)
    .filter((path) => path.endsWith('.rs')),
);

/** @type {[definitions: string, canMeet: RegExp][]} The engine's errors that only some scripts can meet. */
const LATER_ERRORS = [
  [rustSource('formats/error.rs', 'board/line_fault.rs'), /runJob\('(readFile|findLink|writeFile)'/],
  [rustSource('solver/error.rs', 'puzzle/error.rs', 'training/drill.rs', 'speed/range.rs'), /function runJob\(/],
];

/** @type {(source: string, code: string) => boolean} An error's words come with whichever script can first raise it. */
function canRaise(source, code) {
  if (new RegExp(`(failure|explainWait)\\(.*'${code}'`).test(source)) return true;
  const [, canMeet] = LATER_ERRORS.find(([definitions]) => definitions.includes(`"${code}"`)) ?? [];
  if (canMeet) return canMeet.test(source);
  if (ALL_RUST.includes(`"${code}"`) || code === 'unexpected') return source.includes('function explainError(');
  return new RegExp(`StoredForm\\(\\s*'${code.replace(/^(damaged|newer)-/, '')}'`).test(source);
}

/**
 * The keys that a source names: whole, by a template whose `${}` each stand for a word, or by their end after a `}`.
 * @param {string} source
 * @param {string[]} keys
 */
function keysNamed(source, keys) {
  const templates = [...source.matchAll(/`([\w.-]+[.-])\$\{(?:.*?\}(\.[\w-]+)`)?/g)].map(
    ([, start, end = '']) => new RegExp(`^${start}[\\w-]+${end}$`),
  );
  const ends = [...source.matchAll(/`\$\{\w+\}(\.[\w-]+)`/g)].map(([, end]) => end);
  /** @param {string} key */
  const isQuoted = (key) => source.includes(`'${key}'`) || source.includes(`"${key}"`);
  return keys.filter((key) =>
    key.startsWith('error.')
      ? canRaise(source, key.split('.')[1])
      : isQuoted(key) ||
        templates.some((template) => template.test(key)) ||
        ends.some((end) => key.endsWith(end) && isQuoted(key.slice(0, -end.length))),
  );
}

/** The keys of each part, and the subjects that a later script needs. A key that two subjects name is in both. */
export async function planParts() {
  const keys = Object.keys(await wordsOf('en'));
  const main = join(WWW, 'main.js');
  const firstFiles = [join(root, 'index.html'), ...reach(main, [STATIC_IMPORT])];
  const first = keysNamed(firstFiles.map(read).join(), keys);
  const rest = keys.filter((key) => !first.includes(key));
  /** @type {Record<string, string[]>} */
  const parts = { first };
  /** @type {Set<string>} */
  const speakers = new Set();
  for (const file of reach(main, [STATIC_IMPORT, DYNAMIC_IMPORT])) {
    const named = keysNamed(read(file), rest);
    if (named.length === 0) continue;
    speakers.add(file);
    parts[subjectOf(file)] = [...new Set([...(parts[subjectOf(file)] ?? []), ...named])];
  }
  const unnamed = keys.filter((key) => !Object.values(parts).some((part) => part.includes(key)));
  if (unnamed.length > 0) throw new Error(`No script names these keys of www/text/en.js: ${unnamed.join(', ')}`);
  /** @param {string} entry */
  const subjectsOf = (entry) => [
    ...new Set(reach(entry, [STATIC_IMPORT]).flatMap((file) => (speakers.has(file) ? subjectOf(file) : []))),
  ];
  return { parts, subjectsOf };
}

/**
 * Serves `text/LANGUAGE.js?first` and `?SUBJECT`, and has each `import()` fetch its subjects' words beside it.
 * @returns {Promise<import('vite').Plugin>}
 */
export async function splitWords() {
  const { parts, subjectsOf } = await planParts();
  return {
    name: 'split-words',
    enforce: 'pre',
    async load(id) {
      const [, , tag, part] = WORDS_PART.exec(id) ?? [];
      if (!part) return null;
      const words = await wordsOf(tag);
      const own = `export default ${JSON.stringify(Object.fromEntries(parts[part].map((key) => [key, words[key]])))};`;
      if (part !== 'first') return own;
      const subjects = Object.keys(parts).filter((name) => name !== 'first');
      return `${own}export const later = {${subjects.map((name) => `${name}: () => import('./${tag}.js?${name}')`)}};`;
    },
    transform(source, id) {
      if (relative(WWW, id).startsWith('..')) return null;
      const wrapped = source.replace(DYNAMIC_IMPORT, (importing, path) => {
        const subjects = subjectsOf(join(dirname(id), path));
        return subjects.length > 0 ? `withWords(${importing}, ${JSON.stringify(subjects)})` : importing;
      });
      return wrapped === source ? null : `import { withWords } from '/www/language.js';${wrapped}`;
    },
  };
}
