/**
 * What no copy of a game may undo: that it was helped, given away, finished, or played further. A copy in a backup or
 * a sleeping tab can be older than any of those.
 */
import { inspect } from '../engine/core.js';
import { dailyKind } from './days.js';
import { StoredForm } from './form.js';
import { withHelpOf } from './provenance.js';
import { groupOf, rulesOf } from './rules.js';
import { settings } from './settings.js';
import { hasShape, isCount, isListOf, isText } from './shapes.js';
import { deviceStore } from './storage.js';

/**
 * @typedef {{ id: string, assisted?: boolean, shared?: boolean, ended?: boolean, reached?: number,
 *   cleared?: boolean, tries?: number, quitAt?: number }} Line
 * `reached` is the player's moves in a game when its last copy was dropped. `cleared` and `tries` are a day's,
 * and `quitAt` is when a game that was given up was last played.
 * @typedef {import('./provenance.js').GameRecord} GameRecord
 */

const NAME = 'ledger';
const MAX_LINES = 1000;
/** Each only grows. */
const FACTS = /** @type {const} */ (['assisted', 'shared', 'ended', 'reached', 'cleared', 'tries', 'quitAt']);

/** @type {StoredForm<{ lines: Line[] }>} */
export const LEDGER_FORM = new StoredForm(
  'game',
  hasShape({ lines: isListOf(hasShape({ id: isText, tries: (tries) => isCount(tries ?? 0) })) }),
);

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
    const earlier = known.get(line.id);
    const grown = FACTS.filter((fact) => Number(line[fact]) > Number(earlier?.[fact] ?? 0));
    if (grown.length === 0) continue;
    known.delete(line.id);
    known.set(line.id, { ...earlier, id: line.id, ...Object.fromEntries(grown.map((fact) => [fact, line[fact]])) });
    hasGrown = true;
  }
  if (hasGrown) deviceStore.write(NAME, storedLedger());
}

/**
 * A day's board has a line, and so has its puzzle: starting again undoes neither the help nor the tries.
 * @param {{ day: string | null, tier: number | null }} game
 */
export const dayId = (game) => `${dailyKind(game)}:${game.day}`;

/** @param {GameRecord} game */
export function noteInLedger({ id, save, provenance }) {
  const { origin, assisted, day, attempt, own, endedAt } = provenance;
  if (!own) return;
  const line = { id, assisted, shared: origin === 'shared', ended: endedAt !== null };
  if (!day) return addToLedger([line]);
  const cleared = line.ended && inspect(save, (game) => game.state().status === 'won');
  addToLedger([line, { id: dayId(provenance), assisted, cleared, tries: attempt ?? 0 }]);
}

/** @param {GameRecord['provenance']} provenance */
export const triesSoFar = (provenance) => lines().get(dayId(provenance))?.tries ?? 0;

/** @param {import('./saved-game.js').SavedGame} game is left for a new one, which ends a streak unless it is yet won */
export function noteQuit({ id, save, provenance, playedAt }) {
  if (provenance.origin !== 'dealt' || provenance.startedAt === null) return;
  // Naming its rules takes a replay.
  if (quits().some((line) => line.quitAt === playedAt && line.id.endsWith(` ${id}`))) return;
  addToLedger([{ id: `quit ${groupOf(inspect(save, (game) => rulesOf(game, provenance)))} ${id}`, quitAt: playedAt }]);
}

const quits = () => [...lines().values()].filter(({ quitAt }) => quitAt);

/** @type {(group: string, butFor?: string) => number} When a game of those rules was last given up, or -1. */
export function lastQuit(group, butFor) {
  const own = quits().filter(({ id }) => id.startsWith(`quit ${group} `) && id !== `quit ${group} ${butFor}`);
  return Math.max(-1, ...own.map(({ quitAt }) => Number(quitAt)));
}

/** @param {string} day by its board or its puzzle */
export const isDayCleared = (day) => [null, 0].some((tier) => lines().get(dayId({ day, tier }))?.cleared);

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
  const { day, tier, endedAt } = game.provenance;
  const line = lines().get(game.id);
  const isDayHelped =
    day !== null && ((tier === null && day === settings.assistedDay) || lines().get(dayId({ day, tier }))?.assisted);
  const isRewound = game.ownMoves < (line?.reached ?? 0);
  const noted = withHelpOf(game.provenance, helpIn(line));
  const assisted = endedAt === null && isDayHelped;
  return { ...game, provenance: withHelpOf(noted, { assisted, origin: isRewound ? 'retried' : 'dealt' }) };
}
