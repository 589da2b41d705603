/** Shows an exercise with a few words, judges the player's moves in it, and gives the reason for each wrong one. */
import { setLayer } from '../../board/layers.js';
import { makeAdviser } from '../../coach/adviser.js';
import { readOut } from '../../coach/narration.js';
import { explanationPages } from '../../coach/pages.js';
import { inspect, isOpened, Tile } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { focusBoard, gate } from '../../ui/page.js';
import { el, link } from '../../widgets/dom.js';
import '../../ui/later-styles.js';
import { endNudge, guarded, nudge } from '../../ui/notices.js';
import { lendBoard } from '../common/lend-board.js';
import { tellMove } from '../play/feedback.js';
import { Exercise } from './exercise.js';
import { objectionPages, riskPage } from './objections.js';

const t = wordsFrom('hints', 'learn');

/**
 * @typedef {import('../../engine/core.js').Click} Click
 * @typedef {'open' | 'flag' | 'chord' | 'clear' | 'guess'} Goal One safe cell, every certain mine, one chord, the whole
 * board, or the least risky cell.
 *
 * @typedef {object} Task
 * @property {Goal} goal
 * @property {() => unknown} onSolved
 * @property {() => unknown} [onSpoilt] hears at once of a slip or of help, so that a reload does not wipe that out
 * @property {(cell: number) => unknown} [onSlip]
 * @property {() => string} [howToFlag] for one who opens the mine that they were asked to flag
 * @property {boolean} [judgesFlags] elsewhere a flag is only a note
 * @property {boolean} [isRace] with no hint and no reasons
 *
 * @typedef {object} Slide
 * @property {string} [save] of the position; by default the board stays as it is
 * @property {{ name: string, note: string }} [caption]
 * @property {string | (() => string)} text a function if it depends on Flag mode
 * @property {string} [lead] a word of praise to put first
 * @property {import('../../widgets/dom.js').Child[]} [links]
 * @property {import('../../coach/pages.js').Page['marks']} [marks]
 * @property {import('../../widgets/dom.js').Child[]} controls
 * @property {Task} [task]
 * @property {{ isPaused: boolean, switch: () => unknown }} [pause] where a clock runs, or waits to
 */

/** Risks that differ by less are as good as each other. */
const SAME_RISK = 0.02;
const NUDGE_MS = 3500;

export class Trainer {
  #app;
  #adviser;
  /** @type {Slide} */
  #slide = { text: '', controls: [] };
  /** Aborts when another slide comes. */
  #stay = new AbortController();
  #lastMove = Promise.resolve();
  #words = el('p', { id: 'page-words' });
  /** @type {{ save: string, cell: number } | null} The position before the move that solved it. */
  #solution = null;
  /** @type {string | null} The position to go back to, while that of the solution is on show. */
  #setAside = null;

