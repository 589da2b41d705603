/** Chooses the hundred puzzles of the path, after a build. See docs/puzzles.md before keeping what it writes. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, gradePuzzle } from '../tests/wasm/engine.js';
import { drafted, generated } from './choose-path/candidates.js';
import { CHAPTERS } from './choose-path/chapters.js';
import { choose, entriesFor, shortlist } from './choose-path/choose.js';
import { root, say } from './lib/project.js';

/** @type {(entry: import('./choose-path/measures.js').Entry) => string} */
const saveOf = ({ board }) => Game.fromPuzzle({ ...board, tier: gradePuzzle(board).tier ?? undefined }).save();

say('Making candidates, which takes some minutes');
const boards = [...generated(), ...drafted()];
const candidates = shortlist(boards);
say(`Looked at ${boards.length} candidates, of which ${candidates.length} have a fitting size`);

/** @type {import('./choose-path/measures.js').Entry[]} */
const earlier = [];
const path = CHAPTERS.map((chapter) => {
  const entries = entriesFor(chapter, candidates);
  say(`${chapter.id}: ${entries.length} fit`);
  const chosen = choose(chapter, entries, earlier);
  earlier.push(...chosen);
  return { id: chapter.id, puzzles: chosen.map(saveOf) };
});
writeFileSync(join(root, 'www/game/path-puzzles.json'), `${JSON.stringify(path, null, 2)}\n`);
