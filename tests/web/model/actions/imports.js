/** Links, files and pictures that come from elsewhere. */
import { challengeLink, runOf, setLink } from '../../../links.js';
import { replayFile, wonGame } from '../../../replays.js';
import { Game, positionLink, readFile } from '../../../wasm/engine.js';
import { drawn, smallWin } from '../../boards.js';
import { expect } from '../../fixtures.js';
import { isShown, pick, twice } from '../world.js';
import { showsAnotherGame } from './steps.js';

const BOARDS = [drawn('..*.* ..... ..... ..*..', 0), drawn('...*.. ...... .....* *....*', 0)].map((game) =>
  game.save(),
);
const REPLAYS = [drawn('*. .. .. .*', 2, 0), drawn('*. .. .. .*', 2, 7)].map((game) => game.save());
const FILES = ['a.evf', 'b.rawvf', 'c.evf'].map((name, seed) => replayFile(name, wonGame(seed), { player: 'Ann' }));

export const ONLINE = {
  async boardLink(world, n) {
    await world.tab.visit(`#board=${pick(BOARDS, n)}`);
    await expect(world.tab.page).toHaveURL(world.site);
  },
  async pastedLink(world, n) {
    await world.toGame(n);
    // Not the one that is there already, or nothing would show that the paste has been read.
    const { save } = await world.tab.snapshot();
    const board = pick(
      BOARDS.filter((other) => other !== save),
      n,
    );
    await world.tab.paste(`Try this (https://example.org/#board%3D${board}).`);
    await expect.poll(async () => (await world.tab.snapshot()).save).toBe(board);
  },
  /** One that this tab has watched opens on its review, which offers the race too. One that was raced leads to that game. */
  async replayLink(world, n) {
    const { tab, model } = world;
    const [game, save] = [await world.toGame(n), pick(REPLAYS, n)];
    await world.tab.visit(n % 5 > 2 ? challengeLink([runOf(Game.load(save), '')], [1, 2]) : `#replay=${save}`);
    model.replays.add(save);
    if (model.raced.has(save)) {
      await expect(tab.page).toHaveURL(world.site);
      return expect.poll(async () => model.raced.get(save) === (await tab.snapshot()).id).toBe(true);
    }
    const race = tab.button('Race it');
    await expect(race).toBeVisible();
    if (n % 3 > 0) {
      await twice(tab, race, n);
      await showsAnotherGame(tab, game);
      model.raced.set(save, (await model.gameOn(tab, { movesSoFar: 1 })).id);
      return;
    }
    if (await isShown(tab, '#watch-it')) await twice(tab, tab.button('Watch it'), n);
    await expect(tab.dock).toContainText(/someone’s replay.*Accuracy/s);
  },
  async rematch(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    await world.tab.visit(challengeLink([runOf(smallWin(900), 'Ben'), runOf(smallWin(800), 'Cy')]));
    await twice(tab, tab.button(pick(['Rematch as Ben', 'Rematch as Cy'], n)), n);
    await showsAnotherGame(tab, game);
  },
  /** Presses in a question or in the maker must never reach the game that waits. */
  async setLink(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await world.tab.visit(setLink('Quiz', '3x2x1 HHH 111'));
    await expect(tab.dock).toContainText('Quiz');
    await tab.activate(n % 3);
    await expect(tab.dock).toContainText(/Right|Nothing proves/);
  },
  async positionLink(world, n) {
    await world.tab.visit(positionLink(pick(['4x2x2 HHHH 11HH', '2x3x?b FF 11 00'], n)));
    await expect(world.tab.dock).toContainText('Is there a safe move here?');
  },
  /** Two replays and a file that is none. The report is left open. */
  async manyFiles(world, n) {
    const { tab, model } = world;
    await world.toGame(n);
    const files = FILES.toSpliced(n % 3, 1);
    await tab.menu(/^Open a file/);
    await tab.chooseAll([...files, { ...FILES[0], name: 'notes.txt', buffer: Buffer.from('Hello') }]);
    await expect(tab.dialog).toContainText('1 file could not be read');
    for (const { buffer, name } of files) model.replays.add(readFile(buffer, name).save);
    const question = tab.dialog.locator('details', { hasText: 'Which of these' });
    if ((await question.getAttribute('open')) === null) await question.locator('summary').click();
    await tab.dialog.getByRole('switch', { name: 'Ann' }).setChecked(n % 2 === 0);
    const claims = async () => (await tab.recorded()).filter(({ player }) => player).map(({ claimed }) => claimed);
    await expect.poll(async () => new Set(await claims())).toEqual(new Set([n % 2 === 0]));
  },
  /** Presses on what was read, which must never reach the game that waits. */
  async screenshot(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await tab.dropScreenshot();
    await expect(tab.dock).toContainText('13 safe cells');
    await tab.activate(n % 24);
    await expect(tab.page.locator('#page-words')).toBeVisible();
  },
};
