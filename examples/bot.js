// Plays a no-guess Expert board by the engine's hints, and tells the longest proof that it needed.
// With the package installed: node bot.js [language]
import { Game, hint } from 'minesweeper';
import { describe } from 'minesweeper/words';

const game = new Game({ width: 30, height: 16, mines: 99, deal: 'no-guess', seed: 'example' });
game.reveal(15, 8);

const hints = [];
while (game.state().status === 'playing') {
  const next = hint(game.position());
  hints.push(next);
  game.play({ action: 'reveal', cell: next.cell });
}

const longest = hints.reduce((best, next) => (next.sentences.length > best.sentences.length ? next : best));
console.log(`${game.state().status} after ${hints.length} hints. The longest proof:`);
for (const sentence of await describe(longest, process.argv[2])) console.log(`- ${sentence}`);
game.free();
