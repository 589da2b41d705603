/** Pencil marks on the player's game: cells supposed to be mines or safe, what the numbers make of that, and groups. */
import { setLayer } from '../../../board/layers.js';
import { marksOf } from '../../../coach/proof-sentences.js';
import { isOpened, Tile } from '../../../engine/core.js';
import { paragraph } from '../../../format.js';
import { pageWords, wordsFrom } from '../../../language.js';
import { hasPencilMarks } from '../../../store/game.js';
import { byId, focusBoard, gate } from '../../../ui/page.js';
import { button, el, fill, icon, iconButton, setUsable } from '../../../widgets/dom.js';
import '../../../ui/later-styles.js';
import { announce, endNudge, notify, nudge } from '../../../ui/notices.js';
import { GroupTool } from './group-tool.js';

const t = wordsFrom('menus', 'play');

/**
 * @typedef {import('../../../app.js').App} App
 * @typedef {(order: import('../../../board/source.js').PencilOrder) => void} TakeOrder
 * @typedef {'mines' | 'safe' | 'group'} Kind
 */

const SUPPOSITIONS = /** @type {const} */ (['mines', 'safe']);
const KINDS = /** @type {const} */ ([...SUPPOSITIONS, 'group']);

/** @type {WeakMap<AbortSignal, TakeOrder>} */
const pencils = new WeakMap();

/** @type {(app: App, life: AbortSignal) => TakeOrder} There is one pencil for as long as the game stays on the board. */
export function pencilOf(app, life) {
  const pencil = pencils.get(life) ?? makePencil(app, life);
  pencils.set(life, pencil);
  return pencil;
}