  /**
   * @param {import('../../app.js').App} app
   * @param {import('../../router.js').Visit} visit
   * @param {string} title
   * @param {string} save of the first position
   */
  constructor(app, visit, title, save) {
    this.#app = app;
    this.exercise = new Exercise(save);
    this.#adviser = makeAdviser(app, () => this.#showSlide());
    this.life = lendBoard(app, visit, this.exercise, 'exercise', title);
    app.board.on('flagMode', () => this.#write(), this.life);
    this.life.addEventListener('abort', () => {
      this.#stay.abort();
      this.#adviser.forget();
    });
  }

  /** @param {Slide} slide */
  present(slide) {
    if (this.life.aborted) return;
    const [{ board, dock, router }, { exercise }] = [this.#app, this];
    const { save, caption, task, pause } = slide;
    endNudge();
    this.#stay.abort();
    this.#stay = new AbortController();
    this.#slide = slide;
    const mayHelp = task && !task.isRace;
    exercise.caption = { ...exercise.caption, ...caption };
    exercise.offers = {
      play: (click) => this.#queue(click),
      hint: mayHelp ? () => this.#adviser.press() : undefined,
      flags: Boolean(task),
      odds: mayHelp,
      pause: pause?.switch,
      choose: () => router.go('#learn'),
    };
    exercise.clock.isPaused = pause?.isPaused;
    exercise.onHelp = task?.onSpoilt;
    if (save) {
      [this.#solution, this.#setAside] = [null, null];
      exercise.load(save);
      board.show(exercise);
    } else board.emit('changed');
    this.#showSlide();
    if (task) focusBoard();
    else if (gate.isUsingKeys() || dock.hasFocus) dock.focus('page-forward');
  }

  /** A link to the proof of the move that has just solved a task, if that opened a cell. */
  whyLink() {
    const [solution, { board }, { exercise }] = [this.#solution, this.#app, this];
    const explain = guarded(async () => {
      if (!solution) return;
      const { signal } = this.#stay;
      const position = inspect(solution.save, (before) => before.position());
      const pages = explanationPages(this.#app.board, await runJob('explain', [position, solution.cell], { signal }));
      this.#setAside ??= exercise.model.save();
      exercise.load(solution.save);
      board.refresh(null);
      this.#page(pages, t('done'));
    });
    return solution && link(t('review.why'), explain);
  }

  /** Pages through a hint, whether or not the slide offers one. */
  advise() {
    this.#mark();
    return this.#adviser.ask();
  }

  #showSlide() {
    const [{ board, dock }, { lead, links = [], marks = new Map(), controls }] = [this.#app, this.#slide];
    this.#adviser.forget();
    if (this.#setAside) {
      this.exercise.load(this.#setAside);
      this.#setAside = null;
      board.refresh(null);
    }
    const text = this.#write();
    const words = [lead && el('b', { class: 'good' }, lead), lead && t('space'), this.#words];
    dock.say(...words, ...links.flatMap((one) => (one ? [' ', one] : [])));
    dock.offer(...controls);
    this.#mark(marks);
    if (marks.size > 0) board.showUp([...marks.keys()]);
    readOut(board, paragraph(lead, text), { marks });
  }

  #write() {
    const { text } = this.#slide;
    this.#words.textContent = typeof text === 'string' ? text : text();
    return this.#words.textContent;
  }

  /** @param {Slide['marks']} [marks] */
  #mark(marks) {
    setLayer(this.#app.board, 'exercise', marks ? { marks } : null);
  }

  /** @type {(pages: import('../../coach/pages.js').Page[], last: string) => void} */
  #page(pages, last) {
    const goBack = () => this.#showSlide();
    this.#mark();
    this.#adviser.show(pages, { run: goBack, onward: [last, goBack] });
  }

  /** @param {Click} click Each move waits for the verdict on the one before. */
  #queue(click) {
    const { signal } = this.#stay;
    this.#lastMove = this.#lastMove.then(guarded(() => signal.aborted || this.#take(click, signal)));
  }

  /** @type {(click: Click, signal: AbortSignal) => Promise<unknown>} */
  async #take({ action, cell }, signal) {
    const [{ task }, { exercise }, { board }] = [this.#slide, this, this.#app];
    if (cell === null) return;
    // It was about the last try.
    endNudge();
    if (!task)
      return (
        this.#solution ||
        nudge(t(this.#slide.marks?.get(cell) === 'safe' ? 'exercise.is-safe' : 'exercise.not-now'), NUDGE_MS)
      );
    const isOnNumber = isOpened(exercise.state.tiles[cell]);
    // A lesson on chords has to work for those who have switched off chording by a click.
    const click = /** @type {Click} */ ({ action: isOnNumber && action === 'reveal' ? 'chord' : action, cell });
    if (task.goal === 'chord' && click.action === 'reveal') return nudge(t('exercise.chord-instead'), NUDGE_MS);
    const [save, before] = [exercise.model.save(), exercise.state.tiles];
    const isJudged = action !== 'flag' || task.judgesFlags;
    const objection = isJudged && (await runJob('objection', [save, click], { signal }));
    signal.throwIfAborted();
    if (objection) return this.#refuse(task, objection, action === 'flag', signal);

    const outcome = exercise.play(click);
    if (outcome.kind !== 'nothing') {
      // Marks on the cells were there to lead to this move.
      if (outcome.kind === 'opened' || task.goal === 'flag') this.#slide = { ...this.#slide, marks: undefined };
      this.#showSlide();
    }
    board.refresh(cell);
    tellMove(board, before, cell, outcome);
    if (!(await this.#isReached(task.goal, outcome, signal))) return;
    const opened = [cell, ...exercise.model.neighbours(cell)].find(
      (near) => exercise.state.tiles[near] !== before[near],
    );
    this.#solution = { save, cell: opened ?? cell };
    return task.onSolved();
  }

  /** @type {(goal: Goal, outcome: import('../../engine/core.js').Outcome, signal: AbortSignal) => Promise<boolean>} */
  async #isReached(goal, { kind, status }, signal) {
    if (status === 'won' || goal === 'clear') return status === 'won';
    if (goal !== 'flag') return kind === 'opened';
    const { model, state } = this.exercise;
    const odds = await runJob('probabilities', [model.position()], { signal });
    signal.throwIfAborted();
    return odds.every((risk, cell) => risk !== 1 || state.tiles[cell] === Tile.Flag);
  }

  /** @type {(task: Task, objection: import('../../../pkg/minesweeper.js').Objection, isFlag: boolean, signal: AbortSignal) => Promise<unknown>} */
  async #refuse(task, objection, isFlag, signal) {
    const { board } = this.#app;
    // The cell was right, and only the gesture wrong.
    if (task.goal === 'flag' && objection.risk === 1)
      return nudge(paragraph(t('exercise.flag-instead'), task.howToFlag?.()), NUDGE_MS);
    if (task.goal !== 'flag' && objection.risk === 0 && board.flagMode) return nudge(t('exercise.flag-mode'), NUDGE_MS);
    const isGuess = task.goal === 'guess' && !isFlag && objection.risk < 1;
    const safest = isGuess ? (await runJob('bestMove', [this.exercise.model.position()], { signal })).safestRisk : 0;
    if (isGuess && objection.risk < safest + SAME_RISK) return task.onSolved();
    task.onSpoilt?.();
    board.renderer.shake(objection.cell);
    if (!task.isRace) {
      const pages = isGuess
        ? [riskPage(objection, safest)]
        : await objectionPages(this.#app.board, this.exercise, objection, isFlag, signal);
      signal.throwIfAborted();
      this.#adviser.forget();
      this.#page(pages, t('try-again'));
    }
    return task.onSlip?.(objection.cell);
  }
}
