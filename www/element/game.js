/** A game in an element: a level, or the board or puzzle of a link. */
import { howToPress } from '../board/presses.js';
import { Game, intoSave, isOver } from '../engine/core.js';
import { tellOutcome } from '../frame/outcome.js';
import { QUIET_MS } from '../game/click-queue.js';
import { button, el } from '../widgets/dom.js';
import { GuestGame } from './guest-game.js';

/**
 * @typedef {import('./view.js').View} View
 * @typedef {import('./view.js').Content} Content
 * @typedef {import('../engine/core.js').Click} Click
 */

/** @type {(options: import('../engine/core.js').Options) => Content} Throws if there can be no such game. */
export const levelContent = (options) => gameContent(() => intoSave(new Game(options)));

/**
 * @param {() => string} deal gives the save of the first game, and of each that the face starts
 * @param {(view: View) => string | false} [advice] stands before the usual tip
 * @returns {Content}
 */
export function gameContent(deal, advice) {
  /** @type {ConstructorParameters<typeof GuestGame>[0]} */
  let saved = { save: deal() };
  /** @type {Click[]} Those that the last view left waiting for the solver. */
  let clicks = [];
  return (view) => {
    const { board, until } = view;
    const tip = el('p', { id: 'tip', class: 'quiet' });
    let game = new GuestGame(saved);

    function restart() {
      const last = game;
      game = new GuestGame({ save: deal() });
      play(view, game, restart);
      game.queue.prepare();
      last.free();
      const { width, height, mines } = game.options;
      board.host.announce(
        board.words.t(game.state.puzzle ? 'said.new-puzzle' : 'said.new-game', { width, height, mines }),
      );
    }

    function showTip() {
      tip.textContent = board.words.paragraph(advice?.(view), howToPress(board));
    }

    function followVisibility() {
      game.runClock();
      board.emit('ticked');
    }

    board.on('flagMode', showTip);
    showTip();
    document.addEventListener('visibilitychange', followVisibility, { signal: until });
    until.addEventListener('abort', () => {
      [saved, clicks] = [game.saved, game.queue.waitingClicks];
      game.free();
    });
    // Most readers never play, and need no solver.
    view.onInterest(() => game.queue.prepare());
    view.say(tip);
    play(view, game, restart);
    for (const click of clicks) game.queue.play(click);
  };
}

/** @type {(view: View, game: GuestGame, restart: () => void) => import('../board/source.js').Source} */
function sourceOf(view, game, restart) {
  async function hint() {
    const { askForHint } = await view.load(import('../coach/hint.js'));
    if (view.board.source.model === game.game && !isOver(game.state)) askForHint(view, game);
  }
  return {
    model: game.game,
    caption: { level: game.options },
    get state() {
      return game.state;
    },
    get clock() {
      return game.clock;
    },
    get offers() {
      const goesOn = !isOver(game.state);
      const play = (/** @type {Click} */ click) => game.queue.play(click);
      return { play, restart, flags: goesOn, hint: view.hasHint && goesOn ? hint : undefined };
    },
    async consult(ask) {
      const answer = await ask(game.game.position());
      game.assisted = true;
      return answer;
    },
  };
}

/** @type {(view: View, game: GuestGame, restart: () => void) => void} */
function play(view, game, restart) {
  const { board } = view;
  let before = game.state.tiles;
  game.on('moved', (click, outcome) => {
    board.refresh(click.cell);
    tellOutcome(board, before, click.cell, outcome);
    before = game.state.tiles;
    if (outcome.kind === 'nothing') return;
    if (isOver(game.state)) board.host.announce(showResult(view, game, restart));
    sendEvents(view, game, click, outcome);
  });
  showWaits(view, game);
  view.show(sourceOf(view, game, restart));
  if (isOver(game.state)) showResult(view, game, restart);
}

/** @type {(view: View, game: GuestGame, click: Click, outcome: import('../engine/core.js').Outcome) => void} */
function sendEvents(view, game, { action, cell }, { kind, opened, status }) {
  const { width, minesLeft } = game.state;
  const [x, y, timeMs] = [Number(cell) % width, Math.floor(Number(cell) / width), Math.floor(game.clock.ms)];
  view.send('move', { action, cell: Number(cell), x, y, kind, opened, status, minesLeft, timeMs });
  if (status === 'won' || status === 'lost')
    view.send('end', { status, timeMs, assisted: game.assisted, save: game.saved.save });
}

/** @type {(view: View, game: GuestGame) => void} For a no-guess board or a ruling. */
function showWaits({ board }, { queue }) {
  const { notify, endNudge, words } = board.host;
  let timer = 0;
  queue.on('progress', () => {
    timer ||= window.setTimeout(() => notify(words.t('thinking')), QUIET_MS);
  });
  queue.on('done', (error) => {
    clearTimeout(timer);
    timer = 0;
    if (error) notify(words.explainError(error));
    else endNudge();
  });
}

/** @type {(view: View, game: GuestGame, restart: () => void) => string} Returns its words. */
function showResult({ board, dock }, { state, clock }, restart) {
  const { t, paragraph, commaList, seconds } = board.words;
  const [won, slips] = [state.status === 'won', state.puzzle?.slips];
  const title = t(won ? 'result.won' : 'result.lost');
  const details =
    won && t('result.time', { time: commaList(seconds(clock.ms), slips && t('puzzle.slips', { n: slips })) });
  dock.open('result', title, won ? 'good' : '');
  dock.say(details);
  dock.offer(button(t('result.again'), restart, 'primary'));
  return paragraph(title, details);
}
