/** Which game comes onto the board: at a visit, after New game, and as a retry or practice of the last. */
import { Game, inspect, maxMines } from '../engine/core.js';
import { LEVELS, levelId, levelOf } from '../game/levels.js';
import { t } from '../language.js';
import { newSavedGame } from '../store/game.js';
import { findGame, unfinishedGames, unlessDamaged } from '../store/games.js';
import { withHelpOf } from '../store/provenance.js';
import { changeSettings, settings } from '../store/settings.js';
import { changeTab, tabState } from '../store/tab.js';
import { upgradeIfNeeded } from '../store/upgrade.js';
import { notify } from '../ui/notices.js';
import { levelSize } from './names.js';
import { optionsFor, rangeFor } from './options.js';

/**
 * @typedef {import('../game/levels.js').Level} Level
 * @typedef {import('../store/game.js').SavedGame} SavedGame
 */

/** @type {Level | undefined} Each tab has its own, so that New game in one does not follow the level of another. */
let level;

/** @param {Level} chosen */
export function chooseLevel(chosen) {
  level = levelOf(chosen);
  changeTab({ level });
  if (levelId(settings.level) !== levelId(level)) changeSettings({ level });
}

export const nextLevel = () => level ?? settings.level;

/** The options of the next game. A level that the rules leave no room for is mended, and the player told. */
export function nextOptions() {
  const options = optionsFor(nextLevel());
  const { width, height, mines, deal } = options;
  const max = mostMines(options, deal);
  if (mines <= max) return options;
  const isPossible = mines <= mostMines(options, 'random');
  const why = isPossible
    ? t('level.trimmed', { width, height, max })
    : t('level.impossible', { size: levelSize(options) });
  notify(why, { scope: 'site' });
  chooseLevel(isPossible ? { ...options, mines: max } : LEVELS.beginner);
  return nextOptions();
}

/** @type {(level: Level, deal: import('../engine/core.js').Options['deal']) => number} -1 for a bad size. */
export function mostMines({ width, height, shape }, deal) {
  try {
    return maxMines(width, height, deal, shape);
  } catch {
    return -1;
  }
}

/** @param {boolean} flagMode */
export function freshGame(flagMode) {
  const options = nextOptions();
  return newSavedGame(new Game(options), { bbbvRange: rangeFor(options) }, { flagMode });
}

/**
 * The game that the player was last at, and did not leave for another.
 * @param {(game: SavedGame) => boolean} [isWanted]
 */
export const gameToResume = async (isWanted = () => true) =>
  (await unfinishedGames()).find((game) => !game.isLeft && isWanted(game) && unlessDamaged(game));

/** This tab's game, as any tab last played it; for a new tab, the device's. */
export async function gameOfVisit() {
  await upgradeIfNeeded();
  const tab = tabState();
  const stored = tab.game ? unlessDamaged(await findGame(tab.game)) : await gameToResume();
  const options = stored?.provenance.origin === 'dealt' ? inspect(stored.save, (game) => game.options()) : undefined;
  level = levelOf(tab.level ?? options ?? settings.level);
  changeTab({ level });
  return stored ? { ...stored, flagMode: tab.flagMode ?? stored.flagMode } : freshGame(tab.flagMode ?? false);
}

/**
 * The same mines again. The first cell is marked, or on a daily board open, as at the first try.
 * @param {SavedGame} saved
 */
export function retryOf({ save, provenance: { day, attempt, assisted, series }, flagMode }) {
  const [game, { opened, firstCell }] = inspect(save, (old) => /** @type {const} */ ([old.restarted(), old.state()]));
  const startCell = opened > 0 ? firstCell : null;
  if (!day) return newSavedGame(game, { origin: 'retried', series }, { startCell, flagMode });
  if (startCell !== null) game.play({ action: 'reveal', cell: startCell }, 0);
  return newSavedGame(game, { origin: 'daily', day, attempt: (attempt ?? 1) + 1, assisted }, { flagMode });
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
  return newSavedGame(
    game,
    { ...known, match: undefined },
    { ...standing, startCell, clockMs, flagMode, pencil, review },
  );
}
