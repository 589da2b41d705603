/** One game is one row, by whichever ways and in whichever order it comes. */
import './browser.js';
import './core.js';
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import fc from 'fast-check';
import { readLink } from '../../www/game/read-link.js';
import { nameInLink } from '../../www/share/links.js';
import { readBackup, writeBackup } from '../../www/store/backup.js';
import { transact } from '../../www/store/database.js';
import { makeSavedGame, verify } from '../../www/store/game.js';
import { allGames, allTotals, mergeGames } from '../../www/store/history.js';
import { mergeLearning, NO_LEARNING } from '../../www/store/note-forms.js';
import { allReplays, claim, keepReplays, makeReplay } from '../../www/store/replays.js';
import { isolatedAmong } from '../../www/words/user-text.js';
import { replayFile, wonGame } from '../replays.js';
import { storedFixture } from '../stored.js';
import { Game, readFile } from '../wasm/engine.js';

const DAY = Date.UTC(2020, 5, 1);
const GAME = wonGame(1);

const erase = () =>
  transact('readwrite', (transaction) =>
    Promise.all([...transaction.objectStoreNames].map((name) => transaction.objectStore(name).clear())),
  );
beforeEach(erase);

const played = verify(
  makeSavedGame({ id: 'played', save: GAME.save, status: 'ended', stamp: 5, endStamp: 5, provenance: { endedAt: 5 } }),
);
const fromLink = (facts) =>
  makeReplay(Game.load(GAME.save).rewound(played.moves).save(), { origin: 'shared', knownBoard: false, ...facts });
function fromFile(facts, game = GAME) {
  const { save } = readFile(replayFile('a.evf', game).buffer, '');
  return makeReplay(save, { origin: 'imported', knownBoard: false, ...facts });
}

const restoreText = (text) => mergeGames((merge) => readBackup(text, merge));
const restore = (games) => restoreText(writeBackup({ settings: {}, notes: [], paths: [], games })[0]);
const rows = async () => (await allGames()).games;

const isolated = (text, direction = 'ltr') => isolatedAmong({ t: () => direction }, text);

test('twins from imports and restores, in any order, are one row with all that was known', async () => {
  const [named, dated] = [fromLink({ player: 'Ann' }), fromFile({ startedAt: DAY, assisted: true })];
  assert.notEqual(named.id, dated.id);
  const ways = [named, dated].map((game) =>
    fc.constantFrom(
      () => keepReplays([game, game]),
      () => restore([game]),
    ),
  );
  const property = fc.asyncProperty(...ways, fc.boolean(), fc.gen(), async (one, other, isPlayedToo, draw) => {
    await erase();
    const steps = [one, other, one, ...(isPlayedToo ? [() => restore([played])] : [])];
    for (const step of draw(fc.shuffledSubarray, steps, { minLength: steps.length })) await step();
    const [{ provenance, measures }, second] = await rows();
    assert.equal(second, undefined);
    const expected = isPlayedToo
      ? played.provenance
      : { own: false, player: 'Ann', assisted: true, startedAt: DAY, endedAt: DAY + measures.timeMs };
    assert.deepEqual(provenance, { ...provenance, ...expected });
    assert.deepEqual(
      (await allTotals({ withReplays: true })).map(({ kept }) => kept),
      [1],
    );
  });
  await fc.assert(property, { seed: 26, numRuns: 40 });
});

test('twins in one backup are one row, and two games that were played are never twins', async () => {
  await restore([fromLink({ player: 'Ann' }), fromFile({ startedAt: DAY })]);
  assert.deepEqual(
    (await rows()).map(({ provenance }) => [provenance.player, provenance.startedAt]),
    [['Ann', DAY]],
  );
  await restore([played, { ...played, id: 'again' }, fromFile({})]);
  assert.deepEqual(
    (await rows()).map(({ id }) => id),
    ['again', 'played'],
  );
});

