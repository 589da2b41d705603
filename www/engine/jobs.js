/** The page's end of the worker: a queue of jobs with progress and cancelling, which outlives a dead worker. */
import { whyNotFetched } from '../download.js';
import { failure } from '../failure.js';
import { endTrouble, PATIENCE_MS, reportTrouble } from '../trouble.js';
import { wordsWith } from '../words/parts.js';
import { PICTURES_ADDRESS, READERS_ADDRESS, SOLVER_ADDRESS } from './address.js';
import { restEvents } from './rest.js';
import EngineWorker from './worker.js?worker';

// So that a job's error can be put into words, wherever it ends up.
wordsWith('jobs');

/**
 * @typedef {import('./worker.js').Jobs} Jobs
 * @typedef {{ signal?: AbortSignal, onProgress?: (fraction: number) => void, canWait?: boolean }} JobOptions
 * A job that `canWait` is done ahead of need, and gives way to any other.
 * @typedef {JobOptions & {
 *   id: number, name: keyof Jobs, args: unknown[], retried: boolean,
 *   resolve: (result: never) => void, reject: (error: unknown) => void,
 * }} Job
 * @typedef {{
 *   lock?: string, heard?: true, isLoaded?: boolean, progress?: number,
 *   id?: number, result: never, error?: { message: string, code?: string },
 * }} Message
 */

/** A worker that is silent for this long is replaced. */
const LONGEST_SILENCE_MS = { toAnswer: 2000, toWork: 60_000, afterCancel: 150 };

/** @type {Job[]} The first is the one that runs. */
const queue = [];
/** @type {Worker | null} */
let worker = null;
let isEngineLoaded = false;
let nextId = 0;
let watchdog = 0;
let explanation = 0;

/**
 * Runs an engine function in the worker. Once `signal` aborts, the promise rejects and no answer arrives.
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} args
 * @param {JobOptions} [options]
 * @returns {Promise<ReturnType<Jobs[Name]>>}
 */
export function runJob(name, args, options = {}) {
  // One signal may serve thousands of jobs, and would keep each alive with its files.
  const settled = new AbortController();
  /** @type {Promise<ReturnType<Jobs[Name]>>} */
  const answer = new Promise((resolve, reject) => {
    options.signal?.throwIfAborted();
    const job = { ...options, id: nextId++, name, args, retried: false, resolve, reject };
    options.signal?.addEventListener('abort', () => cancel(job), { signal: settled.signal });
    if (queue.push(job) === 1) startNext();
    else if (queue[0].canWait && !job.canWait && isEngineLoaded) watch(LONGEST_SILENCE_MS.afterCancel, giveWay);
  });
  return answer.finally(() => settled.abort());
}

function stopWorker() {
  worker?.terminate();
  worker = null;
}

// A later job starts another.
restEvents.on('rest', () => {
  stopWorker();
  queue.length = 0;
  startNext();
});

function giveWay() {
  stopWorker();
  queue.sort((a, b) => Number(a.canWait ?? false) - Number(b.canWait ?? false));
  startNext();
}

/** @param {Job} job */
function cancel(job) {
  job.reject(job.signal?.reason);
  const place = queue.indexOf(job);
  if (place > 0) queue.splice(place, 1);
  // Most jobs end sooner than a new worker would start.
  if (place === 0) watch(LONGEST_SILENCE_MS.afterCancel);
}

function startNext() {
  clearTimeout(watchdog);
  clearTimeout(explanation);
  if (queue.length === 0) return endTrouble('solver');
  watch(worker ? LONGEST_SILENCE_MS.toAnswer : LONGEST_SILENCE_MS.toWork);
  worker ??= startWorker();
  const { id, name, args } = queue[0];
  worker.postMessage({ id, name, args });
}

function startWorker() {
  const started = new EngineWorker();
  isEngineLoaded = false;
  started.postMessage({ solver: SOLVER_ADDRESS, readers: READERS_ADDRESS, pictures: PICTURES_ADDRESS });
  started.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
    if (data.lock) navigator.locks.request(data.lock, () => worker === started && replaceWorker());
    else receive(data);
  };
  started.onerror = (event) => {
    event.preventDefault();
    replaceWorker();
  };
  return started;
}

/** @param {Message} message */
function receive({ heard, isLoaded = false, progress, id, result, error }) {
  const job = queue[0];
  if (!job) return;
  if (heard) isEngineLoaded = isLoaded;
  if ((heard || progress !== undefined) && !job.signal?.aborted) watch(LONGEST_SILENCE_MS.toWork);
  if (progress !== undefined) {
    isEngineLoaded = true;
    endTrouble('solver');
    if (!job.signal?.aborted) job.onProgress?.(progress);
  }
  if (id !== job.id) return;
  // An error without a code is none of the engine's own: it failed to load, or it crashed.
  if (error && !error.code) return replaceWorker();
  if (error) job.reject(Object.assign(new Error(), error));
  else job.resolve(result);
  queue.shift();
  startNext();
}

/** @param {number} ms */
function watch(ms, onSilence = replaceWorker) {
  clearTimeout(watchdog);
  clearTimeout(explanation);
  watchdog = window.setTimeout(onSilence, ms);
  if (ms > PATIENCE_MS) explanation = window.setTimeout(explainSilence, PATIENCE_MS);
}

function explainSilence() {
  // Nobody waits for these, until another job stands behind them.
  if (queue.every(({ canWait }) => canWait)) {
    explanation = window.setTimeout(explainSilence, PATIENCE_MS / 4);
    return;
  }
  function restart() {
    endTrouble('solver');
    if (queue[0]) queue[0].retried = false;
    replaceWorker();
  }
  const error = isEngineLoaded ? failure('slow-solver') : failure('slow-download');
  reportTrouble('solver', { error, wayOn: ['try-again', restart] });
}

function replaceWorker() {
  stopWorker();
  const job = queue[0];
  if (job?.signal?.aborted) {
    queue.shift();
  } else if (job?.retried) {
    queue.shift();
    const usual = isEngineLoaded ? failure('worker-died') : failure('worker-failed');
    whyNotFetched().then((cause) => job.reject(cause ?? usual));
  } else if (job) {
    job.retried = true;
  }
  startNext();
}
