/** What an element holds. Its parts have the ids that they have in the page, where `frame/` looks for them. */
import icons from '../styles/icons.svg?raw';
import laterIcons from '../styles/later-icons.svg?raw';
import { el, icon, svg } from '../widgets/dom.js';
import { symbolsOf } from '../widgets/styles.js';

/** @type {(words: import('../words/words.js').Words, hasHint: boolean) => HTMLElement} */
export function markup({ t, language }, hasHint) {
  /** @type {(id: string, label: string, attributes: object, ...children: Element[]) => HTMLElement} */
  const control = (id, label, attributes, ...children) =>
    el('button', { id, type: 'button', 'aria-label': label, title: label, ...attributes }, ...children);
  /** @type {(symbol: string, label: string) => Element[]} */
  const labelled = (symbol, label) => [icon(symbol), el('span', {}, label)];
  /** @type {(id: string, symbol: string, label: string) => HTMLElement} */
  const readout = (id, symbol, label) =>
    el(
      'p',
      { class: 'readout' },
      icon(symbol),
      el('span', { class: 'unseen' }, label),
      el('span', { id, class: 'count' }),
    );

  const halves = /** @type {const} */ (['dig', 'flag']).map((half) =>
    el('span', { 'aria-hidden': 'true' }, ...labelled(half, t(`switch.${half}`))),
  );
  const face = svg(
    'svg',
    { 'aria-hidden': 'true' },
    svg('use', { href: '#head' }),
    svg('use', { id: 'mood', href: '#calm' }),
  );
  const bar = el(
    'div',
    { class: 'bar' },
    control('flag-mode', t('switch'), { 'aria-pressed': 'false' }, ...halves),
    readout('mines', 'flag', t('mines-left')),
    control('new-game', t('new-game'), {}, face),
    readout('clock', 'clock', t('time')),
    control('hint', t('hint'), { hidden: !hasHint }, ...labelled('hint', t('hint'))),
  );
  const dock = el(
    'section',
    {
      id: 'dock',
      'data-surface': 'unbidden',
      role: 'group',
      'aria-labelledby': 'dock-title',
      tabindex: -1,
      hidden: true,
    },
    el('div', { id: 'sheet', hidden: true }),
  );
  return el(
    'div',
    { id: 'app', role: 'group', 'aria-label': t('title'), lang: language, dir: t('writing-direction') },
    bar,
    el('div', { class: 'stage' }, el('div', { id: 'board' })),
    el('p', { id: 'grid-help', hidden: true }, t('board.help.open')),
    el('div', { id: 'zoom-bar', hidden: true }),
    el(
      'div',
      { class: 'strip' },
      el('div', { id: 'idle' }),
      dock,
      el('p', { id: 'nudge', 'aria-hidden': 'true', hidden: true }),
    ),
    el('div', { id: 'live', class: 'unseen' }),
    symbolsOf(icons),
    symbolsOf(laterIcons),
  );
}
