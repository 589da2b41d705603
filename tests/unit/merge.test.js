/** Merging backups in any order, any number of times, gives the same games and the same figures. */
import './browser.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readBackup, writeBackup } from '../../www/store/backup.js';
import { transact } from '../../www/store/database.js';
import { attemptsIn } from '../../www/store/day-results.js';
import { isUnfinished, makeSavedGame, verify } from '../../www/store/game.js';
import { allGames, allTotals, mergeGames } from '../../www/store/history.js';
import { mergeCopies, trunkOf } from '../../www/store/merge.js';
import { mergeNotes, NO_LEARNING } from '../../www/store/note-forms.js';
import { Game } from './core.js';

const RUNS = { seed: 24, numRuns: process.env.THOROUGH ? 5000 : 150 };
const GROUP = '4x1x1:random:any:open';
const NO_BACKUP = { settings: {}, notes: [], paths: [] };

/** Cell 1 is the mine, so the board has several ways to be won and to be lost. */
function withMove(game, cell, stamp) {
  const played = game.save ? Game.load(game.save) : Game.fromMines(4, 1, [1]);
  played.play({ action: 'reveal', cell }, stamp * 10);
  const hasEnded = ['won', 'lost'].includes(played.state().status);
  const ending = hasEnded && { status: 'ended', endStamp: stamp, provenance: { ...game.provenance, endedAt: stamp } };
  return verify(makeSavedGame({ ...game, status: 'live', stamp, ownMoves: 1, save: played.save(), ...ending }));
}

/** What a player does to one game, as the session and Progress do it. */
const CHANGES = {
  move: (game, stamp, n) => isUnfinished(game) && withMove(game, n % 4, stamp),
  win: (game, stamp) => isUnfinished(game) && withMove(game, 3, stamp),
  hint: (game) => isUnfinished(game) && { ...game, provenance: { ...game.provenance, assisted: true } },
  share: (game) =>
    isUnfinished(game) &&
    game.provenance.origin === 'dealt' && { ...game, provenance: { ...game.provenance, origin: 'shared' } },
  giveUp: (game, stamp) =>
    isUnfinished(game) && {
      ...game,
      status: 'given-up',
      stamp,
      giveUp: game.giveUp ?? (game.provenance.origin === 'dealt' ? { stamp, group: GROUP } : null),
    },
  delete: (game, stamp) => ({ ...game, status: 'deleted', stamp }),
  undelete: (game, stamp) => ({ ...game, status: game.endStamp === null ? 'live' : 'ended', stamp }),
};

const merged = (games) =>
  [...new Set(games.map(({ id }) => trunkOf(id)))].flatMap((trunk) =>
    mergeCopies(games.filter(({ id }) => trunkOf(id) === trunk)),
  );

/** Three devices play, with clocks that disagree, and now and then restore each other's backups. Gives all backups. */
function backupsAfter(steps) {
  const devices = [0, 1, 2].map(() => ({ games: [], stamp: 0 }));
  const backups = [];
  for (const [at, [name, which, n]] of steps.entries()) {
    const device = devices[which];
    device.stamp = Math.max(device.stamp + 1, at + which * 5);
    if (name === 'restore') {
      backups.push(devices[n % 3].games);
      device.games = merged([...device.games, ...backups.at(-1)]);
      device.stamp = Math.max(device.stamp, ...device.games.map(({ stamp }) => stamp));
    } else if (name === 'begin' || device.games.length === 0) {
      const provenance = n % 4 ? {} : { origin: 'daily', day: '2027-01-01', attempt: 1 };
      device.games = [...device.games, withMove({ id: `g${at}`, provenance }, 0, device.stamp)];
    } else {
      const chosen = device.games[(n >> 2) % device.games.length];
      device.games = device.games.map((game) => (game === chosen && CHANGES[name](game, device.stamp, n)) || game);
    }
  }
  return [...backups, ...devices.map(({ games }) => games)].map((games) => writeBackup({ ...NO_BACKUP, games })[0]);
}

/** Restores backups on a new device. Looking at the figures in between fills their cache. */
async function outcomeOf(backups, { looks }) {
  await transact('readwrite', (transaction) =>
    Promise.all([...transaction.objectStoreNames].map((name) => transaction.objectStore(name).clear())),
  );
  for (const text of backups) {
    const { damagedGames } = (await mergeGames((merge) => readBackup(text, merge))).result;
    assert.deepEqual(damagedGames, []);
    if (looks) await allTotals();
  }
  const { games } = await allGames();
  return { games, totals: await allTotals(), dailies: attemptsIn(games.filter(({ provenance }) => provenance.day)) };
}

