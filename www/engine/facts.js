/** What the history needs to know of a game, which the page's engine and the worker's can both tell. */

/** @typedef {ReturnType<typeof factsOf>} Facts */

/** @param {Pick<import('./core.js').Game, 'state' | 'options' | 'aids' | 'summary'>} game */
export function factsOf(game) {
  const { status, puzzle } = game.state();
  return { status, puzzle, options: game.options(), aids: game.aids(), summary: game.summary() };
}
