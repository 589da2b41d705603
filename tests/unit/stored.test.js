/** The page's own readers and sums: links, backups, CSV, totals and days. */
import './browser.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodePath, encodePath } from '../../www/engine/path-text.js';
import { readLink } from '../../www/game/read-link.js';
import { writeCsv } from '../../www/places/progress/csv.js';
import { TRACE_FORM } from '../../www/play/path-tracer.js';
import { boardFragment } from '../../www/share/links.js';
import { readBackup, writeBackup } from '../../www/store/backup.js';
import { entriesOf } from '../../www/store/entries.js';
import { GAME_FORM, verify } from '../../www/store/game.js';
import { mergeNotes, NOTE_FORM } from '../../www/store/note-forms.js';
import { PATH_FORM } from '../../www/store/path-form.js';
import { TAB_FORM } from '../../www/store/tab.js';
import { count, emptyTotals, TOTALS_FORM } from '../../www/store/totals.js';
import { seededRandom } from '../random.js';
import { storedFixture } from '../stored.js';
import { Game } from './core.js';
import { mutate, roundsOr, spoilt } from './mutate.js';

const links = storedFixture('links-1');
const backup = JSON.stringify(storedFixture('backup-1'), null, 1);
const [won, lost] = entriesOf((await readBackup(backup)).games);
const ending = (entry, stamp = 0) => ({ id: entry.id, stamp, entry });
const ROUNDS = roundsOr(3000);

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

test('a mangled backup is refused with a code, or gives whole games', async () => {
  const random = seededRandom(12);
  const values = [null, -1, 1e300, '', 'x', [], {}, true, 2];
  for (let round = 0; round < ROUNDS; round++) {
    let countdown = random.below(60);
    const retyped = JSON.stringify(JSON.parse(backup), (_, value) => (countdown-- === 0 ? random.pick(values) : value));
    const mangled = round % 2 ? retyped : mutate(backup, random);
    const result = await readBackup(mangled).catch((error) =>
      assert.match(String(error.code), /^(damaged|newer)-/, mangled),
    );
    assert.ok(result?.games.map(GAME_FORM.write, GAME_FORM).every(GAME_FORM.tryRead) ?? true, mangled);
  }
});

test('each stored form refuses a spoilt value with a code, or gives one that can be used and stored again', async () => {
  const { stores } = storedFixture('profile-database-7').database;
  const valuesOf = (store) => stores[store].rows.map(([, value]) => value);
  const again = (form, use) => (value) => use(form.read(form.write(form.read(value))));
  const listed = (entries) => entries.map((entry) => writeCsv([entry]) && count(emptyTotals(entry), [ending(entry)]));
  async function restoredAgain(value) {
    const [text] = writeBackup(await readBackup(JSON.stringify(value)));
    assert.deepEqual((await readBackup(text)).damagedGames, []);
  }
  const readers = [
    [storedFixture('tab-path-1'), again(TRACE_FORM, ({ triples }) => decodePath(encodePath(triples)))],
    [
      JSON.parse(storedFixture('profile-database-7').sessionStorage['minesweeper:tab']),
      again(TAB_FORM, JSON.stringify),
    ],
    ...valuesOf('games')
      .filter(({ pages }) => pages === 0)
      .map((row) => [row, again(GAME_FORM, (game) => listed(entriesOf([game, verify(game)])))]),
    ...valuesOf('notes').map((note) => [note, again(NOTE_FORM, (read) => mergeNotes(read, read))]),
    [valuesOf('totals')[0], again(TOTALS_FORM, (totals) => count(totals, [ending(won)]))],
    [valuesOf('paths')[0], again(PATH_FORM, ({ points }) => decodePath(points))],
    ...['backup-3', 'backup-4'].map((name) => [storedFixture(name), restoredAgain]),
  ];
  for (const [whole, read] of readers) await read(whole);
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

test('a backup reads the same with a BOM and CRLF, and a later one is refused as such', async () => {
  assert.deepEqual(entriesOf((await readBackup(`\ufeff${backup.replaceAll('\n', '\r\n')}`)).games), [won, lost]);
  await assert.rejects(readBackup(backup.replace('"version": 1', '"version": 99')), { code: 'newer-backup' });
});

test('a backup that would be too large to restore is split into files that are not', async () => {
  const whole = await readBackup(JSON.stringify(storedFixture('backup-4')));
  const texts = writeBackup(whole, 3000);
  assert.ok(texts.length > 2 && texts.every((text) => Buffer.byteLength(text) <= 3000));
  const parts = await Promise.all(texts.map((text) => readBackup(text)));
  for (const list of ['games', 'notes', 'paths']) {
    assert.deepEqual(new Set(parts.flatMap((part) => part[list])), new Set(whole[list]));
  }
});

test('a path ends after a day', () => {
  assert.deepEqual([...decodePath(encodePath([5, 1, 2, 1e300, 3, 4]))], [5, 1, 2]);
});

test('CSV keeps a name as text', () => {
  const lastCell = (player) =>
    writeCsv([{ ...won, player }])
      .split(',true,,')[1]
      .replace(/,true,off,false,false,,0,{10}2026-[^,]*,false,square(?=\r\n$)/, '');
  assert.equal(lastCell('小明'), '小明\r\n');
  assert.equal(lastCell('=HYPERLINK("x")'), `"'=HYPERLINK(""x"")"\r\n`);
  assert.equal(lastCell(' @a'), `"' @a"\r\n`);
  assert.equal(lastCell('a\n-b;c'), '"a\n-b;c"\r\n');
});

test('totals count streaks and best times of ranked games only', () => {
  const games = [
    won,
    { ...won, timeMs: 5 },
    { ...won, assisted: true },
    won,
    lost,
    { ...won, timeMs: 1, origin: 'shared' },
    won,
  ];
  const { kept, played, streak, bestStreak, best } = count(emptyTotals(won), games.map(ending));
  assert.deepEqual([kept, played, streak, bestStreak, best[0].timeMs], [7, 5, 1, 3, 5]);
});
