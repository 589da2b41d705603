/** Pencil marks on the player's game: cells supposed to be mines or safe, what the numbers make of that, and groups. */
import { diagramOn } from '../../board/diagram.js';
import { setLayer } from '../../board/layers.js';
import { placeName } from '../../board/speech.js';
import { groupLabel } from '../../coach/figure.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { isOpened, Tile } from '../../engine/core.js';
import { commaList, paragraph } from '../../format.js';
import { languageEvents, wordsFrom } from '../../language.js';
import { hasPencilMarks } from '../../store/game.js';
import { button, byId, el, fill, focusBoard, icon, iconButton, setUsable } from '../../ui/dom.js';
import { isUsingKeys } from '../../ui/gate.js';
import '../../ui/later-styles.js';
import { announce, endNudge, nudge } from '../../ui/notices.js';
import { asItStands, countsFor, groupName, MAX_CELLS, MAX_GROUPS, toggled } from './groups.js';

const t = wordsFrom('hints', 'menus', 'play');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {(order: import('../../board/source.js').PencilOrder) => void} TakeOrder
 * @typedef {'mines' | 'safe' | 'group'} Kind
 * @typedef {import('./groups.js').Group} Group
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
function makePencil({ session, board, dock }, life) {
  const bar = byId('pencil-bar');
  /** @type {Kind | null} What a press on the board lays. */
  let held = null;
  /** @type {boolean | null} Whether its buttons are wanted; null leaves that to the game. */
  let isWanted = null;
  /** @type {number | null} The group that is being drawn. */
  let inHand = null;
  const drawDiagram = diagramOn(board, life);
  const count = el('select', { id: 'pencil-count' });

  /** @param {number} cell */
  const canMark = (cell) => !isOpened(session.state.tiles[cell]) && session.state.tiles[cell] !== Tile.Flag;

  /** A mark goes once its cell is opened or flagged. */
  function standing(pencil = session.saved.pencil) {
    const [mines, safe] = SUPPOSITIONS.map((kind) => (session.isOver ? [] : pencil[kind].filter(canMark)));
    return { mines, safe };
  }

  /** One that has no cell left keeps its place, so that the others keep their letters. */
  const standingGroups = (pencil = session.saved.pencil) =>
    session.isOver ? [] : (pencil.groups ?? []).map((group) => asItStands(group, session.state.tiles));

  /** @type {(groups: Group[], taken: number[]) => Map<number, string>} Returns what they add to the names of cells. */
  function outline(groups, taken) {
    const outlines = groups
      .map((group, at) => ({ cells: group.cells, hue: at, name: groupName(at), label: groupLabel(group) }))
      .filter(({ cells }) => cells.length > 0);
    drawDiagram({ outlines, taken });
    const notes = new Map();
    for (const { cells, name, label } of outlines)
      for (const cell of cells) notes.set(cell, commaList(notes.get(cell), t('group.in', { name, known: label[0] })));
    return notes;
  }

  function offerCounts() {
    const group = inHand === null ? undefined : standingGroups()[inHand];
    const counts = countsFor(group ?? { cells: [], bound: null, mines: 1 });
    const { bound, mines } = group ?? { bound: null, mines: 1 };
    fill(
      count,
      ...counts.map((one) =>
        el('option', { selected: one.bound === bound && one.mines === mines }, groupLabel(one)[0]),
      ),
    );
    [count.hidden, count.disabled] = [held !== 'group', !group];
    count.onchange = () => changeGroup((drawn) => ({ ...drawn, ...counts[count.selectedIndex] }));
  }

  /** @param {(group: Group) => Group} change is made to the group in hand */
  function changeGroup(change) {
    session.changePencil((pencil) => {
      const [at, groups] = [Number(inHand), [...(pencil.groups ?? [])]];
      const changed = change(standingGroups(pencil)[at] ?? { cells: [], bound: null, mines: 1 });
      groups[Math.min(at, groups.length)] = changed;
      return { ...pencil, groups: groups.slice(0, groups.findLastIndex(({ cells }) => cells.length > 0) + 1) };
    });
  }

  /** @param {number} cell The first press on a cell of a group takes that up again. */
  function addToGroup(cell) {
    hold('group');
    const groups = standingGroups();
    const [own, free] = [
      groups.findLastIndex(({ cells }) => cells.includes(cell)),
      groups.findIndex(({ cells }) => cells.length === 0),
    ];
    if (inHand === null && own >= 0) {
      inHand = own;
      offerCounts();
      return nudge(t('pencil.group.taken', { name: groupName(own) }), 3000);
    }
    const at = inHand ?? (free < 0 ? groups.length : free);
    const { cells = [] } = groups[at] ?? {};
    if (at >= MAX_GROUPS || (cells.length >= MAX_CELLS && !cells.includes(cell)))
      return nudge(t('pencil.group.limit', { groups: MAX_GROUPS, cells: MAX_CELLS }), 3000);
    inHand = at;
    changeGroup((group) => toggled(cells.length > 0 ? group : { cells, bound: null, mines: 1 }, cell));
    announce(t('pencil.group.now', { name: groupName(at), n: standingGroups()[at]?.cells.length ?? 0 }));
  }

  function draw() {
    const { mines, safe } = standing();
    const groups = standingGroups();
    const hasMarks = mines.length + safe.length > 0 || groups.some(({ cells }) => cells.length > 0);
    // A proof supposes things with the same marks, and outlines groups in the same way.
    const check = hasMarks && dock.name !== 'hint' && session.game.checkPencil(mines, safe);
    const notes = outline(check ? groups : [], [...mines, ...safe]);
    const marks = check && marksOf({ ...check, supposed: mines, 'supposed-safe': safe });
    setLayer(board, 'pencil', marks ? { marks, notes } : null);
    offerCounts();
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
    if (kind !== 'group') inHand = null;
    held = kind;
    offerCounts();
    board.holdBrush(kind && ((cell) => mark(kind, cell)));
    board.element.toggleAttribute('data-pencil', kind !== null);
    for (const one of KINDS) byId(`pencil-${one}`).setAttribute('aria-pressed', String(one === kind));
  }

  /** @type {(kind: Kind, cell: number) => void} The same mark again takes it away. */
  function mark(kind, cell) {
    if (!canMark(cell)) return nudge(t('pencil.covered-only'));
    if (dock.name === 'hint') dock.close();
    isWanted = true;
    if (kind === 'group') return addToGroup(cell);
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
        .map((near) => t(`pencil.${effect}`, { n: session.state.tiles[near], place: placeName(board.camera, near) })),
    );
    return paragraph(t(pencil[kind].includes(cell) ? `pencil.laid.${kind}` : 'pencil.lifted'), ...effects);
  }

  function clear() {
    if (!hasPencilMarks(session.saved)) return;
    session.changePencil(() => ({ mines: [], safe: [] }));
    // The next press is meant to play what the marks have shown.
    hold(null);
    announce(t('pencil.cleared'));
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
      control.addEventListener('click', () => isUsingKeys() || focusBoard());
      return Object.assign(control, { id: `pencil-${id}` });
    }
    const brushes = KINDS.map((kind) =>
      named(
        kind,
        button(t(`pencil.${kind}`), () => take(held === kind ? null : kind)),
      ),
    );
    brushes[0].prepend(icon('pencil'));
    count.ariaLabel = t('pencil.group.count');
    fill(bar, ...brushes, count, named('clear', iconButton('bin', t('key.clearPencil'), clear)));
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
  languageEvents.on('translated', write, life);
  addEventListener('keydown', ({ key }) => key === 'Escape' && held && take(null), { signal: life });
  life.addEventListener('abort', () => {
    hold(null);
    bar.hidden = true;
  });
  write();

  return (order) => {
    if (order === 'clear') return clear();
    if (order !== 'switch') return mark(order.mark, order.cell);
    isWanted = Boolean(bar.hidden);
    dock.close();
    draw();
    if (!isWanted) return;
    hold('mines');
    nudge(t('pencil.held.mines'), 3000);
  };
}
