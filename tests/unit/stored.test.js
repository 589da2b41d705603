/** The page's own readers and sums: links, backups, CSV, totals and days. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inspect } from '../../www/engine/core.js';
import { factsOf } from '../../www/engine/facts.js';
import { TRACE_FORM } from '../../www/play/path-tracer.js';
import { boardFragment, readLink } from '../../www/share/links.js';
import { readBackup, writeBackup } from '../../www/store/backup.js';
import { BOOKMARK_FORM } from '../../www/store/bookmark.js';
import { unbundle } from '../../www/store/bundles.js';
import { CHECKPOINT_FORM } from '../../www/store/checkpoints.js';
import { writeCsv } from '../../www/store/csv.js';
import { ENTRY_FORM } from '../../www/store/entries.js';
import { LEARNING_FORM } from '../../www/store/learning.js';
import { LEDGER_FORM } from '../../www/store/ledger.js';
import { checkpoints } from '../../www/store/long-saves.js';
import { decodePath, encodePath, PATH_FORM } from '../../www/store/path-form.js';
import { replayAll } from '../../www/store/replaying.js';
import { readSavedGame, verify, writeSavedGame } from '../../www/store/saved-game.js';
import { count, emptyTotals, TOTALS_FORM } from '../../www/store/totals.js';
import { seededRandom } from '../random.js';
import { Game } from './core.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url), 'utf8');
const links = JSON.parse(fixture('links-1.json'));
const backup = fixture('backup-1.json');
const [won, lost] = (await readBackup(backup)).entries;
/** `FUZZ_ROUNDS=1000000` makes a fuzzer of the tests that mutate. */
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 3000);

function mutate(text, { below, pick }) {
  const at = below(text.length);
  const insert = pick([
    '',
    '',
    'A',
    '9',
    '"',
    '-',
    '.',
    '%',
    '{',
    ']',
    'null',
    '1e999',
    '\ud800',
    text.slice(below(at), at),
  ]);
  return text.slice(0, at) + insert + text.slice(at + pick([0, 1, 1, 4, text.length]));
}

test('a mangled link is refused with a code, or still gives the same game', () => {
  const random = seededRandom(11);
  for (let round = 0; round < ROUNDS; round++) {
    const { fragment } = random.pick([links.board, links.replay]);
    const mangled = mutate(fragment, random);
    let link;
    try {
      link = readLink(mangled);
    } catch (error) {
      assert.match(error.code, /^(damaged-link|newer-save)$/, mangled);
    }
    if (link) assert.deepEqual(link, readLink(fragment), mangled);
  }
});

test('a board link leaves out a first click that lost or won, and an Expert one is short', () => {
  for (const first of [0, 3]) {
    const game = Game.fromMines(4, 1, [3]);
    game.reveal(first, 0);
    assert.equal(Game.load(readLink(boardFragment(game)).save).state().status, 'ready');
  }
  const expert = new Game({ width: 30, height: 16, mines: 99 });
  expert.reveal(3, 3);
  assert.ok(boardFragment(expert).length < 120);
  assert.throws(() => readLink('#daily=2026-02-30'), { code: 'damaged-link' });
});

test('a mangled backup is refused with a code, or gives whole entries', async () => {
  const random = seededRandom(12);
  const values = [null, -1, 1e300, '', 'x', [], {}, true, 2];
  for (let round = 0; round < ROUNDS; round++) {
    let countdown = random.below(60);
    const retyped = JSON.stringify(JSON.parse(backup), (_, value) => (countdown-- === 0 ? random.pick(values) : value));
    const mangled = round % 2 ? retyped : mutate(backup, random);
    const result = await readBackup(mangled).catch((error) =>
      assert.match(String(error.code), /^(damaged|newer)-/, mangled),
    );
    assert.ok(result?.entries.every(ENTRY_FORM.tryRead) ?? true, mangled);
  }
});

/** A copy in which one value, anywhere, is of another kind or slightly off. */
function spoilt(whole, random) {
  let count = 0;
  JSON.stringify(whole, (_, value) => (count++ >= 0 ? value : null));
  let countdown = random.below(count);
  const other = (value) =>
    random.pick([null, -1, 0.5, 1e300, '', 'x', [], [null], {}, true, 2, mutate(String(value), random)]);
  return JSON.parse(JSON.stringify(whole, (_, value) => (countdown-- === 0 ? other(value) : value)));
}

