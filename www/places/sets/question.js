/** A question of a set: a position in which to find one safe cell. */
import { showCutEdges } from '../../board/cut-edges.js';
import { setLayer } from '../../board/layers.js';
import { makeAdviser } from '../../coach/adviser.js';
import { readOut } from '../../coach/narration.js';
import { explanationPages } from '../../coach/pages.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { isOpened, Tile } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { changeSet } from '../../store/sets.js';
import { forwardButton } from '../../ui/forward-button.js';
import { guarded } from '../../ui/notices.js';
import { focusBoard, gate } from '../../ui/page.js';
import { el, link } from '../../widgets/dom.js';
import { cutsInWords, Drawing } from '../common/drawing/drawing.js';
import { blankSketch } from '../common/drawing/sketch.js';
import { lendBoard } from '../common/lend-board.js';
import { stateOfPosition } from '../common/scenes.js';
import { addressIn, goToNext } from '../puzzles/series.js';
import { titleOf } from './cards.js';

const t = wordsFrom('puzzles');

/** @typedef {import('../../store/sets.js').PuzzleSet} PuzzleSet */

/** Flags are the player's notes, and a hint is help. */
class Question extends Drawing {
  hasOwnBrush = false;
  name = { name: '', note: '' };
  onHelp = () => {};

  /** @override */
  get caption() {
    return { ...super.caption, ...this.name };
  }

  /**
   * @override
   * @type {Drawing['consult']}
   */
  consult = (ask) => {
    this.onHelp();
    return ask(this.model.text());
  };
}

/** @type {(set: PuzzleSet, position: string, isSolved: boolean) => Partial<PuzzleSet>} After a slip or help, it can no longer be clean. */
function withAnswer({ answers }, position, isSolved) {
  const before = answers[position];
  const first = isSolved ? 'clean' : 'tried';
  return { answers: { ...answers, [position]: before === 'tried' && isSolved ? 'solved' : (before ?? first) } };
}

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit, set: PuzzleSet, number: number) => void} */
export function askQuestion(app, visit, set, number) {
  const { board, dock, router } = app;
  const { position } = /** @type {{ position: string }} */ (set.items[number - 1]);
  const state = stateOfPosition(position);
  const question = new Question({ ...blankSketch(state), tiles: state.tiles, cutSides: state.cutSides });
  const isAlone = set.items.length === 1;
  question.name = {
    name: set.title ? titleOf(set) : t('question.name'),
    note: isAlone ? '' : t('set.number', { n: number, of: set.items.length }),
  };
  const life = lendBoard(app, visit, question, 'exercise', t('question.name'));
  const note = guarded((/** @type {boolean} */ isSolved) =>
    changeSet(set.id, (now) => withAnswer(now, position, isSolved)),
  );
  const onward = () => goToNext(app, set.id, number, life);
  const adviser = makeAdviser(app, () => show());
  /** @type {import('../../../pkg/minesweeper.js').Explanation | null} Of the safe cell that the player has found. */
  let found = null;

  /** @param {number} [slip] */
  function show(slip) {
    adviser.forget();
    const proof = found && explanationPages(board, found);
    const marks = marksOf({ safe: found ? [found.cell] : [], slip: slip === undefined ? [] : [slip] });
    const task = paragraph(slip !== undefined && t('question.slip'), t('question.find'), cutsInWords(state));
    function explain() {
      setLayer(board, 'question', null);
      adviser.show(proof ?? []);
    }
    if (proof) dock.say(el('b', { class: 'good' }, t('question.right')), ' ', link(t('question.why'), explain));
    else dock.say(el('p', {}, set.title && el('b', {}, titleOf(set) + t('colon')), task));
    const label = t(!found ? 'question.skip' : isAlone ? 'done' : 'next');
    dock.offer((found || !isAlone) && forwardButton(label, onward, Boolean(found)));
    setLayer(board, 'question', { marks });
    readOut(board, proof ? t('question.right') : task, { marks });
  }

  const judge = guarded(async (/** @type {number} */ cell) => {
    const explanation = await runJob('explain', [position, cell], { signal: life });
    if (found || life.aborted) return;
    found = explanation.kind === 'safe' ? explanation : null;
    // First, so that a reload cannot wipe out a slip that has been shown.
    await note(Boolean(found));
    if (life.aborted) return;
    if (!found) board.renderer.shake(cell);
    show(found ? undefined : cell);
    if (found && gate.isUsingKeys()) dock.focus('page-forward');
  });

  /** @param {import('../../engine/core.js').Click} click */
  function play({ action, cell }) {
    const tile = question.state.tiles[cell ?? -1];
    if (cell === null || found || isOpened(tile)) return;
    if (action === 'flag') question.lay([cell], tile === Tile.Flag ? Tile.Covered : Tile.Flag);
    // A flag of the player's own guards its cell, as in a game. One that came with the question may be wrong.
    else if (action === 'reveal' && (tile !== Tile.Flag || state.tiles[cell] === Tile.Flag)) judge(cell);
  }

  function hint() {
    setLayer(board, 'question', null);
    return adviser.press();
  }

  question.onHelp = () => void note(false);
  question.offers = { play, hint, flags: true, choose: () => router.go(addressIn(set.id), 'afresh') };
  question.on('edited', () => board.refresh(null));
  life.addEventListener('abort', adviser.forget);
  showCutEdges(board, life);
  board.refresh(null);
  show();
  focusBoard();
}
