/** What the page should hold: every game played so far, kept in the engine and never read back from the page. */
import { Game } from '../../wasm/engine.js';
import { minesOf } from '../boards.js';
import { expect } from '../fixtures.js';

const FRESH = ['dealt', 'puzzle'];

/** The times of moves are the page's own, so games are compared by what the moves did. */
export function outline(save) {
  const game = Game.load(save);
  const { tiles, moves, status } = game.state();
  game.free();
  return `${status} after ${moves}: ${[...tiles].map((tile) => tile.toString(16)).join('')}`;
}

export class ModelGame {
  /** Whether it has lost its claim to a record. */
  isHelped = false;

  /** @param stored as the page first showed it */
  constructor({ id, save, provenance, givenMoves, pencil }) {
    Object.assign(this, { id, replica: Game.load(save), origin: provenance.origin, day: provenance.day, givenMoves });
    this.isPuzzle = this.state.puzzle !== null;
    this.isOnPath = provenance.series?.id === 'path';
    this.isInMatch = provenance.match !== undefined;
    this.dayId = this.day && `${this.day} ${this.isPuzzle}`;
    this.pencil = pencil.mines;
    this.firstMoves = this.state.moves;
  }

  get state() {
    return this.replica.state();
  }

  get isOver() {
    return ['won', 'lost'].includes(this.state.status);
  }

  get isBegun() {
    return this.state.status === 'playing' && this.state.moves > this.givenMoves;
  }

  get mayRank() {
    return FRESH.includes(this.origin) && !this.isHelped;
  }

  get outline() {
    return outline(this.replica.save());
  }

  /** The covered cells that are mines, or that are not. Before the deal, any cell counts as safe. */
  covered(areMines) {
    const { tiles, status } = this.state;
    const isDealt = status !== 'ready' || this.origin !== 'dealt';
    const mines = isDealt ? minesOf(this.replica.save()) : [];
    return [...tiles.keys()].filter((cell) => tiles[cell] === 9 && mines.includes(cell) === areMines);
  }
}

export class Model {
  games = new Map();
  /** The saves of other people's replays that were opened. */
  replays = new Set();
  /** By the save of a replay, the id of the race against it. */
  raced = new Map();
  helpedDays = new Set();
  backups = [];
  isOnline = true;
  /** The ids of the games that have ended, in that order. */
  endings = new Set();

  /** The game on a tab's board. One that is new must be as the page was asked to make it: unplayed. */
  async gameOn(tab, { movesSoFar } = {}) {
    const stored = await tab.snapshot();
    const known = this.games.get(stored.id);
    // An untouched board is dealt again when the rules change, as a restored backup may make them.
    if (!known || (known.origin === 'dealt' && known.state.moves === 0)) {
      const game = new ModelGame(stored);
      const isGivenStart = ['daily', 'shared'].includes(game.origin) && !game.isPuzzle;
      expect(game.firstMoves, 'moves in a game that has just come onto the board').toBe(
        movesSoFar ?? (isGivenStart && game.state.status === 'playing' ? 1 : 0),
      );
      game.isHelped = this.helpedDays.has(game.dayId);
      this.games.set(stored.id, game);
    }
    return this.games.get(stored.id);
  }

  help(game) {
    game.isHelped = true;
    if (game.day) this.helpedDays.add(game.dayId);
  }

  get unfinished() {
    return [...this.games.values()].filter((game) => game.isBegun);
  }

  get ended() {
    return [...this.games.values()].filter((game) => game.isOver);
  }
}

/** No move is played that was not meant: every tab's game is the model's. */
export async function checkMoves(model, tabs) {
  for (const tab of tabs) {
    const game = await model.gameOn(tab);
    await expect.poll(async () => outline((await tab.snapshot()).save), { intervals: [20, 100] }).toBe(game.outline);
    await expect.poll(async () => (await tab.snapshot()).pencil.mines, { intervals: [20, 100] }).toEqual(game.pencil);
  }
}

/**
 * No game is lost, and help stays: each is stored once, as last played and with the right rank. Those that have ended
 * are in the order in which they did, whatever the clock said.
 */
export async function checkGames(model, tab) {
  function describe({ id, status, save, provenance: { origin, assisted } }) {
    const isHelpForgotten = model.games.get(id)?.isHelped && !assisted && origin !== 'shared';
    const rank = FRESH.includes(origin) && !assisted ? 'ranked' : 'unranked';
    const place = status === 'ended' ? status : 'unfinished';
    return `${id} ${place} ${isHelpForgotten ? 'with its help forgotten' : rank} ${outline(save)}`;
  }
  const expected = (place) => (game) => `${game.id} ${place} ${game.mayRank ? 'ranked' : 'unranked'} ${game.outline}`;
  for (const { id } of model.ended) model.endings.add(id);
  async function found() {
    const rows = (await tab.rows()).filter(({ status }) => status !== 'deleted');
    const own = rows.filter(({ provenance }) => provenance.own);
    const begun = own.filter(({ id, status }) => status !== 'ended' && model.games.get(id)?.isBegun !== false);
    const ended = own.filter(({ status }) => status === 'ended').sort((a, b) => a.endStamp - b.endStamp);
    const replays = rows.filter((row) => !own.includes(row)).map(({ save }) => save);
    return [begun.map(describe).sort(), ended.map(describe), replays.sort()];
  }
  await expect
    .poll(found, { intervals: [20, 100] })
    .toEqual([
      model.unfinished.map(expected('unfinished')).sort(),
      [...model.endings].map((id) => expected('ended')(model.games.get(id))),
      [...model.replays].sort(),
    ]);
}
