/** Node alone does not import JSON and messages as the page does. */
import { after } from 'node:test';
import { createServer } from 'vite';
import { root } from '../scripts/lib/project.js';
import { compileWords } from '../scripts/lib/words.js';

const vite = await createServer({
  root,
  configFile: false,
  plugins: [compileWords()],
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
after(() => vite.close());

export const importAsBuilt = (path) => vite.ssrLoadModule(path);
