import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { decide, Game, lossVerdict, NumberState, review, Tile } from './engine.js';

const reveal = (cell) => ({ action: 'reveal', cell });

/** 4×2 with a mine in 0. With 1 and 5 open, 3 and 7 are certainly safe; with 5 alone, nothing is. */
function start(fairness, ...opened) {
  const game = new Game({ width: 4, height: 2, mines: 1, deal: 'random', seed: 'api', fairness });
  game.accept({ mineCells: [0] });
  for (const cell of opened) game.playDecided(reveal(cell), {});
  return game;
}

test('each rule gives its ruling, and a game without one saves as version 1', () => {
  const played = (fairness, opened, cell) => {
    const game = start(fairness, ...opened);
    const { kind, ruling } = game.play(reveal(cell));
    assert.equal(Game.load(game.save()).options().fairness, fairness ?? 'off');
    return [kind, ruling, game.save()[0]];
  };
  const rules = [undefined, 'off', 'forgiving', 'strict'];
  assert.deepEqual(
    rules.map((fairness) => played(fairness, [1, 5], 2)),
    [
      ['opened', null, '1'],
      ['opened', null, '1'],
      ['opened', null, '2'],
      ['exploded', 'punished', '2'],
    ],
  );
  for (const fairness of ['forgiving', 'strict']) {
    assert.deepEqual(played(fairness, [1, 5, 3], 0), ['opened', 'spared', '2']);
  }
  assert.deepEqual(played('off', [1, 5, 3], 0), ['exploded', null, '1']);
});

test('a chord is ruled on too, and undo takes a draw back', () => {
  const game = start('strict', 1, 5);
  game.flag(0, 0);
  const before = game.save();
  assert.equal(game.chord(1, 0).ruling, 'punished');
  assert.deepEqual(
    [lossVerdict(game.save()).ruling, review(game.save()).moves.at(-1).verdict],
    ['punished', 'needless-guess'],
  );
  assert.equal(game.reveal(3, 0).ruling, null);
  assert.ok(game.undo());
  assert.equal(game.save(), before);
});

test('a move that is decided on a copy is the move that the game would make', () => {
  const [game, twin] = [start('forgiving', 1, 5, 3), start('forgiving', 1, 5, 3)];
  assert.deepEqual([game.needsRuling(reveal(0)), start('off', 1, 5, 3).needsRuling(reveal(0))], [true, false]);
  const decision = decide(game.save(), reveal(0));
  assert.deepEqual(decision, { ruling: 'spared', mineCells: Uint32Array.of(4) });
  assert.deepEqual(game.playDecided(reveal(0), decision), twin.play(reveal(0)));
  assert.deepEqual([game.save(), game.summary().spared], [twin.save(), 1]);
});

test('bad rules and decisions are refused, and leave the game as it was', () => {
  const options = { width: 9, height: 9, mines: 10 };
  for (const bad of [{ fairness: 'kind' }, { fairness: true }, { fairness: 'strict', winByFlags: true }]) {
    assert.throws(() => new Game({ ...options, ...bad }), { code: 'bad-argument', message: /fair/i });
  }
  const game = start('forgiving', 1, 5, 3);
  const before = game.save();
  for (const [decision, code] of [
    [null, 'bad-argument'],
    [{ ruling: 'lucky' }, 'bad-argument'],
    [{ ruling: 'spared', mineCells: [99] }, 'off-board'],
    [{ ruling: 'spared', mineCells: [7] }, 'wrong-decision'],
    [{ ruling: 'spared' }, 'wrong-decision'],
  ]) {
    assert.throws(() => game.playDecided(reveal(0), decision), { code });
  }
  assert.throws(() => game.noteAid('hint'), { code: 'bad-argument' });
  assert.throws(() => game.flagAround(8), { code: 'off-board' });
  assert.equal(game.save(), before);
});

test('released games get the same draws when they are played again', () => {
  for (const saved of JSON.parse(readFileSync(new URL('../fixtures/fair-games.json', import.meta.url), 'utf8'))) {
    const game = new Game(Game.load(saved).options());
    for (const { action, cell } of review(saved).moves) game.play({ action, cell });
    assert.equal(game.save(), saved);
  }
});

test('aids make their moves, count as no clicks, and are remembered', () => {
  const game = Game.fromMines(5, 1, [1]);
  game.reveal(0, 0);
  game.reveal(2, 0);
  assert.deepEqual([...game.flagAround(0)], [1]);
  game.flag(3, 0);
  const { Spent, Plain, Overflagged } = NumberState;
  assert.deepEqual([...game.numberStates()], [Spent, Plain, Overflagged, Plain, Plain]);
  assert.deepEqual([...game.autopilot()], [3]);
  const loaded = Game.load(game.save());
  assert.deepEqual([loaded.state().status, loaded.state().tiles[1]], ['won', Tile.Flag]);
  assert.deepEqual([loaded.aids(), loaded.summary().left, loaded.summary().right], [['flagAround', 'autopilot'], 2, 1]);
});
