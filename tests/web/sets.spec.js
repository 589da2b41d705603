import { packed, setLink } from '../links.js';
import { storedFixture } from '../stored.js';
import { gradePuzzle, puzzleOf } from '../wasm/engine.js';
import { drawn, drawnPuzzle, SMALL } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { marked } from './player.js';

const PUZZLE = drawnPuzzle('*..* oo.o', 1);
/** Only cells 0 and 2 are safe. */
const QUESTION = '3x2x1 HHH 111';

const heading = (player) => player.place.getByRole('heading', { level: 2 });
const grade = (player) => player.page.locator('#grade');
const items = (player) => player.place.locator('.card');
const linkOfSet = async (player) => new URL(await player.copiedBy(() => player.press('Send the link'))).hash;

test('a puzzle is graded as it is made, mended in one press, and opens by its link with no answer showing', async ({
  player,
  page,
  otherDevice,
}) => {
  await player.open({ address: '#puzzle-levels' });
  await page.locator('#make-puzzle').click();
  await player.press('Size and shape');
  await player.dialog.getByLabel('Width').fill('31');
  await player.press('Apply');
  await expect(player.notice).toContainText('from 3 to 30');
  for (const side of ['Width', 'Height']) await player.dialog.getByLabel(side).fill('4');
  await player.dialog.getByRole('radio', { name: 'Hexagons' }).check();
  await player.press('Apply');
  for (const cell of [1, 6, 8, 15]) await player.click(cell);
  await player.click(0, 'right');
  await player.shows(0, '1');
  await expect(grade(player)).toContainText('Logic gets stuck');
  await expect(marked(page, 'out of logic’s reach').first()).toBeVisible();
  await player.button('Done').dispatchEvent('click');
  await expect(page.locator('#nudge')).toContainText('no puzzle yet');

  await player.reload();
  await player.press(/for me$/);
  await expect(grade(player)).toContainText('Logic finishes it');
  await page.keyboard.press('Control+z');
  await expect(grade(player)).toContainText('Logic gets stuck');
  await player.press('Redo');
  await player.press('Done');
  await page.getByRole('textbox', { name: 'Title' }).fill('<b>Bees</b>');
  await expect(heading(player)).toHaveText('<b>Bees</b>');

  const friend = await otherDevice({ address: await linkOfSet(player) }, PHONE);
  await expect(friend.page.locator('#level')).toContainText(/<b>Bees<\/b>.*Hexagons/s);
  await expect(friend.page.getByRole('gridcell', { name: /mine/ })).toHaveCount(0);
  const sent = puzzleOf((await friend.snapshot()).save);
  expect([[...sent.mineCells], sent.tier]).toEqual([[1, 6, 8, 15], gradePuzzle(sent).tier]);
  await friend.solve();

  await player.press('Change number 1');
  await player.shows(6, 'covered mine');
  await player.press('Size and shape');
  await player.press('Start from a ready puzzle');
  await expect(page.getByRole('gridcell')).not.toHaveCount(16);
  await player.press('Done');
  await expect(items(player)).toHaveText([/Easy puzzle · Hexagons/]);
});

test('questions are set from the analysis board, and a set is ordered, backed up and deleted with a way back', async ({
  player,
  otherDevice,
}) => {
  async function setQuestion(position) {
    await player.analyse(position);
    await player.press('Post');
    await player.press('Set it as a question to play');
  }
  await player.open();
  await setQuestion('2x2x1 HH 11');
  await expect(player.notice).toContainText('would have no answer');
  await player.closeDialog();
  await setQuestion(QUESTION);
  await expect(items(player)).toHaveCount(1);
  const other = await player.newTab({ address: new URL(player.page.url()).hash });
  await setQuestion('3x3x1hex HHH H0H HHH');
  await player.press(/^Untitled/);
  await player.press('Move number 2 earlier');
  await expect(items(other)).toHaveText([/Hexagons$/, /Question$/]);
  await player.press('Remove number 1');
  await expect(items(player)).toHaveCount(1);
  await player.press('Undo');
  await expect(items(player)).toHaveText([/Hexagons$/, /Question$/]);
  await player.press('Delete this set');
  await expect(heading(player)).toHaveText('Puzzles');
  await player.press('Undo');
  await expect(items(player)).toHaveCount(2);

  const [backup, elsewhere] = [await player.backUp(), await otherDevice()];
  await elsewhere.restore(backup);
  await elsewhere.visit('#puzzle-levels');
  await expect(elsewhere.place).toContainText('2 puzzles, made by you');
});

test('a class’s set is played through, keeps its marks, and prints its answers on a page of their own', async ({
  player,
  page,
}) => {
  await player.open({ address: storedFixture('packed-links-1').set });
  await expect(heading(player)).toHaveText('Homework');
  await player.place.getByRole('button', { name: 'Play' }).click();
  await player.solve();
  await player.press('Next puzzle');
  await expect(player.dock).toContainText('Homework: Open a cell that is certainly safe.');
  await player.click(1);
  await expect(player.dock).toContainText('Nothing proves that one safe');
  await player.stored();
  await player.reload();
  await player.click(2);
  await player.press('Why?');
  await expect(page.locator('#page-words')).toBeVisible();
  await player.visit(storedFixture('packed-links-1').set);
  await expect(items(player)).toHaveText([/Easy puzzleclean$/, /Questionsolved with a slip or help$/]);

  await player.visit(setLink('Revised', QUESTION, PUZZLE));
  await expect(items(player)).toHaveText([/slip or help$/, /clean$/]);
  await player.visit(storedFixture('packed-links-1').set);
  await expect(heading(player)).toHaveText('Homework');

  await page.evaluate(() => {
    window.print = () => dispatchEvent(new Event('beforeprint'));
  });
  await player.press('Print, with answers');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#paper figcaption')).toHaveText([
    '1. Find the mines. 2 mines in all.',
    '2. Find a safe cell. 1 mine in all.',
    '1.',
    '2. Each ticked cell is safe.',
  ]);
  await expect(page.locator('#app')).toBeHidden();
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test('a set’s link is found in a mail, its title is cut to length, and one that is no set is refused', async ({
  player,
}) => {
  await player.open();
  const link = setLink('T'.repeat(500), PUZZLE, QUESTION);
  await player.paste(`> Do these: https://example.org/${link.replace(/.{40}/g, '$&\n> ')}.`);
  await expect(heading(player)).toHaveText('T'.repeat(60));
  const damaged = [
    link.slice(0, -3),
    setLink('Empty'),
    setLink('A game', drawn(SMALL, 0)),
    setLink('No position', 'junk'),
    setLink('Too many', ...Array(51).fill(PUZZLE)),
    packed('set', { items: [] }),
  ];
  for (const fragment of damaged) {
    await player.visit(fragment);
    await expect(player.notice).toContainText('cut off or damaged');
    await player.notice.getByRole('button').press('Enter');
  }
  await player.visit('#puzzle-set=unknown');
  await expect(player.notice).toContainText('not in this browser');
});
