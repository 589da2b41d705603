import { dailyBoard } from '../../www/game/daily.js';
import { challengeLink, packed, runOf } from '../links.js';
import { storedFixture } from '../stored.js';
import { Game, hint } from '../wasm/engine.js';
import { drawn, SMALL, smallWin } from './boards.js';
import { expect, test } from './fixtures.js';

const heading = (player) => player.place.getByRole('heading', { level: 2 });
const hashOf = (link) => new URL(link).hash;
const annsChallenge = (gapMs, score) => challengeLink([runOf(smallWin(gapMs), 'Ann')], score);

async function race(player) {
  await player.page.locator('#race-it').press('Enter');
  await player.press('Start');
  await player.page
    .getByRole('gridcell', { name: /^empty/ })
    .first()
    .waitFor();
}

/** For one whose name is known, so that a single press copies the link. */
async function send(player, name) {
  const link = await player.copiedBy(() => player.press(name));
  await player.closeDialog();
  return hashOf(link);
}

test('a challenge goes out under a name, comes back as a result, and the rematch carries the score', async ({
  player: ann,
  otherDevice,
}) => {
  await ann.seed(1);
  const game = new Game({ width: 9, height: 9, mines: 10, seed: 'challenge', deal: 'no-guess' });
  game.reveal(4, 4, 0);
  await ann.open({ game, facts: { clockMs: 600_000 } });
  await ann.win();
  await ann.press('Challenge a friend');
  await expect(ann.dialog.getByLabel('Your name')).toBeFocused();
  await ann.page.keyboard.type('<i>Ann</i>');
  const challenge = hashOf(await ann.copiedBy(() => ann.page.keyboard.press('Enter')));
  await ann.closeDialog();

  const ben = await otherDevice({ address: challenge, settings: { playerName: 'Ben' } });
  await expect(ben.dock).toContainText(/<i>Ann<\/i> cleared this board in 60\d.\d\d\ss/);
  await race(ben);
  await ben.win();
  await ann.visit(await send(ben, 'Send it back'));
  await expect(heading(ann)).toHaveText('Ben won the race.');
  await expect(ann.place.getByRole('listitem')).toHaveText([/^You60.*0 points/, /^Ben.*1 point/]);
  await expect(ann.place).not.toContainText('had seen');
  await ann.press('Watch it: Ben');
  await expect(ann.dock).toContainText('Accuracy');
  expect((await ann.hasRecorded(2)).find(({ own }) => !own)).toMatchObject({ player: 'Ben', origin: 'shared' });

  await ann.closePanel();
  await ann.press('Rematch');
  await expect(ann.live).toContainText('Score: You 0, Ben 1.');
  await ann.reload();
  for (const end of ['lose', 'win']) {
    await ann.activate(40);
    await ann.shows(40, 'empty');
    expect((await ann.game()).options()).toMatchObject({ mines: 10, deal: 'no-guess' });
    expect(await ann.mines()).not.toEqual(await ben.mines());
    await ann[end]();
    if (end === 'lose') await ann.press('Try another board');
  }
  await ben.visit(await send(ann, 'Send the rematch'));
  await expect(ben.dock).toContainText('Score: You 1, <i>Ann</i> 0.');
  await race(ben);
  await ben.lose();
  await expect(ben.dock).toContainText('Score: You 1, <i>Ann</i> 1.');
});

test('a link opened again goes on with its race, and a lost race is not headed as a win', async ({ player }) => {
  await player.open({ address: annsChallenge(1) });
  await race(player);
  await player.playSafely(2);
  const { id, clockMs } = await player.snapshot();
  await player.page.keyboard.press('1');
  await player.visit(annsChallenge(1));
  await expect.poll(async () => (await player.snapshot()).id).toBe(id);
  expect((await player.snapshot()).clockMs).toBeGreaterThanOrEqual(clockMs);
  await player.win();
  await expect(player.dock.getByRole('heading')).toHaveText('Ann won the race.');
  await expect(player.dock.getByRole('heading')).not.toHaveClass('good');
  const other = await player.newTab({ address: annsChallenge(1) });
  await expect(other.dock).toContainText('Ann won the race.');
  expect((await other.snapshot()).id).toBe(id);
});

