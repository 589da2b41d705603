/** Runs the engine's long work off the page's thread, one job at a time. */
import loadPictures from '../../pkg/minesweeper.js';
import loadReaders from '../../pkg-files/minesweeper.js';
import loadSolver, * as engine from '../../pkg-solver/minesweeper.js';
import { pictureJobs } from './pictures.js';
import { readerJobs } from './readers.js';

/** @param {number} progress */
const report = (progress) => postMessage({ progress });

/** @type {<Result>(game: engine.Game, read: (game: engine.Game) => Result) => Result} It frees the game. */
function inspect(game, read) {
  const result = read(game);
  game.free();
  return result;
}

/** @param {engine.Game} game */
const intoSave = (game) => inspect(game, () => game.save());

/** @type {<Result>(read: (saved: string) => Result) => (saves: string[]) => (Result | null)[]} A damaged one gives null. */
const ofEach = (read) => (saves) =>
  saves.map((saved) => {
    try {
      return read(saved);
    } catch (error) {
      if (Object(error).code !== 'damaged-save') throw error;
      return null;
    }
  });

const solverJobs = {
  warmUp: () => {},
  /** @type {(options: engine.Options, x: number, y: number) => engine.Dealt} */
  dealBoard: (options, x, y) => engine.dealBoard(options, x, y, report),
  /** @type {(options: engine.Options, x: number, y: number, range: engine.BbbvRange) => engine.Dealt} */
  dealInRange: (options, x, y, range) => engine.dealInRange(options, x, y, range, report),
  /** @type {(options: engine.Options, x: number, y: number) => engine.Alternatives} */
  dealAlternatives: (options, x, y) => engine.dealAlternatives(options, x, y, report),
  /** @param {string} saved */
  review: (saved) => engine.review(saved, report),
  /** @param {engine.PuzzleOptions} options Gives the save of a game on it. */
  puzzle: (options) => intoSave(engine.Game.fromPuzzle(engine.puzzle(options))),
  /** @param {engine.PuzzleLike & { flags: number[] }} drawn Gives its save. */
  exercise(drawn) {
    const game = engine.Game.fromPuzzle(drawn);
    for (const cell of drawn.flags) game.play({ action: 'flag', cell });
    return intoSave(game);
  },
  /** @type {(saved: string, count: number) => engine.Study & { pieces: { at: number, save: string }[] }} Cuts down its last `count` moments too. */
  study(saved, count) {
    const study = engine.study(saved);
    const last = study.moments.slice(Math.max(0, study.moments.length - count));
    return { ...study, pieces: last.map(({ at, save, answer }) => ({ at, save: engine.cutDown(save, answer) })) };
  },
  figuresOfEach: ofEach(engine.figures),
  figures: engine.figures,
  shortestGame: engine.shortestGame,
  wastedClicks: engine.wastedClicks,
  pace: engine.pace,
  drill: engine.drill,
  objection: engine.objection,
  turned: engine.turned,
  skills: engine.skills,
  decide: engine.decide,
  probabilities: engine.probabilities,
  bestMove: engine.bestMove,
  hint: engine.hint,
  explain: engine.explain,
  checkChord: engine.checkChord,
  lossVerdict: engine.lossVerdict,
  positionLink: engine.positionLink,
  gradePuzzle: engine.gradePuzzle,
  cellsToOpen: engine.cellsToOpen,
  seal: engine.seal,
  unseal: engine.unseal,
  writeFile: engine.writeFile,
};

const jobs = { ...solverJobs, ...readerJobs, ...pictureJobs };
const LOADERS = { solver: loadSolver, readers: loadReaders, pictures: loadPictures };
/** @type {Set<Build>} */
const loaded = new Set();

/**
 * @typedef {typeof jobs} Jobs
 * @typedef {keyof typeof LOADERS} Build
 * @typedef {Record<Build, string>} Addresses
 */

/** A lock is let go when its holder dies, which is the only word that a killed worker sends. */
function holdLock() {
  const lock = `minesweeper:worker:${Math.random()}`;
  const holding = navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock })));
  // Without locks, as from disk or over plain HTTP, the page has only silence to go by.
  holding?.catch(() => {});
}
holdLock();

/** @param {MessageEvent<Addresses>} first says where each build is; jobs follow */
self.onmessage = ({ data: addresses }) => {
  self.onmessage = ({ data }) => run(data, addresses);
};

/** @type {(job: { id: number, name: keyof Jobs, args: unknown[] }, addresses: Addresses) => Promise<void>} */
async function run({ id, name, args }, addresses) {
  const build = name in pictureJobs ? 'pictures' : name in readerJobs ? 'readers' : 'solver';
  postMessage({ heard: true, isLoaded: loaded.has(build) });
  try {
    await LOADERS[build]({ module_or_path: addresses[build] });
    loaded.add(build);
    report(0);
    postMessage({ id, result: Reflect.apply(jobs[name], null, args) });
  } catch (error) {
    // Cloning an Error would drop its code.
    const { message, code, details } = /** @type {engine.EngineError} */ (error);
    postMessage({ id, error: { message, code, details } });
  }
}
