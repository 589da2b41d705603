/** The coach on the analysis board: the proof of one cell, or a hint that holds its answer back. */
import { makeAdviser } from '../../coach/adviser.js';
import { explanationPages } from '../../coach/pages.js';
import { densityInWords } from '../../coach/verdict.js';
import { isOpened } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph, percent } from '../../format.js';
import { wordsFrom } from '../../language.js';

const t = wordsFrom('analysis', 'hints');

/** @typedef {import('./place.js').Desk} Desk */

/** @type {(desk: Desk, done: () => void, until: AbortSignal) => ReturnType<typeof makeAdviser>} */
function adviserFor({ app, post }, done, until) {
  const adviser = makeAdviser(app, done, [t('post'), post]);
  until.addEventListener('abort', adviser.forget);
  return adviser;
}

/** @type {(desk: Desk, done: () => void, until: AbortSignal) => Promise<void>} */
export async function showHint(desk, done, until) {
  const { drawing, go } = desk;
  const adviser = adviserFor(desk, done, until);
  drawing.offers.hint = () => adviser.press();
  // A hint would say that a guess is forced, which nobody knows without a total. The answer says what it rests on.
  const findMove = () => runJob('bestMove', [drawing.model.text()], { signal: until }).catch(() => null);
  const move = drawing.state.mines === null ? await findMove() : null;
  if (until.aborted) return;
  if (move && move.reason !== 'safe') go('answer');
  else adviser.ask();
}

/** @type {(desk: Desk, cell: number, until: AbortSignal) => Promise<void>} */
export async function showProof(desk, cell, until) {
  const { drawing, go } = desk;
  const adviser = adviserFor(desk, () => go('answer'), until);
  drawing.offers.play = (click) => click.cell !== null && !isOpened(drawing.state.tiles[click.cell]) && go(click.cell);
  try {
    const explanation = await runJob('explain', [drawing.model.text(), cell], { signal: until });
    until.throwIfAborted();
    const pages = explanationPages(desk.app.board, explanation);
    const density = densityInWords(desk.app.board);
    if (explanation.kind === 'guess' && density)
      pages[0].text = paragraph(t('answer.uncertain', { risk: percent(explanation.risk) }), density);
    adviser.show(pages);
  } catch {
    // The answer says what is wrong with a position, and a link may name a cell that has no proof.
    if (!until.aborted) go('answer');
  }
}
