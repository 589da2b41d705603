/** Splits each language in two, so that the first screen downloads only the words that it can show. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './shell.js';

const STATIC_IMPORT = /^(?:import|export) [^;]*from '(\.[^'?]*)';/gm;

/** The page, and every script that it loads without being asked to. */
function firstScreenSource() {
  const files = new Set([join(root, 'www/main.js')]);
  const sources = [readFileSync(join(root, 'index.html'), 'utf8')];
  for (const file of files) {
    const source = readFileSync(file, 'utf8');
    sources.push(source);
    for (const [, path] of source.matchAll(STATIC_IMPORT))
      if (!path.includes('/pkg')) files.add(join(dirname(file), path));
  }
  return sources.join();
}

/**
 * Serves `text/LANGUAGE.js?first` and `?later`. A key comes first if that source names it whole, or its start before a
 * `${`.
 * @returns {import('vite').Plugin}
 */
export function splitWords() {
  const source = firstScreenSource();
  const families = [...source.matchAll(/`([\w.-]+\.)\$\{/g)].map(([, start]) => start);
  /** @param {string} key */
  const isFirst = (key) =>
    source.includes(`'${key}'`) || source.includes(`"${key}"`) || families.some((start) => key.startsWith(start));
  return {
    name: 'split-words',
    async load(id) {
      const [, file, part] = /^(.*)\?(first|later)$/.exec(id) ?? [];
      if (!part) return null;
      const { default: words } = await import(pathToFileURL(file).href);
      const wanted = Object.entries(words).filter(([key]) => isFirst(key) === (part === 'first'));
      return `export default ${JSON.stringify(Object.fromEntries(wanted))};`;
    },
  };
}
