/** Notes where the mouse goes during a game, and hands that to the store when the game ends. */
import * as v from 'valibot';
import { load } from '../download.js';
import { StoredForm } from '../store/form.js';
import { ID, numberThat } from '../store/schemas.js';
import { tabStore } from '../store/storage.js';

/** @typedef {{ id: string, hasClicked: boolean, triples: number[] }} Trace of ms, and x and y in cells */

const NAME = 'path';
/** A gaming mouse reports a thousand times a second. */
const SAMPLE_MS = 15;
/** A quarter of an hour of constant motion. */
const MAX_POINTS = 60_000;
/** Those of the games that were played last, for a player who goes back to one. */
const MAX_TRACES = 4;

/** @type {StoredForm<Trace>} */
export const TRACE_FORM = new StoredForm(
  'game',
  v.object({ id: ID, hasClicked: v.boolean(), triples: v.array(numberThat(Number.isFinite)) }),
);

export class PathTracer {
  #session;
  #traces = [tabStore.read(NAME, TRACE_FORM.read) ?? []].flat();

  /** @param {import('./session.js').Session} session */
  constructor(session) {
    this.#session = session;
    session.on('ended', (game) => {
      const trace = this.#find();
      // The path is optional, and the journal reports a database that cannot be reached.
      if (trace?.hasClicked)
        load(import('../store/paths.js'))
          .then(({ keepPath }) => keepPath(game, trace.triples))
          .catch(() => {});
    });
    addEventListener('pagehide', () => {
      const trace = session.inProgress && this.#find();
      if (trace) tabStore.writeOrRemove(NAME, TRACE_FORM.write(trace));
      else tabStore.remove(NAME);
    });
  }

  #find() {
    return this.#traces.find(({ id }) => id === this.#session.id);
  }

  /** @type {(place: number[], isClick: boolean) => void} `place` is in cells. */
  note(place, isClick) {
    const session = this.#session;
    if (!session.isClockRunning && !(isClick && !session.isOver)) return;
    const [ms, known] = [Math.floor(session.timeMs()), this.#find()];
    const trace = known ?? { id: session.id, hasClicked: false, triples: [] };
    if (!known) this.#traces = [...this.#traces.slice(1 - MAX_TRACES), trace];
    const isDue = isClick || !(ms - Number(trace.triples.at(-3)) < SAMPLE_MS);
    if (isDue && trace.triples.length < 3 * MAX_POINTS)
      trace.triples.push(ms, ...place.map((cells) => Math.round(cells * 32) / 32));
    trace.hasClicked ||= isClick;
  }
}
