/** What the page should hold: every game played so far, kept in the engine and never read back from the page. */
import { Game } from '../../wasm/engine.js';
import { minesOf } from '../boards.js';
import { expect } from '../player.js';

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
  /** The player skipped it, or started it again. */
  isGivenUp = false;

  /** @param stored as the page first showed it */
  constructor({ id, save, story, pencil }) {
    Object.assign(this, { id, replica: Game.load(save), origin: story.origin, day: story.day });
    this.isPuzzle = this.state.puzzle !== null;
    this.dayId = this.day && `${this.day} ${this.isPuzzle}`;
    this.pencil = pencil.mines;
    this.firstMoves = this.state.moves;
    this.givenMoves = story.givenMoves;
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
  helpedDays = new Set();
  backups = [];
  isOnline = true;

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
    return [...this.games.values()].filter((game) => game.isBegun && !game.isGivenUp);
  }

  get ended() {
    return [...this.games.values()].filter((game) => game.isOver);
  }
}

const storedGames = (tab) =>
  tab.page.evaluate(() =>
    Object.entries(localStorage).flatMap(([name, text]) =>
      /^minesweeper:(game|ended):/.test(name) ? JSON.parse(text) : [],
    ),
  );

/** No move is played that was not meant: every tab's game is the model's. */
export async function checkMoves(model, tabs) {
  for (const tab of tabs) {
    const game = await model.gameOn(tab);
    await expect.poll(async () => outline((await tab.snapshot()).save), { intervals: [20, 100] }).toBe(game.outline);
    await expect.poll(async () => (await tab.snapshot()).pencil.mines, { intervals: [20, 100] }).toEqual(game.pencil);
  }
}

/** No game is lost, and help stays: each is stored as last played, or has ended exactly once, with the right rank. */
export async function checkGames(model, tab, { mayWait }) {
  function describe(place, { id, save }, { origin, assisted }) {
    const isHelpForgotten = model.games.get(id)?.isHelped && !assisted && origin !== 'shared';
    const rank = FRESH.includes(origin) && !assisted ? 'ranked' : 'unranked';
    return `${id} ${place} ${isHelpForgotten ? 'with its help forgotten' : rank} ${outline(save)}`;
  }
  const expected = (place) => (game) => `${game.id} ${place} ${game.mayRank ? 'ranked' : 'unranked'} ${game.outline}`;
  async function found() {
    // In this order, since a game moves from the one to the other.
    const [stored, recorded] = [await storedGames(tab), await tab.recorded()];
    const isRecorded = ({ id }) => recorded.some((entry) => entry.id === id);
    const begun = stored.filter(({ id, story }) => !story.end && model.games.get(id)?.isBegun !== false);
    const waiting = stored.filter((game) => game.story.end && game.story.own && !isRecorded(game));
    return [
      ...begun.map((game) => describe('unfinished', game, game.story)),
      ...waiting.map((game) => describe(mayWait ? 'ended' : 'waiting', game, game.story)),
      ...recorded.filter(({ own }) => own).map((entry) => describe('ended', entry, entry)),
      ...(mayWait ? [] : recorded.filter(({ own }) => !own).map(({ save }) => `replay ${save}`)),
    ].sort();
  }
  const all = [
    ...model.unfinished.map(expected('unfinished')),
    ...model.ended.map(expected('ended')),
    ...(mayWait ? [] : [...model.replays].map((save) => `replay ${save}`)),
  ];
  await expect.poll(found, { intervals: [20, 100] }).toEqual(all.sort());
}
