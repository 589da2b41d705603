/** The history as a table for spreadsheets. */
import Papa from 'papaparse';
import { startOf } from '../../store/entries.js';
import { isRanked } from '../../store/provenance.js';

/** @typedef {import('../../../pkg/minesweeper.js').SpeedFigures} SpeedFigures */

/** @type {(entry: import('../../store/entries.js').Entry, figures?: SpeedFigures | null) => object} */
function columns(entry, figures) {
  const {
    width,
    height,
    mines,
    deal,
    grade,
    winByFlags,
    fairness = 'off',
    flagAround = false,
    autopilot = false,
  } = entry.rules;
  const startedAt = startOf(entry, entry.timeMs);
  return {
    ended_at: new Date(Number(entry.endedAt)).toISOString(),
    width,
    height,
    mines,
    first_click: deal,
    grade_asked: grade,
    win_by_flags: winByFlags,
    result: entry.won ? 'won' : 'lost',
    seconds: entry.timeMs / 1000,
    bbbv: entry.bbbv,
    solved_bbbv: entry.solvedBbbv,
    bbbv_per_second: entry.rate?.toFixed(3),
    clicks: entry.clicks,
    efficiency: entry.efficiency?.toFixed(3),
    origin: entry.origin,
    assisted: entry.assisted,
    ranked: isRanked(entry),
    daily: entry.day,
    player: entry.player,
    own: entry.own,
    fairness,
    flag_around: flagAround,
    autopilot,
    puzzle_tier: entry.rules.tier,
    slips: entry.slips,
    zini: figures?.zini,
    effective_clicks: figures?.effectiveClicks,
    correctness: figures?.correctness?.toFixed(3),
    throughput: figures?.throughput?.toFixed(3),
    estimated_seconds:
      typeof figures?.estimatedTimeMs === 'number' ? (figures.estimatedTimeMs / 1000).toFixed(3) : null,
    stnb: figures?.stnb?.toFixed(2),
    no_flags: figures?.noFlags,
    bbbv_min: entry.bbbvRange?.min,
    bbbv_max: entry.bbbvRange?.max,
    played_at: startedAt === null ? null : new Date(startedAt).toISOString(),
    claimed: entry.claimed,
    shape: entry.rules.shape ?? 'square',
  };
}

/** What a spreadsheet would run. The library's own pattern misses leading spaces, full-width signs and several lines. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** @param {unknown} value Some spreadsheets split on semicolons and tabs as well. */
const needsQuotes = (value) => /[;\t]/.test(String(value));

/**
 * The byte order mark makes Excel read UTF-8.
 * @param {import('../../store/entries.js').Entry[]} entries at least one
 * @param {(SpeedFigures | null)[]} [figures] of each
 */
export function writeCsv(entries, figures = []) {
  const rows = entries.map((entry, at) => columns(entry, figures[at]));
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: needsQuotes })}\r\n`;
}
