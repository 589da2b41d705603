import { buildProduct } from './lib/product.js';

await buildProduct();
await import('../bin/minesweeper.js');
