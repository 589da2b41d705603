/**
 * Has each later script import all that it needs, however indirectly, so that the browser fetches that in one round.
 * Vite's preloading saves one round more, but its code and its list of files add 2 kB to the first download.
 */
import { basename } from 'node:path';

/** @returns {import('vite').Plugin} */
export const hoistImports = () => ({
  name: 'hoist-imports',
  enforce: 'pre',
  // Vite wraps each `import()` in this, even with nothing to preload.
  load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (importing) => importing();' : null),
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const importsOf = new Map(chunks.map(({ fileName, imports }) => [fileName, imports]));
    for (const chunk of chunks.filter(({ isDynamicEntry }) => isDynamicEntry)) {
      const needed = new Set(chunk.imports);
      for (const name of needed) for (const further of importsOf.get(name) ?? []) needed.add(further);
      const indirect = [...needed].slice(chunk.imports.length);
      chunk.code += indirect.map((name) => `import"./${basename(name)}";`).join('');
    }
  },
});
