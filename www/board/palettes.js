/** The board's colours in each theme. A test holds every digit and mark to its contrast. */

/**
 * @typedef {object} Palette
 * @property {'round' | 'bevel' | 'outline'} style
 * @property {string} plate behind and between the cells
 * @property {string} opened
 * @property {string} covered
 * @property {string} highlight a covered cell's lit edge
 * @property {string} shade a covered cell's dark edge
 * @property {string[]} digits 1 to 8, on `opened`
 * @property {string} flag on `covered`
 * @property {string} ink poles, question marks and odds, on `covered`
 * @property {string} mine on `opened`
 * @property {string} danger the fatal cell and wrong flags, against `opened`
 * @property {string} safe a cell proven safe, against `opened`
 * @property {string} clue the ring on a number that a proof uses, against `opened`
 */

/** @type {Record<'light' | 'dark' | 'classic' | 'contrast', Palette>} */
export const PALETTES = {
  light: {
    style: 'round',
    plate: '#dde4f2',
    opened: '#ffffff',
    covered: '#416cd9',
    highlight: '#5883ec',
    shade: '#2f52b0',
    digits: ['#1d5fd6', '#14803c', '#d0262f', '#6d34c9', '#a3480a', '#0b7885', '#1f2637', '#626b80'],
    flag: '#ffd84d',
    ink: '#ffffff',
    mine: '#1f2637',
    danger: '#d42a37',
    safe: '#12833f',
    clue: '#c76a00',
  },
  dark: {
    style: 'round',
    plate: '#090c14',
    opened: '#1a2030',
    covered: '#4b69bd',
    highlight: '#5d7cd2',
    shade: '#334a8c',
    digits: ['#7fb4ff', '#62d98b', '#ff8585', '#c5a3ff', '#ffb35c', '#55d9e0', '#f1f4fa', '#a4adc2'],
    flag: '#ffd84d',
    ink: '#ffffff',
    mine: '#e6eaf4',
    danger: '#ff6b76',
    safe: '#4fd483',
    clue: '#ffc53d',
  },
  classic: {
    style: 'bevel',
    plate: '#7b7b7b',
    opened: '#c6c6c6',
    covered: '#c6c6c6',
    highlight: '#ffffff',
    shade: '#6b6b6b',
    digits: ['#0000f0', '#005e00', '#a80000', '#000078', '#700000', '#005a5a', '#000000', '#505050'],
    flag: '#d00000',
    ink: '#000000',
    mine: '#000000',
    danger: '#c80000',
    safe: '#006a1e',
    clue: '#8a2be2',
  },
  contrast: {
    style: 'outline',
    plate: '#000000',
    opened: '#000000',
    covered: '#ffffff',
    highlight: '#ffffff',
    shade: '#8c8c8c',
    digits: ['#7fd4ff', '#6dff8a', '#ff9c9c', '#e0b8ff', '#ffd23d', '#5cfff0', '#ffffff', '#d6d6d6'],
    flag: '#b00000',
    ink: '#000000',
    mine: '#ffffff',
    danger: '#ff7a7a',
    safe: '#3dff7a',
    clue: '#ffe600',
  },
};

/**
 * Forced colours leave a canvas alone, so the board has to ask for the system's.
 * @param {(name: string) => string} resolve
 * @returns {Palette}
 */
export function systemPalette(resolve) {
  const [paper, text, accent] = ['Canvas', 'CanvasText', 'LinkText'].map(resolve);
  return {
    style: 'outline',
    plate: paper,
    opened: paper,
    covered: text,
    highlight: text,
    shade: resolve('GrayText'),
    digits: Array(8).fill(text),
    flag: paper,
    ink: paper,
    mine: text,
    danger: accent,
    safe: accent,
    clue: accent,
  };
}