test('each stored form refuses a spoilt value with a code, or gives one that can be used and stored again', async () => {
  const stored = (name) => JSON.parse(fixture(`${name}.json`));
  const [{ stores }, latest] = [stored('history-4'), stored('backup-3')];
  const again = (form, use) => (value) => use(form.read(form.read(value)));
  function resume({ game, checkpoint }) {
    checkpoints.set(game?.checkpoint, CHECKPOINT_FORM.tryRead(checkpoint)?.start ?? null);
    return verify(readSavedGame(game));
  }
  const readers = [
    [stored('bookmark-1'), again(BOOKMARK_FORM, JSON.stringify)],
    [stored('tab-path-1'), again(TRACE_FORM, ({ triples }) => decodePath(encodePath(triples)))],
    [
      stored('bundle-1'),
      (value) => unbundle(value).map((entry) => ENTRY_FORM.tryRead(entry) && writeCsv([ENTRY_FORM.read(entry)])),
    ],
    [stored('checkpoint-1'), (value) => resume(Object(value))],
    [stores.games.values[1], again(ENTRY_FORM, (entry) => writeCsv([entry]) && count(emptyTotals(entry.rules), entry))],
    [stores.totals.values[0], again(TOTALS_FORM, (totals) => count(totals, won))],
    [stores.paths.values[0], again(PATH_FORM, ({ points }) => decodePath(points))],
    [stored('learning-1'), again(LEARNING_FORM, JSON.stringify)],
    [stored('ledger-1'), again(LEDGER_FORM, JSON.stringify)],
    ...[stored('game-3'), latest.unfinished.at(-1)].map((game) => [
      game,
      (value) => readSavedGame(writeSavedGame(verify(readSavedGame(value)))),
    ]),
    [latest, (value) => readBackup(JSON.stringify(value))],
  ];
  for (const [whole, read] of readers) await read(whole);
  assert.equal(resume(stored('checkpoint-1')).save, stored('game-3').save);
  const random = seededRandom(13);
  for (let round = 0; round < ROUNDS; round++) {
    const [whole, read] = readers[round % readers.length];
    const value = spoilt(whole, random);
    try {
      await read(value);
    } catch (error) {
      assert.match(String(error.code), /^(damaged|newer)-/, `${error.stack} in ${JSON.stringify(value)}`);
    }
  }
});

test('a backup reads the same with a BOM and CRLF, and is written without damaged records', async () => {
  assert.deepEqual((await readBackup(`\ufeff${backup.replaceAll('\n', '\r\n')}`)).entries, [won, lost]);
  const { text, damaged } = await writeBackup({ ...JSON.parse(backup), games: [won, { ...lost, save: '1.AA' }] });
  assert.deepEqual([damaged, (await readBackup(text)).entries], [1, [won]]);
  await assert.rejects(readBackup(backup.replace('"version": 1', '"version": 99')), { code: 'newer-backup' });
});

test('a path ends after a day', () => {
  assert.deepEqual([...decodePath(encodePath([5, 1, 2, 1e300, 3, 4]))], [5, 1, 2]);
});

test('a bundle opens whole', () => {
  assert.deepEqual(unbundle(JSON.parse(fixture('bundle-1.json'))).map(ENTRY_FORM.read), [won]);
});

test('games are replayed alike with a helper, with one that fails or never answers, and without', async () => {
  const games = Array.from({ length: 20_000 }, (_, at) => ({ ...(at % 3 ? won : lost), id: `g${at}` }));
  games[19_990] = { ...won, save: '1.AA' };
  const facts = new Map([won, lost].map(({ save }) => [save, inspect(save, factsOf)]));
  let helped = 0;
  const helpers = [
    async (saves) => saves.map((save) => helped++ >= 0 && (facts.get(save) ?? null)),
    () => Promise.reject(new Error('no worker')),
    () => new Promise(() => {}),
    undefined,
  ];
  for (const helper of helpers) assert.deepEqual(await replayAll(games, { helper }), games.with(19_990, null));
  assert.ok(helped > 0);
});

test('CSV keeps a name as text', () => {
  const lastCell = (player) =>
    writeCsv([{ ...won, player }])
      .split(',true,,')[1]
      .replace(/,true,off,false,false,,0,{9}(?=\r\n$)/, '');
  assert.equal(lastCell('小明'), '小明\r\n');
  assert.equal(lastCell('=HYPERLINK("x")'), `"'=HYPERLINK(""x"")"\r\n`);
  assert.equal(lastCell(' @a'), "' @a\r\n");
  assert.equal(lastCell('a\n-b;c'), '"a\n-b;c"\r\n');
});

test('totals count streaks and best times of ranked games only', () => {
  const games = [
    won,
    { ...won, timeMs: 5 },
    { ...lost, assisted: true },
    won,
    lost,
    { ...won, timeMs: 1, origin: 'shared' },
    won,
  ];
  const { kept, played, streak, bestStreak, best } = games.reduce(count, emptyTotals(won.rules));
  assert.deepEqual([kept, played, streak, bestStreak, best[0].timeMs], [7, 5, 1, 3, 5]);
});