test('a file brings back a deleted game, and leaves alone what the player said of it', async () => {
  await restore([{ ...played, status: 'deleted' }]);
  const [{ game, isNew }] = await keepReplays([fromFile({})]);
  assert.deepEqual([game.id, isNew, (await rows())[0].status], ['played', true, 'ended']);

  const named = fromFile({ player: 'Ann', claimed: true }, wonGame(2));
  await keepReplays([named]);
  await claim(() => true, false);
  assert.deepEqual(
    (await keepReplays([named])).map(({ game, isNew }) => [game.provenance.claimed, isNew]),
    [[false, false]],
  );
});

test('claimed replays count by their dates, apart from games played here, unless helped or on a known board', async () => {
  await restore([played]);
  const facts = [{ startedAt: DAY + 2 ** 30 }, { startedAt: DAY }, { assisted: true }, { knownBoard: true }];
  for (const [at, known] of facts.entries()) {
    await keepReplays([fromFile({ ...known, claimed: true }, wonGame(at + 2))]);
    await allTotals({ withReplays: true });
  }
  const [here, replays] = await allTotals({ withReplays: true });
  assert.deepEqual([here.played, replays.played, replays.kept], [1, 2, 4]);
  assert.deepEqual(
    replays.recent.map(({ endedAt, timeMs }) => endedAt - timeMs),
    [DAY, DAY + 2 ** 30],
  );
  assert.deepEqual(await allTotals(), [here]);
});

test('a claim that is cut off changes no game', async () => {
  await keepReplays(Array.from({ length: 120 }, (_, seed) => fromFile({}, wonGame(seed))));
  const last = (await allReplays()).at(-1);
  // It reads as a row, and fails when it is replayed, which is in the second batch.
  await transact('readwrite', async (transaction) => {
    const games = transaction.objectStore('games');
    await games.put({ ...(await games.get(last.id)), save: 'spoilt' });
  });
  await assert.rejects(claim(() => true, true));
  assert.deepEqual(new Set((await allReplays()).map(({ provenance }) => provenance.claimed)), new Set([false]));
});

test('a date that cannot be stored is no date', () => {
  for (const startedAt of [-1, 9e15, Number.NaN]) assert.equal(fromFile({ startedAt }).provenance.startedAt, null);
});

test('a replay that was claimed in an earlier release is still the player’s, with what it taught', async () => {
  const backup = storedFixture('backup-3');
  const id = backup.learning.claimed[0];
  backup.games = [{ ...backup.games[0], id, own: false, origin: 'imported' }];
  backup.learning.studied[0].id = id;
  const { result } = await restoreText(JSON.stringify(backup));
  assert.deepEqual(
    (await allReplays()).map(({ provenance }) => provenance.claimed),
    [true],
  );
  assert.equal(result.notes.find((note) => note.id === 'learning').studied[0].isReplay, true);
});

test('games played here do not crowd old replays out of the skills', () => {
  const studied = (isReplay, count) =>
    Array.from({ length: count }, (_, at) => ({
      id: `${isReplay} ${at}`,
      isReplay,
      endedAt: isReplay ? 0 : 9,
      tallies: [],
    }));
  const merged = mergeLearning(
    { ...NO_LEARNING, studied: studied(true, 3) },
    { ...NO_LEARNING, studied: studied(false, 150) },
  );
  assert.deepEqual([merged.studied.length, merged.studied.filter(({ isReplay }) => isReplay).length], [103, 3]);
});

test('a name goes through a link, and a cut one is noticed', () => {
  const start = `#replay=${GAME.save}&known`;
  for (const name of ['Ann', '扫雷 💣', 'a&known=%41']) assert.equal(readLink(start + nameInLink(name)).player, name);
  assert.deepEqual([nameInLink(' \n'), readLink(start).player], ['', null]);
  for (const end of ['3.416e', '1.ff', '1.'])
    assert.throws(() => readLink(`${start}&player=${end}`), { code: 'damaged-link' });
});

test('a user’s text cannot turn the words around it', () => {
  assert.equal(isolated('Ann\u202e\u2069\u2067\u200f\nLee'), 'Ann Lee');
  assert.equal(isolated('Ann!', 'rtl'), '\u2068Ann!\u2069');
  assert.equal(isolated('\u2069שרה\u2029'), '\u2068שרה \u2069');
});