const names = ['begin', 'restore', 'restore', 'restore', 'move', 'move', 'win', ...Object.keys(CHANGES)];
const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(2), fc.nat(99)), { minLength: 10, maxLength: 40 });

test('backups give the same games and figures in any order, however often each is restored', async () => {
  const seen = { branches: 0, streaks: 0, giveUps: 0 };
  const property = fc.asyncProperty(steps, fc.gen(), async (played, draw) => {
    const backups = backupsAfter(played);
    const expected = await outcomeOf(backups, { looks: false });
    const repeated = [...backups, ...draw(fc.subarray, backups)];
    const shuffled = draw(fc.shuffledSubarray, repeated, { minLength: repeated.length });
    assert.deepEqual(await outcomeOf(shuffled, { looks: true }), expected);
    seen.branches += expected.games.some(({ id }) => id !== trunkOf(id));
    seen.streaks += expected.totals.some(({ bestStreak }) => bestStreak > 0);
    seen.giveUps += expected.games.some(({ giveUp }) => giveUp);
  });
  await fc.assert(property, RUNS);
  assert.ok(Math.min(...Object.values(seen)) > 10, `the runs meet each hard case: ${JSON.stringify(seen)}`);
});

/** What a new device holds after restoring the games of each device, twice over and in either order. */
async function* outcomesOf(...devices) {
  const backups = devices.map((games) => writeBackup({ ...NO_BACKUP, games })[0]);
  for (const order of [backups, backups.toReversed()]) yield outcomeOf([...order, ...order], { looks: true });
}

const begun = (stamp) => withMove({ id: `g${stamp}`, provenance: {} }, 0, stamp);
const won = (stamp) => withMove(begun(stamp), 3, stamp + 1);

test('a game that ended differently on two devices keeps both endings, and counts the first', async () => {
  for await (const { games, totals } of outcomesOf([withMove(begun(1), 1, 2)], [withMove(begun(1), 3, 3)])) {
    const endings = games.map(({ measures, provenance }) => `${measures.won ? 'won' : 'lost'} ${provenance.origin}`);
    assert.deepEqual(endings, ['lost dealt', 'won retried']);
    assert.deepEqual([totals[0].played, totals[0].won], [1, 0]);
  }
});

test('a hint on one device takes the record from the win on another', async () => {
  for await (const { games, totals } of outcomesOf([CHANGES.hint(begun(1))], [withMove(begun(1), 3, 2)])) {
    const [{ measures, provenance }] = games;
    assert.deepEqual([games.length, measures.won, provenance.assisted, totals[0].played], [1, true, true, 0]);
  }
});

test('a give-up on one device parts the wins on another', async () => {
  const ours = [won(10), won(20), CHANGES.giveUp(begun(30), 31)];
  for await (const { totals } of outcomesOf(ours, [won(10), won(20), won(40), won(50)])) {
    assert.deepEqual([totals[0].streak, totals[0].bestStreak], [2, 2]);
  }
});

test('a branch that is merged before its trunk does not make a retry of the trunk', () => {
  const start = withMove({ id: 'game', provenance: {} }, 0, 1);
  const rows = mergeCopies([withMove(start, 3, 2), withMove(start, 1, 3)]);
  const [trunk, branch] = rows;
  assert.deepEqual([trunk.provenance.origin, branch.provenance.origin], ['dealt', 'retried']);
  assert.deepEqual(mergeCopies([...mergeCopies([branch]), trunk]), rows);
});

test('what was learnt adds up the same way in any order, however often', () => {
  const game = fc.constantFrom('a', 'b', 'c');
  const card = fc.tuple(game, fc.nat(2), fc.nat(3)).map(([game, at, times]) => ({
    ...{ game, at, madeAt: 0, save: 'x', dueOn: `2027-01-0${times + 1}` },
    memory: times ? { stability: times, difficulty: 5, on: '2027-01-01', times } : null,
  }));
  const scores = fc.dictionary(game, fc.nat(5), { noNullPrototype: true });
  const learning = fc.record({ lessons: fc.array(game), sprints: scores, claims: scores, cards: fc.array(card) });
  const sum = (all) => all.reduce((total, news) => mergeNotes({ ...NO_LEARNING, ...news }, total), NO_LEARNING);
  const property = fc.property(fc.array(learning), fc.gen(), (all, draw) => {
    assert.deepEqual(sum(draw(fc.shuffledSubarray, [...all, ...all], { minLength: 2 * all.length })), sum(all));
  });
  fc.assert(property, RUNS);
});
