import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bundleOf } from '../replays.js';
import {
  findLink,
  Game,
  memory,
  positionLink,
  probabilities,
  readFile,
  sharedPath,
  splitBundle,
  writeFile,
} from './engine.js';

const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = (bytes) => new TextDecoder().decode(bytes);
const pick = (object, names) => Object.fromEntries(names.map((name) => [name, object[name]]));

const REPLAY = 'Width: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\n';
const EVENTS = '0.5 lc (8 8)\n0.6 lr (8 8)\n1 mv (-8 4)\n1.8 lc (40 24)\n1.85 lr (40 24)\n';

const samples = sharedPath('samples');
test('every real file gives its known values', { skip: !samples && '../shared is not here' }, () => {
  for (const known of JSON.parse(readFileSync(`${samples}/expected.json`, 'utf8'))) {
    const expected = {
      ...known,
      mineCells: known.mine_cells && Uint32Array.from(known.mine_cells),
      timeMs: known.time_ms,
    };
    const names = 'width height mines mineCells bbbv openings islands won timeMs left double player'.split(' ');
    // A replay's count of right clicks is null where readers dispute it.
    if (known.right !== null || known.won === null) names.push('right');
    for (const name of [known.file, known.file.toUpperCase(), '', 'wrong.rmv']) {
      const file = readFile(readFileSync(`${samples}/${known.file}`), name);
      assert.deepEqual(pick(file, names), pick(expected, names), `${known.file} as "${name}"`);
      // Those are of mode 10, in which any guess is made safe.
      assert.equal(file.assisted, file.kind === 'replay' ? /^custom.*evf/.test(known.file) : null, known.file);
      // The oldest MVF has no date.
      if (file.kind === 'replay' && !/mvf|rawvf/.test(file.format))
        assert.ok(Date.parse(file.playedAt) > Date.UTC(2008, 0), known.file);
      assert.equal(file.startedAt > Date.UTC(2024, 0), file.format === 'evf', known.file);
    }
  }
});

test('a replay gives its game and the path of the pointer', () => {
  const { save, ...file } = readFile(bytesOf(`Player: Zoë\n${REPLAY}${EVENTS}`), 'game.rawvf');
  assert.deepEqual(file, {
    ...{ kind: 'replay', format: 'rawvf', games: 1, width: 3, height: 2, mines: 1, mineCells: Uint32Array.of(2) },
    ...{ bbbv: 2, openings: 1, islands: 1, won: true, timeMs: 1250, left: 2, right: 0, double: 0 },
    ...{ player: 'Zoë', startedAt: null, playedAt: null, assisted: false, knownBoard: false, bbbvRange: null },
    ...{ shape: 'square', cutSides: [] },
    ...{ startCell: null, position: null, tiles: null },
    path: Float32Array.of(-100, 0.5, 0.5, 0, 0.5, 0.5, 400, -0.5, 0.25, 1200, 2.5, 1.5, 1250, 2.5, 1.5),
  });
  assert.equal(Game.load(save).state().status, 'won');
});

test('a board gives an unplayed game, and a position its text', () => {
  const board = readFile(bytesOf('9x9:4,4,mb071b49fbd1cb6a0d5868'), '');
  const names = ['kind', 'format', 'startCell', 'won', 'timeMs', 'left', 'player', 'path', 'position'];
  assert.deepEqual(Object.values(pick(board, names)), ['board', 'tatham', 40, null, null, null, null, null, null]);
  assert.equal(Game.load(board.save).state().status, 'ready');
  assert.deepEqual(readFile(writeFile(board.save, 'mbf'), 'board.mbf').mineCells, board.mineCells);

  const position = readFile(bytesOf('3x1x1\r\n1O?\r\n'), 'a.mine');
  assert.deepEqual(pick(position, ['kind', 'mines', 'position', 'mineCells', 'bbbv', 'save']), {
    ...{ kind: 'position', mines: 1, position: '3x1x1\n1FH\n', mineCells: null, bbbv: null, save: null },
  });
  assert.deepEqual(position.tiles, Uint8Array.of(1, 10, 9));
  assert.deepEqual([board.tiles, board.assisted, board.startedAt, position.assisted], [null, null, null, null]);
  assert.deepEqual([board.knownBoard, position.knownBoard], [null, null]);
});

test('the solver and `readFile` read a pasted position alike', () => {
  const pasted = 'Help!\n> 4×2/2\n> H H H H\n> 1 1 H H';
  assert.equal(readFile(bytesOf(pasted), '').position, '4x2x2\nHHHH\n11HH\n');
  assert.deepEqual(probabilities(pasted), probabilities('4x2x2\nHHHH\n11HH\n'));
  for (const read of [probabilities, positionLink, (text) => readFile(bytesOf(text), '')])
    assert.throws(() => read(`${pasted} H`), { code: 'unclear-row', details: { line: 4 } });
});

