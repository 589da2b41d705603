/** Runs the engine's long work off the page's thread, one job at a time. */
import loadEngine, * as engine from '../../pkg/minesweeper.js';

/** @param {number} progress */
const report = (progress) => postMessage({ progress });

const jobs = {
  warmUp: () => {},
  /** @type {(options: engine.Options, x: number, y: number) => engine.Dealt} */
  dealBoard: (options, x, y) => engine.dealBoard(options, x, y, report),
  /** @param {string} saved */
  review: (saved) => engine.review(saved, report),
  probabilities: engine.probabilities,
  bestMove: engine.bestMove,
  hint: engine.hint,
  explain: engine.explain,
  lossVerdict: engine.lossVerdict,
  readFile: engine.readFile,
  writeFile: engine.writeFile,
};

/** @typedef {typeof jobs} Jobs */

/** @param {MessageEvent<{ id: number, name: keyof Jobs, args: unknown[] }>} event */
self.onmessage = async ({ data: { id, name, args } }) => {
  postMessage({ progress: 0 });
  try {
    await loadEngine();
    postMessage({ id, result: Reflect.apply(jobs[name], null, args) });
  } catch (error) {
    // Cloning an Error would drop its code.
    const { message, code, details } = /** @type {engine.EngineError} */ (error);
    postMessage({ id, error: { message, code, details } });
  }
};
