/** Games drawn as text, and their stored forms, for tests to start from. */
import { randomUUID } from 'node:crypto';
import { isOver } from '../../www/engine/core.js';
import { GAME_FORM, makeSavedGame, movesIn } from '../../www/store/game.js';
import { Game, puzzle, readFile, Tile, writeFile } from '../wasm/engine.js';

export const EXPERT = { width: 30, height: 16, mines: 99 };

/** Opening cell 0 uncovers the two left columns; 2, 4 and 17 are the mines, and 3 is walled in. */
export const SMALL = '..*.* ..... ..... ..*..';

/** Its first hint takes 14 steps, with a supposition inside another, and two groups at once. */
export const hardPuzzle = () => Game.fromPuzzle(puzzle({ tier: 5, seed: 's24' }));

/** A game on rows parted by spaces, with `*` for a mine, after revealing `opened`. */
export function drawn(drawing, ...opened) {
  const rows = drawing.split(' ');
  const mines = [...rows.join('')].flatMap((symbol, cell) => (symbol === '*' ? cell : []));
  const game = Game.fromMines(rows[0].length, rows.length, mines);
  for (const cell of opened) game.play({ action: 'reveal', cell }, 0);
  return game;
}

/** A win on the small board, with a move every `gapMs`. */
export function smallWin(gapMs) {
  const game = drawn(SMALL, 0);
  for (const [at, cell] of [3, 7, 8, 12, 13, 18, 14].entries()) game.play({ action: 'reveal', cell }, (at + 1) * gapMs);
  return game;
}

/** The same under fair rules, which have no say in the cells that it starts with. */
export function drawnFair(fairness, drawing, ...opened) {
  const plain = drawn(drawing);
  const game = new Game({ ...plain.options(), seed: 'fair', fairness });
  game.accept({ mineCells: minesOf(plain.save()) });
  for (const cell of opened) game.playDecided({ action: 'reveal', cell }, {}, 0);
  return game;
}

/** A puzzle on such a drawing, with `o` for a cell that is open from the start. */
export function drawnPuzzle(drawing, tier) {
  const rows = drawing.split(' ');
  const cellsOf = (wanted) => [...rows.join('')].flatMap((symbol, cell) => (symbol === wanted ? cell : []));
  const [width, height] = [rows[0].length, rows.length];
  return Game.fromPuzzle({ width, height, mineCells: cellsOf('*'), opened: cellsOf('o'), tier });
}

export function minesOf(save) {
  const game = Game.load(save).restarted();
  if (game.state().shape === 'square') return [...readFile(writeFile(save, 'mbf'), 'board.mbf').mineCells];
  // No file holds another shape's mines, but the end of a game shows them.
  for (const cell of game.state().tiles.keys()) game.playDecided({ action: 'reveal', cell }, {}, 0);
  return [...game.state().tiles].flatMap((tile, cell) => (tile > Tile.Covered ? cell : []));
}

/** A no-guess game of a shape, opened in its middle. */
export function shaped(shape, size = { width: 9, height: 9, mines: 14 }, seed = 'a') {
  const game = new Game({ ...size, shape, seed, deal: 'no-guess' });
  game.reveal(size.width >> 1, size.height >> 1, 0);
  return game;
}

/** A game under way, as the store holds it. `facts` are those of its provenance and its other fields, mixed. */
export function savedGame(game, facts = {}) {
  const state = game.state();
  const [now, hasEnded] = [Date.now(), isOver(state)];
  const provenance = { tier: state.puzzle && (state.puzzle.tier ?? 0), endedAt: hasEnded ? now : null, ...facts };
  const ending = hasEnded && { status: 'ended', endStamp: now };
  const standing = { moves: movesIn(state), ownMoves: state.moves, stamp: now, playedAt: now, ...ending };
  return makeSavedGame({ id: randomUUID(), save: game.save(), provenance, ...standing, ...facts });
}

/** What localStorage holds of a game that a closed tab left on its way into the database. */
export const inJournal = (saved) => ({ [`journal:game:${saved.id}`]: GAME_FORM.write({ ...saved, pages: 0 }) });
