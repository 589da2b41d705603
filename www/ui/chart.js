/** A small line chart in SVG. */
import { svg } from '../widgets/dom.js';
import './later-styles.js';

const WIDTH = 320;
const PAD = 8;

export class Chart {
  #scale;

  /**
   * @param {string} label what the chart shows, for those who cannot see it
   * @param {{ height: number, maxX: number, minY: number, maxY: number, indent?: number }} scale
   */
  constructor(label, scale) {
    this.#scale = { indent: 0, ...scale };
    this.element = svg('svg', {
      class: 'chart',
      viewBox: `0 0 ${WIDTH} ${scale.height}`,
      direction: 'ltr',
      role: 'img',
      'aria-label': label,
    });
  }

  /** @type {(x: number, y: number) => number[]} */
  place(x, y) {
    const { height, maxX, minY, maxY, indent } = this.#scale;
    const across = PAD + indent + (x / (maxX || 1)) * (WIDTH - 2 * PAD - indent);
    return [across, height - PAD - ((y - minY) / (maxY - minY || 1)) * (height - 2 * PAD)];
  }

  /** @param {number[][]} points */
  line(points, style = 'line') {
    const d = `M${points.map(([x, y]) => this.place(x, y).map((value) => value.toFixed(1))).join('L')}`;
    return this.element.appendChild(svg('path', { class: style, d }));
  }

  /** @type {(x: number, y: number, outline: string, style: string) => void} `outline` is a path around 0,0. */
  mark(x, y, outline, style) {
    this.element.append(svg('path', { class: style, d: outline, transform: `translate(${this.place(x, y)})` }));
  }

  /** @type {(y: number, text: string) => void} */
  labelLevel(y, text) {
    this.element.append(svg('text', { x: 6, y: this.place(0, y)[1] + 3.5 }, text));
  }
}
