import { Emitter } from '../emitter.js';

/** @type {Emitter<{ rest: [] }>} Says that nobody needs the worker any more, without fetching it for that. */
export const restEvents = new Emitter();
