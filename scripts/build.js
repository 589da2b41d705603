import { buildProduct } from './lib/product.js';
import { say } from './lib/shell.js';

await buildProduct();
say('Built pkg/, dist/ and minesweeper.html');