test('a second try, or one after watching in any tab, says so and earns no point', async ({ player }) => {
  await player.open({ address: annsChallenge(60_000, [2, 1]), settings: { playerName: 'Ben' } });
  await race(player);
  await player.lose();
  await player.fromSheet('Race again');
  await player.press('Start');
  await player.win();
  await player.visit(await send(player, 'Send it back'));
  await expect(player.place).toContainText('You had seen the board before. The first race settled this round');
  await expect(player.place.getByRole('listitem')).toHaveText([/^Ann.*3 points/, /^You.*1 point/]);

  const lost = `#replay=${drawn('*... .... ...*', 2, 0).save()}`;
  await player.visit(lost);
  await expect(player.dock).toContainText('Race them first');
  await player.watch();
  await player.hasRecorded(4);
  await expect((await player.newTab({ address: lost })).dock).toContainText('You have seen this board');
  // Another game on a board that was played here.
  await player.visit(`#replay=${drawn(SMALL, 0, 17).save()}`);
  await expect(player.dock).toContainText('You have seen this board');
});

test('any other look at a race’s board counts against it, and practice is no part of the match', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0, 3), address: annsChallenge(60_000) });
  await expect(player.dock).toContainText('You have seen this board');
  const board = '*... .... ..*.';
  await player.visit(challengeLink([runOf(drawn(board, 3, 0), 'Ann')], [1, 1]));
  await expect(player.dock).toContainText('Race them first');
  await race(player);
  const { id } = await player.snapshot();
  await player.visit(`#replay=${drawn(board, 3, 10).save()}`);
  await player.watch();
  await expect(player.dock).toContainText('Accuracy');
  await player.closePanel();
  expect(await player.snapshot()).toMatchObject({ id, provenance: { assisted: true } });
  await player.press('Resume');
  await player.lose();
  await player.fromSheet('Undo and practise');
  await player.win();
  await expect(player.dock.locator('.primary')).toHaveText('Play again');
});

test('the margin is that of the times as shown, a name is cut to length, and a bad link is refused', async ({
  player,
}) => {
  const endingAt = (ms) => {
    const game = drawn('*. .. .*', 1);
    for (const cell of [2, 3, 4]) game.play({ action: 'reveal', cell }, ms);
    return game;
  };
  const runs = [runOf(endingAt(8071), 'Ann'), runOf(endingAt(4709), `B\nen${'!'.repeat(300)}`)];
  await player.open({ address: challengeLink(runs) });
  await expect(heading(player)).toHaveText(`B en${'!'.repeat(56)} won the race.`);
  await expect(player.place).toContainText('By 3.37 s: 4.70 s against 8.07 s.');

  await player.visit(storedFixture('packed-links-1').result);
  await expect(heading(player)).toHaveText('扫雷 won the race.');
  await expect(player.place.getByRole('listitem')).toHaveText([/^Ann7.00\ss2 points/, /^扫雷3.50\ss2 points/]);
  const damaged = [
    challengeLink(runs).slice(0, -9),
    challengeLink([runOf(drawn(SMALL, 0), 'Unfinished')]),
    challengeLink(runs, [-1, 0]),
    packed('challenge', 'no object'),
  ];
  for (const link of damaged) {
    await player.visit(link);
    await expect(player.notice).toContainText('cut off or damaged');
    await player.notice.getByRole('button').press('Enter');
  }
  await player.visit(challengeLink(runs).replace('=1.', '=2.'));
  await expect(player.notice).toContainText('newer version');
});

test.describe('on the daily', () => {
  test.use({ timezoneId: 'UTC' });
  const DAY = '2027-03-01';

  async function openChallenge(player) {
    const { options, x, y } = dailyBoard(DAY);
    const game = new Game(options);
    game.reveal(x, y, 0);
    for (let ms = 0; game.state().status === 'playing'; ms += 9000)
      game.play({ action: 'reveal', cell: hint(game.position()).cell }, ms);
    const address = challengeLink([runOf(game, 'Ann')]);
    await player.page.clock.setFixedTime(new Date(`${DAY}T12:00Z`));
    await player.open({ address });
    await expect(player.dock).toContainText(/today’s daily. The race is your try at it. Watching spoils/);
    return address;
  }

  test('a race says so, and is the player’s try at the day', async ({ player }) => {
    await openChallenge(player);
    await player.press('Race it');
    await expect(player.page.locator('#level')).toContainText(/Daily.*Race/s);
    await player.win();
    await expect(player.dock).toContainText(/You won the race!.*Daily streak: 1 day/);
    await expect(player.dock).not.toContainText('had seen');
  });

  test('watching counts as help, and one who has cleared it compares', async ({ player }) => {
    const address = await openChallenge(player);
    await player.watch();
    await expect(player.dock).toContainText('Accuracy');
    await player.openDaily();
    await expect.poll(async () => (await player.snapshot()).provenance).toMatchObject({ day: DAY, assisted: true });
    await player.win();
    const other = await player.newTab({ address });
    await other.press('Compare');
    await expect(other.place).toContainText('You had help. So the win earns no point.');
  });
});
