/** Numbered puzzles: the path, or a set. */
import { Game, inspect, intoSave } from '../../engine/core.js';
import { ifReachable } from '../../store/database.js';
import { newSavedGame } from '../../store/game.js';
import { unfinishedGames, unlessDamaged } from '../../store/games.js';
import { gamesOfGroup } from '../../store/history.js';
import { PATH_ID, seriesKind } from '../../store/rules.js';
import { storedSet, textOfItem } from '../../store/sets.js';
import { isClean } from '../../store/totals.js';
import { isolated } from '../../ui/isolated.js';
import { focusBoard } from '../../ui/page.js';
import { PATH } from '../path/chapters.js';

/**
 * @typedef {Pick<import('../../store/sets.js').PuzzleSet, 'id' | 'title' | 'items'> & Partial<import('../../store/sets.js').PuzzleSet>} Series
 * @typedef {Map<number, 'clean' | 'solved'>} Solves By number, counted from 1.
 * @typedef {import('../../store/game.js').SavedGame} SavedGame
 */

/** @type {(id: string) => Promise<Series | undefined>} A game can outlast its set. */
export const findSeries = async (id) => (id === PATH_ID ? PATH : storedSet(id));

/** @type {(id: string, number?: number) => string} Of its page, or of one of its puzzles. */
export function addressIn(id, number) {
  if (id === PATH_ID) return number ? `#puzzle=${number}` : '#puzzle-levels';
  return `#puzzle-${id.replace(':', '=')}${number ? `/${number}` : ''}`;
}

/** @param {string} save Gives that of its puzzle, before any move. */
const startOf = (save) => inspect(save, (played) => intoSave(played.rewound(0)));

/**
 * The solves of its puzzles, the oldest first, or none while the history cannot be read. They go by the board, so they
 * hold when a set is sent again in another order.
 * @param {Series} series
 */
export async function gamesIn({ id, items }) {
  const games = (await ifReachable(gamesOfGroup(seriesKind(id)))) ?? [];
  const saves = items.map(textOfItem);
  const numbered = games.map((game) => ({ ...game, number: saves.indexOf(startOf(game.save)) + 1 }));
  return numbered.filter(({ won, number }) => won && number > 0);
}

/**
 * The best solve of each. A set of one's own has none, since its maker knows the answers.
 * @type {(series: Series, games: Awaited<ReturnType<typeof gamesIn>>) => Solves}
 */
export function solvesOf({ isMadeHere, items, answers = {} }, games) {
  /** @type {Solves} */
  const solves = new Map();
  if (isMadeHere) return solves;
  for (const [at, answer] of items.map((item) => answers[textOfItem(item)]).entries())
    if (answer && answer !== 'tried') solves.set(at + 1, answer);
  for (const game of games)
    if (solves.get(game.number) !== 'clean') solves.set(game.number, isClean(game) ? 'clean' : 'solved');
  return solves;
}

/** @param {Series} series */
export const numbersIn = ({ items }) => items.map((_, at) => at + 1);

/** @type {(series: Series, solves: Solves, after?: number) => number | undefined} The first that is unsolved, going round. */
export function nextNumber(series, solves, after = 0) {
  const unsolved = numbersIn(series).filter((number) => !solves.has(number) && number !== after);
  return unsolved.find((number) => number > after) ?? (series.isMadeHere ? undefined : unsolved[0]);
}

/** @type {(app: import('../../app.js').App, id: string, after: number, signal?: AbortSignal) => Promise<void>} Or to its page, if none is left. */
export async function goToNext(app, id, after, signal) {
  const series = await findSeries(id);
  const next = series && nextNumber(series, solvesOf(series, await gamesIn(series)), after);
  signal?.throwIfAborted();
  return app.router.go(series ? addressIn(id, next) : '#puzzle-levels', 'afresh');
}

/** @type {(app: import('../../app.js').App, series: Series, number: number, save: string, signal: AbortSignal) => Promise<void>} */
export async function playNumber(app, { id, title }, number, save, signal) {
  /** @param {SavedGame} game */
  const isUnderWay = (game) => game.provenance.series?.id === id && unlessDamaged(game) && startOf(game.save) === save;
  const waiting = (await unfinishedGames()).find(isUnderWay);
  signal.throwIfAborted();
  const series = { id, number, title: isolated(title) };
  const origin = id === PATH_ID ? 'puzzle' : 'shared';
  app.play(waiting ?? newSavedGame(Game.load(save), { origin, series }, { flagMode: app.session.flagMode }));
  focusBoard();
}
