/**
 * Sequences of play, against a model: no game is lost, no move is played that was not meant, and help stays with its
 * game. THOROUGH adds two random ones, and MODEL_RUNS, MODEL_STEPS and MODEL_SEED make those more, longer or others.
 */
import fc from 'fast-check';
import { seededRandom } from '../../random.js';
import { expect, test } from '../fixtures.js';
import { ANYWHERE, ONLINE } from './actions.js';
import { checkGames, checkMoves, Model } from './model.js';
import { World } from './world.js';

const { MODEL_RUNS = process.env.THOROUGH ? 2 : 0, MODEL_STEPS = 45, MODEL_SEED = 1 } = process.env;
/** Every action, each at a point where it has something to act on. */
const EVERY_ACTION = `
  open flag flagInFlagMode backUp pencil group changeClock pause newTab open hide askWhy oneStep odds explode undo switchTab sheet retry closeTab
  open reload share closeResult playAgain open kill newGame rotate resume cutOrMendNetwork hint win cutOrMendNetwork restore
  rule open comfort livePace level open holdAndRestart range open shortestClear playOn levelKey
  boardLink pastedLink replayLink rematch open path open setLink maker manyFiles positionLink screenshot visit daily open toPlay calendar dailyPuzzle puzzles open learn
  shape open eraseAndRestore cellSize settings openAndGoBack lookAtProgressAndGoBack open language`
  .trim()
  .split(/\s+/);
const WEIGHTS = {
  open: 8,
  explode: 2,
  flag: 2,
  hint: 2,
  newTab: 2,
  switchTab: 3,
  reload: 2,
  resume: 2,
  restore: 2,
  closeResult: 2,
  toPlay: 2,
  rule: 3,
  shape: 3,
  comfort: 3,
  puzzles: 3,
  pencil: 3,
  win: 2,
  kill: 2,
  changeClock: 2,
  learn: 2,
  playOn: 2,
  replayLink: 2,
};

const names = Object.keys({ ...ANYWHERE, ...ONLINE }).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
const step = fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(9999)));
const steps = fc.array(step, { minLength: Number(MODEL_STEPS), maxLength: Number(MODEL_STEPS) });

test.use({ hasTouch: true });

const { below } = seededRandom(1);
const runs = [['a run of every action', 1, EVERY_ACTION.map((name) => [name, below(10_000)])]];
for (let seed = Number(MODEL_SEED); seed < Number(MODEL_SEED) + Number(MODEL_RUNS); seed++)
  runs.push([`sequence ${seed}`, seed, fc.sample(steps, { seed, numRuns: 1 })[0]]);

test('no action is left out of the run of every action', () => {
  expect(new Set(EVERY_ACTION)).toEqual(new Set(names));
});

for (const [title, seed, sequence] of runs) {
  test(`${title} loses no game, plays no stray move and forgets no help`, async ({ device, site }) => {
    test.setTimeout(60_000 + sequence.length * 5000);
    const model = new Model();
    const world = new World(device, site, model, seed);
    await world.start();

    for (const [at, [name, n]] of sequence.entries()) {
      const offline = n % 3 === 0 ? 'cutOrMendNetwork' : 'open';
      const action = ANYWHERE[name] ?? (model.isOnline ? ONLINE[name] : ANYWHERE[offline]);
      await test.step(`${at}: ${name} ${n}`, async () => {
        await action(world, n);
        await checkMoves(model, world.tabs);
        await checkGames(model, world.tab);
        await expect(world.tab.page.getByText('Something went wrong')).toHaveCount(0);
      });
    }

    // At the next visit, the player can reach all of it.
    await world.context.setOffline(false);
    for (const tab of world.tabs) await tab.page.close();
    await world.openTab();
    await checkGames(model, world.tab);
    for (const { id } of model.unfinished) await expect(await world.rowOf(id)).toBeVisible();
  });
}
