/** What `npx vite` and both builds of scripts/lib/site.js have in common. */
import { defineConfig } from 'vite';
import { compileWords } from './scripts/lib/words.js';

export default defineConfig({
  base: './',
  publicDir: 'www/public',
  plugins: [compileWords()],
  build: { target: ['chrome111', 'firefox121', 'safari16.4'] },
});
