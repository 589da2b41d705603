/** Carries ended games from the device's store into the history, and keeps trying until that has taken each. */
import { load } from '../download.js';
import { Emitter } from '../emitter.js';
import { inspect, isOver } from '../engine/core.js';
import { forgetGame, keepGame, unlessDamaged, waitingGames } from '../store/games.js';
import { checkpoints } from '../store/long-saves.js';
import { endingId } from '../store/provenance.js';
import { savedGameOf } from '../store/saved-game.js';
import { endTrouble, reportTrouble } from '../trouble.js';

/** @typedef {import('../store/saved-game.js').SavedGame} SavedGame */

const RETRY_MS = { first: 1000, longest: 8000 };

/** @typedef {{ archived: [game: SavedGame, totals: import('../store/totals.js').Totals | null] }} Events */

/** @extends {Emitter<Events>} */
export class Archiver extends Emitter {
  /** @type {Map<string, SavedGame>} Another tab may archive these first, and this one still wants to hear of it. */
  #own = new Map();
  #lastRound = Promise.resolve();
  #retry = 0;
  #retryMs = RETRY_MS.first;

  constructor() {
    super();
    addEventListener('online', () => this.catchUp());
    document.addEventListener('visibilitychange', () => document.hidden || this.catchUp());
  }

  /** @param {SavedGame} game has ended */
  archive(game) {
    this.#own.set(endingId(game), game);
    return this.catchUp();
  }

  /** @param {import('../store/provenance.js').GameRecord} replay somebody's; an unfinished one is not kept */
  archiveReplay(replay) {
    if (!inspect(replay.save, (game) => isOver(game.state()))) return;
    keepGame(savedGameOf(replay));
    this.catchUp();
  }

  /** Archives whatever waits. It never rejects: what cannot be archived now is tried again. */
  catchUp() {
    this.#lastRound = this.#lastRound.then(() => this.#round());
    return this.#lastRound;
  }

  async #round() {
    clearTimeout(this.#retry);
    const waiting = new Map([
      ...waitingGames().map((game) => /** @type {const} */ ([endingId(game), game])),
      ...this.#own,
    ]);
    const oldestFirst = [...waiting].sort(
      ([, a], [, b]) => Number(a.provenance.endedAt) - Number(b.provenance.endedAt),
    );
    try {
      for (const [key, game] of oldestFirst) {
        if (!this.#own.has(key) && !unlessDamaged(game)) continue;
        const { addGame } = await load(import('../store/history.js'));
        const totals = await addGame(game);
        forgetGame(game);
        this.#own.delete(key);
        this.emit('archived', game, totals);
        if (checkpoints.size > 0) await (await load(import('../store/checkpoints.js'))).clearAway();
      }
      this.#retryMs = RETRY_MS.first;
      endTrouble('archiving');
    } catch (error) {
      reportTrouble('archiving', { error, lead: 'history.waiting' });
      this.#retry = window.setTimeout(() => this.catchUp(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.longest);
    }
  }
}
