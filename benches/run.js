/** `npm run bench` runs every benchmark but the long ones; `npm run bench -- NAME [arguments]` runs one. */
import { buildProduct } from '../scripts/lib/product.js';
import { fail, say } from '../scripts/lib/project.js';

const USUAL = [
  'rules',
  'page',
  'history',
  'files',
  'long',
  'solver',
  'coach',
  'shapes',
  'fair',
  'puzzles',
  'training',
  'clears',
  'waits',
  'pictures',
];
const ALL = [...USUAL, 'winrate', 'levels', 'against'];

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !ALL.includes(chosen)) fail(`There is no benchmark "${chosen}". Choose from: ${ALL.join(', ')}.`);
await buildProduct();
for (const name of chosen ? [chosen] : USUAL) {
  say(`Benchmark: ${name}`);
  await (await import(`./${name}.js`)).run(args);
}
