/** A place that has the whole window under the bar, and the cards that such pages are made of. */
import { inspect } from '../../engine/core.js';
import { byId, focusBoard } from '../../ui/page.js';
import { el, fill } from '../../widgets/dom.js';
import '../../ui/later-styles.js';

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../widgets/dom.js').Child} Child
 */

/** @type {Map<string, { top: number, focus: string }>} By address: how each page was left. */
const leftAs = new Map();

/** @param {App} app whose board the next place has just taken. Whoever comes back to their game means to play on. */
function handBack({ session, board }) {
  if (session.paused === 'while-away' && board.source.model === session.game && !document.hidden)
    session.setPaused(false);
  if (document.activeElement === document.body || document.activeElement === byId('page')) focusBoard();
}

/**
 * Unless the player has asked for it afresh, it is scrolled as they left it, and the control that they left by has the focus.
 * @param {App} app
 * @param {import('../../router.js').Visit} visit
 * @param {string} title
 */
export function openPage(app, visit, title) {
  const life = visit.arrive({ isPage: true });
  const page = byId('page');
  const heading = el('h2', { id: 'page-title' }, title);
  let left = visit.handoff ? undefined : leftAs.get(visit.address);
  page.hidden = false;
  byId('app').toggleAttribute('data-page', true);
  app.board.showNothing();
  page.replaceChildren(heading);
  page.focus({ preventScroll: true });
  life.addEventListener('abort', () => {
    const focus = page.contains(document.activeElement) ? String(document.activeElement?.id) : '';
    leftAs.set(visit.address, { top: page.scrollTop, focus });
    page.replaceChildren();
    page.hidden = true;
    byId('app').removeAttribute('data-page');
    queueMicrotask(() => page.hidden && handBack(app));
  });
  return {
    life,
    /** @param {Child[]} children what stands in until the page is there */
    wait: (...children) => fill(page, heading, ...children),
    /** @param {Child[]} children */
    show(...children) {
      if (life.aborted) return;
      fill(page, heading, ...children);
      if (!left) return;
      page.scrollTop = left.top;
      document.getElementById(left.focus)?.focus({ preventScroll: true });
      left = undefined;
    },
  };
}

/**
 * A picture that is a button.
 * @param {{ id: string, picture: HTMLElement, title: string, onclick: () => unknown, isCurrent?: boolean }} card
 * @param {Child[]} lines
 */
export const card = ({ id, picture, title, onclick, isCurrent }, ...lines) =>
  el(
    'button',
    { id, class: 'card', type: 'button', 'aria-current': isCurrent && 'true', onclick },
    picture,
    el('span', {}, el('b', {}, title), ...lines),
  );

/** @type {(words: unknown, tone?: string) => Child} A line of a card, if there are any words. */
export const line = (words, tone = '') => Boolean(words) && el('span', { class: `quiet ${tone}` }, String(words));

/** @type {(label: string, isMain?: boolean) => HTMLElement} What a press on a leading card does. */
export const cue = (label, isMain = true) => el('span', { class: isMain ? 'button primary' : 'button' }, label);

/** @type {(kind: string, ...items: (Child | Child[])[]) => HTMLElement} An item is a card, or one with a button below. */
export const cards = (kind, ...items) =>
  el('ul', { class: `cards ${kind}` }, ...items.map((item) => item && el('li', {}, ...[item].flat())));

/** @type {(...children: Child[]) => HTMLElement} */
export const panel = (...children) => el('div', { class: 'panel' }, ...children);

/** @type {(...children: Child[]) => HTMLElement} Side by side where there is room. */
export const columns = (...children) => el('div', { class: 'columns' }, ...children);

/** @param {string} save */
export const sceneOfSave = (save) => inspect(save, (game) => game.state());
