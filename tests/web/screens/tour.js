/** A walk through every place and state of the page, in any language. */
import { challengeLink, runOf, setLink } from '../../links.js';
import { replayFile, wonGame } from '../../replays.js';
import { Game, hint } from '../../wasm/engine.js';
import { drawn, drawnFair, drawnPuzzle, EXPERT, hardPuzzle, SMALL, shaped, smallWin } from '../boards.js';
import { expect } from '../fixtures.js';

/** An Expert game whose next hint needs more than one sentence. */
export function gameInProgress() {
  const game = new Game({ ...EXPERT, seed: 'tour' });
  game.reveal(15, 8, 0);
  for (let ms = 900; ; ms += 900) {
    const { cell, sentences } = hint(game.position());
    if (sentences.length > 2 && game.state().moves > 20) return game;
    game.play({ action: 'reveal', cell }, ms);
  }
}

/**
 * `look.at(name)` is called on each screen. `look.mark()` notes where the board is, and `look.still(name)` is called
 * where it must be there yet, unless its cells are too small to read. With `look.back(name)` it must be in any case.
 */
export async function tour(player, words, look) {
  const { page, dock, dialog, place } = player;
  const byId = (id) => page.locator(`#${id}`);
  const named = (key, within = page) => within.getByRole('button', { name: words[key] }).first();
  // The tour is about how things look, and other tests press them with real fingers.
  const press = (control) => control.evaluate((element) => element.click());
  const menu = async (key) => {
    await press(byId('more'));
    await press(named(key, dialog));
  };
  const inDialog = async (key, name = key) => {
    await expect(dialog.getByRole('heading', { level: 2 })).toHaveText(words[key]);
    await look.at(name);
    const open = await page.locator('dialog').count();
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(open - 1);
  };
  const onPage = async (key, name = key) => {
    await expect(place.getByRole('heading', { level: 2 })).toHaveText(words[key]);
    await look.at(name);
  };
  const inSheet = async (name) => {
    if (await byId('sheet').isHidden()) await press(byId('sheet-toggle'));
    await look.still(name);
  };
  const closePanel = () => press(dock.locator('.ends').getByRole('button', { name: words.close }));
  const dismissNotices = () => page.locator('.notice .icon-button').evaluateAll((all) => all.map((one) => one.click()));

  await look.mark();
  await look.back('game');
  await press(byId('hint'));
  for (const step of ['hint', 'answer', 'proof']) {
    await expect(byId('page-forward')).toBeVisible();
    await look.still(step);
    if (step !== 'proof') await press(byId('page-forward'));
  }
  await inSheet('all the steps');
  await closePanel();
  await look.back('hint closed');
  await menu('odds.show');
  await expect(page.locator('.shared-odds')).toBeVisible();
  await look.back('odds');
  await menu('odds.hide');
  await player.paste('9x9x10\nHHH');
  await expect(player.notice).toBeVisible();
  await look.back('notice');
  await dismissNotices();
  await menu('share');
  await look.at('share a game');
  await player.unfold('other-ways');
  await inDialog('share', 'other ways to share');
  await press(byId('pause'));
  await look.back('pause');
  await press(byId('resume'));

  const { tiles } = (await player.game()).state();
  const shown = await page.getByRole('gridcell').evaluateAll((all) => all.map((one) => Number(one.dataset.cell)));
  await player.activate((await player.mines()).findLast((cell) => tiles[cell] === 9 && shown.includes(cell)));
  await expect(named('loss.show', dock)).toBeVisible();
  await expect(dock.locator('.words .link')).toHaveCount(1);
  await look.still('loss');
  await inSheet('figures of a loss');
  await player.unfold('more-figures');
  await look.still('all figures');
  await closePanel();
  await look.back('result closed');
  await press(byId('reopen'));
  await press(byId('sheet-toggle'));
  await press(named('review', dock));
  await expect(byId('sheet-toggle')).toHaveAttribute('aria-label', words['review.summary']);
  await look.still('review');
  await press(named('review.previous'));
  await look.still('a move in review');
  await inSheet('summary');
  await closePanel();

  await press(byId('history'));
  await onPage('place.progress', 'progress');
  for (const id of ['records', 'rarer-data']) await player.unfold(id);
  await expect(place.getByRole('table')).toBeVisible();
  await look.at('records');
  await press(named('history.delete.all'));
  await inDialog('history.delete.title', 'delete');
  await player.leavePage();
  await press(byId('level'));
  await expect(dialog).toBeVisible();
  await look.at('level picker');
  await player.unfold('more-rules');
  await press(byId('more-rules').getByRole('radio').last());
  await press(dialog.getByRole('switch').first());
  await look.at('strict on a no-guess board');
  await press(byId('more-rules').getByRole('radio').first());
  await press(dialog.getByRole('switch').first());
  await press(dialog.locator('summary').last());
  await inDialog('levels.title', 'levels');
  await press(byId('settings'));
  await press(dialog.locator('summary').first());
  await press(dialog.locator('summary').last());
  await inDialog('settings');

  await page.evaluate((save) => location.assign(`#board=${save}`), drawn(SMALL, 0).save());
  await expect(page.getByRole('gridcell')).toHaveCount(20);
  await look.at('shared board');
  await dismissNotices();
  await player.activate(0);
  await look.mark();
  for (const cell of [3, 7, 8, 12, 13, 18, 14]) await player.activate(cell);
  await expect(dock.getByRole('heading')).toHaveText(words['result.won']);
  await look.back('win');
  await inSheet('figures of a win');
  await press(named('review', dock));
  await expect(byId('sheet-toggle')).toHaveAttribute('aria-label', words['review.summary']);
  await inSheet('summary of a win');
  await press(named('clicks.watch'));
  await expect(named('review.back', dock)).toBeVisible();
  await look.still('shortest clear');

  await page.evaluate((save) => location.assign(`#replay=${save}`), drawn(SMALL, 0, 3, 7, 17).save());
  await expect(byId('watch-it')).toBeVisible();
  await look.at('race or watch');
  await press(byId('race-it'));
  await expect(byId('race-bar')).toBeVisible();
  await look.at('ready to race');
  await press(byId('resume'));
  await look.mark();
  await player.activate(3);
  await look.back('race');
  for (const cell of [7, 8, 12, 13, 18, 14]) await player.activate(cell);
  await expect(dock).toContainText(words['race.won.you']);
  await look.back('race won');
  await inSheet('race compared');
  await press(named('race.send', dock));
  await inDialog('race.title.result');
  const runs = [runOf(smallWin(900), 'Ann Lee'), runOf(smallWin(800), 'Ben', { assisted: true })];
  await player.visit(challengeLink(runs, [11, 9]));
  await expect(place.getByRole('table')).toBeVisible();
  await look.at('a race’s result');
  await player.leavePage();
  await closePanel();

  const playLink = async (game, cell) => {
    await player.follow(game);
    await dismissNotices();
    await look.mark();
    await player.activate(cell);
  };
  await playLink(drawnFair('strict', '*... ....', 1, 5), 2);
  await expect(named('hint.ask-proof', dock)).toBeVisible();
  await look.still('punished');
  await playLink(drawn('***... *.*... **.... .....*', 7), 0);
  await expect(named('loss.no-guess', dock)).toBeVisible();
  await look.still('forced loss');
  await playLink(drawnFair('forgiving', '*. .. ..', 5), 0);
  await expect(dock.getByRole('heading')).toHaveText(words['result.won']);
  await look.back('spared win');
  await closePanel();

  await player.follow(shaped('wrap'));
  await dismissNotices();
  await expect(byId('shape-tip')).toBeVisible();
  await look.at('no edges');

  await press(byId('to-daily'));
  await expect(place.locator('canvas').first()).toBeVisible();
  await onPage('daily.short', 'daily page');
  await press(byId('open-daily'));
  await player.shows(136, '');
  await look.at('daily');
  await player.playSafely(1);
  await look.mark();
  await menu('pencil.show');
  await expect(byId('pencil-bar')).toBeVisible();
  await player.playSafely(1);
  await look.back('pencil on the daily');
  await press(byId('pencil-group'));
  await player.activateAll(await player.safeMoves(3));
  await expect(page.locator('.diagram .tag').first()).toBeVisible();
  await look.back('a group of one’s own');
  await page.keyboard.press('Escape');
  await press(byId('to-daily'));
  await onPage('daily.short', 'a daily under way');

  await press(byId('to-puzzles'));
  await onPage('place.puzzles', 'puzzles page');
  await player.visit(setLink('Quiz', drawnPuzzle('*..* oo.o', 1), '3x2x1 HHH 111'));
  await expect(byId('item-2')).toBeVisible();
  await look.at('a set');
  await press(byId('item-2'));
  await expect(dock).toContainText(words['question.find']);
  await look.at('a question');
  await player.visit('#puzzle-maker');
  await expect(byId('grade')).toContainText(words['maker.no-mines']);
  await look.mark();
  await player.activateAll([1, 8, 14, 16, 22, 27, 29]);
  await press(dock.locator('.two-way button').last());
  await player.activate(0);
  await expect(byId('grade')).toContainText(words['maker.stuck']);
  await byId('grade').getByRole('button').waitFor();
  await look.still('the maker');
  await press(byId('grade').getByRole('button'));
  await expect(byId('grade').locator('.good')).toBeVisible();
  await press(named('done', dock));
  await onPage('set.untitled', 'a set of one’s own');
  await player.follow(hardPuzzle());
  await dismissNotices();
  await look.mark();
  await look.back('puzzle');
  await press(byId('hint'));
  await press(byId('page-fork'));
  await look.still('one step');
  await press(byId('page-fork'));
  await press(byId('step-5'));
  await look.still('a hard proof');
  await inSheet('a hard proof’s steps');
  await closePanel();
  await playLink(drawnPuzzle('*..* oo.o', 5), 0);
  await expect(page.getByRole('gridcell', { name: words['mark.slip'] })).toBeVisible();
  await look.back('slip');
  for (const cell of [2, 6, 1]) {
    await player.activate(cell);
    await player.shows(cell, '\\d');
  }
  await expect(dock.getByRole('heading')).toHaveText(words['puzzle.solved']);
  await look.back('solved');
  await inSheet('more of a solve');
  await closePanel();
  await press(byId('history'));
  await onPage('place.progress', 'progress in puzzles');
  await press(byId('to-learn'));
  await onPage('place.learn', 'learn');
  const visit = async (address, key) => {
    await page.evaluate((fragment) => location.assign(fragment), address);
    await expect(byId('page-words')).toContainText(words[key]);
  };
  await visit('#lesson=flags', 'lesson.flags.plant');
  await look.mark();
  await look.back('lesson');
  await player.activate(10);
  await expect(page.getByText(words['exercise.flag-instead']).first()).toBeVisible();
  await look.back('nudge');
  await player.click(11, 'right');
  await expect(dock).toContainText(words['objection.safe']);
  await look.still('objection');
  await visit('#lesson=behind-flags', 'lesson.behind-flags.less');
  await look.at('long lesson');
  await visit('#sprint=mix', 'sprint.rules');
  await look.at('sprint');
  await closePanel();
  await press(byId('history'));
  await player.unfold('skills');
  await expect(place).toContainText(words['skills.seen']);
  await look.at('skills');
  await press(byId('to-play'));
  await expect(byId('to-play')).toHaveAttribute('aria-current', 'page');
  await press(byId('level'));
  await press(dialog.locator('summary').nth(1));
  for (const [at, value] of ['1000', '1000', '150000'].entries())
    await dialog.locator('.sizes input').nth(at).fill(value);
  await press(named('levels.start', dialog));
  await expect(byId('zoom-bar')).toBeVisible();
  await look.at('largest board');
  await page.keyboard.press('2');
  await look.at('intermediate');
  await dismissNotices();
  await menu('unfinished');
  await onPage('unfinished');
  await player.leavePage();
  await press(byId('more'));
  await inDialog('more');
  await menu('help');
  await press(named('keys', dialog));
  await inDialog('keys');
  await inDialog('help');
  await menu('open');
  await player.choose('junk.avf', 'junk');
  await expect(player.notice).toBeVisible();
  await inDialog('open');
  await player.paste('HHH\n12H');
  await inDialog('mine-total');
  await menu('open');
  const replay = replayFile(`${'Beginner_11.50_3BV=21'.repeat(3)}.evf`, wonGame(1), { player: 'Anonymous! Press F5' });
  await player.chooseAll([replay, { ...replay, name: 'JUNK.AVF', buffer: Buffer.from('junk') }]);
  await dialog.getByRole('switch').check();
  await look.at('many files');
  await press(named('many.see', dialog));
  await expect(named('whose', place)).toBeVisible();
  await onPage('place.progress', 'replays');
  await menu('screenshot');
  await onPage('screenshot');
  await player.dropScreenshot();
  await expect(byId('answer')).toBeVisible();
  await look.at('a screenshot’s answer');
  await press(named('post', dock));
  await expect(named('post.link', dialog)).toBeVisible();
  await inDialog('post.title');
  await press(named('edit.picture', dock));
  await press(named('edges', dock));
  await inDialog('edges');
  await player.activate(25);
  await look.at('a correction');
  await page.keyboard.press('Escape');
  await press(byId('level'));
  await look.at('set-up');
  await press(named('set-up.clear', dialog));
  await look.at('analysis');
  await menu('watch');
  await expect(dock.getByRole('slider')).toBeVisible();
  await look.at('watch');
}
