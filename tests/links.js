/** Links to challenges and sets, written as docs/formats.md says and not by the page. */
import { deflateRawSync } from 'node:zlib';
import { seal } from './wasm/engine.js';

export const packed = (kind, value) => `#${kind}=${seal(deflateRawSync(JSON.stringify(value)))}`;

export const runOf = (game, player, facts) => ({
  save: game.rewound(game.state().moves).save(),
  player,
  assisted: false,
  knownBoard: false,
  ...facts,
});

export const challengeLink = (runs, score = [0, 0]) => packed('challenge', { runs, score });

/** Each of `items` is a game on a puzzle, or a position with a space for each line break. */
export const setLink = (title, ...items) =>
  packed('set', {
    title,
    items: items.map((item) => (item.save ? { save: item.save() } : { position: item.replaceAll(' ', '\n') })),
  });
