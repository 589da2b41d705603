/**
 * What no copy of a game may undo: that it was helped, given away, finished, or played further. A copy in a backup or a sleeping tab
 * can be older than any of those.
 */
import { StoredForm } from './form.js';
import { withHelpOf } from './provenance.js';
import { settings } from './settings.js';
import { hasShape, isListOf, isText } from './shapes.js';
import { deviceStore } from './storage.js';

/**
 * @typedef {{ id: string, assisted?: boolean, shared?: boolean, ended?: boolean, reached?: number }} Line
 * `reached` is the player's moves in a game when its last copy was dropped.
 * @typedef {import('./provenance.js').GameRecord} GameRecord
 */

const NAME = 'ledger';
const MAX_LINES = 1000;

/** @type {StoredForm<{ lines: Line[] }>} */
export const LEDGER_FORM = new StoredForm('game', hasShape({ lines: isListOf(hasShape({ id: isText })) }));

/** @type {{ text: string | null, lines: Map<string, Line> }} Every move asks, so it is parsed only when it changes. */
let cache = { text: null, lines: new Map() };

function lines() {
  const text = deviceStore.text(NAME);
  if (text !== cache.text) {
    const stored = deviceStore.read(NAME, LEDGER_FORM.read)?.lines ?? [];
    cache = { text, lines: new Map(stored.map((line) => [line.id, line])) };
  }
  return cache.lines;
}

export const storedLedger = () => LEDGER_FORM.write({ lines: [...lines().values()].slice(-MAX_LINES) });

/** @param {Line[]} news */
export function addToLedger(news) {
  const known = lines();
  let hasGrown = false;
  for (const line of news) {
    const facts = /** @type {const} */ (['assisted', 'shared', 'ended']).filter((fact) => line[fact]);
    const earlier = known.get(line.id);
    const further = Number(line.reached) > (earlier?.reached ?? 0) && { reached: Number(line.reached) };
    if (!further && facts.every((fact) => earlier?.[fact])) continue;
    known.delete(line.id);
    known.set(line.id, {
      ...earlier,
      id: line.id,
      ...further,
      ...Object.fromEntries(facts.map((fact) => [fact, true])),
    });
    hasGrown = true;
  }
  if (hasGrown) deviceStore.write(NAME, storedLedger());
}

/** Starting a day's board again does not undo the help had on it. */
export const dayId = (/** @type {string} */ day) => `daily:${day}`;

/** @param {GameRecord} game */
export function noteInLedger({ id, provenance: { origin, assisted, day, own, endedAt } }) {
  if (!own) return;
  const line = { id, assisted, shared: origin === 'shared', ended: endedAt !== null };
  addToLedger(day ? [line, { id: dayId(day), assisted }] : [line]);
}

/** @param {string} id */
export const isKnownToHaveEnded = (id) => Boolean(lines().get(id)?.ended);

/**
 * @param {Line} [line]
 * @returns {Partial<GameRecord['provenance']>}
 */
export const helpIn = (line) => ({ assisted: line?.assisted, origin: line?.shared ? 'shared' : 'dealt' });

/**
 * @template {GameRecord & { ownMoves: number }} Game
 * @param {Game} game
 * @returns {Game}
 */
export function withKnownHelp(game) {
  const { day, endedAt } = game.provenance;
  const line = lines().get(game.id);
  const isDayHelped = day !== null && (day === settings.assistedDay || lines().get(dayId(day))?.assisted);
  const isRewound = game.ownMoves < (line?.reached ?? 0);
  const noted = withHelpOf(game.provenance, helpIn(line));
  const assisted = endedAt === null && isDayHelped;
  return { ...game, provenance: withHelpOf(noted, { assisted, origin: isRewound ? 'retried' : 'dealt' }) };
}
