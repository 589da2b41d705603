/** What `npx vite` and all our builds have in common. */
import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { compileWords } from './scripts/lib/words.js';

/** @type {import('vite').Plugin} The element has them too, so they are a file of their own. */
const withIcons = {
  name: 'with-icons',
  transformIndexHtml: (html) =>
    html.replace('</body>', `${readFileSync(new URL('www/styles/icons.svg', import.meta.url), 'utf8')}</body>`),
};

export default defineConfig({
  base: './',
  publicDir: 'www/public',
  plugins: [compileWords(), withIcons],
  build: { target: ['chrome111', 'firefox121', 'safari16.4'] },
});
