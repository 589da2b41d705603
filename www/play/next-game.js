/** Which game comes onto the board: at a visit, after New game, and as a retry or practice of the last. */
import { Game, inspect, maxMines } from '../engine/core.js';
import { t } from '../language.js';
import { gatherGames, importGame } from '../store/copies.js';
import { storedGame, unfinishedGames, unlessDamaged } from '../store/games.js';
import { isKnownToHaveEnded, noteQuit } from '../store/ledger.js';
import { withHelpOf } from '../store/provenance.js';
import { hasEnded, newSavedGame } from '../store/saved-game.js';
import { changeSettings, settings } from '../store/settings.js';
import { keepTabLevel, tabGame, tabLevel } from '../store/tab.js';
import { notify } from '../ui/notices.js';
import { LEVELS, levelSize, optionsFor, rangeFor } from './levels.js';

/**
 * @typedef {import('./levels.js').Level} Level
 * @typedef {import('../store/saved-game.js').SavedGame} SavedGame
 */

/** @type {Level | undefined} Each tab has its own, so that New game in one does not follow the level of another. */
let level;

/** @param {Level} chosen */
export function chooseLevel({ width, height, mines }) {
  level = { width, height, mines };
  keepTabLevel(level);
  if (levelSize(settings.level) !== levelSize(level)) changeSettings({ level });
}

/** The options of the next game. A level that the rules leave no room for is mended, and the player told. */
export function nextOptions() {
  const options = optionsFor(level ?? settings.level);
  const { width, height, mines, deal } = options;
  const max = mostMines(options, deal);
  if (mines <= max) return options;
  const isPossible = mines <= mostMines(options, 'random');
  notify(isPossible ? t('level.trimmed', { width, height, max }) : t('level.impossible', { size: levelSize(options) }));
  chooseLevel(isPossible ? { width, height, mines: max } : LEVELS.beginner);
  return nextOptions();
}

/** @type {(level: Level, deal: import('../engine/core.js').Options['deal']) => number} -1 for a bad size. */
function mostMines({ width, height }, deal) {
  try {
    return maxMines(width, height, deal);
  } catch {
    return -1;
  }
}

/** @param {boolean} flagMode */
export function freshGame(flagMode) {
  const options = nextOptions();
  for (const game of unfinishedGames()) noteQuit(game);
  return newSavedGame(new Game(options), { bbbvRange: rangeFor(options) }, { flagMode });
}

/**
 * The game that the player was last at, and did not leave for another.
 * @param {(game: SavedGame) => boolean} [isWanted]
 */
export const gameToResume = (isWanted = () => true) =>
  unfinishedGames().find((game) => !game.isLeft && isWanted(game) && unlessDamaged(game));

/** This tab's game, as any tab last played it; for a new tab, the device's. */
export function gameOfVisit() {
  const [own, older] = [tabGame('game'), gatherGames()];
  const game = own ? latestCopy(own) : (gameToResume() ?? older.sort((a, b) => b.playedAt - a.playedAt).at(0));
  const options = game?.provenance.origin === 'dealt' ? inspect(game.save, (loaded) => loaded.options()) : undefined;
  const { width, height, mines } = tabLevel() ?? options ?? settings.level;
  level = { width, height, mines };
  keepTabLevel(level);
  // Two tabs that came back to one untouched game would otherwise be dealt the same mines.
  const isUntouched = options?.seed && game?.ownMoves === 0 && game.givenMoves === 0;
  return game && !isUntouched ? game : freshGame(own?.flagMode ?? false);
}

/** @param {SavedGame} own */
function latestCopy(own) {
  if (hasEnded(own)) return own;
  const latest = isKnownToHaveEnded(own.id) ? unlessDamaged(storedGame(own.id)) : importGame(own);
  return latest && { ...latest, flagMode: own.flagMode };
}

/**
 * The same mines again. The first cell is marked, or on a daily board open, as at the first try.
 * @param {SavedGame} saved
 */
export function retryOf({ save, provenance: { day }, flagMode }) {
  const [game, { opened, firstCell }] = inspect(save, (old) => /** @type {const} */ ([old.restarted(), old.state()]));
  const startCell = opened > 0 ? firstCell : null;
  if (!day) return newSavedGame(game, { origin: 'retried' }, { startCell, flagMode });
  if (startCell !== null) game.play({ action: 'reveal', cell: startCell }, 0);
  return newSavedGame(game, { origin: 'daily', day }, { flagMode });
}

/**
 * A game without its last move. It is a game of its own, since a game's moves only grow and a loss stays in the history.
 * @param {SavedGame} saved
 */
export function practiceOf({ save, provenance, givenMoves, startCell, clockMs, flagMode, pencil, review }) {
  const game = Game.load(save);
  game.undo();
  const { moves } = game.state();
  const standing = { givenMoves: Math.min(givenMoves, moves), ownMoves: Math.max(0, moves - givenMoves) };
  // Only a game that has ended has shown its mines.
  const known = withHelpOf(provenance, { assisted: true, origin: provenance.endedAt === null ? undefined : 'retried' });
  return newSavedGame(game, known, { ...standing, startCell, clockMs, flagMode, pencil, review });
}
