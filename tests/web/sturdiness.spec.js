import { seededRandom } from '../random.js';
import { Game } from '../wasm/engine.js';
import { drawn, SMALL } from './boards.js';
import { ANIMATED, expect, test } from './fixtures.js';

const STARTS = [
  'empty',
  ...'12345678',
  'covered',
  'flagged',
  'covered, question',
  'covered mine',
  'exploded',
  'flagged wrongly',
];
const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space f f h h o p m n j r + - 0 ? Tab End Escape Escape'.split(' ');
const WINDOWS = [
  [390, 844],
  [844, 390],
  [1366, 768],
  [320, 480],
];
const SEEDS = (process.env.MONKEY_SEEDS ?? (process.env.THOROUGH ? '1,2' : '1')).split(',').map(Number);
/** In a round the monkey does each of its actions, in a random order. */
const ROUNDS = process.env.THOROUGH || process.env.MONKEY_SEEDS ? 14 : 5;

/** Read in one go, so that nothing can change between the parts. */
const readPage = (page) =>
  page.evaluate(() => ({
    save: window.minesweeper?.save(),
    isElsewhere:
      !document.querySelector('#page').hidden ||
      document.querySelector('#dock:not([hidden])')?.dataset.panel?.match(/review|analysis|watch|exercise|race/),
    cells: [...document.querySelectorAll('[role=gridcell]')].map((cell) => [Number(cell.dataset.cell), cell.ariaLabel]),
    mines: document.querySelector('#mines').textContent,
    notices: [...document.querySelectorAll('.notice')].map((notice) => notice.textContent).join(),
  }));

for (const seed of SEEDS) {
  test.describe(`monkey ${seed}`, () => {
    test.use({ hasTouch: true, ...ANIMATED });

    test('causes no error, and the page always agrees with the engine', async ({ player, page }) => {
      test.slow();
      const { below, pick } = seededRandom(seed);
      await player.seed(seed);
      await player.open({ settings: { language: 'en' } });
      const point = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
      const onCell = async () => {
        const cells = page.locator('[role=gridcell]');
        const box = await cells.evaluateAll(
          (all, at) => all[at % all.length].getBoundingClientRect().toJSON(),
          below(10_000),
        );
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      };
      const click = (button) => async () => page.mouse.click(...Object.values(await onCell()), { button });
      const pressButton = () =>
        page.evaluate((at) => {
          const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
          const all = [...within.querySelectorAll('button, [role=switch]')].filter((one) =>
            one.checkVisibility({ visibilityProperty: true }),
          );
          all[at % all.length].click();
        }, below(10_000));
      const actions = [
        ...Array(4).fill(click('left')),
        click('right'),
        click('middle'),
        ...Array(5).fill(pressButton),
        ...Array(5).fill(() => page.keyboard.press(pick(KEYS))),
        () => page.keyboard.press('Escape'),
        async () => page.touchscreen.tap(...Object.values(await onCell())),
        async () => {
          await player.touch('Start', [point(), point()].slice(below(2)));
          await player.touch('Move', [point()]);
          await player.touch(pick(['End', 'Cancel']), []);
        },
        () => page.mouse.wheel(below(200) - 100, below(200) - 100),
        () => {
          const [width, height] = pick(WINDOWS);
          return page.setViewportSize({ width, height });
        },
        () => player.reload(),
        () => player.setHidden(true).then(() => player.setHidden(false)),
      ];
      page.on('filechooser', () => {});
      let compared = 0;
      const [steps, left] = [ROUNDS * actions.length, []];
      for (let step = 0; step < steps; step++) {
        if (left.length === 0) left.push(...actions);
        await left.splice(below(left.length), 1)[0]();
        const { save, isElsewhere, cells, mines, notices } = await readPage(page);
        expect(notices, `step ${step}`).not.toContain('Something went wrong');
        if (!save || isElsewhere) continue;
        const { tiles, minesLeft } = Game.load(save).state();
        const wrong = cells.filter(([cell, label]) => !label.startsWith(STARTS[tiles[cell]]));
        expect([wrong, mines], `step ${step}`).toEqual([[], String(minesLeft)]);
        compared++;
      }
      expect(compared).toBeGreaterThan(steps / 3);
    });
  });
}

/** The heap grows by half a megabyte over the first thousand games, and only then lies flat. */
const [WARM_UP, GAMES, HEAP_GROWTH] = process.env.THOROUGH ? [1000, 500, 100_000] : [20, 80, 400_000];

test(`memory is flat over ${GAMES} games`, async ({ player, page, context }) => {
  test.slow();
  await page.clock.install();
  await player.seed(1);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      window.wasmMemory = made.instance.exports.memory;
      return made;
    };
  });
  await player.open();
  const devtools = await context.newCDPSession(page);
  async function play(games) {
    await page.evaluate(async (count) => {
      const isStored = () => !Object.keys(localStorage).some((name) => name.includes(':journal:'));
      for (let game = 0; game < count; game++) {
        for (const cell of document.querySelectorAll('[role=gridcell]')) {
          if (document.querySelector('#dock').hidden && cell.ariaLabel.startsWith('covered')) cell.click();
        }
        while (!isStored()) await new Promise((resolve) => setTimeout(resolve));
        document.querySelector('#new-game').click();
      }
    }, games);
  }
  async function measure() {
    // The last few results are held until their short timers have run.
    await page.clock.runFor(2500);
    await player.picture();
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    return { heap: usedSize, wasm, ...(await devtools.send('Memory.getDOMCounters')) };
  }
  await play(WARM_UP);
  // A few results can outlast one collection, so a first measurement may be too high. A leak outlasts them all.
  await measure();
  const early = await measure();
  await play(GAMES);
  await expect(async () => {
    const late = await measure();
    expect(late.wasm).toBe(early.wasm);
    expect(late.heap - early.heap).toBeLessThan(HEAP_GROWTH);
    expect(late.nodes - early.nodes).toBeLessThan(40);
    expect(late.jsEventListeners - early.jsEventListeners).toBeLessThan(15);
  }).toPass({ timeout: 15_000 });
});

test('a worker that dies, loudly or in silence, is replaced', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const deaths = [
    () => {},
    () => self.close(),
    () => {
      self.onmessage = () => {
        throw new Error('crash');
      };
    },
  ];
  for (const die of deaths) {
    await page.workers().at(-1)?.evaluate(die);
    await player.button('Hint').click();
    await expect(player.dock).toContainText('There is a safe move');
    await player.closePanel();
  }
});

test('a worker that cannot load says so, and is tried again next time', async ({ player, context }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await context.route('**/*.wasm', (route) => route.abort());
  await player.button('Hint').click();
  await expect(player.dock).toContainText('could not be started');
  await context.unrouteAll();
  await player.button('Hint').click();
  await expect(player.dock).toContainText('There is a safe move');
});
