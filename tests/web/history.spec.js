import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';

/** Finishes a game in a tab of its own, in no time, and waits until it is in the history. */
async function finish(player, facts, wins) {
  await player.stopClock();
  const tab = await player.newTab({ game: drawn(SMALL, 0), facts });
  await (wins ? tab.win() : tab.lose());
  await player.page.clock.resume();
  await tab.stored();
  return tab;
}

test('games are counted, a new best is celebrated, and aided games set no record', async ({ player }) => {
  await expect((await finish(player, { clockMs: 90_000 }, true)).dock).toContainText('Your first win');
  await expect((await finish(player, { clockMs: 30_000 }, true)).dock).toContainText('New best time');
  await expect((await finish(player, { assisted: true }, true)).dock).not.toContainText('New best');
  await expect((await finish(player, { origin: 'retried' }, true)).dock).not.toContainText('New best');
  const last = await finish(player, {}, false);
  await last.reload();
  await last.button('Progress').click();
  await last.listsFigures(/Played3Won2Win rate67%Best time30\.00\ssStreak0Best streak2/);
  await expect(last.place).toContainText('These figures leave out 2 games');
  await expect(last.place.getByRole('img', { name: /Time went from/ }).first()).toBeVisible();
  const csv = await last.download(() => last.pressRarer('Export CSV'));
  expect(String(csv.buffer)).toMatch(/Z,5,4,3,random,any,false,won,30\b/);
  await last.place.getByRole('button', { name: /^Lost/ }).click();
  await expect(last.dock).toContainText('Accuracy');
});

test('two tabs that finish at once lose neither game', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const other = await player.newTab();
  await other.page.evaluate((save) => location.assign(`#board=${save}`), drawn(SMALL, 0).save());
  await expect.poll(async () => (await other.snapshot()).provenance.origin).toBe('shared');
  await Promise.all([player.click(17), other.click(17)]);
  await player.button('Progress').click();
  await expect(player.place.getByRole('button', { name: /^Lost/ })).toHaveCount(2);
});

test('damaged entries and totals leave the rest readable, and deleting everything asks first', async ({ player }) => {
  const tab = await finish(player, { clockMs: 30_000 }, true);
  const group = '5x4x3:random:any:open';
  await tab.putInDatabase('games', [{ id: 'bad', keys: { ended: [group, 5] }, version: 1 }, { id: 'worse' }]);
  await tab.putInDatabase('totals', [{ group, best: 7 }], group);
  await tab.button('Progress').click();
  await tab.listsFigures(/Played1Won1.*1 damaged entry/);
  await tab.pressRarer('Delete all');
  await tab.button('Cancel').click();
  await tab.listsFigures('Played1');
  await tab.pressRarer('Delete all');
  await tab.button('Delete').click();
  await expect(tab.place).toContainText('every game that you finish will be here');
});

test('an app on iOS backs up through the share sheet, with a second tap if the first has worn off', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.shared = [];
    const refusals = ['AbortError', 'NotAllowedError'];
    Object.assign(navigator, {
      standalone: true,
      canShare: ({ files }) => files.length === 1,
      async share({ files: [file] }) {
        if (refusals.length > 0) throw new DOMException('', refusals.shift());
        window.shared.push(JSON.parse(await file.text()).format);
      },
    });
  });
  page.on('download', () => page.evaluate(() => window.shared.push('download')));
  await player.open({ address: '#progress' });
  await player.button('Back up').press('Enter');
  await player.button('Back up').press('Enter');
  await player.button('Save').press('Enter');
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(['minesweeper-backup']);
});