test('a link of ours is found in pasted text, and a link to a position reads as one', () => {
  const find = (text) => findLink(bytesOf(text));
  const link = positionLink('4x2x2\nHHHH\n11HH\n');
  assert.equal(link, '#position=1.0100400056sh36a3oqrg2');
  assert.equal(find(`See (https://example.org/${link}).`), link);
  const file = readFile(bytesOf(link), '');
  assert.deepEqual([file.kind, file.format, file.position], ['position', 'link', '4x2x2\nHHHH\n11HH\n']);

  const save = Game.fromMines(3, 1, [0]).save();
  assert.equal(find(`%23replay%3D${save}%26known%26assisted.`), `#replay=${save}&assisted&known`);
  assert.equal(find('https://example.org/?b=32&m=4g'), null);
  assert.throws(() => find(link.slice(0, -1)), { code: 'damaged-link' });
  assert.throws(() => find(`#board=4${save.slice(1)}`), { code: 'newer-save' });
  assert.throws(() => find(`${link}\n#board=${save}`), { code: 'second-board', details: { line: 2 } });
  assert.throws(() => findLink(link), { code: 'bad-argument' });
});

test('a name is read in its code page, and a short one with the help of its country', () => {
  const player = (hex, country) =>
    readFile(Buffer.concat([bytesOf('Player: '), Buffer.from(hex, 'hex'), bytesOf(`\n${REPLAY}${EVENTS}`)]), '', 0, {
      country,
    }).player;
  assert.equal(player('426af6726e204dfc6c6c6572'), 'Björn Müller');
  assert.equal(player('c0ebe5eaf1e0ede4f0'), 'Александр');
  assert.equal(player('8e52936391be9859'), '山田太郎');
  assert.equal(player('b1e8b9cec1d8'), '김민준');
  assert.equal(player('f6ce', 'CN'), '鑫');
  assert.notEqual(player('f6ce'), '鑫');
  assert.equal(player(''), null);
  assert.throws(() => player('', 'China'), { code: 'bad-argument', message: 'country must be two letters' });
});

test('rows without a header are read once their mines are given', () => {
  const rows = bytesOf('HHHH\n11HH');
  assert.throws(() => readFile(rows, ''), { code: 'no-mine-total', details: { width: 4, height: 2 } });
  assert.equal(readFile(rows, '', 0, { mines: 2 }).position, '4x2x2\nHHHH\n11HH\n');
  assert.throws(() => readFile(rows, '', 0, { mines: 1.5 }), { code: 'bad-argument' });
});

test('a range of 3BV and a fingerprint come back from a file, and a bundle gives its files', () => {
  const { save } = readFile(bytesOf(REPLAY + EVENTS), '');
  const evf = writeFile(save, 'evf', { bbbvRange: { min: 2, max: 9 } });
  const back = readFile(evf, '');
  assert.deepEqual([back.bbbvRange, back.assisted], [{ min: 2, max: 9 }, false]);
  assert.equal(Game.load(back.save).fingerprint(), Game.load(save).fingerprint());
  assert.deepEqual(splitBundle(bundleOf([evf, evf])), [evf, evf]);
  assert.throws(() => splitBundle(bundleOf(Array(20_001).fill(Uint8Array.of()))), { code: 'too-many-files' });
});

test('what cannot be read or written throws a coded error', () => {
  const unplayed = Game.fromMines(256, 1, [0]).save();
  const cases = [
    ['no-layout', () => readFile(bytesOf('9x9n10#123456'), '')],
    ['encrypted-replay', () => readFile(bytesOf('anything'), 'game.MVR')],
    ['no-such-game', () => readFile(bytesOf(REPLAY), '', 1)],
    ['bad-argument', () => readFile('text', 'a.mine')],
    ['bad-argument', () => readFile(bytesOf(REPLAY), 7)],
    ['not-dealt', () => writeFile(new Game({ width: 9, height: 9, mines: 10 }).save(), 'mbf')],
    ['side-too-long', () => writeFile(unplayed, 'mbf')],
    ['not-started', () => writeFile(unplayed, 'rawvf')],
    ['damaged-save', () => writeFile(unplayed.slice(0, -1), 'mine')],
    ['bad-argument', () => writeFile(unplayed, 'avf')],
    ['bad-argument', () => writeFile(unplayed, 'mine', { startedAt: Number.NaN })],
    ['bad-argument', () => writeFile(unplayed, 'mine', { player: 7 })],
    ['bad-argument', () => writeFile(unplayed, 'mine', { knownBoard: 'yes' })],
  ];
  for (const [code, call] of cases) assert.throws(call, { code }, String(call));
  assert.throws(() => readFile(bytesOf(`${REPLAY}0 lc (8`), ''), { code: 'bad-line', details: { line: 7 } });
});

test('a file over 32 MB is refused before it is copied', () => {
  const before = memory.buffer.byteLength;
  assert.throws(() => readFile(new Uint8Array(32 * 2 ** 20 + 1), 'big.avf'), { code: 'file-too-large' });
  assert.equal(memory.buffer.byteLength, before);
});

