/** The page's end of the worker: a queue of jobs with progress and cancelling, which outlives a dead worker. */
import EngineWorker from './worker.js?worker';

/**
 * @typedef {import('./worker.js').Jobs} Jobs
 * @typedef {{ signal?: AbortSignal, onProgress?: (fraction: number) => void }} JobOptions
 * @typedef {JobOptions & {
 *   id: number, name: keyof Jobs, args: unknown[], retried: boolean,
 *   resolve: (result: never) => void, reject: (error: unknown) => void,
 * }} Job
 */

/** A worker that was killed sends no event, so silence is all there is to go by. */
const PATIENCE_MS = { toAnswer: 2000, toWork: 60_000, afterCancel: 150 };

/** @type {Job[]} The first is the one that runs. */
const queue = [];
/** @type {Worker | null} */
let worker = null;
let nextId = 0;
let watchdog = 0;

/**
 * Runs an engine function in the worker. Once `signal` aborts, the promise rejects and no answer arrives.
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} args
 * @param {JobOptions} [options]
 * @returns {Promise<ReturnType<Jobs[Name]>>}
 */
export function runJob(name, args, options = {}) {
  return new Promise((resolve, reject) => {
    options.signal?.throwIfAborted();
    const job = { ...options, id: nextId++, name, args, retried: false, resolve, reject };
    options.signal?.addEventListener('abort', () => cancel(job), { once: true });
    if (queue.push(job) === 1) startNext();
  });
}

/** @param {Job} job */
function cancel(job) {
  job.reject(job.signal?.reason);
  const place = queue.indexOf(job);
  if (place > 0) queue.splice(place, 1);
  // Most jobs end sooner than a new worker would start.
  if (place === 0) watch(PATIENCE_MS.afterCancel);
}

function startNext() {
  clearTimeout(watchdog);
  if (queue.length === 0) return;
  watch(worker ? PATIENCE_MS.toAnswer : PATIENCE_MS.toWork);
  if (!worker) {
    worker = new EngineWorker();
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      replaceWorker();
    };
  }
  const { id, name, args } = queue[0];
  worker.postMessage({ id, name, args });
}

/** @param {{ progress?: number, id?: number, result: never, error?: { message: string, code?: string } }} message */
function receive({ progress, id, result, error }) {
  const job = queue[0];
  if (progress !== undefined && job && !job.signal?.aborted) {
    watch(PATIENCE_MS.toWork);
    job.onProgress?.(progress);
  }
  if (!job || id !== job.id) return;
  // An error without a code is none of the engine's own: it failed to load, or it crashed.
  if (error && !error.code) return replaceWorker();
  if (error) job.reject(Object.assign(new Error(), error));
  else job.resolve(result);
  queue.shift();
  startNext();
}

/** @param {number} ms */
function watch(ms) {
  clearTimeout(watchdog);
  watchdog = window.setTimeout(replaceWorker, ms);
}

function replaceWorker() {
  worker?.terminate();
  worker = null;
  const job = queue[0];
  if (job && (job.retried || job.signal?.aborted)) {
    queue.shift();
    job.reject(Object.assign(new Error('the worker failed twice'), { code: 'worker-failed' }));
  } else if (job) {
    job.retried = true;
  }
  startNext();
}
