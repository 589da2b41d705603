/** Pictures of the tiers. A puzzle's clock runs from the first look at it, so one that waits is never shown itself. */
import { sceneOf } from '../../board/picture.js';

/** One of each tier, made from the seed `picture`. */
const SAMPLES = [
  '01.1. 12.2. ...3. 2.... .23.2',
  '1...11. 1...233 1..23.. ..32..4 ....2.. .1....1',
  '1....32 ...1... ..32.4. 2...1.2 .3.3.3. 13...3. .......',
  '1.1..... ........ 1..1...1 ..1....1 .....2.. 2.4..... ......21 ......10',
  '...11.2. 2......2 2....3.. 1......1 1...3... ....2..2 23...... .....3.. 1..3....',
];

/** @param {import('./supply.js').PuzzleKind} kind */
export const sampleOf = ({ tier, shape }) => sceneOf(SAMPLES[tier - 1], shape);