test('details reach the file', () => {
  const { save } = readFile(bytesOf(REPLAY + EVENTS), '');
  const text = textOf(writeFile(save, 'rawvf', { player: 'A\nWidth: 9', startedAt: 1709210096789, assisted: true }));
  assert.match(text, /^Player: A Width: 9\nTimestamp: 2024-02-29T12:34:56Z\n/m);
  assert.match(text, /^Mode: Classic\nAssisted: On$/m);
});

test('a replay that is read and written again keeps its date and its marks', () => {
  const { save } = readFile(bytesOf(REPLAY + EVENTS), '');
  const cases = [
    { startedAt: 1709210096000, assisted: true, knownBoard: false },
    { startedAt: null, assisted: false, knownBoard: false },
    { startedAt: null, assisted: false, knownBoard: true },
    { startedAt: null, assisted: true, knownBoard: true },
  ];
  for (const details of cases) {
    let file = { save, ...details };
    for (const format of ['evf', 'rawvf', 'evf']) {
      file = readFile(writeFile(file.save, format, file), '');
      assert.deepEqual(pick(file, Object.keys(details)), details, format);
    }
  }
});

/** A seeded game with every kind of move: before the start, wasted, off the board, and after long pauses. */
function messyGame(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % bound;
  };
  const [width, height] = [4 + below(5), 4 + below(5)];
  const options = { width, height, mines: 1 + below(6), seed: String(seed), deal: seed % 4 ? 'safe' : 'random' };
  const game = new Game({ ...options, winByFlags: below(2) === 0, questionMarks: below(2) === 0 });
  const actions = ['reveal', 'flag', 'flag', 'flag', 'unflag', 'chord', 'chord', 'switch-question-marks'];
  let mines;
  for (let ms = 0, left = seed % 5 ? 2000 : 20; left > 0 || game.state().status === 'ready'; left--) {
    const click = { action: actions[below(8)], cell: below(10) ? below(width * height) : null };
    if (game.state().status === 'playing') mines ??= readFile(writeFile(game.save(), 'mbf'), '').mineCells;
    const isMistake = click.action === (mines?.includes(click.cell) ? 'reveal' : 'flag');
    if (mines && isMistake && below(12)) continue;
    ms += below(30) ? below(600) : 200_000;
    if (['won', 'lost'].includes(game.play(click, ms).status)) break;
  }
  return game;
}

const MS_TOOLLIB = `
import json, sys, ms_toollib
def read(data):
    video = ms_toollib.EvfVideo("game.evf", data)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    cells = [number for row in video.board for number in row]
    return dict(width=video.column, height=video.row, won=video.is_completed, timeMs=video.rtime_ms, bbbv=video.bbbv,
        mineCells=[cell for cell, number in enumerate(cells) if number == -1], player=video.player_identifier,
        endMs=round(video.video_end_time * 1000), left=video.left, right=video.right, double=video.double,
        mode=video.mode)
json.dump([read(data) for data in json.load(sys.stdin)], sys.stdout)
`;

const hasPeer = spawnSync('python3', ['-c', 'import ms_toollib']).status === 0;
test('ms-toollib reads our EVF back', { skip: !hasPeer && 'python3 has no ms_toollib' }, () => {
  const games = Array.from({ length: 300 }, (_, seed) => messyGame(seed));
  const details = (seed) => ({
    player: '扫雷\0x',
    startedAt: 1.7e12,
    knownBoard: seed % 2 > 0,
    assisted: seed % 3 > 0,
    path: Float32Array.from({ length: (seed % 5) * 60 }, (_, at) => (at % 3 ? ((at * seed) % 70) / 10 : at * 20)),
  });
  const files = games.map((game, seed) => writeFile(game.save(), 'evf', details(seed)));
  const input = JSON.stringify(files.map((bytes) => [...bytes]));
  const peer = spawnSync('python3', ['-c', MS_TOOLLIB], { input, encoding: 'utf8' });
  assert.equal(peer.status, 0, peer.stderr);

  const endings = new Set();
  for (const [seed, theirs] of JSON.parse(peer.stdout).entries()) {
    const { status, width, height, opened } = games[seed].state();
    const { timeMs, bbbv } = games[seed].summary();
    const { mineCells, left, right, double } = readFile(files[seed], 'game.evf');
    const ours = { width, height, mineCells: [...mineCells], bbbv, won: status === 'won', timeMs, endMs: timeMs };
    assert.deepEqual(theirs, { ...ours, left, right, double, player: '扫雷 x', mode: seed % 2 }, `seed ${seed}`);
    endings.add(ours.won && opened + mineCells.length < width * height ? 'won by flags' : status);
  }
  assert.deepEqual([...endings].sort(), ['lost', 'playing', 'won', 'won by flags']);
});
