import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PALETTES } from '../../www/board/palettes.js';

/** WCAG 2's relative luminance. */
function luminance(colour) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/\w\w/g).map((pair) => linear(Number.parseInt(pair, 16) / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

test('the formula gives the known ratios', () => {
  assert.equal(contrast('#000000', '#ffffff'), 21);
  assert.equal(contrast('#ff0000', '#c0c0c0').toFixed(1), '2.2');
});

for (const [theme, palette] of Object.entries(PALETTES)) {
  test(`${theme}: text has 4.5:1, and marks and cell edges 3:1`, () => {
    const { opened, covered, digits, ink, flag, mine, danger, safe, clue } = palette;
    // A bevelled cell has the ground's colour, and is told apart by its edges.
    const edge = palette.style === 'bevel' ? palette.shade : covered;
    const pairs = [
      ...digits.map((digit) => [digit, opened, 4.5]),
      [ink, covered, 4.5],
      [flag, covered, 3],
      ...[mine, danger, safe, clue, edge].map((mark) => [mark, opened, 3]),
    ];
    assert.equal(digits.length, 8);
    assert.deepEqual(
      pairs.filter(([one, other, least]) => contrast(one, other) < least),
      [],
    );
  });
}
