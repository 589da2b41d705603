/** Stored forms grow by migrations, from the fixtures of each version. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readBackup } from '../../www/store/backup.js';
import { DRAWING_FORM } from '../../www/store/drawing.js';
import { ENTRY_FORM, makeEntry, reconcile, recordOf } from '../../www/store/entries.js';
import { StoredForm } from '../../www/store/form.js';
import { LEDGER_FORM } from '../../www/store/ledger.js';
import { groupOf } from '../../www/store/rules.js';
import { mergeCopies, readSavedGame, verify, writeSavedGame } from '../../www/store/saved-game.js';
import { readSettings } from '../../www/store/settings.js';
import { hasShape, isCount } from '../../www/store/shapes.js';
import { count, emptyTotals, TOTALS_FORM } from '../../www/store/totals.js';
import './core.js';

const FOLDER = new URL('../fixtures/stored/', import.meta.url);
const fixtures = (kind) =>
  readdirSync(FOLDER)
    .filter((name) => name.startsWith(`${kind}-`))
    .sort()
    .map((name) => JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')));

test('a value takes each step after its own version, and one that is newer or damaged is refused', () => {
  const steps = [({ a }) => ({ b: a.length }), ({ b }) => ({ c: b * 10 })];
  const form = new StoredForm('game', hasShape({ c: isCount }), steps);
  const old = [{ a: 'xy' }, { b: 2 }, { c: 20 }].map((value, at) => ({ ...value, version: at + 1 }));
  for (const value of old) assert.deepEqual(form.read(value), { c: 20, version: 3 });
  assert.throws(() => form.read({ version: 4, c: 1 }), { code: 'newer-game' });
  for (const value of [null, 'x', { c: 1 }, { version: 0, b: 1 }, { version: 1 }, { version: 2.5, b: 1 }]) {
    assert.throws(() => form.read(value), { code: 'damaged-game' });
  }
});

test('every version of a game opens, and is written back whole', () => {
  const games = fixtures('game');
  assert.equal(writeSavedGame(readSavedGame(games[0])).version, games.length, 'a fixture for each version');
  for (const stored of games) {
    const game = verify(readSavedGame(stored));
    const { save, clockMs, paused, story } = stored;
    assert.deepEqual([game.save, game.clockMs, game.paused], [save, clockMs, paused]);
    assert.deepEqual({ ...writeSavedGame(game).story, ...story }, writeSavedGame(game).story);
    assert.deepEqual(readSavedGame(writeSavedGame(game)), game);
  }
});

test('every version of the history opens, with the figures and totals that replaying its games gives', () => {
  for (const { stores } of fixtures('history')) {
    const entries = stores.games.values.map(ENTRY_FORM.read).sort((a, b) => a.endedAt - b.endedAt);
    for (const entry of entries) assert.deepEqual(entry, makeEntry(recordOf(entry)));
    for (const totals of stores.totals.values.map(TOTALS_FORM.read)) {
      const own = entries.filter(({ group }) => group === totals.group);
      assert.deepEqual(totals, TOTALS_FORM.write(own.reduce(count, emptyTotals(totals.rules))));
    }
  }
});

test('every version of a backup, the settings, the ledger and the analysis board opens whole', async () => {
  for (const stored of fixtures('backup')) {
    const { entries, saved, settings, learning, paths, leftOut } = await readBackup(JSON.stringify(stored));
    assert.deepEqual([learning, paths], [stored.learning ?? null, stored.paths ?? []]);
    assert.deepEqual(leftOut, { games: 0, level: 0, drawing: 0, learning: 0, paths: 0 });
    assert.deepEqual(settings, stored.settings.values);
    const saves = (games) => games.map(({ save }) => save);
    assert.deepEqual(
      saves([...entries, ...saved]),
      saves([...stored.games, stored.current, ...(stored.unfinished ?? [])]),
    );
  }
  assert.equal(readSettings(fixtures('settings')[0]).holdMs, 250);
  assert.ok(LEDGER_FORM.read(fixtures('ledger')[0]).lines.some(({ assisted }) => assisted));
  assert.match(DRAWING_FORM.read(fixtures('analysis')[0]).position, /^9x9x10\n1F/);
});

const [firstEntry, secondEntry] = fixtures('history')[0].stores.games.values;

test('version 1’s replays are known as someone else’s', () => {
  const own = (id) => ENTRY_FORM.read({ ...firstEntry, id }).own;
  assert.deepEqual(['shared-91-abc', 'imported-91-abc', '12345-40'].map(own), [false, false, true]);
});

test('a further rule gets groups of its own, and leaves the released keys as they are', () => {
  const { rules, group } = ENTRY_FORM.read(firstEntry);
  assert.equal(groupOf(rules), group);
  assert.equal(groupOf({ ...rules, zeta: 1, alpha: 'x' }), `${group}:alpha=x:zeta=1`);
});

test('two endings of one game are both kept, the same way whichever comes first', () => {
  const [earlier, later] = [firstEntry, { ...secondEntry, id: firstEntry.id }].map(ENTRY_FORM.read);
  const [retry] = reconcile(later, earlier);
  assert.deepEqual([retry.origin, retry.id === earlier.id], ['retried', false]);
  assert.deepEqual(reconcile(earlier, later), [earlier, retry]);
  assert.deepEqual(reconcile(earlier, earlier), []);
});

test('of two copies the later is the game, with the help of both and its own clock', () => {
  const helped = readSavedGame(fixtures('game')[0]);
  const provenance = { ...helped.provenance, assisted: false };
  const later = { ...helped, provenance, save: 'later', clockMs: 5, playedAt: helped.playedAt + 1 };
  for (const merged of [mergeCopies(helped, later), mergeCopies(later, helped)]) {
    assert.deepEqual(merged, { ...later, provenance: helped.provenance });
  }
});
