/** The maker: the player lays mines and opens cells, and hears at each change what logic makes of it. */
import { setLayer } from '../../board/layers.js';
import { readOut } from '../../coach/narration.js';
import { intoSave } from '../../engine/core.js';
import { needSolver, puzzleOf, SolverGame } from '../../engine/solver.js';
import { explainError, wordsFrom } from '../../language.js';
import { findNotes, keepNote } from '../../store/notes.js';
import { findSet } from '../../store/sets.js';
import { nextStamp } from '../../store/stamps.js';
import { guarded, nudge } from '../../ui/notices.js';
import { focusBoard } from '../../ui/page.js';
import { button, el, fill, link, setUsable } from '../../widgets/dom.js';
import { listenToUndoKeys, undoButtons } from '../common/drawing/undoing.js';
import { lendBoard } from '../common/lend-board.js';
import { addressIn } from '../puzzles/series.js';
import { chooseSet, putInSet } from '../sets/add.js';
import { readMakerAddress } from './address.js';
import { Draft, LAID, planOf, sketchOfPuzzle } from './draft.js';
import { marksOfReport, reportInWords, reportsOn } from './grade.js';
import { openSetUp } from './set-up.js';
import { takeUpTools } from './tools.js';

const t = wordsFrom('puzzles');

/** @typedef {import('./draft.js').Plan} Plan */

/** @type {Plan} */
const BLANK = { width: 6, height: 6, shape: 'square', mineCells: [], opened: [] };

/** @type {(address: string, plan: Plan) => void} */
const keepDraft = (address, plan) => keepNote({ ...plan, id: `draft:${address}`, stamp: nextStamp() });

/** @param {string} address Gives the draft as it was left, or else the puzzle that is to be changed. */
async function firstPlan(address) {
  const { setId, isEdited } = readMakerAddress(address);
  const edited = setId && (await findSet(setId)).items.find(isEdited);
  const draft = (await findNotes(`draft:${address}`)).find((note) => 'mineCells' in note);
  if (edited && 'save' in edited && !draft?.mineCells.length) return puzzleOf(edited.save);
  return draft ?? BLANK;
}

/** @type {import('../../app.js').Place} */
export async function openMaker(app, visit) {
  const [{ board, dock, router }, { address }] = [app, visit];
  await needSolver();
  const draft = new Draft(sketchOfPuzzle(await firstPlan(address)));
  const life = lendBoard(app, visit, draft, 'maker', t('maker'));
  const setUp = () => openSetUp(board, draft);
  draft.offers.choose = setUp;
  const status = el('p', { id: 'grade' });
  let grading = new AbortController();
  /** @type {Promise<import('./grade.js').Report | undefined>} Its last. */
  let graded;

  /** @param {import('./grade.js').Report} report */
  function show(report) {
    const { headline, words, tier, stuck, toOpen } = report;
    const open = () => draft.lay(toOpen ?? [], LAID.open);
    fill(
      status,
      headline && el('b', { class: tier ? 'good' : 'warn' }, headline + t('space')),
      `${words} `,
      toOpen ? link(t('maker.open', { n: toOpen.length }), open) : !stuck && link(t('maker.set-up'), setUp),
    );
    setUsable(done, tier);
    setLayer(board, 'grade', { marks: marksOfReport(report) });
  }

  /** @param {import('./grade.js').Report} report It follows the name of the cell that was pressed. */
  const tell = (report) =>
    readOut(board, reportInWords(report), { marks: marksOfReport({ ...report, stuck: [] }) }, { followsOn: true });

  async function grade() {
    grading.abort();
    grading = new AbortController();
    const { signal } = grading;
    let last;
    try {
      for await (last of reportsOn(draft, signal)) if (!signal.aborted) show(last);
    } catch (error) {
      last = { words: explainError(error) };
      if (!signal.aborted) show(last);
    }
    if (signal.aborted || !last) return undefined;
    tell(last);
    return last;
  }

  async function finish() {
    const [plan, report] = [planOf(draft.sketch), await graded];
    if (!report?.tier) return nudge(t('maker.not-yet'), 3000);
    const { setId, isEdited } = readMakerAddress(address);
    const id = setId || (await chooseSet());
    if (!id) return;
    await putInSet(id, { save: intoSave(SolverGame.fromPuzzle({ ...plan, tier: report.tier })) }, isEdited);
    keepDraft(address, { ...plan, mineCells: [], opened: [] });
    if (!life.aborted) router.leave(addressIn(id));
  }

  const done = button(t('done'), guarded(finish), 'primary');
  dock.say(status);
  dock.offer(takeUpTools(board, draft, life), ...undoButtons(draft, life), done);
  listenToUndoKeys(draft, life);
  draft.on('edited', () => {
    keepDraft(address, planOf(draft.sketch));
    if (board.camera.holds(draft.state)) board.refresh(null);
    else board.show(draft);
    graded = grade();
  });
  life.addEventListener('abort', () => grading.abort());
  board.refresh(null);
  graded = grade();
  focusBoard();
}
