/** The pointer's path as it is stored. */
import * as v from 'valibot';
import { StoredForm } from './form.js';
import { COUNT, ID, MOMENT, textThat } from './schemas.js';

/** @typedef {{ id: string, endedAt: number, size: number, points: string }} StoredPath `size` is the length of `points`. */

/** @type {StoredForm<StoredPath>} */
export const PATH_FORM = new StoredForm(
  'history',
  v.pipe(
    v.object({ id: ID, endedAt: MOMENT, size: COUNT, points: textThat((points) => /^[A-Za-z0-9+/]*$/.test(points)) }),
    v.check(({ size, points }) => size === points.length && size % 8 === 0),
  ),
);
