import { buildProduct } from './lib/product.js';
import { say } from './lib/project.js';

await buildProduct();
say('Built pkg/, dist/ and minesweeper.html');
