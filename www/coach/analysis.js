/** The analysis board: draw or paste a position, and get its odds and hints. */
import { tileName } from '../board/speech.js';
import { maxMines } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { failure } from '../failure.js';
import { t } from '../language.js';
import { openDialog } from '../ui/dialog.js';
import { actions, button, el, fill } from '../ui/dom.js';
import { field, numberInput, switchField } from '../ui/fields.js';
import { download } from '../ui/files.js';
import { announce, guarded } from '../ui/notices.js';
import { makeAdviser } from './hint.js';
import { hideOdds, showOdds } from './odds.js';
import { Sketch } from './sketch.js';

/** @typedef {import('../app.js').App} App */

/** Closing the panel does not lose a drawing. */
let lastPosition = '9x9x10';

/**
 * @param {App} app
 * @param {string} [position] as the engine writes it
 */
export function openAnalysis(app, position = lastPosition) {
  const { board, dock } = app;
  const sketch = new Sketch(position);
  const trouble = el('p', { class: 'bad', role: 'status' });
  const body = el('div', { class: 'stack proof' });
  const adviser = makeAdviser(board, body, showTools);
  const panel = dock.open('analysis', t('analysis'), trouble, body);
  app.visit(sketch, panel);
  panel.addEventListener('abort', () => {
    adviser.forget();
    lastPosition = sketch.position();
  });

  let wantsOdds = true;
  let isAdvising = false;
  /** @param {boolean} on */
  function setOdds(on) {
    if (on) showOdds(app, (words) => fill(trouble, words));
    else hideOdds();
  }

  function showTools() {
    adviser.forget();
    setOdds(wantsOdds);
    const odds = switchField(t('odds.show'), wantsOdds, (on) => {
      wantsOdds = on;
      setOdds(on);
    });
    const choices = actions(
      button(t('hint'), sketch.hint, 'primary'),
      button(t('analysis.set-up'), () => setUp(app, sketch)),
    );
    fill(body, el('div', { class: 'quiet' }, t('analysis.how')), brushes(sketch), odds, choices);
    isAdvising = false;
  }

  sketch.hint = () => {
    if (adviser.next()) return;
    isAdvising = true;
    // They would give the answer away, and crowd the proof.
    hideOdds();
    fill(trouble);
    adviser.ask();
  };
  sketch.onEdit = (cell) => {
    board.refresh(cell);
    announce(tileName(sketch.state.tiles[cell]));
    if (isAdvising) showTools();
  };
  /** @param {KeyboardEvent} event */
  function typeNumber(event) {
    if (!/^[0-8]$/.test(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    sketch.brush = Number(event.key);
    showTools();
    sketch.play({ action: 'reveal', cell: board.pointed ?? board.grid.cursor });
  }
  board.element.addEventListener('keydown', typeNumber, { signal: panel });
  showTools();
}

/** @param {Sketch} sketch */
function brushes(sketch) {
  const row = el('div', { class: 'brushes', role: 'group', 'aria-label': t('analysis.brush') });
  const labels = [...'012345678', t('analysis.covered'), t('analysis.flag')];
  /** @param {number} brush */
  function choose(brush) {
    sketch.brush = brush;
    const buttons = labels.map((label, tile) =>
      el(
        'button',
        { class: 'button', type: 'button', 'aria-pressed': String(tile === brush), onclick: () => choose(tile) },
        label,
      ),
    );
    fill(row, ...buttons);
  }
  choose(sketch.brush);
  return row;
}

/** @type {(app: App, sketch: Sketch) => void} */
function setUp(app, sketch) {
  const { session } = app;
  const names = /** @type {const} */ (['width', 'height', 'mines']);
  const inputs = [sketch.state.width, sketch.state.height, sketch.mines].map(numberInput);
  const box = el(
    'textarea',
    { rows: 6, wrap: 'off', spellcheck: 'false', 'aria-labelledby': 'position-label' },
    sketch.position(),
  );

  /** @type {(label: string, write: () => string, style?: string) => HTMLElement} The engine checks what `write` gives. */
  const loader = (label, write, style) =>
    button(
      label,
      guarded(async () => {
        const { position } = await runJob('readFile', [new TextEncoder().encode(write()), 'position.mine']);
        dialog.close();
        openAnalysis(app, position ?? undefined);
      }),
      style,
    );
  function resized() {
    const [width, height, mines] = inputs.map((input) => input.valueAsNumber);
    // It throws on a bad size, before any row is written.
    maxMines(width, height);
    if (!Number.isInteger(mines) || mines < 0) throw failure('too-many-mines', { max: width * height });
    return sketch.position({ width, height, mines });
  }
  function ownGame() {
    if (!session.isOver && session.state.status !== 'ready') session.amend({ assisted: true });
    return session.position();
  }

  const dialog = openDialog(
    t('analysis.set-up'),
    el('div', { class: 'sizes' }, ...names.map((name, at) => field(t(`level.${name}`), inputs[at]))),
    actions(
      loader(t('analysis.resize'), resized),
      loader(t('analysis.clear'), () => sketch.position().replace(/\n.+/g, (row) => `\n${'H'.repeat(row.length - 1)}`)),
      loader(t('analysis.own-game'), ownGame),
    ),
    el('h3', { id: 'position-label' }, t('analysis.text')),
    box,
    actions(
      button(t('analysis.save'), () => download('position.mine', sketch.position(), 'text/plain')),
      loader(t('analysis.load'), () => box.value, 'primary'),
    ),
  );
}