/** @type {(app: App, life: AbortSignal) => TakeOrder} */
function makePencil(app, life) {
  const { session, board, dock } = app;
  const bar = byId('pencil-bar');
  /** @type {Kind | null} What a press on the board lays. */
  let held = null;
  /** @type {boolean | null} Whether its buttons are wanted; null leaves that to the game. */
  let isWanted = null;
  const groups = new GroupTool(app, life);

  /** @param {number} cell */
  const canMark = (cell) => !isOpened(session.state.tiles[cell]) && session.state.tiles[cell] !== Tile.Flag;

  /** A mark goes once its cell is opened or flagged. */
  function standing(pencil = session.saved.pencil) {
    const [mines, safe] = SUPPOSITIONS.map((kind) => (session.isOver ? [] : pencil[kind].filter(canMark)));
    return { mines, safe };
  }

  function draw() {
    const { mines, safe } = standing();
    const hasMarks = mines.length + safe.length > 0 || groups.hasGroups;
    // A proof supposes things with the same marks, and outlines groups in the same way.
    const check = hasMarks && dock.name !== 'hint' && session.game.checkPencil(mines, safe);
    const notes = groups.draw(Boolean(check), [...mines, ...safe]);
    const marks = check && marksOf({ ...check, supposed: mines, 'supposed-safe': safe });
    setLayer(board, 'pencil', marks ? { marks, notes } : null);
    // Once shown, the buttons stay, since the player may be about to press one.
    if (hasPencilMarks(session.saved)) isWanted ??= true;
    const isShown = session.state.status === 'playing' && (isWanted ?? session.state.puzzle !== null);
    if (!isShown && bar.contains(document.activeElement)) focusBoard();
    bar.toggleAttribute('hidden', !isShown);
    if (!isShown || dock.name) hold(null);
    setUsable(byId('pencil-clear'), hasMarks);
  }

  /** @param {Kind | null} kind */
  function hold(kind) {
    // What was last said of a press no longer holds.
    if (kind !== held) endNudge();
    held = kind;
    groups.hold(kind === 'group');
    board.holdBrush(kind && ((cell) => mark(kind, cell)));
    board.element.toggleAttribute('data-pencil', kind !== null);
    for (const one of KINDS) byId(`pencil-${one}`).setAttribute('aria-pressed', String(one === kind));
  }

  /** @type {(kind: Kind, cell: number) => void} The same mark again takes it away. */
  function mark(kind, cell) {
    if (!canMark(cell)) return nudge(t('pencil.covered-only'));
    if (dock.name === 'hint') closeProof();
    isWanted = true;
    if (kind === 'group') {
      hold(kind);
      return groups.press(cell);
    }
    session.changePencil((pencil) => {
      const [mines, safe] = SUPPOSITIONS.map((one) => standing(pencil)[one].filter((other) => other !== cell));
      const changed = { ...pencil, mines, safe };
      if (!pencil[kind].includes(cell)) changed[kind].push(cell);
      return changed;
    });
    announce(describe(kind, cell));
  }

  /** @type {(kind: 'mines' | 'safe', cell: number) => string} The mark, and what the numbers beside it now say. */
  function describe(kind, cell) {
    const pencil = standing();
    const check = session.game.checkPencil(pencil.mines, pencil.safe);
    const effects = /** @type {const} */ (['broken', 'met']).flatMap((effect) =>
      [...session.game.neighbours(cell)]
        .filter((near) => check[effect].includes(near))
        .map((near) => t(`pencil.${effect}`, { n: session.state.tiles[near], place: board.namePlace(near) })),
    );
    return paragraph(t(pencil[kind].includes(cell) ? `pencil.laid.${kind}` : 'pencil.lifted'), ...effects);
  }

  /** With Group in hand, it takes away one group. */
  function clear() {
    if (!hasPencilMarks(session.saved)) return;
    const before = session.saved.pencil;
    const name = held === 'group' && groups.remove();
    if (!name) {
      session.changePencil(() => ({ mines: [], safe: [] }));
      // The next press is meant to play what the marks have shown.
      hold(null);
    }
    const offer = new AbortController();
    const undo = () => session.changePencil(() => before);
    const words = name ? t('pencil.group.removed', { name }) : t('pencil.cleared');
    offer.signal.addEventListener('abort', notify(words, { action: [t('undo'), undo] }));
    for (const event of /** @type {const} */ (['pencil', 'moved']))
      session.on(event, () => offer.abort(), offer.signal);
  }

  /** A proof that is closed for the pencil leaves what it has supposed, so that the player can go on from there. */
  function closeProof() {
    const marks = dock.name === 'hint' ? [...(board.renderer.overlay?.marks ?? [])] : [];
    const marked = (/** @type {RegExp} */ name) =>
      marks.flatMap(([cell, mark]) => (name.test(mark) && canMark(cell) ? cell : []));
    const [mines, safe] = [marked(/^supposed(-before)?$/), marked(/^supposed-safe/)];
    dock.close();
    if (mines.length + safe.length > 0 && Object.values(standing()).flat().length === 0)
      session.changePencil((pencil) => ({ ...pencil, mines, safe }));
  }

  /** @param {Kind | null} kind */
  function take(kind) {
    hold(kind);
    if (kind === 'group') nudge(t('pencil.held.group'), 4000);
    else announce(t(kind ? `pencil.held.${kind}` : 'pencil.put-down'));
  }

  function write() {
    /** @type {(id: string, control: HTMLElement) => HTMLElement} */
    function named(id, control) {
      control.addEventListener('click', () => gate.isUsingKeys() || focusBoard());
      return Object.assign(control, { id: `pencil-${id}` });
    }
    const brushes = KINDS.map((kind) =>
      named(
        kind,
        button(t(`pencil.${kind}`), () => take(held === kind ? null : kind)),
      ),
    );
    brushes[0].prepend(icon('pencil'));
    fill(
      bar,
      el('span', {}, brushes[0], brushes[1], groups.count),
      brushes[2],
      named('clear', iconButton('bin', t('key.clearPencil'), clear)),
    );
    hold(held);
    draw();
  }

  function startAfresh() {
    isWanted = null;
    hold(null);
    draw();
  }

  board.on('changed', draw, life);
  session.on('pencil', draw, life);
  session.on('flagMode', () => hold(null), life);
  session.on('replaced', startAfresh, life);
  // The next panel has its name only afterwards.
  dock.on('ended', () => queueMicrotask(() => life.aborted || draw()), life);
  pageWords.on('translated', write, life);
  addEventListener('keydown', ({ key }) => key === 'Escape' && held && take(null), { signal: life });
  life.addEventListener('abort', () => {
    hold(null);
    bar.hidden = true;
  });
  write();

  return (order) => {
    if (order === 'clear') return clear();
    if (order !== 'switch') return mark(order.mark, order.cell);
    const wasHidden = Boolean(bar.hidden);
    closeProof();
    isWanted = wasHidden;
    draw();
    if (!isWanted) return;
    hold('mines');
    nudge(t('pencil.held.mines'), 3000);
  };
}
