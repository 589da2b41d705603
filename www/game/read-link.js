/** Reads our links. */
import { Game } from '../engine/core.js';
import { failure } from '../failure.js';
import { wordsWith } from '../words/parts.js';
import { plainLine } from '../words/user-text.js';
import { isDay } from './days.js';

// For the words of its errors.
wordsWith('jobs');

/** @typedef {{ kind: 'board', save: string } | { kind: 'replay', save: string, assisted: boolean, knownBoard: boolean, player: string | null } | { kind: 'daily' | 'daily-puzzle', day: string } | { kind: 'set' | 'challenge', sealed: string }} Link */

/** As in the engine's files. */
export const LONGEST_NAME = 255;

/** @type {(count: string, digits: string) => string | null} */
function readName(count, digits) {
  if (digits.length !== 2 * Number(count)) throw failure('damaged-link');
  try {
    return plainLine(decodeURIComponent(digits.replace(/../g, '%$&')), LONGEST_NAME) || null;
  } catch {
    throw failure('damaged-link');
  }
}

const CLEAN_LINK =
  /^#(board|replay|daily|daily-puzzle|set|challenge)=([\w-]*(?:\.[\w-]+)?)(&assisted)?(&known)?(?:&player=(\d+)\.([\da-f]*))?$/;

/**
 * Reads a fragment as we write it, and throws if that is damaged. Any other gives null, and is for `findLink` to mend.
 * @param {string} fragment
 * @returns {Link | null}
 */
export function readLink(fragment) {
  const [, kind, value, help, known, count, digits] = CLEAN_LINK.exec(fragment) ?? [];
  if (!kind) return null;
  if ((kind === 'daily' || kind === 'daily-puzzle') && isDay(value)) return { kind, day: value };
  if (kind === 'set' || kind === 'challenge') return { kind, sealed: value };
  if (kind !== 'board' && kind !== 'replay') throw failure('damaged-link');
  try {
    Game.load(value).free();
  } catch (error) {
    throw failure(Object(error).code === 'newer-save' ? 'newer-save' : 'damaged-link');
  }
  return kind === 'board'
    ? { kind, save: value }
    : {
        kind,
        save: value,
        assisted: Boolean(help),
        knownBoard: Boolean(known),
        player: count ? readName(count, digits) : null,
      };
}

/**
 * Parts the link to a position from what it opens on: the answer, or the proof of one cell.
 * @type {(fragment: string) => [fragment: string, view?: 'answer' | number]}
 */
export function splitAnswer(fragment) {
  const [, position, cell] = /^(#position=.*)&answer(?:=(\d+))?$/.exec(fragment) ?? [];
  return position ? [position, cell === undefined ? 'answer' : Number(cell)] : [fragment];
}
