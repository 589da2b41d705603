/** The pencil's tool that outlines groups, and the choice of a group's count. */
import { diagramOn } from '../../../board/diagram.js';
import { notesOf } from '../../../coach/figure.js';
import { groupLabel } from '../../../coach/narration.js';
import { wordsFrom } from '../../../language.js';
import { announce, nudge } from '../../../ui/notices.js';
import { listenToDigits } from '../../../ui/take-keys.js';
import { el, fill } from '../../../widgets/dom.js';
import { asItStands, countsFor, groupName, MAX_CELLS, MAX_GROUPS, toggled } from './groups.js';
import '../../../ui/later-styles.js';

const t = wordsFrom('play');

/** @typedef {import('./groups.js').Group} Group */

/** @type {Group} */
const NEW_GROUP = { cells: [], bound: null, mines: 1 };
const NUDGE_MS = 3000;

/** @param {Group} group */
const hasCells = ({ cells }) => cells.length > 0;

export class GroupTool {
  count = el('select', { id: 'pencil-count', hidden: true });
  #session;
  #board;
  #drawDiagram;
  /** @type {number | null} The group that is being drawn. */
  #inHand = null;

  /**
   * @param {import('../../../app.js').App} app
   * @param {AbortSignal} life
   */
  constructor({ session, board }, life) {
    this.#session = session;
    this.#board = board;
    this.#drawDiagram = diagramOn(board, life);
    listenToDigits((digit, event) => this.#typeCount(digit, event), life);
  }

  /** One that has no cell left keeps its place, so that the others keep their letters. */
  #standing(pencil = this.#session.saved.pencil) {
    const { isOver, state } = this.#session;
    return isOver ? [] : (pencil.groups ?? []).map((group) => asItStands(group, state.tiles));
  }

  get hasGroups() {
    return this.#standing().some(hasCells);
  }

  /** @param {boolean} isHeld Putting it down ends the group. */
  hold(isHeld) {
    if (!isHeld) this.#inHand = null;
    this.count.hidden = !isHeld;
    this.#offerCounts();
  }

  /** @type {(isShown: boolean, taken: number[]) => Map<number, string>} Returns what the groups add to the names of cells. */
  draw(isShown, taken) {
    const outlines = this.#standing().flatMap((group, at) =>
      isShown && hasCells(group)
        ? { cells: group.cells, hue: at, name: groupName(at), label: groupLabel(this.#board, group) }
        : [],
    );
    this.#drawDiagram({ outlines, taken });
    this.#offerCounts();
    return notesOf(this.#board, { outlines });
  }

  /** @param {number} cell joins the group in hand, or leaves it. If there is none, it begins one. */
  press(cell) {
    const groups = this.#standing();
    const at = this.#inHand ?? [...groups, NEW_GROUP].findIndex((group) => !hasCells(group));
    const { cells } = groups[at] ?? NEW_GROUP;
    if (at >= MAX_GROUPS || (cells.length >= MAX_CELLS && !cells.includes(cell)))
      return nudge(t('pencil.group.limit', { groups: MAX_GROUPS, cells: MAX_CELLS }), NUDGE_MS);
    this.#inHand = at;
    this.#change(at, (group) => toggled(hasCells(group) ? group : NEW_GROUP, cell));
    announce(t('pencil.group.now', { name: groupName(at), n: this.#standing()[at]?.cells.length ?? 0 }));
  }

  /** Takes away the group in hand, or else the last. Returns its name, if there was one. */
  remove() {
    const at = this.#inHand ?? this.#standing().findLastIndex(hasCells);
    if (at < 0) return undefined;
    this.#inHand = null;
    this.#change(at, () => NEW_GROUP);
    return groupName(at);
  }

  /** @type {(at: number, change: (group: Group) => Group) => void} */
  #change(at, change) {
    this.#session.changePencil((pencil) => {
      const groups = [...(pencil.groups ?? [])];
      groups[Math.min(at, groups.length)] = change(this.#standing(pencil)[at] ?? NEW_GROUP);
      return { ...pencil, groups: groups.slice(0, groups.findLastIndex(hasCells) + 1) };
    });
  }

  #offerCounts() {
    const [{ count }, at] = [this, this.#inHand];
    const group = this.#standing()[at ?? -1] ?? NEW_GROUP;
    const counts = countsFor(group);
    const isChosen = (/** @type {(typeof counts)[number]} */ one) =>
      one.bound === group.bound && one.mines === group.mines;
    fill(count, ...counts.map((one) => el('option', { selected: isChosen(one) }, groupLabel(this.#board, one)[0])));
    Object.assign(count, { disabled: !hasCells(group), ariaLabel: t('pencil.group.count') });
    count.onchange = () => at !== null && this.#change(at, (drawn) => ({ ...drawn, ...counts[count.selectedIndex] }));
  }

  /** @type {(digit: number, event: KeyboardEvent) => void} While the tool is held, a digit is a count, and starts no game. */
  #typeCount(digit, event) {
    if (this.count.hidden) return;
    event.preventDefault();
    if (this.#inHand === null) return;
    this.#change(this.#inHand, (group) => ({ ...group, mines: Math.min(digit, group.cells.length) }));
    announce(String(this.count.selectedOptions[0]?.textContent));
  }
}
