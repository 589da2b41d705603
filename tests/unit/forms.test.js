/** Whatever a release stored opens whole, from the fixtures of each version. */
import './browser.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { readBackup, writeBackup } from '../../www/store/backup.js';
import { entriesOf } from '../../www/store/entries.js';
import { StoredForm } from '../../www/store/form.js';
import { GAME_FORM, verify } from '../../www/store/game.js';
import { readDrawing, readEntry, readLedger, readSavedGame } from '../../www/store/released/forms.js';
import { groupOf } from '../../www/store/rules.js';
import { SETTINGS_FORM } from '../../www/store/settings.js';
import { count, emptyTotals } from '../../www/store/totals.js';
import { storedFixture } from '../stored.js';
import './core.js';

const fixtures = (kind, versions) => Array.from({ length: versions }, (_, at) => storedFixture(`${kind}-${at + 1}`));

test('a value takes each step after its own version, and one that is newer or damaged is refused', () => {
  const steps = [({ a }) => ({ b: a.length }), ({ b }) => ({ c: b * 10 })];
  const form = new StoredForm('game', v.object({ c: v.number() }), steps);
  const old = [{ a: 'xy' }, { b: 2 }, { c: 20 }].map((value, at) => ({ ...value, version: at + 1 }));
  for (const value of old) assert.deepEqual(form.read(value), { c: 20 });
  assert.throws(() => form.read({ version: 4, c: 1 }), { code: 'newer-game' });
  for (const value of [null, 'x', { c: 1 }, { version: 0, b: 1 }, { version: 1 }, { version: 2.5, b: 1 }]) {
    assert.throws(() => form.read(value), { code: 'damaged-game' });
  }
});

test('every version of a game in Web Storage opens, and is written back whole', () => {
  for (const stored of fixtures('game', 3)) {
    const [game] = readSavedGame(stored);
    const { save, clockMs, paused, pencil = game.pencil } = stored;
    assert.deepEqual([game.save, game.clockMs, game.paused, game.pencil], [save, clockMs, paused, pencil]);
    const { end, ...story } = stored.story;
    const known = { ...game, ...game.provenance };
    assert.deepEqual({ ...known, ...story }, known);
    assert.deepEqual(verify(GAME_FORM.read(GAME_FORM.write(game))), game);
  }
});

test('every version of the history opens, with the figures and totals that it had', () => {
  for (const { stores } of fixtures('history', 4)) {
    const entries = entriesOf(stores.games.values.flatMap(readEntry));
    for (const [at, { version, followsQuit, rules, group, ...stored }] of stores.games.values.entries()) {
      assert.deepEqual({ ...entries[at], ...stored }, entries[at]);
    }
    for (const stored of stores.totals.values) {
      // Replays were listed among the games played here.
      const own = entries.filter(({ group }) => group.replace('replay:other:', '') === stored.group);
      const endings = own.map((entry) => ({ id: entry.id, stamp: entry.endStamp, entry }));
      const totals = count(emptyTotals(own[0]), endings);
      for (const name of ['kept', 'played', 'won', 'timeSum', 'best'])
        assert.deepEqual(totals[name], stored[name], name);
    }
  }
});

test('every version of a backup opens whole, and is the same once written again', async () => {
  for (const stored of fixtures('backup', 4)) {
    const backup = await readBackup(JSON.stringify(stored));
    assert.deepEqual([backup.damagedGames, Object.values(backup.damaged).filter(Boolean)], [[], []]);
    assert.deepEqual([backup.settings, backup.paths.length], [stored.settings, stored.paths?.length ?? 0]);
    const saves = (games) => new Set(games.map((game) => game?.save).filter(Boolean));
    const lists = [stored.games, stored.current, stored.unfinished, stored.deleted];
    assert.deepEqual(saves(backup.games), saves(lists.flat()));
    const again = await readBackup(writeBackup(backup)[0]);
    assert.deepEqual([new Set(again.games), again.notes], [new Set(backup.games), backup.notes]);
  }
});

test('the settings, the ledger and the analysis board open', () => {
  assert.equal(SETTINGS_FORM.read(storedFixture('settings-1')).values.holdMs, 250);
  assert.ok(readLedger(storedFixture('ledger-1'), []).some(({ provenance }) => provenance.assisted));
  assert.match(readDrawing(storedFixture('analysis-1')).position, /^9x9x10\n1F/);
});

const [firstEntry] = storedFixture('history-1').stores.games.values;

test('version 1’s replays are known as someone else’s', () => {
  const own = (id) => readEntry({ ...firstEntry, id })[0].provenance.own;
  assert.deepEqual(['shared-91-abc', 'imported-91-abc', '12345-40'].map(own), [false, false, true]);
});

test('a further rule gets groups of its own, and leaves the released keys as they are', () => {
  const [{ rules }, { group }] = [readEntry(firstEntry)[0].measures, firstEntry];
  assert.equal(groupOf(rules), group);
  assert.equal(groupOf({ ...rules, zeta: 1, alpha: 'x' }), `${group}:alpha=x:zeta=1`);
});
