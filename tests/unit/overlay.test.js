import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Overlay } from '../../www/board/overlay.js';

test('a recorded pointer’s trail lies over a move’s marks, but not over a proof', () => {
  const [trail, marks] = [[[0.5, 0.5]], new Map([[0, 'safe']])];
  assert.deepEqual(new Overlay(null, [{ marks }, { trail }]).trail, trail);
  assert.deepEqual(new Overlay(null, [{ marks, isProof: true }, { trail }]).trail, []);
});
